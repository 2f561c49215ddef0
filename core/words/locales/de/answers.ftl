### The answers to questions about the board.

roles-located = { ROLE($role, $count) } auf { JOIN($squares, ", ", " und ") }
army = { SIDE($side) }: { JOIN($items, "; ") }.
no-army = { SIDE($side) }: keine Figuren.
pieces-located = { CAP(PIECE($piece, $count)) } auf { JOIN($squares, ", ", " und ") }.
none-located = Kein{ MIXED($piece) } { PIECE($piece) }.
where-are = Wo die { ROLES($role) } stehen
square-heading = Das Feld { $square }
is-empty = { square-empty }.
rank-name = Reihe { $rank }
file-name = { $file }-Linie
diagonal-name = Diagonale von { $from } bis { $to }

# $name is that of a rank, a file or a diagonal.
pieces-in-line = { $name }: { JOIN(PIECE-ON($pieces), ", ") }.
empty-line = { $name }: leer.

## Moves

piece-moves = { ROLE-ON($placed) }: { JOIN($items, ", ") }.
takes = schlägt { THE-ROLE-ON($victim, case: "acc") }
takes-en-passant = schlägt auf { $to } (en passant)

move-count =
    { $count ->
        [one] { SIDE($side) } hat einen möglichen Zug.
       *[other] { SIDE($side) } hat { $count } mögliche Züge.
    }

pinned-to-king = Durch { THE-PIECE-ON($attacker, case: "acc") } an den König gefesselt.

## Attackers and threats

pinned-attacker = { ROLE-ON($placed) } (gefesselt)
no-attacker = keine
attacked-by = Angreifer: { $text }.
defended-by = Verteidiger: { $text }.
attacked-by-side = { SIDE($side) }e Angreifer: { $text }.
checked-by = { CAP(THE-PIECE-ON($placed)) } steht im Schach: { $text }.
can-mate = { SIDE($side) } kann mattsetzen: { $phrase }.
threatens-mate = { SIDE($side) } droht Matt: { $phrase }.
hanging = { CAP(THE-PIECE-ON($victim)) } hängt: { CAP(THE-ROLE-ON($attacker)) } greift { ER($victim, case: "acc") } an.

## Material

material-even = Das Material ist ausgeglichen.
material-lead = { SIDE($side) } hat { POINTS($points) } mehr.
surplus = Zusätzlich bei { SIDE($side) }: { $text }.

## Hints

hint-is = Tipp: { $phrase }.
hint-mates = Das führt zum Matt in { MOVES($count, case: "dat") }.
hint-wins = Das gewinnt { A-ROLE($role, case: "acc") }.
hint-takes-back = Das vollendet den Abtausch.
hint-stops-mate = Das wehrt die Mattdrohung ab.
hint-saves = Das rettet { YOUR-ROLE-ON($placed, case: "acc") }.
