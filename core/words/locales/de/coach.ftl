### What the coach says of a move, and the words around a review and a puzzle.

## Verdicts

good-move = guter Zug
best-move = bester Zug
not-judged = nicht bewertet
only-move = einziger erlaubter Zug

inaccuracies =
    { $count ->
        [one] Ungenauigkeit
       *[other] Ungenauigkeiten
    }

mistakes = Fehler

blunders =
    { $count ->
        [one] grober Fehler
       *[other] grobe Fehler
    }

# $name agrees with $count already.
fault-count = { $count } { $name }

## $yours is whether the move is the player's own. "Zug 14", since a voice may end the sentence at "14.".

WHEN =
    { $yours ->
        [yes] Zug { $number }
       *[no] Zug { $number } von { SIDE($side) }
    }

judged = { WHEN }, { $phrase }: { $verdict }.
better = Besser: { $phrase }.
praise-move = Gut gespielt in { WHEN }: { $phrase }.
praise-run = Gut gespielt: { $count } gute Züge in Folge, ab { WHEN }.
was-best = Das war der beste Zug.

## What is wrong with a move

losing-exchange = Der Abtausch kostet { POINTS($points) }: { CAP(THE-PIECE-ON($attacker)) } kann im Gegenzug { WHOSE($target, case: "acc") } schlagen.
allows = Das erlaubt { MOTIF($tactic, case: "acc") }: { $phrase }.
allows-long-mate = Das erlaubt { MOTIF($tactic, case: "acc") }, das so beginnt: { $phrase }.
was-free = { CAP(THE-PIECE-ON($victim)) } war umsonst zu haben.
was-hanging = { CAP(THE-PIECE-ON($victim)) } ließ sich mit Gewinn schlagen.
missed = Es gab { MOTIF($tactic, case: "acc") }.
stalemates = Das ist Remis durch Patt: { SIDE($side) } hat keinen erlaubten Zug mehr.
repeats = Damit entsteht dieselbe Stellung zum dritten Mal: Die Partie ist remis.

## $cause is one of the clauses that follow.

hangs = { CAP($cause) }: { CAP(THE-PIECE-ON($attacker)) } kann { ER($target, case: "acc") } schlagen.
hangs-en-passant = { CAP(WHOSE($target)) } hängt: { CAP(THE-PIECE-ON($attacker)) } kann { ER($target, case: "acc") } en passant schlagen.
defender-pinned = { WHOSE($target) } ist nur von einer gefesselten Figur gedeckt
left-hanging = { WHOSE($target) } hängt weiterhin
attacked-by-less = { WHOSE($target) } wird von einer Figur mit geringerem Wert angegriffen
no-longer-defended = { WHOSE($target) } ist nicht mehr gedeckt
undefended = { WHOSE($target) } ist nicht gedeckt
now-outnumbered = { WHOSE($target) } ist nicht mehr oft genug gedeckt
outnumbered = { WHOSE($target) } ist nicht oft genug gedeckt

## Tactics

MATE-IN = Matt in { MOVES($it, case: "dat") }

# Before a masculine noun.
EIN =
    { $case ->
       *[nom] ein
        [acc] einen
    }

MOTIF =
    { $motif ->
        [mate] ein { MATE-IN($moves) }
       *[capture] { EIN } Schlagzug mit Materialgewinn
        [fork] eine Gabel
        [pin] eine Fesselung
        [attack-on-pinned] { EIN } Angriff auf eine gefesselte Figur
        [skewer] { EIN } Spieß
        [discovered-check] ein Abzugsschach
        [discovered-attack] { EIN } Abzugsangriff
        [trap] { EIN } Angriff auf eine eingesperrte Figur
        [promotion] eine Umwandlung
    }

forces = Das erzwingt { MOTIF($tactic, case: "acc") }.
wins-material = Das gewinnt Material.
is-tactic = Das ist { MOTIF($tactic) }. { $text }

## What attacks what, once $role has moved. That move is $supposed if it was not played.

THEN =
    { $supposed ->
        [yes] { " " }dann
       *[no] { "" }
    }

forks = { CAP(THE-ROLE($role)) } greift{ THEN } zugleich { WHOSE($target, case: "acc") } und { WHOSE($prize, case: "acc") } an.
pins = { CAP(THE-ROLE($role)) } fesselt{ THEN } { WHOSE($front, case: "acc") } an { WHOSE($behind, case: "acc") }.
attacks-pinned = { CAP(THE-ROLE($role)) } greift{ THEN } { WHOSE($front, case: "acc") } an, { DER($front) } durch { THE-PIECE-ON($attacker, case: "acc") } an { WHOSE($behind, case: "acc") } gefesselt ist.
skewers = { CAP(THE-ROLE($role)) } greift{ THEN } { WHOSE($front, case: "acc") } an und dahinter { WHOSE($behind, case: "acc") }.
uncovers = { CAP(THE-ROLE($role)) } zieht{ THEN } ab, und { THE-PIECE-ON($attacker) } greift { WHOSE($target, case: "acc") } an.
attacks-and-uncovers = { CAP(THE-ROLE($role)) } greift{ THEN } { WHOSE($prize, case: "acc") } an, und durch den Abzug greift { THE-PIECE-ON($attacker) } { WHOSE($target, case: "acc") } an.
trapped = { CAP(WHOSE($target)) } hat{ THEN } kein sicheres Feld.

## A review

side-is-winning = { SIDE($side) } steht auf Gewinn.
side-is-better = { SIDE($side) } steht besser.
position-even = Die Stellung ist etwa ausgeglichen.
trying-again = Neuer Versuch. Gespielt wurde: { $phrase }.
