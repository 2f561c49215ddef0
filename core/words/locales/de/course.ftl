### The words around lessons, endgame drills and quizzes. A teacher's own are in lessons.txt and drills.txt.

## Lessons and quizzes

lesson-caption = Lektion { $number }: { $name }
step-caption = { $text }, Schritt { $number } von { $count }
step-right = Genau.
step-done = Schritt geschafft.
step-continue = Weiter
step-touch-to-continue = Tippen Sie auf das Brett, um fortzufahren.
step-double-tap-to-continue = Doppeltippen Sie auf ein beliebiges Feld, um fortzufahren.
step-wants-no-move = In diesem Schritt ist kein Zug zu spielen: „Anweisung“ wiederholt, was gefragt ist.
step-from-start = Grundstellung.
step-goes-back = Wir machen nach diesen Zügen weiter:
step-more-squares = Ja. Noch { $count }.
step-square-again = Das Feld { $square } haben Sie schon gefunden.
step-answer-is = Die Antwort lautet: { $text }.
step-squares-are = Die Antwort lautet { JOIN($squares, ", ", " und ") }.
step-not-that = Das ist nicht die richtige Antwort.
step-wins-too = Dieser Zug gewinnt auch.
lesson-done = Lektion geschafft.
course-done = Sie haben den Kurs abgeschlossen. Glückwunsch!

touched-square = Sie haben { $square } berührt.
touched-piece = Sie haben { THE-PIECE-ON($placed, case: "acc") } berührt.
square-lies = Das gesuchte Feld liegt { JOIN($items, ", ", " und ") }.
further-left = weiter links
further-right = weiter rechts
further-up = weiter oben
further-down = weiter unten

reply-yes = Ja
reply-no = Nein
reply-light = Hell
reply-dark = Dunkel

## What is wrong with a move. $phrase is the opponent's reply.

fault-detour = Von dort bräuchten Sie noch { MOVES($count, case: "acc") }: Es geht kürzer.
fault-dead-end = Von dort wäre es nicht mehr zu schaffen.
fault-other-piece = Hier soll { THE-ROLE($role) } ziehen.
fault-no-check = Dieser Zug gibt kein Schach.
fault-no-capture = Dieser Zug schlägt nichts.
fault-no-castling = Dieser Zug ist keine Rochade.
fault-fled = Die Flucht wehrt das Schach ab, aber hier suchen wir einen anderen Weg.
fault-took = Das Schlagen wehrt das Schach ab, aber hier suchen wir einen anderen Weg.
fault-blocked = Das Dazwischenziehen wehrt das Schach ab, aber hier suchen wir einen anderen Weg.
fault-not-asked = Das ist nicht der verlangte Zug.
fault-allows-mate = Ihr Gegner würde mattsetzen: { $phrase }.
fault-loses = { CAP(THE-PIECE-ON($attacker)) } würde { YOUR-ROLE-ON($victim, case: "acc") } schlagen: Das kostet Sie { POINTS($points) }.
fault-gains-nothing = Ihr Gegner antwortet: { $phrase }. Sie haben nichts gewonnen.
fault-gains-less = Ihr Gegner antwortet: { $phrase }. Sie konnten mehr gewinnen, oder schneller.
fault-only-check = Das ist Schach, aber nicht matt. Ihr Gegner antwortet: { $phrase }.
fault-no-mate-after = Ihr Gegner antwortet: { $phrase }. Im nächsten Zug gibt es dann kein Matt.

## Endgame drills

