### What a move lets the opponent do, and what the better one would have done.

## Around an aim, which is $text. The move in $phrase does it at once, or is the first of several if $later.

can-then =
    { $later ->
        [yes] Las { SIDE($side) } pueden entonces { $text }, empezando por { $phrase }.
       *[no] Las { SIDE($side) } pueden entonces { $text }: { $phrase }.
    }

better-in-order-to = Era mejor: { $phrase }, para { $text }.
threat-unmet = Esta jugada no para la amenaza.
threat-stands = La amenaza de la jugada anterior sigue en pie.
side-has = Las { SIDE($side) } tienen { MOTIF($tactic) }: { $phrase }.
side-has-long-mate = Las { SIDE($side) } tienen { MOTIF($tactic) }, que empieza así: { $phrase }.
still-hanging = { WHOSE($target) } sigue colgad{ O($target) }

## Aims that come by force

aim-force-mate = forzar el mate

aim-back-rank =
    { $count ->
        [1] dar el mate del pasillo
       *[other] dar el mate del pasillo en { $count } jugadas
    }

aim-perpetual = hacer tablas por jaque continuo
aim-win-taken = ganar { A-ROLE($role) }
aim-win-one = ganar { WHOSE($target) }
aim-win-two = ganar { WHOSE($target) } y { WHOSE($prize) }
at-a-price = { $text } a cambio de { JOIN(A-ROLE($roles), ", ", " y ") }
at-a-price-of-several = { $text } a cambio de { $count } { ROLE($role, $count) }
in-a-few-moves = { $text } en unas jugadas
aim-queen = coronar { WHOSE($target) }
aim-take-back = recuperar el material perdido en { $square }

## How they come about

shut-in = { CAP(WHOSE($target)) } está encerrado tras sus peones.
loses-the-race = { CAP(WHOSE($target)) } pierde la carrera.
defender-removed = Primero se elimina { WHOSE($target) }, que defiende { $square }.
defender-chased = Primero se expulsa { TO-WHOSE($target) }, que defiende { $square }.
defender-overloaded = { CAP(WHOSE($target)) } está sobrecargad{ O($target) }: defiende a la vez { JOIN($squares, ", ", " y ") }.
the-threat-is = La amenaza: { $phrase }.

## Aims that win nothing yet

aim-hunt = acosar con jaques { TO-WHOSE($target) }
aim-break-shelter = dejar al descubierto { TO-WHOSE($target) }
aim-dislodge = dejar sin enroque { TO-WHOSE($target) }
aim-threaten-mate = amenazar mate en { $square }
aim-threaten = amenazar con ganar { WHOSE($target) }
aim-attack = atacar { TO-WHOSE($target) }
aim-attack-two = atacar a la vez { TO-WHOSE($target) } y { TO-WHOSE($prize) }
aim-pin = clavar { WHOSE($front) } ante { WHOSE($behind) }
aim-offer-queens = proponer el cambio de damas
aim-simplify = pasar a { PHASE } ganad{ PHASE-O }
aim-break-pair = ser las únicas con la pareja de alfiles
aim-double-pawns = dejar peones doblados y aislados en la columna { $file }
aim-passed-pawn = conseguir un peón pasado en { $square }
aim-push = avanzar el peón pasado
aim-invade = entrar en la fila { $rank }
aim-outpost = ocupar un puesto avanzado, fuera del alcance de los peones
aim-open-file = ocupar la columna { $file }, que está abierta
aim-strike = atacar en el centro { TO-WHOSE($target) }
aim-develop = desarrollar una pieza más
aim-castle = poner el rey a salvo
aim-active-king = acercar el rey al centro

## Aims of the better move alone

aim-save = poner { THE-ROLE($role) } a salvo
aim-defend = defender { THE-ROLE-ON($placed) }
aim-save-other = salvar { THE-ROLE-ON($placed) }
aim-guard = controlar la casilla { $square }
aim-parry = parar esa amenaza

## A trade. It leads to an $ending or not, with $pawns_only or not.

PHASE =
    { $ending ->
        [yes]
            { $pawns_only ->
                [yes] un final de peones
               *[no] un final
            }
       *[no] una posición
    }

PHASE-O =
    { $ending ->
        [yes] o
       *[no] a
    }

trade-of = el cambio de { ROLE($role, 2) } en { $square }
mixed-trade = el cambio de alfil por caballo en { $square }
trade-loses = { CAP($text) } lleva a { PHASE } perdid{ PHASE-O }.
trade-is-worse = { CAP($text) } lleva a { PHASE } difícil.
trade-levels = { CAP($text) } lleva a { PHASE } igualad{ PHASE-O }.
trade-is-less = { CAP($text) } lleva a { PHASE } menos favorable.

## The king and the opening

opens-king = Esta jugada expone { TO-WHOSE($target) }: { EL($piece) } { PIECE($piece) } puede dar jaque en { $square }.
forfeits-castling = { CAP(WHOSE($target)) } ya no podrá enrocar.
undeveloped = Esta jugada retrasa el desarrollo: { WHOSE($target) } y { WHOSE($prize) } todavía no han salido.

## One level deeper

sequel-is = Puede seguir: { JOIN($items, "; ", "; ") }.
better-line-is = Era mejor jugar: { JOIN($items, "; ", "; ") }.
material-then-lead = Las { SIDE($side) } tienen entonces { POINTS($points) } de más.
material-then-level = El material queda entonces igualado.
chances-fall = Con la jugada de la partida, las opciones de las { SIDE($side) } pasan de { $number } a { $count } sobre 100.
