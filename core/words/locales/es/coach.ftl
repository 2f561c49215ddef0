### What the coach says of a move, and the words around a review and a puzzle.

## Verdicts

good-move = buena jugada
best-move = mejor jugada
not-judged = nada que juzgar
only-move = única jugada legal

inaccuracies =
    { $count ->
        [one] imprecisión
       *[other] imprecisiones
    }

mistakes = error{ ES($count) }
blunders = error{ ES($count) } grave{ S($count) }

# $name agrees with $count already.
fault-count = { $count } { $name }

## $yours is whether the move is the player's own.

WHEN =
    { $yours ->
        [yes] jugada { $number }
       *[no] jugada { $number } de las { SIDE($side) }
    }

judged = En la { WHEN }, { $phrase }: { $verdict }.
better = Era mejor: { $phrase }.
praise-move = Muy bien en la { WHEN }: { $phrase }.
praise-run = Muy bien: { $count } buenas jugadas seguidas desde la { WHEN }.
was-best = Era la mejor jugada.

## What is wrong with a move

losing-exchange = El cambio pierde { POINTS($points) }: { THE-PIECE-ON($attacker) } puede recapturar { WHOSE($target) }.
allows = Esta jugada permite { MOTIF($tactic) }: { $phrase }.
allows-long-mate = Esta jugada permite { MOTIF($tactic) }, que empieza así: { $phrase }.
was-free = { CAP(THE-PIECE-ON($victim)) } estaba colgad{ O($victim) }, sin defensa.
was-hanging = { CAP(THE-PIECE-ON($victim)) } estaba colgad{ O($victim) }.
missed = Había { MOTIF($tactic) }.
stalemates = Esta jugada hace tablas por ahogado: a las { SIDE($side) } no les queda ninguna jugada legal.
repeats = Esta jugada repite la posición por tercera vez: son tablas.

## $cause is one of the clauses that follow.

hangs = { CAP($cause) }: { THE-PIECE-ON($attacker) } puede capturarl{ O($target) }.
hangs-en-passant = { CAP(WHOSE($target)) } queda colgad{ O($target) }: { THE-PIECE-ON($attacker) } puede capturarl{ O($target) } al paso.
defender-pinned = { WHOSE($target) } solo está defendid{ O($target) } por una pieza clavada
left-hanging = { WHOSE($target) } se queda colgad{ O($target) }
attacked-by-less = { WHOSE($target) } está atacad{ O($target) } por una pieza de menos valor
no-longer-defended = { WHOSE($target) } ya no está defendid{ O($target) }
undefended = { WHOSE($target) } no está defendid{ O($target) }
now-outnumbered = { WHOSE($target) } ya no tiene bastantes defensores
outnumbered = { WHOSE($target) } no tiene bastantes defensores

## Tactics

MATE-IN = mate en { MOVES($it) }

MOTIF =
    { $motif ->
        [mate] un { MATE-IN($moves) }
       *[capture] una captura que gana material
        [fork] un ataque doble
        [pin] una clavada
        [attack-on-pinned] un ataque a una pieza clavada
        [skewer] una enfilada
        [discovered-check] un jaque a la descubierta
        [discovered-attack] un ataque a la descubierta
        [trap] un ataque a una pieza encerrada
        [promotion] una coronación
    }

forces = Esta jugada fuerza { MOTIF($tactic) }.
wins-material = Esta jugada gana material.
is-tactic = Es { MOTIF($tactic) }. { $text }

## What attacks what, once $role has moved. That move is $supposed if it was not played.

THEN =
    { $supposed ->
        [yes] { " " }entonces
       *[no] { "" }
    }

forks = { CAP(THE-ROLE($role)) } ataca{ THEN } a la vez { TO-WHOSE($target) } y { TO-WHOSE($prize) }.
pins = { CAP(THE-ROLE($role)) } clava{ THEN } { WHOSE($front) } ante { WHOSE($behind) }.
attacks-pinned = { CAP(THE-ROLE($role)) } ataca{ THEN } { TO-WHOSE($front) }, clavad{ O($front) } ante { WHOSE($behind) } por { THE-PIECE-ON($attacker) }.
skewers = { CAP(THE-ROLE($role)) } ataca{ THEN } { TO-WHOSE($front) } y, detrás, { TO-WHOSE($behind) }.
uncovers = { CAP(THE-ROLE($role)) } abre{ THEN } paso { TO-THE-PIECE-ON($attacker) }, que ataca { TO-WHOSE($target) }.
attacks-and-uncovers = { CAP(THE-ROLE($role)) } ataca{ THEN } { TO-WHOSE($prize) } y abre paso { TO-THE-PIECE-ON($attacker) }, que ataca { TO-WHOSE($target) }.
trapped = { CAP(WHOSE($target)) } no tiene{ THEN } ninguna casilla segura.

## A review

side-is-winning = Las { SIDE($side) } tienen una posición ganada.
side-is-better = Ventaja de las { SIDE($side) }.
position-even = Posición igualada.
trying-again = Nuevo intento. La jugada de la partida fue: { $phrase }.
