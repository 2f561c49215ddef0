### The analysis board.

study = Partie analysieren
study-title = Analysebrett
study-starts = Analysebrett. Die Züge, die Sie hier spielen, werden zu Varianten.
how-to-study = Jetzt: ein Zug, „Bewertung“, „vorher“, „Kommentar“ mit einem Text, oder „schließen“.
study-kept = Diese Analyse ist unter Meine Partien gespeichert.

## Variations

variation-starts = Neue Variante.
sub-variation = Untervariante, Ebene { $number }.
main-line = Hauptvariante
back-to-fork = Zurück zum Anfang der Variante.
branches =
    { $count ->
        [one] Hier notiert: { JOIN($items, "; ", "; ") }.
       *[other] { $count } Fortsetzungen: { JOIN($items, "; ", "; oder ") }.
    }
promote-variation = Variante aufwerten
variation-promoted = Diese Variante ist jetzt die Hauptfortsetzung.
remove-move = Ab diesem Zug löschen
move-removed = Gelöscht, samt allem danach: { $phrase }.

## Reading aloud

read-aloud = Partie vorlesen
slower = Langsamer
faster = Schneller
reading-pause = { $count } Sekunde{ N($count) } zwischen den Zügen.
reading-stopped = Vorlesen beendet.

## Openings

explore = Übliche Züge
explore-whole = Was spielt man hier?
explore-ready = Die üblichen Züge liegen vor.
exploring = Suche in Meine Partien
on-lichess = Auf Lichess
in-my-games = In meinen Partien
thousands = { $number }.{ $text }
book-move = { $text } Partien. Weiß { $wins } %, remis { $draws } %, Schwarz { $losses } %.
own-move =
    { $count ->
        [one] Eine Partie.
       *[other] { $count } Partien.
    } Weiß { $wins }, remis { $draws }, Schwarz { $losses }.
own-results = Ihre Ergebnisse aus dieser Stellung: { TALLY }.
not-in-book = In dieser Stellung ist kein Zug üblich.
not-in-my-games = Diese Stellung kam in keiner anderen Partie vor.
book-credit = Aus knapp 400.000 Amateurpartien, veröffentlicht von Lichess.

## A review

which-side = Welche Farbe hatten Sie?
which-side-why = Aus Ihren Fehlern werden Aufgaben zum Üben.
neither-side = Ich habe nicht gespielt
side-noted =
    { $count ->
        [0] Notiert.
        [one] Notiert: Einer Ihrer Fehler wird zur Aufgabe.
       *[other] Notiert: { $count } Ihrer Fehler werden zu Aufgaben.
    }
accuracy = Genauigkeit
percent = { $number } %
accuracy-is = Genauigkeit { $number } %
left-book = { SIDE($side) } verlässt in Zug { $number } die bekannten Eröffnungen: { $phrase }.
stayed-in-book = Die Partie bleibt in den bekannten Eröffnungen.
in-the-opening = Die Eröffnung
review-is-kept = Diese Partie ist ausgewertet.
damaged-review = Die Auswertung einer Partie war beschädigt. Sie können sie neu anfordern.

## Correspondence

side-resigns = { SIDE($side) } gibt auf
games-extended = { GAMES($count) } ergänzt

## Notes

notes = Notizen
notes-title = Partie kommentieren
this-move = Dieser Zug
comment-field = Kommentar
comment-example = Ihr Text
comment-saved = Kommentar gespeichert.
remove-comment = Kommentar löschen
comment-removed = Kommentar gelöscht.
next-comment = Nächster Kommentar
signs = Zeichen
no-sign = Keines
sign-removed = Zeichen gelöscht.
save-note = Speichern
tag-event = Turnier
tag-date = Datum
tag-result = Ergebnis
name-example = Name
date-example = 2026.12.25
damaged-notes = Die Anmerkungen zu einer Partie waren beschädigt. Die Partie selbst ist unversehrt.

