### The opponents who play like people, and the player's rating.

elo-name = { $number } Elo
opponent = Gegner
at-own-rating = Ihre Spielstärke: { $number } Elo
at-own-rating-detail = Spielt wie ein Mensch Ihrer Stärke und folgt Ihren Fortschritten.
other-ratings = Elo wählen
all-levels = Alle Stufen
like-people = Menschlicher Stil
like-people-detail = Diese Gegner haben aus den Partien der Spieler auf Lichess gelernt. Ohne Tipp und ohne Rücknahme zählt eine Partie gegen sie für Ihre Wertung.
other-elo = Andere Elo-Zahl, von { $first } bis { $last }
need-elo = Nennen Sie eine Elo-Zahl, von { $first } bis { $last }.
rated-about = { $text } Etwa { $number } Elo.

# Each holds for 200 points.
elo-manner =
    .from400 = Hat gerade gelernt, wie die Figuren ziehen.
    .from600 = Nimmt, was hängt, und lässt selbst viel hängen.
    .from800 = Entwickelt seine Figuren und stellt oft eine ein.
    .from1000 = Kennt ein paar Fallen und tappt in andere.
    .from1200 = Spielt ab und zu, unter Freunden.
    .from1400 = Spielt regelmäßig und sieht einfache Taktik.
    .from1600 = Hat seine Eröffnungen und ist neu im Verein.
    .from1800 = Spielt im Verein und verschenkt wenig.
    .from2000 = Spielt Turniere und rechnet genau.
    .from2200 = Gehört zu den Besten im Verein.
    .from2400 = Lässt kaum einen Fehler ungestraft.

computer-resigns = Der Computer gibt auf.
no-longer-rated = Diese Partie zählt nicht mehr für Ihre Wertung.
play-own-rating = Gegen { $number } Elo spielen
offer-own-rating = Für einen Gegner Ihrer Stärke geben Sie „neu gewertet“ ein.

## The rating

your-rating = Ihre Wertung
elo-caption = Elo
provisional-caption = Elo, vorläufig

rated-games-caption = Gewertete Partie{ N($count) }
first-rating = Ihre Wertung beginnt bei { $number } Elo. Sie haben noch keine gewertete Partie gespielt.

rating-after =
    { $count ->
        [one] Ihre Wertung beträgt { $number } Elo, nach einer Partie.
       *[other] Ihre Wertung beträgt { $number } Elo, nach { $count } Partien.
    }

rating-is-provisional = Sie ist noch vorläufig.
rating-rises = Ihre Wertung steigt um { POINTS($points) } auf { $number } Elo.
rating-falls = Ihre Wertung sinkt um { POINTS($points) } auf { $number } Elo.
rating-stays = Ihre Wertung bleibt bei { $number } Elo.
rating-course =
    { $count ->
        [one] In einer Partie ging sie von { $first } auf { $last }.
       *[other] In den letzten { $count } Partien ging sie von { $first } auf { $last }.
    }
rating-range = Tiefster Stand { $lowest }, höchster Stand { $highest }.
latest-ratings = Letzte Werte: { JOIN($items, ", ", ", dann ") }.
rating-graph = Verlauf Ihrer Wertung.
rating-scale = Sie ergibt sich aus Ihren Partien gegen die Gegner mit menschlichem Stil, ohne Tipp und ohne Rücknahme. Die Skala entspricht etwa der von Lichess.
rating-in-puzzles = Für Aufgaben gibt es eine eigene Wertung: Ihre beträgt { $number }.
elo-score = Menschlicher Stil: { TALLY }.

## After the better move, in a review

most-miss-it = Die meisten Spieler Ihrer Stärke übersehen das auch.
found-at = Mit { $number } Elo finden die meisten Spieler diesen Zug.
