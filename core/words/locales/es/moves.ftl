### A move in words, and the questions asked before one is played.

## In full

move-full = { PIECE($piece) } de { $from } a { $to }
capture-full = { PIECE($piece) } de { $from } captura { THE-PIECE-ON($victim) }
castles-full = { CASTLING($wing) } de las { SIDE($side) }
passes = las { SIDE($side) } pasan el turno

## The starting square is told only when $ambiguous: another such piece could go there too.

MOVER-BRIEF =
    { $ambiguous ->
        [yes] { ROLE($role) } { $from }
       *[no] { ROLE($role) }
    }

move-brief = { MOVER-BRIEF } { $to }
capture-brief = { MOVER-BRIEF } por { $to }
castles-brief = { CASTLING($wing) }

## As the coach says it

MOVER =
    { $ambiguous ->
        [yes] { ROLE($role) } de { $from }
       *[no] { ROLE($role) }
    }

move-plain = { MOVER } a { $to }
capture-plain = { MOVER } captura { THE-ROLE-ON($victim) }
en-passant-plain = { MOVER } captura al paso en { $to }

## What is added to a move

with-en-passant = { $phrase }, al paso
with-promotion = { $phrase }, corona { ROLE($role) }
with-check = { $phrase }, jaque
with-check-from = { $phrase }, jaque con { JOIN(THE-ROLE-ON($pieces), ", ", " y ") }
with-mate = { $phrase }, jaque mate

## Around a move

numbered-move = Jugada { $number }, { $phrase }.
last-move-was = Última jugada: { $phrase }.
undone = Jugada deshecha: { $phrase }.
confirm-move = { CAP($phrase) }. ¿Hacer esta jugada?

# Over pictures of the four pieces.
promotion-title = Coronación en { $square }
which-promotion = Coronación en { $square }: ¿dama, torre, alfil o caballo?
which-piece = ¿Qué { ROLE($role) }: { JOIN($squares, ", ", " o ") }?
which-move = ¿Qué jugada: { JOIN($items, ", ", " o ") }?
