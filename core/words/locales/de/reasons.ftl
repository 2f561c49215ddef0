### What a move lets the opponent do, and what the better one would have done.

## Around an aim, which is $text. The move in $phrase does it at once, or is the first of several if $later.
## An aim ends in its infinitive, with no "zu", so whatever is added to it goes before it.

can-then =
    { $later ->
        [yes] { SIDE($side) } kann dann { $text }. Das beginnt so: { $phrase }.
       *[no] { SIDE($side) } kann dann { $text }: { $phrase }.
    }

better-in-order-to = Besser: { $phrase }. Die Idee: { $text }.
threat-unmet = Der Zug wehrt die Drohung nicht ab.
threat-stands = Die Drohung aus dem vorigen Zug besteht weiter.
side-has = { SIDE($side) } hat { MOTIF($tactic, case: "acc") }: { $phrase }.
side-has-long-mate = { SIDE($side) } hat { MOTIF($tactic, case: "acc") }, das so beginnt: { $phrase }.
still-hanging = { WHOSE($target) } hängt immer noch

## Aims that come by force

aim-force-mate = das Matt erzwingen

aim-back-rank =
    { $count ->
        [1] auf der Grundreihe mattsetzen
       *[other] in { $count } Zügen auf der Grundreihe mattsetzen
    }

aim-perpetual = durch Dauerschach ein Remis erreichen
aim-win-taken = { A-ROLE($role, case: "acc") } gewinnen
aim-win-one = { WHOSE($target, case: "acc") } gewinnen
aim-win-two = { WHOSE($target, case: "acc") } und { WHOSE($prize, case: "acc") } gewinnen
at-a-price = für { JOIN(A-ROLE($roles, case: "acc"), ", ", " und ") } { $text }
at-a-price-of-several = für { $count } { ROLE($role, $count, case: "acc") } { $text }
in-a-few-moves = in wenigen Zügen { $text }
aim-queen = { WHOSE($target, case: "acc") } umwandeln
aim-take-back = auf { $square } zurückschlagen

## How they come about

shut-in = { CAP(WHOSE($target)) } ist hinter den eigenen Bauern eingesperrt.
loses-the-race = { CAP(WHOSE($target)) } verliert das Wettrennen.
defender-removed = { CAP(WHOSE($target)) }, { DER($target) } { $square } deckt, wird zuerst geschlagen.
defender-chased = { CAP(WHOSE($target)) }, { DER($target) } { $square } deckt, wird zuerst vertrieben.
defender-overloaded = { CAP(WHOSE($target)) } ist überlastet, denn { ER($target) } deckt zugleich { JOIN($squares, ", ", " und ") }.
the-threat-is = Die Drohung: { $phrase }.

## Aims that win nothing yet

aim-hunt = { WHOSE($target, case: "acc") } mit Schachgeboten jagen
aim-break-shelter = { WHOSE($target, case: "dat") } den Schutz nehmen
aim-dislodge = { WHOSE($target, case: "dat") } die Rochade verderben
aim-threaten-mate = Matt auf { $square } drohen
aim-threaten = { WHOSE($target, case: "acc") } zu gewinnen drohen
aim-attack = { WHOSE($target, case: "acc") } angreifen
aim-attack-two = zugleich { WHOSE($target, case: "acc") } und { WHOSE($prize, case: "acc") } angreifen
aim-pin = { WHOSE($front, case: "acc") } an { WHOSE($behind, case: "acc") } fesseln
aim-offer-queens = den Damentausch anbieten
aim-simplify = in { A-PHASE } gewonnen{ PHASE } abwickeln
aim-break-pair = als einzige Seite das Läuferpaar behalten
aim-double-pawns = einen isolierten Doppelbauern auf der { $file }-Linie verursachen
aim-passed-pawn = einen Freibauern auf { $square } bilden
aim-push = den Freibauern vorrücken
aim-invade = auf Reihe { $rank } eindringen
aim-outpost = einen Vorposten besetzen, den kein Bauer angreifen kann
aim-open-file = die offene { $file }-Linie besetzen
aim-strike = im Zentrum { WHOSE($target, case: "acc") } angreifen
aim-develop = eine weitere Figur entwickeln
aim-castle = den König in Sicherheit bringen
aim-active-king = den König näher ans Zentrum führen

## Aims of the better move alone

aim-save = { THE-ROLE($role, case: "acc") } in Sicherheit bringen
aim-defend = { THE-ROLE-ON($placed, case: "acc") } decken
aim-save-other = { THE-ROLE-ON($placed, case: "acc") } retten
aim-guard = das Feld { $square } überwachen
aim-parry = diese Drohung abwehren

## A trade. It leads to an $ending or not, with $pawns_only or not.

A-PHASE =
    { $ending ->
        [yes] ein
       *[no] eine
    }

# With the ending of the adjective before it: ein verlorenes Endspiel, eine verlorene Stellung.
PHASE =
    { $ending ->
        [yes]
            { $pawns_only ->
                [yes] es Bauernendspiel
               *[no] es Endspiel
            }
       *[no] e Stellung
    }

trade-of = der { ROLE-STEM($role) }tausch auf { $square }
mixed-trade = der Tausch von Läufer gegen Springer auf { $square }
trade-loses = { CAP($text) } führt in { A-PHASE } verloren{ PHASE }.
trade-is-worse = { CAP($text) } führt in { A-PHASE } schlechter{ PHASE }.
trade-levels = { CAP($text) } führt in { A-PHASE } ausgeglichen{ PHASE }.
trade-is-less = { CAP($text) } führt in { A-PHASE } weniger günstig{ PHASE }.

## The king and the opening

opens-king = Der Zug entblößt { WHOSE($target, case: "acc") }: { CAP(THE-PIECE($piece)) } kann auf { $square } Schach geben.
forfeits-castling = { CAP(WHOSE($target)) } kann nicht mehr rochieren.
undeveloped = Der Zug verzögert die Entwicklung: { CAP(WHOSE($target)) } und { WHOSE($prize) } sind noch nicht im Spiel.

## One level deeper

sequel-is = Es könnte folgen: { JOIN($items, "; ", "; ") }.
better-line-is = Besser war: { JOIN($items, "; ", "; ") }.
material-then-lead = { SIDE($side) } hat dann { POINTS($points) } mehr.
material-then-level = Das Material ist dann ausgeglichen.
chances-fall = Der gespielte Zug senkt die Chancen von { SIDE($side) } von { $number } auf { $count } Prozent.
