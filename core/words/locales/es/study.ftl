### The analysis board.

study = Estudiar esta partida
study-title = Tablero de análisis
study-starts = Tablero de análisis. Las jugadas que hagas aquí se convierten en variantes.
how-to-study = Ahora: una jugada, «evaluar», «anterior», «comentario» seguido de un texto, o «cerrar».
study-kept = Este análisis queda guardado en Mis partidas.

## Variations

variation-starts = Nueva variante.
sub-variation = Subvariante, nivel { $number }.
main-line = Línea principal
back-to-fork = De vuelta al principio de la variante.
branches =
    { $count ->
        [one] Continuación anotada aquí: { JOIN($items, "; ", "; ") }.
       *[other] { $count } continuaciones aquí: { JOIN($items, "; ", "; o ") }.
    }
promote-variation = Ascender la variante
variation-promoted = Esta variante pasa a ser la continuación principal.
remove-move = Borrar desde esta jugada
move-removed = Borrada, con su continuación: { $phrase }.

## Reading aloud

read-aloud = Leer la partida en voz alta
slower = Más lento
faster = Más rápido
reading-pause = { $count } segundo{ S($count) } entre jugadas.
reading-stopped = Lectura detenida.

## Openings

explore = Jugadas habituales
explore-whole = ¿Qué se juega aquí?
explore-ready = Las jugadas habituales están listas.
exploring = Buscando en Mis partidas
on-lichess = En Lichess
in-my-games = En Mis partidas
thousands = { $number }{ "\u00A0" }{ $text }
book-move = { $text } partidas. Blancas { $wins } %, tablas { $draws } %, negras { $losses } %.
own-move =
    { $count ->
        [one] Una partida.
       *[other] { $count } partidas.
    } Blancas { $wins }, tablas { $draws }, negras { $losses }.
own-results = Tus resultados en esta posición: { RESULTS }.
not-in-book = No hay jugadas habituales en esta posición.
not-in-my-games = Ninguna otra partida ha pasado por esta posición.
book-credit = Según casi 400 000 partidas de aficionados, publicadas por Lichess.

## A review

which-side = ¿Qué color llevabas?
which-side-why = Tus errores se convertirán en problemas para repasar.
neither-side = Yo no jugaba
side-noted =
    { $count ->
        [0] Anotado.
        [one] Anotado: uno de tus errores se convierte en un problema.
       *[other] Anotado: { $count } de tus errores se convierten en problemas.
    }
accuracy = precisión
percent = { $number } %
accuracy-is = precisión del { $number } %
left-book = Las { SIDE($side) } se salen de las aperturas conocidas en la jugada { $number }: { $phrase }.
stayed-in-book = La partida no se sale de las aperturas conocidas.
in-the-opening = La apertura
review-is-kept = Esta partida tiene un resumen.
damaged-review = El resumen de una partida estaba dañado. Puedes volver a pedirlo.

## Correspondence

side-resigns = Abandonan las { SIDE($side) }
games-extended = { GAMES($count) } ampliada{ S($count) }

## Notes

notes = Anotar
notes-title = Anotar la partida
this-move = Esta jugada
comment-field = Comentario
comment-example = Tu texto
comment-saved = Comentario guardado.
remove-comment = Borrar el comentario
comment-removed = Comentario borrado.
next-comment = Siguiente comentario
signs = Valoración
no-sign = Ninguna
sign-removed = Valoración borrada.
save-note = Guardar
tag-event = Torneo
tag-date = Fecha
tag-result = Resultado
name-example = Nombre
date-example = 2026.12.25
damaged-notes = Las anotaciones de una partida estaban dañadas. La partida en sí está intacta.

sign =
    .nag-1 = Buena jugada
    .nag-2 = Error
    .nag-3 = Jugada brillante
    .nag-4 = Error grave
    .nag-5 = Jugada interesante
    .nag-6 = Jugada dudosa
    .nag-7 = Jugada única
    .nag-10 = Igualdad
    .nag-13 = Posición poco clara
    .nag-14 = Ligera ventaja blanca
    .nag-15 = Ligera ventaja negra
    .nag-16 = Clara ventaja blanca
    .nag-17 = Clara ventaja negra
    .nag-18 = Ganan las blancas
    .nag-19 = Ganan las negras
    .nag-22 = Zugzwang
    .nag-32 = Ventaja de desarrollo
    .nag-36 = Con iniciativa
    .nag-40 = Con ataque
    .nag-44 = Con compensación
    .nag-132 = Con contrajuego
    .nag-138 = En apuros de tiempo
    .nag-146 = Novedad

## The engine

evaluate = ¿Quién está mejor?
evaluate-short = Evaluar
decimal = { $number },{ $count }
side-mates = Las { SIDE($side) } dan { MATE-IN($count) }.
slightly-better = Ligera ventaja de las { SIDE($side) }, de { $text }.
clearly-better = Clara ventaja de las { SIDE($side) }, de { $text }.
winning = Ganan las { SIDE($side) }, con una ventaja de { $text }.
engine-line = { $verdict } Mejor continuación: { JOIN($items, "; ", "; ") }.
numbered-engine-line = Línea { $number }. { $verdict } { CAP(JOIN($items, "; ", "; ")) }.
keep-line = Añadir a la partida
engine = Motor
hide-lines = Ocultar
hide-lines-whole = Ocultar las líneas del motor
lines-hidden = Motor parado.
how-many-lines = Número de líneas
line-count = { $count } línea{ S($count) }
depth = Profundidad { $number }
ask-threat = ¿Cuál es la amenaza?
ask-why-not-this = ¿Qué tal la última jugada?
ask-why-not = ¿Por qué no esta jugada?
side-threatens = Las { SIDE($side) } amenazan: { $phrase }.
no-direct-threat = No hay amenaza directa. Si les tocara, las { SIDE($side) } jugarían: { $phrase }.
line-kept = Continuación añadida a la partida.

## Refusals

not-studying = Eso se hace en el tablero de análisis: di «estudiar».
not-in-variation = Estás en la línea principal.
no-such-move = Esa jugada no está en esta línea.
no-later-comment = No hay más comentarios en esta línea.
no-comment = Aquí no hay ningún comentario.
no-such-line = Esa continuación no existe aquí.
not-for-the-start = Primero hay que ir a una jugada.
game-counts = No hay evaluación mientras la partida en curso cuente para los resultados.
nothing-to-evaluate = En esta posición no queda ninguna jugada.
tree-full = Esta línea ha llegado al límite de lo que cabe en una partida.
need-move-number = ¿Qué jugada? Por ejemplo: «ir 12» o «ir 12 negras».
need-lines = ¿Cuántas líneas? De 1 a { $limit }.
need-pace = ¿Cuántos segundos entre jugadas? De 1 a { $limit }.
result-is-not-open = El resultado de esta partida no se decide aquí.
not-your-side = Solo puedes abandonar por tu bando.
need-comment = Falta el texto del comentario.
need-sign = ¿Qué valoración? Por ejemplo: «signo !?» o «signo +-».
need-tag = Por ejemplo: «etiqueta blancas Ana», «etiqueta fecha 2026.12.25» o «etiqueta resultado 1-0».
