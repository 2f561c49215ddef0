### Playing by voice.

talk = Hablar
hands-free = Manos libres
stop-listening = Dejar de escuchar
listening = Te escucho…
hands-free-starts = Manos libres. Habla después del pitido. Para terminar, di «deja de escuchar».
listening-stopped = Ya no escucho.
did-not-catch = No te he entendido.
heard-nothing = No he oído nada.
long-silence = Cinco minutos de silencio: ya no escucho. El menú, o el botón de los auriculares, vuelve a activar el manos libres.
hands-free-interrupted = Una llamada u otro sonido ha interrumpido el manos libres. No se ha perdido nada.
microphone-denied = J'adoube no tiene acceso al micrófono. Puedes dárselo en los ajustes del teléfono.
recogniser-fails = El reconocimiento de voz no responde: ya no escucho. La partida se queda como está.
no-recogniser = Este dispositivo no reconoce la voz sin Internet, y J'adoube no envía tu voz a nadie. Puedes escribir tus jugadas.
recogniser-lacks-language = Este dispositivo no reconoce el español sin Internet. Añade el idioma en sus ajustes de reconocimiento de voz.
no-microphone-in-terminal = El terminal no tiene micrófono. Un programa de dictado puede enviarle «oído», seguido de lo que haya entendido.

## Settings

by-voice = Con la voz
talk-button = Botón Hablar
talk-button-detail = Un botón grande, y el de los auriculares, para decir una jugada o hacer una pregunta.
skip-own-moves = No repetir mis jugadas
skip-own-moves-detail = Contra la máquina, solo se anuncia su respuesta.
pawns-by-file = Leer los peones por su columna
pawns-by-file-detail = «Fila 2: a, b, c», en vez de «a2, b2, c2».
pawns-on-rank =
    { $count ->
        [one] peón
       *[other] peones
    } de la fila { $rank }: { JOIN($items, ", ") }
speech-rate = Velocidad de la voz de J'adoube
rate-slow = Voz lenta
rate-usual = Voz normal
rate-fast = Voz rápida
rate-fastest = Voz muy rápida
clock-warnings = Alertas del reloj
warnings-early = Pronto: a la mitad del tiempo, a 5 minutos, a 1 minuto y al final
warnings-usual = Hacia el último minuto, y al final
warnings-late = Solo a 10 segundos
warnings-never = Sin alertas de tiempo
cue-listen = micrófono abierto
