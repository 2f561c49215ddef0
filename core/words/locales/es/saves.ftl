### Games put away or deleted, backups, and what comes back at a launch.

## Games in progress

game-put-away = La partida en curso queda aplazada en Mis partidas.
how-to-resume = «retomar la partida» permite seguirla.
resume-game = Retomar la partida
game-resumed = Se retoma la partida.
put-away-games = Partidas aplazadas
no-game-put-away = No hay ninguna partida aplazada.
not-put-away = Solo se puede retomar una partida aplazada aquí.
how-to-resume-on-screen = Toca una partida para retomarla.
how-to-resume-listed = Escribe «retomar» con el número de una partida.
went-on-elsewhere = La partida ha seguido en otra ventana.
branched-elsewhere = Otra ventana ha seguido esta partida de otra forma. Se guardan las dos.

## Deleted games

deleted-games = Papelera
days-to-undelete = Se queda { $count } días en la papelera.
how-to-undelete = Durante { $count } días, «recuperar» la devuelve a su sitio.
undelete-last = Recuperar la partida eliminada
undeleted = Partida recuperada: { $text }
already-back = Esta partida ya está en Mis partidas.
days-left =
    { $count ->
        [one] Queda un día.
       *[other] Quedan { $count } días.
    }
how-to-undelete-on-screen = Toca una partida para recuperarla.
how-to-undelete-listed = Escribe «recuperar» con el número de una partida.

games-deleted =
    { $count ->
        [0] La papelera está vacía.
       *[other] { GAMES($count) } en la papelera.
    }

no-such-deleted-game =
    { $count ->
        [0] La papelera está vacía.
       *[other] Hace falta un número de la papelera, que tiene { GAMES($count) }.
    }

## Backups. $cause is a clause of trouble.ftl.

backups = Copia de seguridad
backup = Respaldar todo
backup-detail = Partidas, resultados, problemas y ajustes en un solo archivo, para cambiar de teléfono.
restore = Restaurar una copia
restore-detail = Su contenido se añade a lo que hay aquí. No se borra nada.
backup-example = jadoube.copia
backing-up = Haciendo la copia
restoring = Restaurando
backup-stopped = Copia de seguridad detenida.
need-file-to-back-up = Hace falta un archivo: «respaldar { backup-example }».
need-file-to-restore = Hace falta un archivo: «restaurar { backup-example }».

BACKED-UP =
    { $count ->
        [0] tus resultados, tus problemas y tus ajustes
       *[other] { GAMES($count) }, tus resultados, tus problemas y tus ajustes
    }

backed-up = Copia de seguridad lista: { BACKED-UP }.
backed-up-to = Copia de seguridad escrita en «{ $name }»: { BACKED-UP }.
backup-failed = No se puede hacer la copia: { $cause }.
restored = Copia de seguridad restaurada.
restore-stopped = Restauración detenida. Repítela para añadir el resto.
restore-failed = Restauración detenida: { $cause }.

games-added =
    { $count ->
        [0] ninguna partida añadida
       *[other] { GAMES($count) } añadida{ S($count) }
    }

not-a-backup = Este archivo no es una copia de seguridad de J'adoube.
backup-cut-short = Esta copia de seguridad está incompleta: le falta el final. Cópiala de nuevo.
backup-damaged = Esta copia de seguridad está dañada.
backup-newer = Esta copia de seguridad es de una versión más reciente de J'adoube. Actualiza la aplicación.
nothing-restored = No ha cambiado nada.

## Trouble

nothing-to-export = No hay ninguna partida que exportar.
some-games-unread = No se han podido leer algunas partidas: { $cause }.
puzzles-unread = No se han podido leer tus problemas: { $cause }.
damaged-bookkeeping = Un archivo de J'adoube estaba dañado. No afecta a tus partidas ni a tus resultados.

games-salvaged =
    { $count ->
        [0] ninguna partida rescatada
       *[other] { GAMES($count) } rescatada{ S($count) }
    }

games-lost =
    { $count ->
        [0] ninguna perdida
       *[other] { $count } perdida{ S($count) }
    }

confirm-quit = Hay jugadas sin guardar, y se perderán: «exportar», seguido de un archivo, las pone a salvo. ¿Salir de todos modos?
quit-anyway = Salir
stay = Quedarme

## What was open

position-is-back = Esta es la posición que estabas colocando.
how-to-return-to-game = «cerrar» te devuelve a tu partida.
