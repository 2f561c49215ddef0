### The kept games, and the files that they come from and go to.

MONTH =
    { $it ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }

month-and-year = { MONTH($month) } de { $year }
full-date = { $day } de { month-and-year }

## One game

title-against = Contra el nivel { $strength }, con { SIDE($side) }
title-players = { $white } contra { $black }
imported-position = Posición importada
imported-game = Partida importada
game-length = { $count } jugada{ S($count) }
result-unfinished = Partida sin terminar
result-drawn = Tablas
result-won = Victoria
result-lost = Derrota
result-side-won = Victoria de las { SIDE($side) }
comment = Comentario: { $text }
confirm-deletion = ¿Eliminar esta partida? { $text }
deleted = Partida eliminada: { $text }

## The list

GAMES = { $it } partida{ S($it) }

games-kept =
    { $count ->
        [0] Todavía no hay partidas. Cada una vendrá aquí en cuanto termine, o cuando otra la sustituya.
       *[other] { GAMES($count) } guardada{ S($count) }.
    }

games-found =
    { $count ->
        [0] Ninguna partida con «{ $text }».
       *[other] { GAMES($count) } encontrada{ S($count) } con «{ $text }».
    }

listed-game = Partida { $number }: { $text }
how-to-browse = Escribe «abrir» o «eliminar» con el número de una partida, o «partidas» con una palabra que buscar.
more-games = «página { $number }» da las siguientes.

no-such-game =
    { $count ->
        [0] No hay ninguna partida guardada.
        [1] Solo hay una partida guardada: su número es el 1.
       *[other] Hace falta un número de partida, del 1 al { $count }.
    }

## Importing and exporting

games-imported =
    { $count ->
        [0] ninguna partida importada
       *[other] { GAMES($count) } importada{ S($count) }
    }

games-already-kept = { GAMES($count) } ya guardada{ S($count) }
games-incomplete = { GAMES($count) } por comprobar
games-unreadable = { GAMES($count) } ilegible{ S($count) }
import-stopped = Importación detenida.
import-failed = Importación detenida: { $cause }.

EXPORTED = { GAMES($count) } exportada{ S($count) }
exported = { EXPORTED }.
exported-to = { EXPORTED } a «{ $name }».
