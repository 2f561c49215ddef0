### The labels of squares, and what selecting a piece says.

## A label starts with its square, then a comma. States follow, after more commas.

square-empty = { $square }, vacía
square-occupied = { $square }, { PIECE($piece) }
state-selected = seleccionad{ O($piece) }

# In blindfold play, where it must not give the piece away.
state-selected-unseen = seleccionada
state-in-check = en jaque
offer-castling = { CASTLING($wing) } posible
offer-en-passant = captura al paso posible
offer-capture = captura posible
offer-move = movimiento posible

## These complete TalkBack's "double-tap to".

tap-to-castle = enrocar
tap-to-capture = capturar
tap-to-move = mover aquí
tap-to-put-down = soltar la pieza
tap-to-select = seleccionar

## VoiceOver says these alone, after the label: none may sound like a state.

tap-castles = Hace el enroque.
tap-captures = Hace la captura.
tap-moves = Mueve la pieza aquí.
tap-puts-down = Suelta la pieza.
tap-selects = Permite mover esta pieza.

## Selecting

can-go-to = Puede ir a: { JOIN($items, ", ") }.
can-take = Puede capturar: { JOIN($items, ", ") }.
has-no-move = No tiene jugadas.
free-selection = { CAP(PIECE-ON($placed)) }. Puede ir a cualquier casilla que no ocupe su bando.
castling-destination = { $to } ({ CASTLING($wing) })
en-passant-destination = { $to } (al paso)
deselection = Sueltas { EL($piece) } { PIECE($piece) }.
