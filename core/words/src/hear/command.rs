//! Commands: a player's words are put into those of the strict form, which is then read.

use super::lexicon::{Grammar, Lexicon, Section, folded};
use super::text::Text;
use super::{numbers, question};
use crate::action::{Action, Answer, AppAction, BoardAction, NewGame, PageId, Start};
use crate::language::Words;
use crate::puzzle_request::PuzzleRequest;
use crate::refusal::Usage;
use jadoube_coach::PuzzleTheme;
use jadoube_engine::Level;

/// In words.
const LONGEST_OPENER: usize = 4;
/// In letters: enough for "castle" to find "castling".
const STEM: usize = 5;

/// None when the line is no command at all.
pub fn parse(text: &Text) -> Option<Result<Action, Usage>> {
    let direct = without_opener(text);
    if matches!(direct, Some(Ok(_))) {
        return direct;
    }
    let fields: Vec<&str> = text.raw.split_whitespace().collect();
    let after_opener = (1..fields.len().min(LONGEST_OPENER + 1)).find_map(|count| {
        let opener = folded(fields[..count].join(" ").trim_matches([',', '¿', '¡']));
        let rest = text.lexicon.is(&opener, Grammar::Opener).then(|| fields[count..].join(" "))?;
        // "Let's play" and "I play" are how a move starts.
        let starts_play = |action: &Action| matches!(action, Action::Start(Start::PlayFromHere(_)));
        parse(&Text::new(&rest, text.lexicon))?.ok().filter(|action| !starts_play(action))
    });
    let reworded = || {
        let line = Some(verb_then_number(fields, text.lexicon)).filter(|line| line != text.raw)?;
        without_opener(&Text::new(&line, text.lexicon))?.ok()
    };
    after_opener.or_else(reworded).map(Ok).or(direct)
}

/// "Die Partie 3 öffnen" as "öffnen 3".
fn verb_then_number(mut fields: Vec<&str>, lexicon: &Lexicon) -> String {
    let is = |field: &str, part| lexicon.is(&bare_word(field), part);
    if fields.last().is_some_and(|last| is(last, Grammar::VerbLast)) {
        fields.rotate_right(1);
    }
    let says_which = |field: &&&str| is(field, Grammar::Numbered) || is(field, Grammar::Determiner);
    let lead = fields.iter().skip(1).take_while(says_which).count();
    let number = fields.get(1 + lead..).map(|rest| numbers::in_digits(&rest.join(" "), lexicon));
    match number.filter(|number| lead > 0 && bare_word(number).parse::<usize>().is_ok()) {
        Some(number) => format!("{} {number}", fields[0]),
        None => fields.join(" "),
    }
}

fn without_opener(text: &Text) -> Option<Result<Action, Usage>> {
    let lexicon = text.lexicon;
    let Some((first, rest)) = text.words.split_first() else {
        return text.raw.is_empty().then_some(Ok(Action::App(AppAction::Status)));
    };
    let has_only_objects = rest.iter().all(|word| lexicon.is(word, Grammar::Object));
    let bare = (lexicon.meaning(Section::Commands, &text.words.join(" ")))
        .or(lexicon.meaning(Section::Commands, first).filter(|_| has_only_objects));
    // "N" in the promotion picker is a knight.
    if let Some(command) = bare.filter(|_| text.slots().role().is_none()) {
        return command
            .strip_prefix("help ")
            .map(|name| topic(name, lexicon))
            .or(command.parse().ok().map(Ok));
    }
    // With anything but a number, "reprendre" is to take back or to recapture.
    let is_meant = |verb: &&str| match *verb {
        "resume" => matches!(rest, [number] if number.parse::<usize>().is_ok()),
        "goto" => {
            rest.is_empty() || numbers::in_digits(text.raw, lexicon).contains(|it: char| it.is_ascii_digit())
        }
        // "Read the board" is a question.
        "read" => numbers::in_digits(&rest.join(" "), lexicon).parse::<i64>().is_ok(),
        "comment" => !question::asks_how(text),
        _ => true,
    };
    let Some(verb) = lexicon.meaning(Section::Verbs, first).filter(is_meant) else {
        return question::parse(text).map(|asked| asked.map(Action::Ask));
    };
    // As typed: a file's name, a clock and a negative number all need their signs.
    let typed = text.raw.split_once(char::is_whitespace).map_or("", |(_, typed)| typed.trim());
    let in_digits = numbers::in_digits(typed, lexicon);
    let read = |words| NewGame::read(&with_pairs_read(words, lexicon), |field| new_game_word(field, lexicon));
    // In "960 two" the word is the players, and no number.
    let request = || read(typed).or_else(|_| read(&in_digits));
    let strictly = |arguments: &str, usage| format!("{verb} {arguments}").trim_end().parse().or(Err(usage));
    let translated = |section| {
        let words = rest.iter().map(|word| lexicon.meaning(section, word).unwrap_or(word));
        words.collect::<Vec<_>>().join(" ")
    };
    Some(match (verb, rest) {
        ("new", _) => request().map(Start::New).map(Action::Start),
        ("play", _) => request().map(Start::PlayFromHere).map(Action::Start),
        ("pick", [_, ..]) => request().map(Start::Pick).map(Action::Start),
        ("edit", [word]) if lexicon.is(word, Grammar::Here) => Ok(Action::Start(Start::EditThis)),
        ("edit" | "edit this", _) | ("pick" | "help" | "history" | "transcript", []) => {
            strictly("", Usage::Number)
        }
        ("tap", _) => {
            text.arguments(rest).square().map(BoardAction::Tap).map(Action::Board).ok_or(Usage::Square)
        }
        ("promote", _) => {
            text.arguments(rest).role().map(Answer::Promote).map(Action::Answer).ok_or(Usage::Promotion)
        }
        ("key", _) => strictly(&translated(Section::Key), Usage::Key),
        ("set", _) => strictly(&translated(Section::Set), Usage::Setting),
        ("help", _) => topic(&Text::new(&in_digits, lexicon).words.join(" "), lexicon),
        ("export", [first, ..]) if lexicon.is(first, Grammar::Here) => {
            strictly(&format!("this {}", after_first(typed)), Usage::Export)
        }
        ("tag", [name, ..]) => {
            let name = lexicon.meaning(Section::Tags, name).or(typed.split_whitespace().next());
            strictly(&format!("{} {}", name.unwrap_or_default(), after_first(typed)), Usage::Tag)
        }
        ("goto", _) => {
            let words = in_digits.split_whitespace().map(|field| new_game_word(field, lexicon));
            let words = words.filter(|word| word != "game" && !lexicon.is(word, Grammar::Object));
            strictly(&words.collect::<Vec<_>>().join(" "), Usage::GoTo)
        }
        ("eval", _) => strictly(in_digits.trim_end_matches('.'), Usage::Lines),
        ("puzzle", _) => {
            PuzzleRequest::read(in_digits.trim_end_matches('.'), |name| puzzle_theme(name, lexicon))
                .map(|request| Start::PuzzleOf(request).into())
        }
        ("read", _) => strictly(in_digits.trim_end_matches('.'), Usage::Pace),
        ("repertoire", _) => {
            let words = in_digits.split_whitespace().map(|field| new_game_word(field, lexicon));
            strictly(&words.filter(|word| word != "game").collect::<Vec<_>>().join(" "), Usage::Side)
        }
        ("sign", _) => strictly(typed, Usage::Sign),
        ("comment" | "tag" | "games" | "import" | "export" | "backup" | "restore", _) => {
            strictly(typed, Usage::Number)
        }
        ("delete", []) if !typed.is_empty() => Err(Usage::Number),
        _ => strictly(in_digits.trim_end_matches('.'), Usage::Number),
    })
}

