### The kept games, and the files that they come from and go to.

MONTH =
    { $it ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }

month-and-year = { MONTH($month) } { $year }
full-date = { $day }. { month-and-year }

## One game

title-against = Gegen Stufe { $strength }, mit { SIDE($side) }
title-players = { $white } gegen { $black }
imported-position = Importierte Stellung
imported-game = Importierte Partie
game-length = { MOVES($count) }
result-unfinished = Nicht beendet
result-drawn = Remis
result-won = Gewonnen
result-lost = Verloren
result-side-won = Sieg für { SIDE($side) }
comment = Kommentar: { $text }
confirm-deletion = Diese Partie löschen? { $text }
deleted = Partie gelöscht: { $text }

## The list

GAMES = { $it } Partie{ N($it) }

games-kept =
    { $count ->
        [0] Noch keine Partien. Jede kommt hierher, sobald sie zu Ende ist oder durch eine andere ersetzt wird.
       *[other] { GAMES($count) } gespeichert.
    }

games-found =
    { $count ->
        [0] Keine Partie passt zu „{ $text }“.
       *[other] { GAMES($count) } zu „{ $text }“ gefunden.
    }

listed-game = Partie { $number }: { $text }
how-to-browse = Geben Sie „öffnen“ oder „löschen“ und eine Nummer ein, oder „Partien“ und ein Suchwort.
more-games = „Seite { $number }“ zeigt weitere.

no-such-game =
    { $count ->
        [0] Es ist keine Partie gespeichert.
        [1] Es ist nur eine Partie gespeichert: Sie hat die Nummer 1.
       *[other] Nennen Sie die Nummer einer Partie, von 1 bis { $count }.
    }

## Importing and exporting

games-imported =
    { $count ->
        [0] keine Partie importiert
       *[other] { GAMES($count) } importiert
    }

games-already-kept = { GAMES($count) } schon vorhanden
games-incomplete = { GAMES($count) } zu prüfen
games-unreadable = { GAMES($count) } nicht lesbar
import-stopped = Import abgebrochen.
import-failed = Import abgebrochen: { $cause }.

EXPORTED = { GAMES($count) } exportiert
exported = { EXPORTED }.
exported-to = { EXPORTED }, in die Datei „{ $name }“.
