### What is wrong with the terminal's command line. usage.txt is its help.

unknown-argument = Unknown argument: { $text }.
wrong-value = { $name } does not take the value "{ $text }".
missing-value = A value is missing after { $name }.
clashing-argument = { $name } is repeated, or does not go with another option.
see-usage = For help, run jadoube --help.
