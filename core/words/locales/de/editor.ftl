### Setting up a position.

editing = Stellung aufbauen. { side-to-move-is }
how-to-edit-on-screen = Tippen Sie auf ein Feld, um seine Figur zu wählen, oder geben Sie „Weiß: Kg1, Td1“ ein.
how-to-edit-in-lines = Mögliche Eingaben: „Weiß: Kg1, Td1“, „entferne d1“, „leeren“, „Grundstellung“, „Schwarz am Zug“, „Rochade Weiß kurz aus“, dann „spielen“ oder „schließen“.
what-to-place = Welche Figur auf { $square }?
piece-choice = { CAP(PIECE($piece)) }
no-piece-choice = Leeres Feld
emptied = nichts mehr auf { $square }
castling-right = { CAP(CASTLING($wing)) } für { SIDE($side) }
position-loaded = Stellung geladen.
