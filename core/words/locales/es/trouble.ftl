### What goes wrong outside the game: saves, files, and faults of the app itself.

damaged-game = La partida guardada estaba dañada, y no se ha podido retomar.
damaged-scores = El archivo de resultados estaba dañado: se han vuelto a contar con las partidas guardadas.
damaged-settings = El archivo de ajustes estaba dañado: han vuelto a sus valores iniciales.
damaged-puzzles = El archivo de problemas estaba dañado: empiezan desde el principio.
damaged-archive = Un archivo de partidas guardadas estaba dañado.
set-aside = { $text } El archivo queda apartado con el nombre { $name }.
saving-again = La partida vuelve a guardarse.
internal-fault = J'adoube ha tenido un fallo, y sigue desde lo último que guardó.

## $cause is one of the clauses that follow.

not-saved = La partida no se está guardando: { $cause }.
library-unavailable = Las partidas guardadas no están disponibles: { $cause }.
unwritable = No se puede escribir «{ $name }»: { $cause }.
save-is-newer = tus datos son de una versión más reciente de J'adoube, y siguen intactos. Actualiza la aplicación
disk-full = el disco está lleno
data-inaccessible = no se puede acceder a la carpeta de datos
no-folder = su carpeta no existe
not-a-file = no es un archivo
is-a-save = es un archivo de datos de J'adoube
access-denied = se ha denegado el acceso

## Reporting a problem

report-to = Envía el texto que sigue a { $name }, y añade lo que ha pasado.
report-to-supplier = Envía el texto que sigue a quien te dio J'adoube, y añade lo que ha pasado.
report-subject = { app-name } - { report }
report-version = J'adoube { $text }, { $name }.
report-settings = Ajustes cambiados: { $text }
report-no-settings = Ningún ajuste cambiado.
report-screen-reader = Lector de pantalla: { $name }.
report-no-screen-reader = No se detecta ningún lector de pantalla.
report-start = Posición inicial: { $text }
report-moves = Jugadas: { $text }
report-no-moves = Jugadas: ninguna

## What the phone could not do

no-voice = Este dispositivo no tiene voz sintética: no se pueden decir las jugadas.
no-voice-for-language = La voz de este dispositivo no habla español. Añade el idioma en sus ajustes de síntesis de voz.
file-not-saved = No se ha podido guardar el archivo en ese sitio. Tus partidas siguen en J'adoube.
