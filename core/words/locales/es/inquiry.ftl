### The answers to the finer questions about the board.

yes = Sí.
no-because = No. { $text }
needs-legal-position = Esta pregunta necesita una posición legal, con los dos reyes y las reglas del ajedrez.
earlier-position = Atención, es una posición anterior.
four-promotions = { $text } (4 coronaciones)
en-passant-attacker = { ROLE-ON($placed) } (al paso)

## One piece, one square

it-attacks = Ataca: { $text }.
it-defends = Defiende: { $text }.
no-target = nada
may-take-en-passant = Puede capturar al paso { THE-ROLE-ON($victim) }.
around-square = Alrededor de { $square }
light-square = La casilla { $square } es clara.
dark-square = La casilla { $square } es oscura.

## Lists

check-count =
    { $count ->
        [0] Las { SIDE($side) } no pueden dar jaque.
        [one] Las { SIDE($side) } tienen una forma de dar jaque.
       *[other] Las { SIDE($side) } tienen { $count } formas de dar jaque.
    }

capture-count =
    { $count ->
        [0] Las { SIDE($side) } no pueden capturar nada.
        [one] Las { SIDE($side) } tienen una captura posible.
       *[other] Las { SIDE($side) } tienen { $count } capturas posibles.
    }

pinned-piece = { CAP(THE-PIECE-ON($placed)) } está clavad{ O($placed) } ante su rey por { THE-ROLE-ON($attacker) }.
no-pins = Ninguna pieza está clavada ante su rey.
loose-pieces = Las { SIDE($side) } tienen sin defensa: { JOIN(ROLE-ON($pieces), ", ") }.
none-loose = Las { SIDE($side) } lo tienen todo defendido.
took = Las { SIDE($side) } han capturado: { $text }.
took-nothing = Las { SIDE($side) } no han capturado nada.

## The game

both-rights = Las { SIDE($side) } conservan los dos enroques.
one-right = Las { SIDE($side) } solo conservan el { CASTLING($wing) }.
no-right = Las { SIDE($side) } ya no tienen derecho a enrocar.
can-castle-now = El { CASTLING($wing) } es posible ahora.
no-check = No, ningún rey está en jaque.
not-your-king = No, tu rey no.
move-number = Jugada { $number }, juegan las { SIDE($side) }.
no-opening = Esta apertura no tiene nombre en mi lista.

## Threats. $text is a prize.

can-strike = Las { SIDE($side) } pueden { $text }: { $phrase }.
threatens-to-strike = Las { SIDE($side) } amenazan con { $text }: { $phrase }.
prize-mate-in-two = dar mate en dos jugadas
prize-mate = forzar el mate
prize-piece = ganar { A-ROLE($role) }
prize-material = ganar material

other-blows =
    { $count ->
        [one] Otra jugada también gana.
       *[other] Otras { $count } jugadas también ganan.
    }

no-threats = No hay piezas colgadas, ni amenazas de mate o de ganar material en dos jugadas.
too-crowded = Hay demasiadas capturas posibles para buscar amenazas a dos jugadas.

## A move that is not played

yes-allowed = Sí: { $phrase }.
supposing = Supongamos: { $phrase }.
nothing-played = No se ha jugado nada.
nothing-would-hang = Esta jugada no deja nada colgado.
nothing-else-hangs = No queda nada más colgado.
even-exchange = En { $square }, el cambio es parejo.
exchange-wins = En { $square }, las { SIDE($side) } ganan { POINTS($points) } con el cambio.

## Why a move was played

move-answers-check = Esta jugada para el jaque.
move-attacks = Esta jugada ataca { JOIN(TO-THE-PIECE-ON($pieces), ", ", " y ") }.
move-saves = Esta jugada pone a salvo { THE-PIECE-ON($placed) }.
quiet-move = Es una jugada tranquila: no ataca ninguna pieza nueva ni amenaza nada inmediato.

## The page of questions

more-questions = Más preguntas
ask-tactics = Táctica
ask-game = La partida
ask-a-move = Probar una jugada
ask-rules = Cómo se mueven las piezas
ask-targets = A qué apunta esta pieza
ask-around = Alrededor de esta casilla
ask-colour = Color de esta casilla
ask-checks = Jaques posibles
ask-captures = Capturas posibles
ask-pins = Piezas clavadas
ask-loose = Piezas sin defensa
ask-in-check = ¿Estoy en jaque?
ask-rights = Derechos de enroque
ask-captured = Piezas capturadas
ask-move-number = Número de jugada
ask-last-moves = Las tres últimas jugadas
ask-opening = Nombre de la apertura
ask-why = ¿Por qué esta jugada?
ask-repeat = Repetir
ask-what-if = Y si juego…
ask-can-i = Puedo jugar…
ask-move-example = caballo f3
ask-send = Preguntar
how-role-moves = Cómo se mueve { THE-ROLE($role) }
