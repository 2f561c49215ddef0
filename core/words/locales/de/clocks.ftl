### Time, in words for the ear.

## A duration is those of these three that are not zero, one after the other.

hours = { $count } Stunde{ N($count) }
minutes = { $count } Minute{ N($count) }
seconds = { $count } Sekunde{ N($count) }

## Clocks

with-increment = { $time }, plus { $increment } pro Zug
clock-name = Uhr von { SIDE($side) }
your-time = Sie haben noch { $time }.
computer-time = Der Computer hat noch { $time }.
side-time = { SIDE($side) } hat noch { $time }.
time-is-short = Die Zeit wird knapp. { $text }
