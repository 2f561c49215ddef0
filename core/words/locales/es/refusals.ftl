### Why a line, a tap or a move changes nothing.

too-long = Esta línea es demasiado larga: { $limit } caracteres como mucho.
not-understood = «{ $text }» no es una jugada ni una orden. Prueba «caballo f3», o «ayuda».
foreign-letter = En español, las piezas se escriben R de rey, D de dama, T de torre, A de alfil y C de caballo.
game-over = La partida ha terminado.
result-stands = La partida ha terminado, y su resultado es firme. «reintentar» la retoma antes de tu última jugada, sin contar en los resultados.
looking-back = Estás viendo una jugada anterior. Regresa primero a la posición actual, con «volver».
no-question = Ninguna pregunta espera esa respuesta.
nothing-to-undo = No hay ninguna jugada que deshacer.
nothing-to-close = No hay nada que cerrar.
no-earlier-move = Es el principio de la partida.
no-later-move = No hay jugada siguiente.
not-on-free-board = En el tablero libre no se puede: no tiene reglas ni resultado.
not-the-game = Esta no es la partida en curso: «cerrar» te devuelve a ella.
already-playing = La partida ya está en curso.
already-over = No queda nada por jugar. { $text }
not-editing = No estás colocando ninguna posición: «editar» empieza una.
not-while-editing = No se puede mientras colocas una posición: empieza antes la partida, con «jugar».
not-an-edit = «{ $text }» no describe piezas. { how-to-edit-in-lines }
no-game-open = Hace falta el número de una partida: «partidas» da la lista.
game-gone = Esta partida ya no se puede leer.
busy = Ya hay una importación, una exportación o una copia de seguridad en marcha.
nothing-to-stop = No hay nada que parar.
nothing-to-paste = No hay ningún texto que pegar.
nothing-to-review = Para analizar una partida, tiene que estar terminada, o abierta desde Mis partidas.
no-move-to-review = No hay ninguna jugada que analizar.
not-reviewed = Primero hay que pedir el análisis de la partida, con «analizar».
no-mistake = No hay ningún error que repasar.
already-best = Ya era la mejor jugada.
work-failed = J'adoube ha tenido un fallo, y no ha podido terminar. No se ha perdido nada.

## Moves

impossible-move = Esa jugada es imposible.
wrong-side = Les toca a las { SIDE($side) }.
no-piece-on = Las { SIDE($side) } no tienen ninguna pieza en { $square }.
no-such-piece-on = Las { SIDE($side) } no tienen { NINGUN($placed) } { ROLE-ON($placed) }.
no-such-piece = Las { SIDE($side) } no tienen { NINGUN($role) } { ROLE($role) }.
out-of-reach = { CAP(NINGUN($role)) } { ROLE($role) } puede ir a { $to }.
only-by-taking = Un peón solo puede ir a { $square } capturando: di «peón por { $square }».
nothing-to-take-on = No hay nada que capturar en { $square }.
other-victim = No se capturaría esa pieza, sino { THE-PIECE-ON($victim) }.
no-such-capture = No hay ninguna captura así.
nothing-to-recapture = No hay nada que recapturar: la última jugada no fue una captura.
not-a-promotion = Solo corona un peón que llega a la última fila.

## $cause is one of the clauses that follow.

cannot-go = { CAP(THE-ROLE-ON($placed)) } no puede ir a { $to }: { $cause }.
cannot-castle = El { CASTLING($wing) } es imposible: { $cause }.

GAIT =
    { $role ->
        [pawn] un peón avanza una casilla, o dos en su primera jugada
        [knight] un caballo salta en ele
        [bishop] un alfil va por las diagonales
        [rook] una torre va por las filas y las columnas
        [queen] una dama va por las filas, las columnas y las diagonales
       *[king] un rey se mueve una sola casilla
    }

gait = { GAIT($role) }
is-there = { THE-PIECE-ON($placed) } ocupa la casilla
in-the-way = { THE-PIECE-ON($placed) } cierra el paso
pawn-takes-diagonally = un peón solo va en diagonal para capturar
guarded-by = allí le daría jaque { THE-PIECE-ON($attacker) }
still-in-check = tu rey seguiría en jaque, atacado por { THE-PIECE-ON($attacker) }
pinned-by = está clavad{ O($role) } por { THE-PIECE-ON($attacker) }, y tu rey quedaría en jaque
king-or-rook-moved = el rey o la torre ya se ha movido
king-in-check = tu rey está en jaque
king-through-check = tu rey estaría en jaque en { $square }

## What a command lacked

need-square = Hace falta una casilla, de a1 a h8.
need-rank = Hace falta una fila, de la 1 a la 8.
need-file = Hace falta una columna, de la a a la h.
need-side = Hace falta un bando: blancas o negras.
need-piece = Hace falta una pieza: rey, dama, torre, alfil, caballo o peón.
need-promotion = Un peón corona dama, torre, alfil o caballo.
need-key = Hace falta una tecla: arriba, abajo, izquierda, derecha, intro, espacio, tabulador o escape.
need-number = Hace falta un número.
need-level = Hace falta un nivel, del 1 al { $limit }.
need-clock = Un ritmo de juego se escribe 5+3: los minutos, { $minutes } como mucho, y los segundos por jugada, { $seconds } como mucho.
need-start-number = Las posiciones del ajedrez 960 se numeran del 0 al { $limit }.
need-file-to-import = Hace falta un archivo: «importar partidas.pgn».
need-file-to-export = Hace falta un archivo: «exportar partidas.pgn».
no-such-setting = Ese ajuste o ese valor no existe. «ajustes» da la lista.
no-such-topic = Esa página no existe. «ayuda» da la lista.
not-a-game-choice = «{ $text }» no vale aquí. Una partida se pide así: nueva, luego un nivel, dos o libre, y luego blancas o negras.
