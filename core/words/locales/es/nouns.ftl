### Pieces, sides and squares.

## Functions. Each is this language's own: see docs/words.md.

GENDER =
    { $role ->
        [rook] feminine
        [queen] feminine
       *[other] masculine
    }

# The ending of an adjective or a participle that agrees with a piece.
O =
    { GENDER($it) ->
        [feminine] a
       *[masculine] o
    }

EL =
    { GENDER($it) ->
        [feminine] la
       *[masculine] el
    }

AL =
    { GENDER($it) ->
        [feminine] a la
       *[masculine] al
    }

UN =
    { GENDER($it) ->
        [feminine] una
       *[masculine] un
    }

NINGUN =
    { GENDER($it) ->
        [feminine] ninguna
       *[masculine] ningún
    }

# The endings of a word that agrees with a number.
S =
    { $it ->
        [one] { "" }
       *[other] s
    }

ES =
    { $it ->
        [one] { "" }
       *[other] es
    }

# The same, inside a function that may have been given no count.
PLURAL =
    { $count ->
       *[one] { "" }
        [other] s
    }

ONE-ROLE =
    { $role ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
       *[king] rey
    }

ROLES =
    { $role ->
        [pawn] peones
        [knight] caballos
        [bishop] alfiles
        [rook] torres
        [queen] damas
       *[king] reyes
    }

ROLE =
    { $count ->
       *[one] { ONE-ROLE }
        [other] { ROLES }
    }

PIECE =
    { $color ->
        [white] { ROLE } blanc{ O }{ PLURAL }
       *[black] { ROLE } negr{ O }{ PLURAL }
    }

# A list says "torre en a1", and a sentence "la torre de a1".
ROLE-ON = { ROLE } en { $square }
PIECE-ON = { PIECE } en { $square }
ROLE-OF = { ROLE } de { $square }
A-ROLE = { UN } { ROLE }
THE-ROLE = { EL } { ROLE }
THE-ROLES = l{ O }s { ROLES }
THE-ROLE-ON = { EL } { ROLE-OF }
THE-PIECE-ON = { EL } { PIECE } de { $square }
TO-THE-PIECE-ON = { AL } { PIECE } de { $square }

WHOSE =
    { $yours ->
        [yes] tu { ROLE-OF }
       *[no] { THE-PIECE-ON }
    }

TO-WHOSE =
    { $yours ->
        [yes] a tu { ROLE-OF }
       *[no] { TO-THE-PIECE-ON }
    }

SIDE =
    { $it ->
        [white] blancas
       *[black] negras
    }

CASTLING =
    { $it ->
        [kingside] enroque corto
       *[queenside] enroque largo
    }

# One is spelt out, since a voice may read 1 as "uno".
POINTS =
    { $it ->
        [one] un punto
       *[other] { $it } puntos
    }

MOVES =
    { $it ->
        [one] una jugada
       *[other] { $it } jugadas
    }

## Names

white = Blancas
black = Negras
role-title = { CAP(ROLE($role)) }
role-on = { ROLE-ON($placed) }
piece-on = { PIECE-ON($placed) }
counted-role = { $count } { ROLE($role, $count) }
castling = { CASTLING($wing) }

# A square whose file is said as a word.
spelled-square = { $file } { $rank }

anna =
    .a = Ana
    .b = Bella
    .c = César
    .d = David
    .e = Eva
    .f = Félix
    .g = Gustavo
    .h = Héctor

nato =
    .a = Alfa
    .b = Bravo
    .c = Charlie
    .d = Delta
    .e = Eco
    .f = Foxtrot
    .g = Golf
    .h = Hotel

## Punctuation

with-stop = { $text }.
headed = { CAP($name) }: { $text }.
listed = { JOIN($items, ", ") }
