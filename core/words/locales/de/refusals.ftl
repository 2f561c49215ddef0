### Why a line, a tap or a move changes nothing.

too-long = Diese Zeile ist zu lang: höchstens { $limit } Zeichen.
not-understood = „{ $text }“ ist weder ein Zug noch ein Befehl. Versuchen Sie „Springer f3“ oder „Hilfe“.
foreign-letter = Auf Deutsch steht K für König, D für Dame, T für Turm, L für Läufer und S für Springer.
game-over = Die Partie ist zu Ende.
result-stands = Die Partie ist zu Ende, und ihr Ergebnis bleibt. „Neuer Versuch“ setzt sie vor Ihrem letzten Zug fort, zählt aber nicht für die Statistik.
looking-back = Sie sehen sich einen früheren Zug an. Kehren Sie erst mit „zurück“ zur aktuellen Stellung zurück.
no-question = Auf diese Antwort wartet keine Frage.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-close = Es gibt nichts zu schließen.
no-earlier-move = Das ist der Anfang der Partie.
no-later-move = Es gibt keinen weiteren Zug.
not-on-free-board = Nicht auf dem freien Brett: Es kennt weder Regeln noch ein Ergebnis.
not-the-game = Das ist nicht die laufende Partie: „schließen“ führt zu ihr zurück.
already-playing = Die Partie läuft bereits.
already-over = Hier gibt es nichts mehr zu spielen. { $text }
not-editing = Sie bauen gerade keine Stellung auf: Beginnen Sie mit „aufbauen“.
not-while-editing = Nicht, solange Sie eine Stellung aufbauen: Starten Sie sie erst mit „spielen“.
not-an-edit = „{ $text }“ beschreibt keine Figuren. { how-to-edit-in-lines }
no-game-open = Es fehlt die Nummer einer Partie: „Partien“ zeigt die Liste.
game-gone = Diese Partie lässt sich nicht mehr lesen.
busy = Es läuft bereits ein Import, ein Export oder eine Sicherung.
nothing-to-stop = Es gibt nichts anzuhalten.
nothing-to-paste = Es gibt keinen Text zum Einfügen.
nothing-to-review = Auswerten lässt sich eine Partie, wenn sie zu Ende ist oder unter Meine Partien geöffnet wurde.
no-move-to-review = Es gibt keinen Zug auszuwerten.
not-reviewed = Werten Sie die Partie erst aus, mit „auswerten“.
no-mistake = Es gibt keinen Fehler durchzugehen.
already-best = Das war schon der beste Zug.
work-failed = J'adoube ist auf einen Fehler gestoßen und musste abbrechen. Nichts ist verloren.

## Moves

impossible-move = Dieser Zug ist nicht möglich.
wrong-side = Am Zug ist { SIDE($side) }.
no-piece-on = { SIDE($side) } hat keine Figur auf { $square }.
no-such-piece-on = { SIDE($side) } hat kein{ MIXED($placed, case: "acc") } { ROLE-ON($placed, case: "acc") }.
no-such-piece = { SIDE($side) } hat { NO-ROLE($role, case: "acc") }.
out-of-reach = { CAP(NO-ROLE($role)) } kann nach { $to } ziehen.
only-by-taking = Ein Bauer kommt nur durch Schlagen nach { $square }: Sagen Sie „Bauer schlägt { $square }“.
nothing-to-take-on = Auf { $square } gibt es nichts zu schlagen.
other-victim = Geschlagen würde nicht diese Figur, sondern { THE-PIECE-ON($victim) }.
no-such-capture = So lässt sich nichts schlagen.
nothing-to-recapture = Zurückschlagen geht nicht: Der letzte Zug hat nichts geschlagen.
not-a-promotion = Nur ein Bauer, der die letzte Reihe erreicht, wird umgewandelt.

## $cause is one of the clauses that follow.

cannot-go = { CAP(THE-ROLE-ON($placed)) } kann nicht nach { $to } ziehen: { CAP($cause) }.
cannot-castle = Die { CASTLING($wing) } ist nicht möglich: { CAP($cause) }.

GAIT =
    { $role ->
        [pawn] ein Bauer zieht ein Feld vor, in seinem ersten Zug auch zwei
        [knight] ein Springer springt in L-Form
        [bishop] ein Läufer zieht auf Diagonalen
        [rook] ein Turm zieht auf Reihen und Linien
        [queen] eine Dame zieht auf Reihen, Linien und Diagonalen
       *[king] ein König zieht nur ein Feld weit
    }

gait = { GAIT($role) }
is-there = dort steht { THE-PIECE-ON($placed) }
in-the-way = { THE-PIECE-ON($placed) } steht im Weg
pawn-takes-diagonally = ein Bauer zieht nur dann schräg, wenn er schlägt
guarded-by = dort stünde er im Schach durch { THE-PIECE-ON($attacker, case: "acc") }
still-in-check = Ihr König stünde weiter im Schach durch { THE-PIECE-ON($attacker, case: "acc") }
pinned-by = { THE-PIECE-ON($attacker) } fesselt { ER($role, case: "acc") }, und Ihr König stünde im Schach
king-or-rook-moved = der König oder der Turm hat schon gezogen
king-in-check = Ihr König steht im Schach
king-through-check = Ihr König stünde auf { $square } im Schach

## What a command lacked

need-square = Nennen Sie ein Feld, von a1 bis h8.
need-rank = Nennen Sie eine Reihe, von 1 bis 8.
need-file = Nennen Sie eine Linie, von a bis h.
need-side = Nennen Sie eine Seite: Weiß oder Schwarz.
need-piece = Nennen Sie eine Figur: König, Dame, Turm, Läufer, Springer oder Bauer.
need-promotion = Ein Bauer wird zu Dame, Turm, Läufer oder Springer.
need-key = Nennen Sie eine Taste: hoch, runter, links, rechts, Eingabe, Leertaste, Tab oder Escape.
need-number = Nennen Sie eine Zahl.
need-level = Nennen Sie eine Stufe, von 1 bis { $limit }.
need-clock = Eine Bedenkzeit schreibt man 5+3: Minuten, höchstens { $minutes }, dann Sekunden pro Zug, höchstens { $seconds }.
need-start-number = Die Stellungen im Schach 960 haben die Nummern 0 bis { $limit }.
need-file-to-import = Nennen Sie eine Datei: „importieren partien.pgn“.
need-file-to-export = Nennen Sie eine Datei: „exportieren partien.pgn“.
no-such-setting = Diese Einstellung oder diesen Wert gibt es nicht. „Einstellungen“ zeigt die Liste.
no-such-topic = Diese Seite gibt es nicht. „Hilfe“ zeigt die Liste.
not-a-game-choice = „{ $text }“ passt hier nicht. So beginnen Sie eine Partie: neu, dann eine Stufe, zu zweit oder frei, dann Weiß oder Schwarz.
