### What is wrong with the terminal's command line. usage.txt is its help.

unknown-argument = Argument inconnu : { $text }.
wrong-value = { $name } n'accepte pas la valeur « { $text } ».
missing-value = Il manque une valeur après { $name }.
clashing-argument = { $name } est répété, ou ne va pas avec une autre option.
see-usage = Pour l'aide, lancez jadoube --help.
