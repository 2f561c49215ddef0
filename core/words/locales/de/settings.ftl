### The names of settings and of their values.

theme-light = Hell
theme-dark = Dunkel
theme-high-contrast = Hoher Kontrast
letters-plain = Buchstaben: a, b, c
letters-anna = Namen: Anna, Bella, Cäsar
letters-nato = NATO: Alfa, Bravo, Charlie

## Switches

brief = Kurze Ansagen
brief-detail = „Springer f3“, ohne Farbe und Ausgangsfeld.
short-notation = Kurznotation im Protokoll
short-notation-detail = „Sf3“, für Braillezeilen.
confirm-moves = Jeden Zug bestätigen
speak-moves = Züge laut ansagen
speak-moves-detail = Mit der Stimme des Systems, wenn kein Screenreader läuft.
blindfold = Ohne Ansicht spielen
blindfold-detail = Die Figuren bleiben bis zum Ende verborgen.
show-move-field = Züge eintippen oder diktieren
show-move-field-detail = Mit einem Screenreader ist das Eingabefeld immer da.
turn-board = Brett nach jedem Zug drehen
turn-board-detail = Beim Spiel zu zweit.
tag-language = Dem Screenreader die Sprache vorgeben
tag-language-detail = Falls er J'adoube mit der Stimme einer anderen Sprache liest.

## Sounds and vibrations

sound-of = Ton: { $name }
vibration-of = Vibration: { $name }
cue-move = Zug
cue-capture = Schlagen
cue-check = Schach
cue-refusal = Ablehnung
cue-end = Partieende
cue-low-time = Zeitnot

## Controls that are read out

switched =
    { $on ->
        [yes] { $name }, an
       *[no] { $name }, aus
    }

chosen = { $name }. Das ist die aktuelle Wahl.

# $text is the line that works it.
spoken-control = { $name } Befehl: „{ $text }“.
