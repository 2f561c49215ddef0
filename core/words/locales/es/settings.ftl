### The names of settings and of their values.

theme-light = Claro
theme-dark = Oscuro
theme-high-contrast = Alto contraste
letters-plain = Letras: a, b, c
letters-anna = Nombres: Ana, Bella, César
letters-nato = OTAN: Alfa, Bravo, Charlie

## Switches

brief = Avisos breves
brief-detail = «Caballo f3», sin color ni casilla de salida.
short-notation = Notación abreviada en el registro
short-notation-detail = «Cf3», para las líneas braille.
confirm-moves = Confirmar cada jugada
speak-moves = Decir las jugadas en voz alta
speak-moves-detail = Con la voz del sistema, sin lector de pantalla.
blindfold = Jugar a la ciega
blindfold-detail = Las piezas quedan ocultas hasta el final.
show-move-field = Escribir o dictar las jugadas
show-move-field-detail = Con un lector de pantalla, el campo está siempre.
turn-board = Girar el tablero en cada jugada
turn-board-detail = Entre dos jugadores.
tag-language = Indicar el idioma al lector de pantalla
tag-language-detail = Si lee J'adoube con la voz de otro idioma.

## Sounds and vibrations

sound-of = Sonido: { $name }
vibration-of = Vibración: { $name }
cue-move = jugada
cue-capture = captura
cue-check = jaque
cue-refusal = rechazo
cue-end = fin de la partida
cue-low-time = apuros de tiempo

## Controls that are read out

switched =
    { $on ->
        [yes] { $name }, sí
       *[no] { $name }, no
    }

chosen = { $name }. Es la opción actual.

# $text is the line that works it.
spoken-control = { $name } Escribe «{ $text }».
