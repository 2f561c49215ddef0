### Why a FEN cannot be read, or a position cannot be.

## $cause is one of the clauses that follow.

fen-unreadable = FEN ilegible: { $cause }.
fen-field-count = hacen falta de uno a seis campos, y no { $count }
fen-rank-count = hacen falta ocho filas, y no { $count }
fen-rank-width = la fila { $rank } no tiene ocho casillas
fen-piece-letter = «{ $text }» no es una de las piezas K, Q, R, B, N, P
fen-turn = el turno se escribe w o b
fen-castling = los derechos de enroque se escriben KQkq, o con un guion
fen-en-passant = la captura al paso se indica con una casilla, o con un guion
fen-counter = los contadores de jugadas deben ser números positivos

## Likewise.

position-impossible = Posición imposible: { $cause }.
no-king = las { SIDE($side) } no tienen rey
several-kings = las { SIDE($side) } tienen varios reyes
too-many-pieces = las { SIDE($side) } tienen demasiadas piezas, incluso coronando
waiting-side-in-check = las { SIDE($side) } están en jaque, aunque acaban de mover
false-castling-right = las { SIDE($side) } tienen derecho a enrocar, pero su rey o su torre no está en su sitio
kings-touch = los dos reyes están juntos
impossible-check = ninguna jugada da esos jaques a la vez
pawn-on-edge = hay un peón en { $square }, en la primera o la última fila
false-en-passant = ningún peón acaba de cruzar { $square }, la casilla de captura al paso
