### The opponents who play like people, and the player's rating.

elo-name = { $number } Elo
opponent = Rival
at-own-rating = A tu nivel: { $number } Elo
at-own-rating-detail = Juega como una persona de tu fuerza, y sigue tus progresos.
other-ratings = Elegir un Elo
all-levels = Todos los niveles
like-people = Estilo humano
like-people-detail = Estos rivales han aprendido de las partidas de los jugadores de Lichess. Si no pides pistas ni deshaces jugadas, una partida contra ellos cuenta para tu Elo.
other-elo = Otro Elo, de { $first } a { $last }
need-elo = Hace falta un Elo, de { $first } a { $last }.
rated-about = { $text } Unos { $number } de Elo.

# Each holds for 200 points.
elo-manner =
    .from400 = Acaba de aprender a mover las piezas.
    .from600 = Se come lo que está colgado, y se deja mucho.
    .from800 = Saca sus piezas, y a menudo se deja una.
    .from1000 = Conoce algunas celadas, y cae en otras.
    .from1200 = Juega de vez en cuando, entre amigos.
    .from1400 = Juega a menudo, y ve la táctica sencilla.
    .from1600 = Tiene sus aperturas, y empieza en un club.
    .from1800 = Juega en un club, y regala poco.
    .from2000 = Juega torneos, y calcula bien.
    .from2200 = Está entre los mejores de su club.
    .from2400 = Perdona muy pocos errores.

computer-resigns = La máquina abandona.
no-longer-rated = Esta partida ya no cuenta para tu Elo.
play-own-rating = Jugar contra { $number } Elo
offer-own-rating = Para un rival de tu nivel, escribe «nueva puntuada».

## The rating

your-rating = Tu Elo
elo-caption = Elo
provisional-caption = Elo provisional
rated-games-caption = Partida{ S($count) } puntuada{ S($count) }
first-rating = Tu Elo empieza en { $number }. Todavía no has jugado ninguna partida puntuada.
rating-after = Tu Elo es de { $number }, tras { GAMES($count) }.
rating-is-provisional = Todavía es provisional.
rating-rises = Tu Elo sube { POINTS($points) }: { $number }.
rating-falls = Tu Elo baja { POINTS($points) }: { $number }.
rating-stays = Tu Elo se queda en { $number }.
rating-course =
    { $count ->
        [one] En una partida ha pasado de { $first } a { $last }.
       *[other] En las { $count } últimas partidas ha pasado de { $first } a { $last }.
    }
rating-range = Mínimo { $lowest }, máximo { $highest }.
latest-ratings = Últimos valores: { JOIN($items, ", ", " y ") }.
rating-graph = Gráfica de tu Elo.
rating-scale = Sale de tus partidas contra los rivales de estilo humano, sin pistas ni jugadas deshechas. La escala es más o menos la de Lichess.
rating-in-puzzles = Los problemas tienen su propia puntuación: la tuya es { $number }.
elo-score = Estilo humano: { RESULTS }.

## After the better move, in a review

most-miss-it = La mayoría de los jugadores de tu nivel tampoco la ve.
found-at = Con { $number } de Elo, la mayoría de los jugadores la encuentra.
