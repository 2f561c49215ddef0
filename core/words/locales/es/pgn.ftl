### Why a file, or one of its games, cannot be read.

pgn-error-at = Partida { $number }, línea { $line }. { $text }
pgn-no-file = Este archivo no existe.
pgn-folder = Es una carpeta, no un archivo.
pgn-forbidden = No hay permiso para leer este archivo.
pgn-read-failed = Ha fallado la lectura del archivo.
pgn-not-text = Este archivo no es texto PGN ni FEN. Si está comprimido y no es un zip, descomprímelo primero.
pgn-bad-archive = Este zip está dañado, tiene contraseña o usa una compresión poco común. Descomprímelo primero.
pgn-archive-bomb = Descomprimido, este zip ocuparía más de cien veces su tamaño, cosa que no pasa con partidas de verdad.
pgn-no-game = Este texto no contiene partidas en PGN ni posiciones en FEN.
pgn-file-too-large = El archivo supera el límite de { $limit } MB. Divídelo en varios.
pgn-game-too-large = La partida supera el límite de { $limit } MB.
pgn-too-many-moves = La partida supera el límite de { $limit } jugadas.
pgn-too-many-elements = Con sus variantes, la partida supera el límite de { $limit } jugadas, signos y comentarios.
pgn-too-deep = Las variantes superan el límite de { $limit } niveles, una dentro de otra.
pgn-bad-tag = Una cabecera es ilegible: debe llevar, entre corchetes, un nombre y un valor entre comillas.
pgn-variant = «{ $text }» se juega con otras reglas: solo se leen el ajedrez clásico y el ajedrez 960.
pgn-unclosed-comment = Falta la llave que cierra un comentario.
pgn-unclosed-variation = Falta el paréntesis que cierra una variante.
pgn-unopened-variation = Se cierra un paréntesis sin que haya ninguna variante abierta.
pgn-early-variation = Una variante se abre antes de la jugada a la que sustituye.
pgn-not-a-move = «{ $text }» no es una jugada.
pgn-illegal-move = La jugada { $text } es ilegal.
pgn-ambiguous-move = La jugada { $text } es ambigua: pueden hacerla varias piezas.
pgn-missing-promotion = La jugada { $text } no dice qué pieza corona el peón.
pgn-mixed-letters = La jugada { $text } no está en el idioma de las demás: una partida usa siempre las mismas letras para las piezas.
pgn-null-move = Un bando pasa el turno estando en jaque.

## What was dropped from a game, or guessed.

pgn-dropped-castling = Se ha quitado un derecho de enroque de las { SIDE($side) }: el rey o la torre no está en su sitio.
pgn-dropped-en-passant = Se ha quitado { $square } como casilla de captura al paso: ningún peón acaba de cruzarla.
pgn-dropped-variation = { $text } La variante se corta ahí.
pgn-dropped-moves = { $text } La partida se guarda hasta ahí.
pgn-dropped-result = Se ha descartado el resultado «{ $text }».
pgn-two-readings = { $text } se puede leer de dos formas. Se ha jugado con { THE-ROLE($role) }, pero también podría ser { THE-ROLE($other_role) }.
