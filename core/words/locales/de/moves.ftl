### A move in words, and the questions asked before one is played.
### A move is never declined, so other messages set it after a colon or a comma.

## In full

move-full = { PIECE($piece) } von { $from } nach { $to }
capture-full = { PIECE($piece) } von { $from } schlägt { THE-PIECE-ON($victim, case: "acc") }
castles-full = { SIDE($side) } rochiert { LENGTH($wing) }
passes = { SIDE($side) } setzt aus

## The starting square is told only when $ambiguous: another such piece could go there too.

MOVER-BRIEF =
    { $ambiguous ->
        [yes] { ROLE($role) } { $from }
       *[no] { ROLE($role) }
    }

move-brief = { MOVER-BRIEF } { $to }
capture-brief = { MOVER-BRIEF } schlägt { $to }
castles-brief = { CASTLING($wing) }

## As the coach says it

MOVER =
    { $ambiguous ->
        [yes] { ROLE($role) } von { $from }
       *[no] { ROLE($role) }
    }

move-plain = { MOVER } nach { $to }
capture-plain = { MOVER } schlägt { THE-ROLE-ON($victim, case: "acc") }
en-passant-plain = { MOVER } schlägt en passant auf { $to }

## What is added to a move

with-en-passant = { $phrase }, schlägt en passant
with-promotion = { $phrase }, Umwandlung in { A-ROLE($role, case: "acc") }
with-check = { $phrase }, Schach
with-check-from = { $phrase }, Schach durch { JOIN(THE-ROLE-ON($pieces, case: "acc"), ", ", " und ") }
with-mate = { $phrase }, schachmatt

## Around a move

numbered-move = Zug { $number }, { $phrase }.
last-move-was = Letzter Zug: { $phrase }.
undone = Zurückgenommen: { $phrase }.
confirm-move = { CAP($phrase) }. Diesen Zug spielen?

# Over pictures of the four pieces.
promotion-title = Umwandlung auf { $square }
which-promotion = Umwandlung auf { $square }: Dame, Turm, Läufer oder Springer?
which-piece = Welch{ STRONG($role) } { ROLE($role) }: { JOIN($squares, ", ", " oder ") }?
which-move = Welcher Zug: { JOIN($items, ", ", " oder ") }?
