//! Each lexicon is sound, and a new language needs nothing else.

use crate::hear::lexicon::{Entry, Grammar, Lexicon, Section};
use crate::hear::text::Text;
use crate::hear::{Ear, Guess, edit, numbers, question, term::Term, written};
use crate::strict::closed_actions;
use crate::{Action, Language, Meaning, NewGame, Situation, Words, folded};
use jadoube_rules::{CastlingNotation, Game, PieceLetters, Square};

/// A word that means two things where one is looked for, or that another language would turn into a command.
fn collisions(lexicon: &Lexicon) -> Vec<String> {
    let mut found = Vec::new();
    for (word, known) in &lexicon.index {
        for &(section, meaning) in known {
            let rivals: Vec<&str> = match section {
                Section::Terms => lexicon.meaning(Section::Commands, word).into_iter().collect(),
                Section::Grammar | Section::Respellings | Section::Language => Vec::new(),
                Section::Shortcuts => {
                    lexicon.meanings(section, word).filter(|rival| *rival != meaning).collect()
                }
                _ => lexicon.look_up(section, word).filter(|rival| *rival != meaning).collect(),
            };
            // A language may give its own word both uses: "back", "first".
            let is_own_choice =
                section == Section::Terms && lexicon.meanings(Section::Commands, word).count() > 0;
            found.extend(
                rivals.iter().filter(|_| !is_own_choice).map(|rival| format!("{word}: {meaning}, {rival}")),
            );
        }
    }
    found
}

#[test]
fn no_word_collides() {
    for language in Language::ALL {
        assert_eq!(collisions(Lexicon::of(language)), [""; 0], "{language:?}");
    }
}

#[test]
fn every_meaning_is_known() {
    let strict: Vec<String> = closed_actions().iter().map(Action::to_string).collect();
    let follows = |verb: &str, word: &str| {
        strict
            .iter()
            .any(|line| line.strip_prefix(verb).is_some_and(|rest| rest.split(' ').any(|it| it == word)))
    };
    for language in Language::ALL {
        let lexicon = Lexicon::of(language);
        for &Entry { section, meaning, word } in &lexicon.entries {
            let is_action = |rest: &str| format!("{meaning}{rest}").parse::<Action>().is_ok();
            let is_known = match section {
                Section::Language => ["fallback", "also", "never"].contains(&meaning),
                Section::Respellings | Section::Letters | Section::Shortcuts => true,
                Section::Commands => {
                    matches!(
                        read(word, lexicon, &Situation::at(Game::standard().now())),
                        Ok(Meaning::Action(_))
                    ) || Text::new(word, lexicon).slots().role().is_some()
                }
                Section::Verbs => {
                    ["", " 1", " e4", " up", " queen", " brief on", " !"].into_iter().any(is_action)
                }
                Section::New => ["", " 1", " 1000"]
                    .iter()
                    .any(|rest| NewGame::read(&format!("{meaning}{rest}"), str::to_owned).is_ok()),
                Section::Set => follows("set ", meaning),
                Section::Key => follows("key ", meaning),
                Section::Tags => meaning.chars().all(|letter| letter.is_ascii_lowercase()),
                Section::Subjects => meaning.parse::<question::Subject>().is_ok(),
                Section::Edits => meaning.parse::<edit::Word>().is_ok(),
                Section::Terms => Term::named(meaning).is_some(),
                Section::Squares => meaning.parse::<Square>().is_ok(),
                Section::Numbers => meaning == "+" || meaning.parse::<u32>().is_ok(),
                Section::Places => meaning.parse::<usize>().is_ok(),
                Section::Grammar => meaning.parse::<Grammar>().is_ok(),
            };
            assert!(is_known, "{language:?}, {section:?}: {meaning} = {word}");
        }
        assert_eq!(Words::plain(language).single_keys(Square::A1).len(), 18, "{language:?}");
    }
}

#[test]
fn a_language_with_sounds_has_all_that_they_need() {
    let game = Game::standard();
    for language in Language::ALL.into_iter().filter(|language| !language.file("sounds.txt").is_empty()) {
        let knight = format!("{} f3", Words::plain(language).role_title(jadoube_rules::Role::Knight));
        let weighed = Ear::of(language).weigh::<f32>(&knight, &Situation::at(game.now()));
        let wanted = game.now().move_from_uci("g1f3", CastlingNotation::Standard);
        assert_eq!(weighed.first().map(|best| &best.0), Some(&Guess::Moves(wanted.into_iter().collect())));
    }
}

