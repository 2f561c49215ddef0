### The answers to the finer questions about the board.

yes = Ja.
no-because = Nein. { $text }
needs-legal-position = Diese Frage braucht eine regelgerechte Stellung, mit beiden Königen und den Schachregeln.
earlier-position = Achtung, das ist eine frühere Stellung.
four-promotions = { $text } (4 Umwandlungen)
en-passant-attacker = { ROLE-ON($placed) } (en passant)

## One piece, one square

it-attacks = Greift an: { $text }.
it-defends = Deckt: { $text }.
no-target = nichts
may-take-en-passant = Kann { THE-ROLE-ON($victim, case: "acc") } en passant schlagen.
around-square = Rund um { $square }
light-square = Das Feld { $square } ist hell.
dark-square = Das Feld { $square } ist dunkel.

## Lists

check-count =
    { $count ->
        [0] { SIDE($side) } kann kein Schach geben.
        [one] { SIDE($side) } hat ein Schachgebot.
       *[other] { SIDE($side) } hat { $count } Schachgebote.
    }

capture-count =
    { $count ->
        [0] { SIDE($side) } kann nichts schlagen.
        [one] { SIDE($side) } hat einen Schlagzug.
       *[other] { SIDE($side) } hat { $count } Schlagzüge.
    }

pinned-piece = { CAP(THE-PIECE-ON($placed)) } ist durch { THE-ROLE-ON($attacker, case: "acc") } an den König gefesselt.
no-pins = Keine Figur ist an ihren König gefesselt.
loose-pieces = Ungedeckt bei { SIDE($side) }: { JOIN(ROLE-ON($pieces), ", ") }.
none-loose = Bei { SIDE($side) } ist alles gedeckt.
took = { SIDE($side) } hat geschlagen: { $text }.
took-nothing = { SIDE($side) } hat nichts geschlagen.

## The game

both-rights = { SIDE($side) } hat noch das Recht auf beide Rochaden.
one-right = { SIDE($side) } hat nur noch das Recht auf die { CASTLING($wing) }.
no-right = { SIDE($side) } hat kein Rochaderecht mehr.
can-castle-now = Die { CASTLING($wing) } ist jetzt möglich.
no-check = Nein, kein König steht im Schach.
not-your-king = Nein, Ihr König nicht.
move-number = Zug { $number }, { SIDE($side) } ist am Zug.
no-opening = Diese Eröffnung hat in meiner Liste keinen Namen.

## Threats. $text is a prize, as a noun with no article.

can-strike = { SIDE($side) } kann { $text } erzwingen: { $phrase }.
threatens-to-strike = { SIDE($side) } droht { $text }: { $phrase }.
prize-mate-in-two = Matt in zwei Zügen
prize-mate = Matt in mehreren Zügen
prize-piece = { ROLE-STEM($role) }gewinn
prize-material = Materialgewinn

other-blows =
    { $count ->
        [one] Ein weiterer Zug gewinnt ebenfalls.
       *[other] { $count } weitere Züge gewinnen ebenfalls.
    }

no-threats = Nichts hängt, und in zwei Zügen droht weder Matt noch Materialgewinn.
too-crowded = Es gibt zu viele Schlagzüge, um nach zweizügigen Drohungen zu suchen.

## A move that is not played

yes-allowed = Ja: { $phrase }.
supposing = Angenommen: { $phrase }.
nothing-played = Es wurde nichts gezogen.
nothing-would-hang = Nach diesem Zug hängt nichts.
nothing-else-hangs = Sonst hängt nichts.
even-exchange = Der Abtausch auf { $square } ist ausgeglichen.
exchange-wins = Beim Abtausch auf { $square } gewinnt { SIDE($side) } { POINTS($points) }.

## Why a move was played

move-answers-check = Der Zug wehrt das Schach ab.
move-attacks = Der Zug greift { JOIN(THE-PIECE-ON($pieces, case: "acc"), ", ", " und ") } an.
move-saves = Der Zug bringt { THE-PIECE-ON($placed, case: "acc") } in Sicherheit.
quiet-move = Ein ruhiger Zug: Er greift keine neue Figur an und droht unmittelbar nichts.

## The page of questions

more-questions = Weitere Fragen
ask-tactics = Taktik
ask-game = Die Partie
ask-a-move = Einen Zug prüfen
ask-rules = Gangart der Figuren
ask-targets = Ziele dieser Figur
ask-around = Rund um dieses Feld
ask-colour = Farbe dieses Feldes
ask-checks = Schachgebote
ask-captures = Schlagzüge
ask-pins = Gefesselte Figuren
ask-loose = Ungedeckte Figuren
ask-in-check = Stehe ich im Schach?
ask-rights = Rochaderechte
ask-captured = Geschlagene Figuren
ask-move-number = Zugnummer
ask-last-moves = Die letzten drei Züge
ask-opening = Name der Eröffnung
ask-why = Warum dieser Zug?
ask-repeat = Wiederholen
ask-what-if = Was wäre nach …
ask-can-i = Darf ich …
ask-move-example = Springer f3
ask-send = Fragen
how-role-moves = Wie { THE-ROLE($role) } zieht
