### What is wrong with the terminal's command line. usage.txt is its help.

unknown-argument = Argumento desconocido: { $text }.
wrong-value = { $name } no admite el valor «{ $text }».
missing-value = Falta un valor después de { $name }.
clashing-argument = { $name } está repetido, o no se puede usar con otra opción.
see-usage = Para ver la ayuda, ejecuta jadoube --help.
