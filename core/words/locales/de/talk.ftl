### Playing by voice.

talk = Sprechen
hands-free = Freihändig
stop-listening = Mikrofon aus
listening = Ich höre …
hands-free-starts = Freihändig. Sprechen Sie nach dem Ton. Zum Beenden sagen Sie „Mikrofon aus“.
listening-stopped = Ich höre nicht mehr zu.
did-not-catch = Das habe ich nicht verstanden.
heard-nothing = Ich habe nichts gehört.
long-silence = Fünf Minuten Stille: Ich höre nicht mehr zu. Über das Menü oder die Taste am Headset spielen Sie wieder freihändig.
hands-free-interrupted = Ein Anruf oder ein anderer Ton hat das freihändige Spiel unterbrochen. Nichts ist verloren.
microphone-denied = J'adoube darf das Mikrofon nicht benutzen. Sie können es in den Einstellungen des Telefons erlauben.
recogniser-fails = Die Spracherkennung antwortet nicht: Ich höre nicht mehr zu. Die Partie bleibt, wie sie ist.
no-recogniser = Dieses Gerät erkennt Sprache nicht ohne Internet, und J'adoube schickt Ihre Stimme an niemanden. Sie können Ihre Züge eintippen.
recogniser-lacks-language = Dieses Gerät erkennt Deutsch nicht ohne Internet. Fügen Sie die Sprache in den Einstellungen seiner Spracherkennung hinzu.
no-microphone-in-terminal = Das Terminal hat kein Mikrofon. Ein Diktierprogramm kann ihm „gehört“ senden, gefolgt von dem, was es verstanden hat.

## Settings

by-voice = Per Sprache
talk-button = Sprechtaste
talk-button-detail = Eine große Taste, und die am Headset, um einen Zug anzusagen oder etwas zu fragen.
skip-own-moves = Meine Züge nicht wiederholen
skip-own-moves-detail = Gegen den Computer wird nur seine Antwort angesagt.
pawns-by-file = Bauern nach Linien ansagen
pawns-by-file-detail = „Reihe 2: a, b, c“ statt „a2, b2, c2“.
pawns-on-rank = Bauer{ N($count) } auf Reihe { $rank }: { JOIN($items, ", ") }
speech-rate = Sprechtempo von J'adoube
rate-slow = Langsame Stimme
rate-usual = Normale Stimme
rate-fast = Schnelle Stimme
rate-fastest = Sehr schnelle Stimme
clock-warnings = Zeitwarnungen
warnings-early = Früh: nach der halben Zeit, dann bei 5 Minuten, bei einer Minute und kurz vor Schluss
warnings-usual = Um die letzte Minute, dann kurz vor Schluss
warnings-late = Erst bei 10 Sekunden
warnings-never = Keine Zeitwarnung
cue-listen = Mikrofon an
