### Exercises, puzzles and the Learn page.

## Any exercise

next-short = Siguiente
skip = Saltar
next-puzzle = Siguiente problema
next-lesson = Siguiente lección
next-exercise = Siguiente ejercicio
hear-again = Enunciado
solution = Solución
restart = Reiniciar
study-short = Estudiar
hint-piece = Mueve { THE-ROLE-ON($placed) }.
how-to-go-on = Ahora: «siguiente» o «cerrar».
how-to-restart = Ahora: «reiniciar», «siguiente» o «cerrar».

not-in-exercise = En un ejercicio no se puede: «cerrar» te saca de él.
no-resigning-exercise = Un ejercicio no se abandona: «solución» da la respuesta, y «cerrar» te saca de él.
exercise-over = Este ejercicio ha terminado: «siguiente» abre otro.
no-exercise = No hay ningún ejercicio abierto: «problema», «lección» o «final» abre uno.
no-such-exercise = Los números van del 1 al { $count }.
at-exercises-end = Era la última jugada: «saltar» lleva a lo que sigue.
last-exercise = Aquí termina la serie: «aprender» muestra qué más hay.

no-such-answer =
    { $count ->
        [0] Aquí no hay respuestas para elegir.
       *[other] Las respuestas van de la 1 a la { $count }.
    }

## A puzzle

own-puzzle = Problema sacado de tus partidas
puzzle-again = Problema de repaso
rated-puzzle = Problema de nivel { $points }
daily-puzzle-rated = Problema del día, de nivel { $points }
goal-mate = Juegan las { SIDE($side) } y dan { MATE-IN($count) }.
goal-material = Juegan las { SIDE($side) } y ganan material.
goal-best-move = Juegan las { SIDE($side) }: encuentra la mejor jugada.
right-so-far = Buena jugada.
solved = Problema resuelto.
solution-shown = Esa era la solución.
comes-back = Este problema volverá a salir.
remove-puzzle = Quitar este problema
puzzle-removed = Problema quitado: no volverá a salir.
nothing-to-remove = Solo se puede quitar un problema que vaya a volver a salir.
no-puzzle = No hay ningún problema así.
no-such-theme = «{ $text }» no es un tema de problemas: «temas» da la lista.
need-puzzle-rating = El nivel de un problema va de { $number } a { $limit }.

idea-no-flight = { CAP(THE-PIECE-ON($placed)) } no tiene casillas de escape.
idea-flights = { CAP(THE-PIECE-ON($placed)) } solo puede escapar a { JOIN($squares, ", ", " o ") }.
idea-check = Busca un jaque.
idea-capture = Busca una captura.
idea-quiet = La jugada no da jaque ni captura nada.

not-the-solution = No es la solución.
refuted-by = Las { SIDE($side) } responden: { $phrase }.
slower-mate = Aún darías mate, pero más tarde.
still-better = Mantendrías la ventaja, pero hay algo más fuerte.
then-level = La posición queda entonces igualada.
then-worse = Entonces quedas peor.
attempt-taken-back = Se deshace la jugada: prueba otra vez.

solution-starts = Solución: { $phrase }.
solution-goes-on = Luego, { $phrase }.
point-combination = La clave era { MOTIF($tactic) }: { $phrase }. { $text }
point-gain = Ganancia total: { POINTS($points) } de material.
point-only-way = Ninguna otra continuación mantenía tanta ventaja.
mated-by = { CAP(THE-ROLE-ON($victim)) } recibe mate con { JOIN(THE-ROLE-ON($pieces), ", ", " y ") }
# $text is the clause above.
mated-with = { $text }, con { JOIN(THE-ROLE-ON($pieces), ", ", " y ") } de apoyo.

puzzle-rating-up = Tu puntuación: { $points }, sube { $count }.
puzzle-rating-down = Tu puntuación: { $points }, baja { $count }.
puzzle-rating-is = Tu puntuación: { $points }.
streak = { $count } seguidos.

damaged-progress = Un archivo con tus progresos en lecciones y problemas estaba dañado: empieza de cero.

## The Learn page

learn = Aprender
learn-to-play = Aprender a jugar
course-offer = ¿Empiezas ahora? Aprender a jugar, después del tablero, abre un curso.
course-offer-in-lines = ¿Empiezas ahora? «enséñame» abre un curso.
due = Para repasar
the-course = El curso
practice = Entrenamiento
all-lessons = Todas las lecciones
all-drills = Finales
all-quizzes = Conocer el tablero
numbered-exercise = { $number }. { $name }
done-of = Llevas { $number } de { $count }.
comes-next = Tu próxima lección.
is-done = Hecho.
missed-last-time = No salió la última vez.
go-on-with = Ir al número { $number }
puzzles-due = { $count } problema{ S($count) } para repasar
daily-puzzle = Problema del día
not-tried-yet = Sin intentar.
is-solved = Resuelto.
is-tried = Ya intentado.

## Progress at puzzles

puzzle-progress = Progreso, temas y dificultad
puzzle-rating-provisional = Tu puntuación: { $points }, provisional.
your-puzzles = Tus problemas
rating-caption = puntuación
solved-caption = resueltos
streak-caption = seguidos
# $text is the rating.
puzzle-record = { $text } Problemas resueltos: { $count }. Racha actual: { $number }.
best-streak = Tu mejor racha: { $count } problemas.
days-in-a-row = Llevas { $count } días seguidos haciendo problemas.
weakest-theme = Para trabajar: { $name }
theme-solved = { $number } resuelto{ S($number) } de { $count }.
theme-mistakes = { $count } error{ ES($count) } en tus partidas.
puzzle-themes = Temas
mates-by-length = Mates
tactic-themes = Táctica
mating-patterns = Mates típicos
game-phases = Fases de la partida
difficulty = Dificultad
difficulty-easier = Más fáciles
difficulty-usual = A mi nivel
difficulty-harder = Más difíciles
few-pieces = Pocas piezas
few-pieces-detail = Problemas de diez piezas como mucho, más fáciles de retener de oído.
puzzle-credit = Los problemas salen de las partidas de los jugadores de Lichess, que también les han dado su nivel.

## A repertoire

repertoire = Repertorio
how-to-add-repertoire = Para aprender de memoria una partida guardada y sus variantes, ábrela y vuelve aquí.
no-repertoire = Abre primero una partida guardada: entonces «repertorio blancas» o «repertorio negras» te hace repasar sus variantes.
nothing-to-drill = Esta partida no tiene jugadas que aprender con las { SIDE($side) }.
repertoire-gone = Esta partida ya no está, o ya no tiene jugadas que aprender: sale de tu repertorio.
drill-this-as = Repasar esta partida con las { SIDE($side) }
repertoire-detail = Con las { SIDE($side) }: { $count } línea{ S($count) }, { $number } para repasar.
lines-due = { $count } línea{ S($count) } de tu repertorio
repertoire-line = { $name }, línea { $number } de { $count }
repertoire-turn = Juega tu repertorio con las { SIDE($side) }.
other-line = { CAP($phrase) }: también está en tu repertorio, pero esta línea sigue con otra jugada.
out-of-repertoire = { CAP($phrase) }: no está en tu repertorio. Prueba otra vez.
line-known = Fin de la línea, sin fallos.
line-comes-back = Fin de la línea. Volverá a salir pronto.
next-line = Siguiente línea
drop-repertoire = Quitar de mi repertorio
repertoire-dropped = La partida sale de tu repertorio, y sigue guardada.

lines-left =
    { $count ->
        [0] No queda ninguna línea por repasar.
        [one] Queda una línea por repasar.
       *[other] Quedan { $count } líneas por repasar.
    }