drill-caption = Endspiel { $number }: { $name }
aim-mate = Setzen Sie matt.
aim-win = Gewinnen Sie dieses Endspiel.
aim-hold = Halten Sie { MOVES($count, case: "acc") } lang das Remis.
how-to-drill = Sie sind dran: ein Zug, „Tipp“, „Lösung“ oder „schließen“.
win-gone = Der Gewinn ist dahin. So hält Ihr Gegner remis: { $phrase }.
draw-gone = Das Remis ist dahin. So gewinnt Ihr Gegner: { $phrase }.
win-too-slow = Der Gewinn ist dahin: Die Fünfzig-Züge-Regel greift vor dem Matt.
drill-line-kept = Die ganze Zugfolge ist notiert: „weiter“ zeigt sie Zug für Zug.
drill-lost = Dieses Endspiel sollten Sie noch einmal üben.
feat-mated = Schachmatt. Endspiel geschafft.
feat-converted = Endspiel geschafft: Ihr Vorteil ist entscheidend.
feat-disarmed = Endspiel geschafft: Ihr Gegner hat nichts mehr, womit er gewinnen könnte.
feat-held = Endspiel geschafft: Ihre Verteidigung hält.

# $cause is one of the clauses that follow.
win-gone-by-law = Der Gewinn ist dahin: Remis { $cause }.
win-gone-by-law-after = Der Gewinn ist dahin. Es folgt: { $phrase }. Das ist Remis { $cause }.
feat-drawn = Remis { $cause }: Endspiel geschafft.
by-stalemate = durch Patt
by-repetition = durch Stellungswiederholung
by-fifty-moves = nach der Fünfzig-Züge-Regel
by-lack-of-material = durch ungenügendes Material

## Knowing the board

quiz-chapter = Das Brett im Kopf

quiz-name =
    .colours = Die Farben der Felder
    .diagonals = Die Diagonalen
    .knight-routes = Der Weg des Springers
    .following = Züge im Kopf verfolgen

quiz-done = Auf Anhieb richtig: { $number } von { $count }.
riddle-colour = { $square }: hell oder dunkel?
riddle-colour-hint = Geben Sie der Linie ihre Nummer, von 1 bis 8, und zählen Sie die Reihe dazu: Bei gerader Summe ist das Feld dunkel.
riddle-same-diagonal = { $from } und { $to }: dieselbe Diagonale?
riddle-diagonal-hint = Auf einer Diagonale liegen zwei Felder ebenso viele Linien wie Reihen auseinander.
riddle-apart = Der Abstand: { $count } Linie{ N($count) } und { $number } Reihe{ N($number) }.
riddle-diagonal-end = Eine Diagonale läuft über { $from }, dann { $to }. Auf welchem Feld endet sie?
riddle-route = Bringen Sie den Springer in { MOVES($count, case: "dat") } nach { $to }.
riddle-route-hint = Denken Sie vom Ziel aus: Von wo kann ein Springer dorthin springen?
riddle-where-now = Wo steht nach diesen Zügen { THE-PIECE($piece) } von { $from }?
riddle-what-stands = Welche Figur steht nach diesen Zügen auf { $square }?

## A game with the coach

coached-game = Partie mit Trainer
coached-detail = Ein Trainer warnt Sie vor einem groben Fehler. Die Partie zählt nicht.
coached-starts = Partie mit Trainer: Sie haben Weiß. Der Trainer warnt Sie vor einem Zug, der eine Figur verliert oder ein Matt zulässt. Diese Partie zählt nicht.
coached-plays-on = Eine Partie mit Trainer wird zu Ende gespielt: „schließen“ legt sie beiseite.
coach-warns = Vorsicht. { $text } Trotzdem ziehen?
play-anyway = Trotzdem ziehen
think-again = Neu überlegen
net-check = { CAP(THE-PIECE-ON($victim)) } ist durch { JOIN(THE-ROLE-ON($pieces, case: "acc"), ", ", " und ") } angegriffen.
net-blocked = Die eigene Seite verstellt ihm { JOIN($squares, ", ", " und ") }.
net-guarded = { CAP(THE-PIECE-ON($attacker)) } verwehrt ihm { JOIN($squares, ", ", " und ") }.
net-no-parry = Weder Schlagen noch Dazwischenziehen wehrt das Schach ab.
