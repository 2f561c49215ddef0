### Exercises, puzzles and the Learn page.

## Any exercise

next-short = Weiter
skip = Auslassen
next-puzzle = Nächste Aufgabe
next-lesson = Nächste Lektion
next-exercise = Nächste Übung
hear-again = Anhören
solution = Lösung
restart = Von vorn
study-short = Analyse
hint-piece = Ziehen Sie { THE-ROLE-ON($placed, case: "acc") }.
how-to-go-on = Jetzt: „weiter“ oder „schließen“.
how-to-restart = Jetzt: „von vorn“, „weiter“ oder „schließen“.

not-in-exercise = Nicht während einer Übung: Mit „schließen“ verlassen Sie sie.
no-resigning-exercise = Eine Übung gibt man nicht auf: „Lösung“ verrät die Antwort, und „schließen“ verlässt die Übung.
exercise-over = Diese Übung ist zu Ende: „weiter“ öffnet die nächste.
no-exercise = Es ist keine Übung geöffnet: „Aufgabe“, „Lektion“ oder „Endspiel“ öffnet eine.
no-such-exercise = Die Nummern gehen von 1 bis { $count }.
at-exercises-end = Das war der letzte Zug: Mit „auslassen“ geht es weiter.
last-exercise = Das ist die letzte Übung dieser Art: „lernen“ zeigt, was es sonst noch gibt.

no-such-answer =
    { $count ->
        [0] Hier steht keine Antwort zur Wahl.
       *[other] Die Antworten gehen von 1 bis { $count }.
    }

## A puzzle

own-puzzle = Aufgabe aus Ihren Partien
puzzle-again = Aufgabe zum Wiederholen
rated-puzzle = Aufgabe mit Wertung { $points }
daily-puzzle-rated = Aufgabe des Tages, Wertung { $points }
goal-mate = { SIDE($side) } zieht und setzt in { MOVES($count, case: "dat") } matt.
goal-material = { SIDE($side) } zieht und gewinnt Material.
goal-best-move = { SIDE($side) } am Zug: Finden Sie den besten Zug.
right-so-far = Richtig.
solved = Aufgabe gelöst.
solution-shown = Das war die Lösung.
comes-back = Diese Aufgabe kommt wieder.
remove-puzzle = Aufgabe entfernen
puzzle-removed = Aufgabe entfernt: Sie kommt nicht wieder.
nothing-to-remove = Entfernen lässt sich nur eine Aufgabe, die wiederkommen würde.
no-puzzle = Eine solche Aufgabe gibt es nicht.
no-such-theme = „{ $text }“ ist kein Thema für Aufgaben: „Themen“ zeigt die Liste.
need-puzzle-rating = Die Wertung einer Aufgabe liegt zwischen { $number } und { $limit }.

idea-no-flight = { CAP(THE-PIECE-ON($placed)) } hat kein Fluchtfeld.
idea-flights = { CAP(THE-PIECE-ON($placed)) } kann nur nach { JOIN($squares, ", ", " oder ") } fliehen.
idea-check = Suchen Sie ein Schachgebot.
idea-capture = Suchen Sie einen Schlagzug.
idea-quiet = Der Zug gibt kein Schach und schlägt nichts.

not-the-solution = Das ist nicht die Lösung.
refuted-by = { SIDE($side) } antwortet: { $phrase }.
slower-mate = Sie würden auch so mattsetzen, aber später.
still-better = Sie stünden weiter besser, aber es gibt einen stärkeren Zug.
then-level = Die Stellung ist dann etwa ausgeglichen.
then-worse = Sie stehen dann schlechter.
attempt-taken-back = Der Zug ist zurückgenommen: Versuchen Sie es noch einmal.

solution-starts = Lösung: { $phrase }.
solution-goes-on = Dann: { $phrase }.
point-combination = Die Pointe war { MOTIF($tactic) }: { $phrase }. { $text }
point-gain = Insgesamt bringt das { POINTS($points) } an Material.
point-only-way = Kein anderer Weg hätte einen solchen Vorteil bewahrt.
mated-by = { CAP(THE-ROLE-ON($victim)) } ist matt durch { JOIN(THE-ROLE-ON($pieces, case: "acc"), ", ", " und ") }
# $text is the clause above.
mated-with = { $text }, unterstützt durch { JOIN(THE-ROLE-ON($pieces, case: "acc"), ", ", " und ") }.