sign =
    .nag-1 = Guter Zug
    .nag-2 = Fehler
    .nag-3 = Glanzzug
    .nag-4 = Grober Fehler
    .nag-5 = Interessanter Zug
    .nag-6 = Zweifelhafter Zug
    .nag-7 = Einziger Zug
    .nag-10 = Ausgeglichen
    .nag-13 = Unklare Stellung
    .nag-14 = Weiß steht etwas besser
    .nag-15 = Schwarz steht etwas besser
    .nag-16 = Weiß steht klar besser
    .nag-17 = Schwarz steht klar besser
    .nag-18 = Weiß steht auf Gewinn
    .nag-19 = Schwarz steht auf Gewinn
    .nag-22 = Zugzwang
    .nag-32 = Entwicklungsvorsprung
    .nag-36 = Mit Initiative
    .nag-40 = Mit Angriff
    .nag-44 = Mit Kompensation
    .nag-132 = Mit Gegenspiel
    .nag-138 = In Zeitnot
    .nag-146 = Neuerung

## The engine

evaluate = Wer steht besser?
evaluate-short = Bewerten
decimal = { $number },{ $count }
side-mates = { SIDE($side) } setzt in { MOVES($count, case: "dat") } matt.
slightly-better = { SIDE($side) } steht etwas besser, mit { $text }.
clearly-better = { SIDE($side) } steht klar besser, mit { $text }.
winning = { SIDE($side) } steht auf Gewinn, mit { $text }.
engine-line = { $verdict } Beste Zugfolge: { JOIN($items, "; ", "; ") }.
numbered-engine-line = Variante { $number }: { $verdict } { CAP(JOIN($items, "; ", "; ")) }.
keep-line = In die Partie übernehmen
engine = Engine
hide-lines = Ausblenden
hide-lines-whole = Varianten der Engine ausblenden
lines-hidden = Engine angehalten.
how-many-lines = Anzahl der Varianten
line-count = { $count } Variante{ N($count) }
depth = Tiefe { $number }
ask-threat = Was ist die Drohung?
ask-why-not-this = Wie gut war der letzte Zug?
ask-why-not = Warum nicht dieser Zug?
side-threatens = { SIDE($side) } droht: { $phrase }.
no-direct-threat = Keine direkte Drohung. Wäre { SIDE($side) } am Zug, käme: { $phrase }.
line-kept = Variante in die Partie übernommen.

## Refusals

not-studying = Das geht auf dem Analysebrett: Sagen Sie „analysieren“.
not-in-variation = Sie sind in der Hauptvariante.
no-such-move = Diesen Zug gibt es in dieser Variante nicht.
no-later-comment = In dieser Variante folgt kein Kommentar mehr.
no-comment = Hier steht kein Kommentar.
no-such-line = Diese Variante gibt es hier nicht.
not-for-the-start = Gehen Sie erst zu einem Zug.
game-counts = Keine Bewertung, solange die laufende Partie für die Statistik zählt.
nothing-to-evaluate = In dieser Stellung gibt es keinen Zug mehr.
tree-full = Mit dieser Variante ist die Grenze dessen erreicht, was eine Partie fassen kann.
need-move-number = Welcher Zug? Zum Beispiel: „gehe zu 12“ oder „gehe zu 12 Schwarz“.
need-lines = Wie viele Varianten? Von 1 bis { $limit }.
need-pace = Wie viele Sekunden zwischen den Zügen? Von 1 bis { $limit }.
result-is-not-open = Das Ergebnis dieser Partie wird nicht hier entschieden.
not-your-side = Sie können nur für Ihre eigene Seite aufgeben.
need-comment = Der Text des Kommentars fehlt.
need-sign = Welches Zeichen? Zum Beispiel: „Zeichen !?“ oder „Zeichen +-“.
need-tag = Zum Beispiel: „Angabe Weiß Anna“, „Angabe Datum 2026.12.25“ oder „Angabe Ergebnis 1-0“.
