### The labels of squares, and what selecting a piece says.

## A label starts with its square, then a comma. States follow, after more commas.

square-empty = { $square }, leer
square-occupied = { $square }, { PIECE($piece) }
state-selected = ausgewählt

# In blindfold play, where it must not give the piece away.
state-selected-unseen = ausgewählt
state-in-check = im Schach
offer-castling = { CASTLING($wing) } möglich
offer-en-passant = Schlagen en passant möglich
offer-capture = Schlagen möglich
offer-move = Zug möglich

## These complete TalkBack's "Zum … doppeltippen", so each is a verb made a noun.

tap-to-castle = Rochieren
tap-to-capture = Schlagen
tap-to-move = Ziehen
tap-to-put-down = Loslassen
tap-to-select = Auswählen

## VoiceOver says these alone, after the label: none may sound like a state.

tap-castles = Führt die Rochade aus.
tap-captures = Schlägt die Figur.
tap-moves = Zieht die Figur hierher.
tap-puts-down = Lässt die Figur los.
tap-selects = Wählt diese Figur zum Ziehen aus.

## Selecting

can-go-to = Kann nach { JOIN($items, ", ") }.
can-take = Kann schlagen: { JOIN($items, ", ") }.
has-no-move = Kein Zug möglich.
free-selection = { CAP(PIECE-ON($placed)) }. Darf auf jedes Feld ohne eigene Figur.
castling-destination = { $to } ({ CASTLING($wing) })
en-passant-destination = { $to } (en passant)
deselection = { CAP(PIECE($piece)) } losgelassen.
