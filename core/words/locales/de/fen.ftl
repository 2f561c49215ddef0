### Why a FEN cannot be read, or a position cannot be.

## $cause is one of the clauses that follow.

fen-unreadable = FEN nicht lesbar: { CAP($cause) }.
fen-field-count = sie braucht ein bis sechs Teile, nicht { $count }
fen-rank-count = sie braucht acht Reihen, nicht { $count }
fen-rank-width = Reihe { $rank } hat keine acht Felder
fen-piece-letter = „{ $text }“ ist keine der Figuren K, Q, R, B, N, P
fen-turn = die Seite am Zug schreibt man w oder b
fen-castling = die Rochaderechte schreibt man KQkq oder als Strich
fen-en-passant = für en passant steht ein Feld oder ein Strich
fen-counter = die Zugzähler müssen positive Zahlen sein

## Likewise.

position-impossible = Unmögliche Stellung: { CAP($cause) }.
no-king = { SIDE($side) } hat keinen König
several-kings = { SIDE($side) } hat mehr als einen König
too-many-pieces = { SIDE($side) } hat zu viele Figuren, selbst mit Umwandlungen
waiting-side-in-check = { SIDE($side) } steht im Schach, hat aber gerade gezogen
false-castling-right = { SIDE($side) } hat das Rochaderecht, aber der König oder der Turm steht nicht auf seinem Feld
kings-touch = die Könige stehen direkt nebeneinander
impossible-check = kein Zug gibt diese Schachs zugleich
pawn-on-edge = ein Bauer steht auf { $square }, auf der ersten oder letzten Reihe
false-en-passant = kein Bauer hat gerade das En-passant-Feld { $square } überschritten
