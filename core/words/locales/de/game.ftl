### The course of a game: its start, whose turn it is, its end and the scores.

new-game-against = Neue Partie gegen den Computer, Stufe { $strength }. Sie haben { SIDE($side) }.
new-game-for-two = Neue Partie zu zweit.
new-free-game = Neue Partie auf dem freien Brett. Beide Seiten ziehen abwechselnd.
game-against = Partie gegen den Computer, Stufe { $strength }. Sie haben { SIDE($side) }.
game-for-two = Partie zu zweit.
free-game = Partie auf dem freien Brett.
shuffled-start = Schach 960. Von der { $file }-Linie bis zur { $last_file }-Linie: { JOIN(ROLE($roles), ", ") }.
first-steps = Geben Sie einen Zug ein, etwa „e4“ oder „Springer f3“, oder „Hilfe“.
try-level = Stufe { $level } probieren
offer-level = { try-level }: Geben Sie „neu Stufe { $number }“ ein.
numbered-level = { $number }. { $level }

## Whose turn

computer-thinking = Der Computer überlegt.
your-move = Sie sind am Zug.
side-to-move-is = { SIDE($side) } ist am Zug.

# Before whose turn it is.
check-first = Schach. { $text }
orientation = Brett gedreht: { SIDE($side) } ist unten.
at-the-start = Ausgangsstellung.
looking-back-at = Rückblick auf Zug { $number } von { SIDE($side) }.
after-move = Nach Zug { $number } von { SIDE($side) }.

## The end. Who won is told in a sentence of its own.

checkmate = Schachmatt.
you-resigned = Sie haben aufgegeben. Der Computer gewinnt.
resigns = { SIDE($side) } gibt auf.
out-of-time = { SIDE($side) } hat die Zeit überschritten.
you-won = Sie haben gewonnen.
you-lost = Sie haben verloren.
side-wins = { SIDE($side) } gewinnt.
draw-by-stalemate = Remis durch Patt: { SIDE($side) } hat keinen erlaubten Zug.
draw-by-repetition = Remis durch Wiederholung: dreimal dieselbe Stellung.
draw-by-fifty-moves = Remis: fünfzig Züge ohne Schlagen und ohne Bauernzug.
draw-by-material = Remis durch ungenügendes Material: Keine Seite kann mehr mattsetzen.
draw-by-agreement = Remis durch Einigung.
draw-on-time = Remis: { SIDE($side) } hat die Zeit überschritten, aber { SIDE($other) } fehlt das Material zum Mattsetzen.
confirm-resignation = Die Partie aufgeben? Sie ist dann verloren.
confirm-side-resigns = Gibt { SIDE($side) } die Partie auf?
confirm-draw = Sind beide Spieler mit Remis einverstanden?

## The players

you = Sie
computer-at = Computer, { $strength }
seat = { $name }, { SIDE($side) }.
seat-captures = Geschlagen: { $text }.
seat-lead = { $points } Punkt{ E($points) } mehr.

## Scores

TALLY = { $wins } Sieg{ E($wins) }, { $draws } Remis, { $losses } Niederlage{ N($losses) }

wins-caption = Sieg{ E($count) }
draws-caption = Remis
losses-caption = Niederlage{ N($count) }
level-score = { $level }: { TALLY }.
two-player-score = Zu zweit: { $wins } Sieg{ E($wins) } für Weiß, { $draws } Remis, { $losses } Sieg{ E($losses) } für Schwarz.

## Between two moves

premove-noted = Zug vorgemerkt: Ich warte auf die Antwort des Computers.
premove-dropped = Der vorgemerkte Zug wird nicht gespielt.
pause = Uhr anhalten
unpause = Uhr starten
paused = Pause. { $text }
clocks-paused = Uhr angehalten. Sie läuft mit Ihrem nächsten Zug weiter, oder mit „Uhr starten“.
clocks-running = Die Uhr läuft wieder.
offer-draw = Remis anbieten
confirm-draw-offer = Dem Computer Remis anbieten?
draw-accepted = Der Computer nimmt an.
draw-declined = Der Computer lehnt das Remis ab: Die Partie geht weiter.
