### Time, in words for the ear.

## A duration is those of these three that are not zero, one after the other.

hours = { $count } hora{ S($count) }
minutes = { $count } minuto{ S($count) }
seconds = { $count } segundo{ S($count) }

## Clocks

with-increment = { $time }, más { $increment } por jugada
clock-name = Reloj de las { SIDE($side) }
your-time = Tienes { $time }.
computer-time = La máquina tiene { $time }.
side-time = Las { SIDE($side) } tienen { $time }.
time-is-short = Cuidado con el tiempo. { $text }
