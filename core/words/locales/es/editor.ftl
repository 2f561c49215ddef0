### Setting up a position.

editing = Coloca la posición. { side-to-move-is }
how-to-edit-on-screen = Toca una casilla para elegir su pieza, o escribe «Blancas: Rg1, Td1».
how-to-edit-in-lines = Escribe «Blancas: Rg1, Td1», «quitar d1», «vaciar», «inicial», «turno negras», «enroque blancas corto no», y luego «jugar» o «cerrar».
what-to-place = ¿Qué pieza va en { $square }?
piece-choice = { CAP(PIECE($piece)) }
no-piece-choice = Casilla vacía
emptied = nada en { $square }
castling-right = { CAP(CASTLING($wing)) } de las { SIDE($side) }
position-loaded = Posición cargada.
