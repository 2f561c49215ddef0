### The words around lessons, endgame drills and quizzes. A teacher's own are in lessons.txt and drills.txt.

## Lessons and quizzes

lesson-caption = Lección { $number }: { $name }
step-caption = { $text }, paso { $number } de { $count }
step-right = Eso es.
step-done = Paso terminado.
step-continue = Continuar
step-touch-to-continue = Toca el tablero para continuar.
step-double-tap-to-continue = Para continuar, toca dos veces cualquier casilla.
step-wants-no-move = En este paso no hay que mover: «enunciado» repite lo que se pide.
step-from-start = Posición inicial.
step-goes-back = Volvamos a empezar con estas jugadas:
step-more-squares =
    { $count ->
        [one] Sí. Falta una.
       *[other] Sí. Faltan { $count }.
    }
step-square-again = Ya has encontrado { $square }.
step-answer-is = La respuesta es: { $text }.
step-squares-are = La respuesta es { JOIN($squares, ", ", " y ") }.
step-not-that = No es esa la respuesta.
step-wins-too = Esta jugada también gana.
lesson-done = Lección terminada.
course-done = Has terminado el curso. ¡Enhorabuena!

touched-square = Has tocado { $square }.
touched-piece = Has tocado { THE-PIECE-ON($placed) }.
square-lies = La casilla que buscas está { JOIN($items, ", ", " y ") }.
further-left = más a la izquierda
further-right = más a la derecha
further-up = más arriba
further-down = más abajo

reply-yes = Sí
reply-no = No
reply-light = Clara
reply-dark = Oscura

## What is wrong with a move. $phrase is the opponent's reply.

fault-detour = Desde ahí necesitarías { MOVES($count) } más: hay un camino más corto.
fault-dead-end = Desde ahí ya no lo conseguirías.
fault-other-piece = Aquí hay que mover { THE-ROLE($role) }.
fault-no-check = Esta jugada no da jaque.
fault-no-capture = Esta jugada no captura nada.
fault-no-castling = Esta jugada no es un enroque.
fault-fled = Huir te saca del jaque, pero aquí se busca otra defensa.
fault-took = Esta captura te saca del jaque, pero aquí se busca otra defensa.
fault-blocked = Taparse te saca del jaque, pero aquí se busca otra defensa.
fault-not-asked = No es la jugada que se pide.
fault-allows-mate = Tu rival daría mate: { $phrase }.
fault-loses = { CAP(THE-PIECE-ON($attacker)) } capturaría tu { ROLE-OF($victim) }: perderías { POINTS($points) }.
fault-gains-nothing = Tu rival responde { $phrase }, y no has ganado nada.
fault-gains-less = Tu rival responde { $phrase }. Podías ganar más, o más deprisa.
fault-only-check = Es jaque, pero no mate: tu rival responde { $phrase }.
fault-no-mate-after = Tu rival responde { $phrase }, y no hay mate en la siguiente.

## Endgame drills

drill-caption = Final { $number }: { $name }
aim-mate = Da mate.
aim-win = Gana este final.
aim-hold = Mantén las tablas durante { MOVES($count) }.
how-to-drill = Te toca: una jugada, «pista», «solución» o «cerrar».
win-gone = Se ha escapado la victoria: tu rival hace tablas con { $phrase }.
draw-gone = Se han escapado las tablas: tu rival gana con { $phrase }.
win-too-slow = Se ha escapado la victoria: la regla de las cincuenta jugadas llegará antes que el mate.
drill-line-kept = Toda la continuación está anotada: «siguiente» la muestra jugada a jugada.
drill-lost = Este final hay que repetirlo.
feat-mated = Jaque mate. Final superado.
feat-converted = Final superado: tu ventaja es decisiva.
feat-disarmed = Final superado: tu rival ya no tiene con qué ganar.
feat-held = Final superado: tu defensa aguanta.

# $cause is one of the clauses that follow.
win-gone-by-law = Se ha escapado la victoria: son tablas { $cause }.
win-gone-by-law-after = Se ha escapado la victoria: tras { $phrase }, son tablas { $cause }.
feat-drawn = Tablas { $cause }: final superado.
by-stalemate = por ahogado
by-repetition = por repetición
by-fifty-moves = por la regla de las cincuenta jugadas
by-lack-of-material = por falta de material

## Knowing the board

quiz-chapter = Conocer el tablero

quiz-name =
    .colours = El color de las casillas
    .diagonals = Las diagonales
    .knight-routes = El camino del caballo
    .following = Seguir jugadas de memoria

quiz-done = A la primera: { $number } de { $count }.
riddle-colour = { $square }: ¿clara u oscura?
riddle-colour-hint = Dale a la columna su número, del 1 al 8, y súmale la fila: si la suma es par, la casilla es oscura.
riddle-same-diagonal = { $from } y { $to }: ¿misma diagonal?
riddle-diagonal-hint = En una diagonal hay tantas columnas de distancia como filas.
riddle-apart = La distancia es de { $count } columna{ S($count) } y { $number } fila{ S($number) }.
riddle-diagonal-end = Una diagonal pasa por { $from } y luego por { $to }. ¿En qué casilla termina?
riddle-route = Lleva el caballo a { $to }, en { MOVES($count) }.
riddle-route-hint = Empieza por la casilla de llegada: ¿desde dónde puede saltar a ella un caballo?
riddle-where-now = Tras estas jugadas, ¿en qué casilla está { EL($piece) } { PIECE($piece) } que salió de { $from }?
riddle-what-stands = Tras estas jugadas, ¿qué pieza hay en { $square }?

## A game with the coach

coached-game = Partida guiada
coached-detail = Un entrenador te avisa antes de un error grave. La partida no cuenta.
coached-starts = Partida guiada: llevas las blancas. El entrenador te avisa antes de una jugada que pierda una pieza o permita el mate. Esta partida no cuenta.
coached-plays-on = Una partida guiada se juega hasta el final: «cerrar» la aplaza.
coach-warns = Cuidado. { $text } ¿Jugarla de todos modos?
play-anyway = Jugarla igual
think-again = Buscar otra
net-check = { CAP(THE-PIECE-ON($victim)) } está atacado por { JOIN(THE-ROLE-ON($pieces), ", ", " y ") }.
net-blocked = Su propio bando ocupa { JOIN($squares, ", ", " y ") }.
net-guarded = { CAP(THE-PIECE-ON($attacker)) } le quita { JOIN($squares, ", ", " y ") }.
net-no-parry = El jaque no se puede parar capturando ni tapándose.