puzzle-rating-up = Ihre Wertung: { $points }, plus { $count }.
puzzle-rating-down = Ihre Wertung: { $points }, minus { $count }.
puzzle-rating-is = Ihre Wertung: { $points }.
streak = { $count } in Folge.

damaged-progress = Eine Datei mit Ihrem Fortschritt bei Lektionen und Aufgaben war beschädigt: Er beginnt von vorn.

## The Learn page

learn = Lernen
learn-to-play = Schach lernen
course-offer = Neu beim Schach? Schach lernen, nach dem Brett, startet einen Kurs.
course-offer-in-lines = Neu beim Schach? „Schach lernen“ startet einen Kurs.
due = Fällig
the-course = Der Kurs
practice = Training
all-lessons = Alle Lektionen
all-drills = Endspiele
all-quizzes = Das Brett im Kopf
numbered-exercise = { $number }. { $name }
done-of = { $number } von { $count } geschafft.
comes-next = Ihre nächste Lektion.
is-done = Geschafft.
missed-last-time = Zuletzt nicht geschafft.
go-on-with = Weiter mit Nummer { $number }
puzzles-due = { $count } Aufgabe{ N($count) } zum Wiederholen
daily-puzzle = Aufgabe des Tages
not-tried-yet = Noch nicht versucht.
is-solved = Gelöst.
is-tried = Schon versucht.

## Progress at puzzles

puzzle-progress = Fortschritt, Themen, Schwierigkeit
puzzle-rating-provisional = Ihre Wertung: { $points }, vorläufig.
your-puzzles = Ihre Aufgaben
rating-caption = Wertung
solved-caption = gelöst
streak-caption = in Folge
# $text is the rating.
puzzle-record = { $text } Gelöste Aufgaben: { $count }. Laufende Serie: { $number }.
best-streak = Ihre beste Serie: { $count } Aufgaben.
days-in-a-row = Aufgaben an { $count } Tagen in Folge.
weakest-theme = Zum Üben: { $name }
theme-solved = { $number } von { $count } gelöst.
theme-mistakes = { $count } Fehler in Ihren Partien.
puzzle-themes = Themen
mates-by-length = Matt
tactic-themes = Taktik
mating-patterns = Mattbilder
game-phases = Partiephasen
difficulty = Schwierigkeit
difficulty-easier = Leichter
difficulty-usual = Passend
difficulty-harder = Schwerer
few-pieces = Wenige Figuren
few-pieces-detail = Aufgaben mit höchstens zehn Figuren, nach Gehör leichter zu behalten.
puzzle-credit = Die Aufgaben stammen aus Partien der Spieler auf Lichess, von denen auch ihre Wertungen kommen.

## A repertoire

repertoire = Repertoire
how-to-add-repertoire = Um eine gespeicherte Partie samt Varianten auswendig zu lernen, öffnen Sie sie und kommen dann hierher zurück.
no-repertoire = Öffnen Sie erst eine gespeicherte Partie: „Repertoire Weiß“ oder „Repertoire Schwarz“ fragt dann ihre Varianten ab.
nothing-to-drill = In dieser Partie gibt es für { SIDE($side) } keinen Zug zu lernen.
repertoire-gone = Diese Partie ist nicht mehr da oder hat keinen Zug mehr zum Lernen: Sie fällt aus Ihrem Repertoire.
drill-this-as = Diese Partie mit { SIDE($side) } üben
repertoire-detail = Mit { SIDE($side) }: { $count } Variante{ N($count) }, davon { $number } fällig.
lines-due = { $count } Variante{ N($count) } aus Ihrem Repertoire
repertoire-line = { $name }, Variante { $number } von { $count }
repertoire-turn = Spielen Sie Ihr Repertoire mit { SIDE($side) }.
other-line = { CAP($phrase) }: Dieser Zug gehört auch zu Ihrem Repertoire, aber diese Variante geht anders weiter.
out-of-repertoire = { CAP($phrase) }: Dieser Zug gehört nicht zu Ihrem Repertoire. Versuchen Sie es noch einmal.
line-known = Ende der Variante, ohne Fehler.
line-comes-back = Ende der Variante. Sie kommt bald wieder.
next-line = Nächste Variante
drop-repertoire = Aus dem Repertoire nehmen
repertoire-dropped = Aus Ihrem Repertoire genommen. Die Partie bleibt gespeichert.

lines-left =
    { $count ->
        [0] Keine weitere Variante ist fällig.
        [one] Noch eine Variante ist fällig.
       *[other] Noch { $count } Varianten sind fällig.
    }