fn read(line: &str, lexicon: &Lexicon, situation: &Situation) -> Result<Meaning, crate::Refusal> {
    written::read(&Text::new(line, lexicon), situation)
}

/// What `line` comes to after 1. e4 e5.
fn outcome(line: &str, lexicon: &Lexicon) -> String {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    match read(line, lexicon, &Situation::at(&fen.parse::<jadoube_rules::Position>().unwrap().into())) {
        Ok(Meaning::Action(action)) => action.to_string(),
        Ok(Meaning::Moves(moves)) => {
            moves.iter().map(|found| found.uci(CastlingNotation::Standard)).collect()
        }
        _ => "refused".into(),
    }
}

fn sample(file: &'static str, letters: [char; 5]) -> Lexicon {
    let mut lexicon = Lexicon::read(Language::English, file);
    lexicon.piece_letters = PieceLetters(letters);
    lexicon
}

#[test]
fn german_is_data() {
    let file = "[language]\nfallback = en\n[letters]\nä = ae\nü = ue\n[commands]\nundo = zurück\n\
        [terms]\nknight = Springer\nbishop = Läufer\nto = nach\nc = c\ne = e, Eva\nf = f\n2 = 2, zwei, zwo\n3 = 3\n4 = 4";
    let german = sample(file, ['S', 'L', 'T', 'D', 'K']);
    for (line, expected) in [
        ("Springer nach f3", "g1f3"),
        ("Sf3", "g1f3"),
        ("Springer Eva zwo", "g1e2"),
        ("Laeufer c4", "f1c4"),
        ("Läufer nach c4", "f1c4"),
        ("zurueck", "undo"),
        ("„Zurück!“", "undo"),
        ("where Springer", "where knight"),
        ("annuler", "refused"),
    ] {
        assert_eq!(outcome(line, &german), expected, "{line}");
    }
}

#[test]
fn a_number_may_join_its_units_and_its_tens_in_either_order() {
    let german = "[letters]\nü = ue\n[grammar]\nbefore-tens = und\n\
        [numbers]\n1 = eins, ein\n5 = fünf\n20 = zwanzig\n30 = dreißig\n100 = hundert\n1000 = tausend";
    let spanish =
        "[grammar]\nafter-tens = y\n[numbers]\n5 = cinco\n30 = treinta\n500 = quinientos\n1000 = mil";
    let [german, spanish] = [german, spanish].map(|file| Lexicon::read(Language::English, file));
    for (lexicon, words, digits) in [
        (&german, "einundzwanzig", "21"),
        (&german, "fuenfunddreissig", "35"),
        (&german, "eintausendfünfhundertfünfundzwanzig", "1525"),
        (&german, "fünf zwanzig und", "5 20 und"),
        (&spanish, "mil quinientos treinta y cinco", "1535"),
        (&spanish, "cinco y treinta", "5 y 30"),
    ] {
        assert_eq!(numbers::in_digits(words, lexicon), digits);
    }
    assert_eq!(numbers::name(35, &german).unwrap(), "fünf und dreißig");
    assert_eq!(numbers::name(35, &spanish).unwrap(), "treinta y cinco");
}

#[test]
fn spanish_is_data() {
    let letters = ['C', 'A', 'T', 'D', 'R'];
    let careless = sample("[language]\nfallback = en\n[terms]\nfiller = y", letters);
    assert_eq!(collisions(&careless), ["y: filler, yes"]);
    let file =
        "[language]\nfallback = en\nnever = y\n[commands]\nyes = sí\n[terms]\nfiller = y\ne = e\n2 = 2";
    let spanish = sample(file, letters);
    assert_eq!(collisions(&spanish), [""; 0]);
    for (line, expected) in [("Re2", "e1e2"), ("si", "yes"), ("yes", "yes"), ("y", "refused")] {
        assert_eq!(outcome(line, &spanish), expected, "{line}");
    }
}

#[test]
fn a_search_ignores_accents_and_strokes() {
    assert_eq!(folded("Polgár Muñoz Łasker Høi Weiß Đurić"), "polgar munoz lasker hoi weiss duric");
}
