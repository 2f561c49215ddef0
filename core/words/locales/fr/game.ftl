### The course of a game: its start, whose turn it is, its end and the scores.

new-game-against = Nouvelle partie contre l'ordinateur, niveau { $strength }. Vous avez les { SIDE($side) }.
new-game-for-two = Nouvelle partie à deux joueurs.
new-free-game = Nouvelle partie sur l'échiquier libre. Chaque camp joue à son tour.
game-against = Partie contre l'ordinateur, niveau { $strength }. Vous avez les { SIDE($side) }.
game-for-two = Partie à deux joueurs.
free-game = Partie sur l'échiquier libre.
shuffled-start = Échecs 960. De la colonne { $file } à la colonne { $last_file } : { JOIN(ROLE($roles), ", ") }.
first-steps = Écrivez un coup, comme « e4 » ou « cavalier f3 », ou bien « aide ».
try-level = Essayer le niveau { $level }
offer-level = { try-level } : écrivez « nouvelle niveau { $number } ».
numbered-level = { $number }. { $level }

## Whose turn

computer-thinking = L'ordinateur réfléchit.
your-move = À vous de jouer.
side-to-move-is = Trait aux { SIDE($side) }.

# Before whose turn it is.
check-first = Échec. { $text }
orientation = Échiquier tourné : les { SIDE($side) } sont en bas.
at-the-start = Position de départ.
looking-back-at = Retour sur le coup { $number } des { SIDE($side) }.
after-move = Après le coup { $number } des { SIDE($side) }.

## The end. Who won is told in a sentence of its own.

checkmate = Échec et mat.
you-resigned = Vous avez abandonné. L'ordinateur gagne.
resigns = Les { SIDE($side) } abandonnent.
out-of-time = Les { SIDE($side) } n'ont plus de temps.
you-won = Vous avez gagné.
you-lost = Vous avez perdu.
side-wins = Les { SIDE($side) } gagnent.
draw-by-stalemate = Partie nulle par pat : les { SIDE($side) } n'ont aucun coup permis.
draw-by-repetition = Partie nulle par répétition : la même position s'est présentée trois fois.
draw-by-fifty-moves = Partie nulle : cinquante coups sans prise ni coup de pion.
draw-by-material = Partie nulle par matériel insuffisant : aucun mat n'est possible.
draw-by-agreement = Partie nulle d'un commun accord.
draw-on-time = Partie nulle : les { SIDE($side) } n'ont plus de temps, mais les { SIDE($other) } n'ont pas de quoi mater.
confirm-resignation = Abandonner la partie ? Elle sera perdue.
confirm-side-resigns = Les { SIDE($side) } abandonnent-ils la partie ?
confirm-draw = Les deux joueurs acceptent-ils la nulle ?

## The players

you = Vous
computer-at = Ordinateur, { $strength }
seat = { $name }, { SIDE($side) }.
seat-captures = Prises : { $text }.
seat-lead = { POINTS($points) } d'avance.

## Scores

wins-caption = Victoire{ S($count) }
# Optional: $count
draws-caption = Nulle{ S($count) }
losses-caption = Défaite{ S($count) }
level-score = { $level } : { $wins } victoire{ S($wins) }, { $draws } nulle{ S($draws) }, { $losses } défaite{ S($losses) }.
two-player-score = Deux joueurs : { $wins } victoire{ S($wins) } des Blancs, { $draws } nulle{ S($draws) }, { $losses } victoire{ S($losses) } des Noirs.

## Between two moves

premove-noted = Coup noté : j'attends la réponse de l'ordinateur.
premove-dropped = Le coup noté n'est pas joué.
pause = Mettre en pause
unpause = Relancer la pendule
paused = En pause. { $text }
clocks-paused = Pendule arrêtée. Elle repart à votre prochain coup, ou avec « fin de pause ».
clocks-running = La pendule repart.
offer-draw = Proposer la nulle
confirm-draw-offer = Proposer la partie nulle à l'ordinateur ?
draw-accepted = L'ordinateur accepte.
draw-declined = L'ordinateur refuse la nulle : la partie continue.