fn after_first(text: &str) -> &str {
    text.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim())
}

fn bare_word(field: &str) -> String {
    folded(field.trim_end_matches(['.', ',', ':', '!', '?']))
}

/// « sans pendule » is one choice.
fn with_pairs_read(words: &str, lexicon: &Lexicon) -> String {
    let mut fields: Vec<&str> = Vec::new();
    for field in words.split_whitespace() {
        let pair = |last: &&str| lexicon.meaning(Section::New, &bare_word(&format!("{last} {field}")));
        let strict = fields.last().and_then(pair).inspect(|_| _ = fields.pop());
        fields.push(strict.unwrap_or(field));
    }
    fields.join(" ")
}

/// A level goes by its name in any language that is understood.
fn new_game_word(field: &str, lexicon: &Lexicon) -> String {
    let word = bare_word(field);
    let is_named = |level: &Level| {
        lexicon
            .reach()
            .any(|known| known.spellings(&Words::plain(known.language).level(*level)).contains(&word))
    };
    let strict = lexicon.meaning(Section::New, &word);
    strict.or_else(|| Level::ALL.into_iter().find(is_named).map(Level::name)).map_or(word.clone(), Into::into)
}

/// By its name in any language that is understood, whatever its spaces and signs.
fn puzzle_theme(name: &str, lexicon: &Lexicon) -> Option<PuzzleTheme> {
    let letters = |text: &str| folded(text).replace(|it: char| !it.is_alphanumeric(), "");
    let is_named = |theme: &PuzzleTheme| {
        let own =
            |known: &Lexicon| numbers::in_digits(&Words::plain(known.language).theme_name(*theme), known);
        lexicon
            .reach()
            .flat_map(|known| known.spellings(&own(known)))
            .any(|own| letters(&own) == letters(name))
    };
    PuzzleTheme::all().find(is_named)
}

/// By its number from 1, its name, or the words of its title or else of one of its headings.
fn topic(asked: &str, lexicon: &Lexicon) -> Result<Action, Usage> {
    let topics = Words::plain(lexicon.language).topics();
    let stems = |text: &str| -> Vec<String> {
        let words = Text::new(text, lexicon).words.into_iter();
        let words =
            words.filter(|word| !lexicon.is(word, Grammar::Object) && !lexicon.is(word, Grammar::Chatter));
        words.map(|word| word.trim_end_matches('s').chars().take(STEM).collect()).collect()
    };
    let sought = stems(asked);
    let holds = |text: &str| {
        let held = stems(&lexicon.spellings(text).join(" "));
        !sought.is_empty() && sought.iter().all(|stem| held.contains(stem))
    };
    (topics.iter().zip(1..).position(|(topic, number)| topic.name == asked || asked.parse() == Ok(number)))
        .or_else(|| topics.iter().position(|topic| holds(topic.title)))
        .or_else(|| topics.iter().position(|topic| topic.headings().any(holds)))
        .map(|index| Action::Open(PageId::Topic(index)))
        .ok_or(Usage::Topic)
}
