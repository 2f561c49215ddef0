### Pieces, sides and squares.

## Functions. Each is this language's own: see docs/words.md.
## Those for a piece take case: "acc" or "dat", and are in the nominative without it.

GENDER =
    { $role ->
        [queen] feminine
       *[other] masculine
    }

# The ending of "der" and of an adjective with no article: weißer Turm, weißen Turm, weiße Dame.
STRONG =
    { GENDER($it) ->
        [feminine]
            { $case ->
                [dat] er
               *[other] e
            }
       *[masculine]
            { $case ->
               *[nom] er
                [acc] en
                [dat] em
            }
    }

# The ending of an adjective after "der".
WEAK =
    { $case ->
       *[nom] e
        [acc] { STRONG }
        [dat] en
    }

# The ending of "ein", "kein" and "Ihr".
MIXED =
    { $case ->
       *[nom]
            { GENDER($it) ->
                [feminine] e
               *[masculine] { "" }
            }
        [acc] { STRONG }
        [dat] { STRONG }
    }

# The article, and the relative pronoun.
DER =
    { GENDER($it) ->
        [feminine]
            { $case ->
                [dat] der
               *[other] die
            }
       *[masculine] d{ STRONG }
    }

ER =
    { GENDER($it) ->
        [feminine] sie
       *[masculine]
            { $case ->
               *[nom] er
                [acc] ihn
            }
    }

ONE-ROLE =
    { $role ->
        [pawn]
            { $case ->
               *[nom] Bauer
                [acc] Bauern
                [dat] Bauern
            }
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
       *[king] König
    }

ROLES =
    { $role ->
        [pawn] Bauern
        [knight] Springer
        [bishop] Läufer
        [rook] Türme
        [queen] Damen
       *[king] Könige
    }

ROLE =
    { $count ->
       *[one] { ONE-ROLE }
        [other] { ROLES }
    }

# As the first half of a word: Bauerngewinn, Damentausch.
ROLE-STEM =
    { $role ->
        [pawn] Bauern
        [queen] Damen
        [king] Königs
       *[other] { ONE-ROLE }
    }

COLOUR =
    { $color ->
        [white] weiß
       *[black] schwarz
    }

PIECE =
    { $count ->
       *[one] { COLOUR }{ STRONG } { ONE-ROLE }
        [other] { COLOUR }e { ROLES }
    }

ROLE-ON = { ROLE } auf { $square }
PIECE-ON = { PIECE } auf { $square }
A-ROLE = ein{ MIXED } { ROLE }
NO-ROLE = kein{ MIXED } { ROLE }
THE-ROLE = { DER } { ROLE }
THE-ROLE-ON = { DER } { ROLE-ON }
THE-PIECE = { DER } { COLOUR }{ WEAK } { ROLE }
THE-PIECE-ON = { THE-PIECE } auf { $square }
YOUR-ROLE-ON = Ihr{ MIXED } { ROLE-ON }

WHOSE =
    { $yours ->
        [yes] { YOUR-ROLE-ON }
       *[no] { THE-PIECE-ON }
    }

SIDE =
    { $it ->
        [white] { white }
       *[black] { black }
    }

LENGTH =
    { $it ->
        [kingside] kurz
       *[queenside] lang
    }

CASTLING = { LENGTH }e Rochade

# In the accusative. One is spelt out, since a voice may read 1 as "eins".
POINTS =
    { $it ->
        [one] einen Punkt
       *[other] { $it } Punkte
    }

MOVES =
    { $it ->
        [one]
            { $case ->
               *[nom] 1 Zug
                [acc] einen Zug
                [dat] einem Zug
            }
       *[other]
            { $case ->
                [dat] { $it } Zügen
               *[other] { $it } Züge
            }
    }

# The endings of a noun that agrees with a number.
N =
    { $it ->
        [one] { "" }
       *[other] n
    }

E =
    { $it ->
        [one] { "" }
       *[other] e
    }

## Names

white = Weiß
black = Schwarz
role-title = { ROLE($role) }
role-on = { ROLE-ON($placed) }
piece-on = { PIECE-ON($placed) }
counted-role = { $count } { ROLE($role, $count) }
castling = { CASTLING($wing) }

# A square whose file is said as a word.
spelled-square = { $file } { $rank }

anna =
    .a = Anna
    .b = Bella
    .c = Cäsar
    .d = David
    .e = Eva
    .f = Felix
    .g = Gustav
    .h = Hector

nato =
    .a = Alfa
    .b = Bravo
    .c = Charlie
    .d = Delta
    .e = Echo
    .f = Foxtrot
    .g = Golf
    .h = Hotel

## Punctuation

with-stop = { $text }.
headed = { CAP($name) }: { $text }.
listed = { JOIN($items, ", ") }
