### The answers to questions about the board.

roles-located = { ROLE($role, $count) } en { JOIN($squares, ", ", " y ") }
army = { CAP(SIDE($side)) }: { JOIN($items, "; ") }.
no-army = { CAP(SIDE($side)) }: ninguna pieza.
pieces-located = { CAP(PIECE($piece, $count)) } en { JOIN($squares, ", ", " y ") }.
none-located = No hay { NINGUN($piece) } { PIECE($piece) }.
where-are = Dónde están { THE-ROLES($role) }
square-heading = La casilla { $square }
is-empty = { square-empty }.
rank-name = Fila { $rank }
file-name = Columna { $file }
diagonal-name = Diagonal de { $from } a { $to }

# $name is that of a rank, a file or a diagonal.
pieces-in-line = { $name }: { JOIN(PIECE-ON($pieces), ", ") }.
empty-line = { $name }: vacía.

## Moves

piece-moves = { CAP(ROLE-ON($placed)) }: { JOIN($items, ", ") }.
takes = captura { ROLE-ON($victim) }
takes-en-passant = captura en { $to } (al paso)
move-count = Las { SIDE($side) } tienen { MOVES($count) } posible{ S($count) }.
pinned-to-king = Está clavad{ O($role) } ante su rey por { THE-PIECE-ON($attacker) }.

## Attackers and threats

pinned-attacker = { ROLE-ON($placed) } (clavad{ O($placed) })
no-attacker = ninguno
attacked-by = Atacantes: { $text }.
defended-by = Defensores: { $text }.

attacked-by-side =
    { $side ->
        [white] Atacantes blancos: { $text }.
       *[black] Atacantes negros: { $text }.
    }

checked-by = { CAP(THE-PIECE-ON($placed)) } está en jaque: { $text }.
can-mate = Las { SIDE($side) } pueden dar mate: { $phrase }.
threatens-mate = Las { SIDE($side) } amenazan mate: { $phrase }.
hanging = { CAP(PIECE-ON($victim)) }, amenazad{ O($victim) } por { THE-ROLE-ON($attacker) }.

## Material

material-even = El material está igualado.
material-lead = Las { SIDE($side) } llevan { POINTS($points) } de ventaja.
surplus = Las { SIDE($side) } tienen de más: { $text }.

## Hints

hint-is = Pista: { $phrase }.
hint-mates = Esta jugada lleva al mate en { MOVES($count) }.
hint-wins = Esta jugada gana { A-ROLE($role) }.
hint-takes-back = Esta jugada completa el cambio.
hint-stops-mate = Esta jugada para la amenaza de mate.
hint-saves = Esta jugada salva tu { ROLE-OF($placed) }.
