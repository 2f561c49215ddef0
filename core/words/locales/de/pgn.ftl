### Why a file, or one of its games, cannot be read.

pgn-error-at = Partie { $number }, Zeile { $line }: { $text }
pgn-no-file = Diese Datei gibt es nicht.
pgn-folder = Das ist ein Ordner, keine Datei.
pgn-forbidden = Diese Datei darf nicht gelesen werden.
pgn-read-failed = Das Lesen der Datei ist fehlgeschlagen.
pgn-not-text = Diese Datei ist kein Text in PGN oder FEN. Ist sie ein anderes Archiv als ein Zip, entpacken Sie sie zuerst.
pgn-bad-archive = Diese Zip-Datei ist beschädigt, hat ein Passwort oder ist ungewöhnlich gepackt. Entpacken Sie sie zuerst.
pgn-archive-bomb = Entpackt wäre diese Zip-Datei über hundertmal so groß, was bei echten Partien nie vorkommt.
pgn-no-game = Dieser Text enthält weder eine Partie in PGN noch eine Stellung in FEN.
pgn-file-too-large = Die Datei überschreitet die Grenze von { $limit } MB. Teilen Sie sie in mehrere Dateien auf.
pgn-game-too-large = Die Partie überschreitet die Grenze von { $limit } MB.
pgn-too-many-moves = Die Partie überschreitet die Grenze von { $limit } Zügen.
pgn-too-many-elements = Mit ihren Varianten überschreitet die Partie die Grenze von { $limit } Zügen, Zeichen und Kommentaren.
pgn-too-deep = Die Varianten sind tiefer verschachtelt als die erlaubten { $limit } Ebenen.
pgn-bad-tag = Eine Kopfzeile ist nicht lesbar: In eckigen Klammern müssen ein Name und dann ein Wert in Anführungszeichen stehen.
pgn-variant = „{ $text }“ hat andere Regeln: Gelesen werden nur gewöhnliches Schach und Schach 960.
pgn-unclosed-comment = Einem Kommentar fehlt die schließende geschweifte Klammer.
pgn-unclosed-variation = Einer Variante fehlt die schließende Klammer.
pgn-unopened-variation = Eine Klammer wird geschlossen, obwohl keine Variante offen ist.
pgn-early-variation = Eine Variante beginnt vor dem Zug, den sie ersetzen soll.
pgn-not-a-move = „{ $text }“ ist kein Zug.
pgn-illegal-move = Der Zug { $text } ist regelwidrig.
pgn-ambiguous-move = Der Zug { $text } ist mehrdeutig: Mehr als eine Figur kann ihn ausführen.
pgn-missing-promotion = Der Zug { $text } sagt nicht, in welche Figur der Bauer umgewandelt wird.
pgn-mixed-letters = Der Zug { $text } steht in einer anderen Sprache als die übrigen: Eine Partie bleibt bei denselben Figurenbuchstaben.
pgn-null-move = Eine Seite setzt aus, obwohl sie im Schach steht.

## What was dropped from a game, or guessed.

pgn-dropped-castling = Ein Rochaderecht von { SIDE($side) } wurde gestrichen: Der König oder der Turm steht nicht an seinem Platz.
pgn-dropped-en-passant = Das En-passant-Feld { $square } wurde gestrichen: Kein Bauer hat es gerade überschritten.
pgn-dropped-variation = { $text } Die Variante wurde dort abgeschnitten.
pgn-dropped-moves = { $text } Die Partie ist bis dorthin gespeichert.
pgn-dropped-result = Das Ergebnis „{ $text }“ wurde nicht übernommen.
pgn-two-readings = { $text } lässt sich auf zwei Arten lesen. Gezogen wurde mit { THE-ROLE($role, case: "dat") }, gemeint sein könnte auch { THE-ROLE($other_role) }.
