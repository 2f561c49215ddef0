### What the coach says of a move, and the words around a review and a puzzle.

## Verdicts

good-move = bon coup
best-move = meilleur coup
not-judged = rien à juger
only-move = seul coup permis
inaccuracies = imprécision{ S($count) }
# Optional: $count
mistakes = erreur{ S($count) }
blunders = gaffe{ S($count) }

# $name agrees with $count already.
fault-count = { $count } { $name }

## $yours is whether the move is the player's own.

NTH =
    { $it ->
        [1] 1er
       *[other] { $it }e
    }

WHEN =
    { $yours ->
        [yes] { NTH($number) } coup
       *[no] { NTH($number) } coup des { SIDE($side) }
    }

judged = Au { WHEN }, { $phrase } : { $verdict }.
better = Mieux : { $phrase }.
praise-move = Bien joué au { WHEN } : { $phrase }.
praise-run = Bien joué : { $count } bons coups de suite à partir du { WHEN }.
was-best = C'était le meilleur coup.

## What is wrong with a move

losing-exchange = L'échange perd { POINTS($points) } : { THE-PIECE-ON($attacker) } peut reprendre { WHOSE($target) }.
allows = Ce coup permet { MOTIF($tactic) } : { $phrase }.
allows-long-mate = Ce coup permet { MOTIF($tactic) }, qui commence ainsi : { $phrase }.
was-free = { CAP(THE-PIECE-ON($victim)) } était en prise, sans défense.
was-hanging = { CAP(THE-PIECE-ON($victim)) } était en prise.
missed = Il y avait { MOTIF($tactic) }.
stalemates = Ce coup donne une partie nulle par pat : les { SIDE($side) } n'ont plus aucun coup permis.
repeats = Ce coup ramène la même position pour la troisième fois : la partie est nulle.

## $cause is one of the clauses that follow.

# Optional: $target
hangs = { CAP($cause) } : { THE-PIECE-ON($attacker) } peut { LE($target) } prendre.
hangs-en-passant = { CAP(WHOSE($target)) } est en prise : { THE-PIECE-ON($attacker) } peut { LE($target) } prendre en passant.
defender-pinned = { WHOSE($target) } n'est défendu{ E($target) } que par une pièce clouée
left-hanging = { WHOSE($target) } reste en prise
attacked-by-less = { WHOSE($target) } est attaqué{ E($target) } par une pièce de moindre valeur
no-longer-defended = { WHOSE($target) } n'est plus défendu{ E($target) }
undefended = { WHOSE($target) } n'est pas défendu{ E($target) }
now-outnumbered = { WHOSE($target) } n'est plus assez défendu{ E($target) }
outnumbered = { WHOSE($target) } n'est pas assez défendu{ E($target) }

## Tactics

MATE-IN =
    { $it ->
        [1] mat en un coup
       *[other] mat en { $it } coups
    }

MOTIF =
    { $motif ->
        [mate] un { MATE-IN($moves) }
       *[capture] une prise qui gagne du matériel
        [fork] une fourchette
        [pin] un clouage
        [attack-on-pinned] une attaque sur une pièce clouée
        [skewer] une enfilade
        [discovered-check] un échec à la découverte
        [discovered-attack] une attaque à la découverte
        [trap] une attaque sur une pièce enfermée
        [promotion] une promotion
    }

forces = Ce coup force { MOTIF($tactic) }.
wins-material = Ce coup gagne du matériel.
is-tactic = C'est { MOTIF($tactic) }. { $text }

## What attacks what, once $role has moved. That move is $supposed if it was not played.

THEN =
    { $supposed ->
        [yes] { " " }alors
       *[no] { "" }
    }

forks = { CAP(THE-ROLE($role)) } attaque{ THEN } à la fois { WHOSE($target) } et { WHOSE($prize) }.
pins = { CAP(THE-ROLE($role)) } cloue{ THEN } { WHOSE($front) } sur { WHOSE($behind) }.
attacks-pinned = { CAP(THE-ROLE($role)) } attaque{ THEN } { WHOSE($front) }, cloué{ E($front) } sur { WHOSE($behind) } par { THE-PIECE-ON($attacker) }.
skewers = { CAP(THE-ROLE($role)) } attaque{ THEN } { WHOSE($front) } et, derrière, { WHOSE($behind) }.
uncovers = { CAP(THE-ROLE($role)) } démasque{ THEN } { THE-PIECE-ON($attacker) }, qui attaque { WHOSE($target) }.
attacks-and-uncovers = { CAP(THE-ROLE($role)) } attaque{ THEN } { WHOSE($prize) } et démasque { THE-PIECE-ON($attacker) }, qui attaque { WHOSE($target) }.
trapped = { CAP(WHOSE($target)) } n'a{ THEN } aucune case sûre.

## A review

side-is-winning = Les { SIDE($side) } ont une position gagnante.
side-is-better = Avantage aux { SIDE($side) }.
position-even = Position équilibrée.
trying-again = Nouvel essai. Le coup joué était : { $phrase }.
