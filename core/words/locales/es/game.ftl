### The course of a game: its start, whose turn it is, its end and the scores.

new-game-against = Nueva partida contra la máquina, nivel { $strength }. Llevas las { SIDE($side) }.
new-game-for-two = Nueva partida de dos jugadores.
new-free-game = Nueva partida en el tablero libre. Los bandos mueven por turnos.
game-against = Partida contra la máquina, nivel { $strength }. Llevas las { SIDE($side) }.
game-for-two = Partida de dos jugadores.
free-game = Partida en el tablero libre.
shuffled-start = Ajedrez 960. De la columna { $file } a la columna { $last_file }: { JOIN(ROLE($roles), ", ") }.
first-steps = Escribe una jugada, como «e4» o «caballo f3», o bien «ayuda».
try-level = Probar el nivel { $level }
offer-level = { try-level }: escribe «nueva nivel { $number }».
numbered-level = { $number }. { $level }

## Whose turn

computer-thinking = La máquina está pensando.
your-move = Te toca.
side-to-move-is = Juegan las { SIDE($side) }.

# Before whose turn it is.
check-first = Jaque. { $text }
orientation = Tablero girado: las { SIDE($side) } están abajo.
at-the-start = Posición inicial.
looking-back-at = Estás viendo la jugada { $number } de las { SIDE($side) }.
after-move = Tras la jugada { $number } de las { SIDE($side) }.

## The end. Who won is told in a sentence of its own.

checkmate = Jaque mate.
you-resigned = Has abandonado. Gana la máquina.
resigns = Las { SIDE($side) } abandonan.
out-of-time = A las { SIDE($side) } se les ha acabado el tiempo.
you-won = Has ganado.
you-lost = Has perdido.
side-wins = Ganan las { SIDE($side) }.
draw-by-stalemate = Tablas por ahogado: las { SIDE($side) } no tienen ninguna jugada legal.
draw-by-repetition = Tablas por repetición: la misma posición se ha dado tres veces.
draw-by-fifty-moves = Tablas: cincuenta jugadas sin capturas ni movimientos de peón.
draw-by-material = Tablas por material insuficiente: no hay mate posible.
draw-by-agreement = Tablas de mutuo acuerdo.
draw-on-time = Tablas: a las { SIDE($side) } se les ha acabado el tiempo, pero las { SIDE($other) } no tienen con qué dar mate.
confirm-resignation = ¿Abandonar la partida? Contará como perdida.
confirm-side-resigns = ¿Abandonan las { SIDE($side) }?
confirm-draw = ¿Aceptan las tablas los dos jugadores?

## The players

you = Tú
computer-at = Máquina, { $strength }
seat = { $name }, { SIDE($side) }.
seat-captures = Capturas: { $text }.
seat-lead = { CAP(POINTS($points)) } de ventaja.

## Scores

wins-caption = Ganada{ S($count) }
draws-caption = Empatada{ S($count) }
losses-caption = Perdida{ S($count) }
RESULTS = { $wins } victoria{ S($wins) }, { $draws } empate{ S($draws) }, { $losses } derrota{ S($losses) }
level-score = { $level }: { RESULTS }.
two-player-score = Dos jugadores: { $wins } victoria{ S($wins) } de las blancas, { $draws } empate{ S($draws) }, { $losses } victoria{ S($losses) } de las negras.

## Between two moves

premove-noted = Jugada anotada: espero la respuesta de la máquina.
premove-dropped = La jugada anotada no se juega.
pause = Pausar
unpause = Reanudar el reloj
paused = En pausa. { $text }
clocks-paused = Reloj parado. Se pone en marcha con tu próxima jugada, o con «fin de la pausa».
clocks-running = El reloj vuelve a correr.
offer-draw = Ofrecer tablas
confirm-draw-offer = ¿Ofrecer tablas a la máquina?
draw-accepted = La máquina acepta.
draw-declined = La máquina rechaza las tablas: la partida sigue.
