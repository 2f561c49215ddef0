### What is wrong with the terminal's command line. usage.txt is its help.

unknown-argument = Unbekanntes Argument: { $text }.
wrong-value = { $name } kann nicht den Wert „{ $text }“ haben.
missing-value = Nach { $name } fehlt ein Wert.
clashing-argument = { $name } steht doppelt oder passt nicht zu einer anderen Option.
see-usage = Hilfe gibt es mit jadoube --help.
