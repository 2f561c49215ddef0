//! A line that answers a lesson's question.

use super::lexicon::{Grammar, Lexicon, Section, folded};
use super::numbers;
use super::text::Text;
use crate::action::Whose;
use crate::language::Words;
use crate::refusal::LONGEST_LINE;
use jadoube_coach::course::Reply;
use jadoube_rules::{Color, Square};

/// In letters: enough for « clair » to find « claire », and "oscuro" "oscura".
const STEM: usize = 4;

impl Words {
    /// If the line is nothing but a square.
    pub fn read_square(self, line: &str) -> Option<Square> {
        alternatives(line, Lexicon::of(self.language)).iter().find_map(|text| text.slots().square())
    }

    /// If the line is an answer of the same sort as `choices`. Any number is.
    pub fn read_reply(self, line: &str, choices: &[Reply]) -> Option<Reply> {
        alternatives(line, Lexicon::of(self.language)).iter().find_map(|text| {
            let is_number = matches!(choices, [Reply::Number(_), ..]);
            let number =
                || numbers::in_digits(&text.words.join(" "), text.lexicon).parse().ok().map(Reply::Number);
            if is_number {
                number()
            } else {
                choices.iter().copied().find(|&choice| self.names(text, choice))
            }
        })
    }

    fn names(self, text: &Text, choice: Reply) -> bool {
        let said = text.words.join(" ");
        let is_command = |meaning| text.lexicon.meaning(Section::Commands, &said) == Some(meaning);
        let is_shade = |color: Color| {
            let stem = |word: &str| word.chars().take(STEM).collect::<String>();
            let has_stem =
                |known: &Lexicon| stem(&folded(&Words::plain(known.language).reply(choice))) == stem(&said);
            text.words.len() == 1
                && (text.lexicon.reach().any(has_stem)
                    || text.slots().take_whose() == Some(Whose::Side(color)))
        };
        match choice {
            Reply::Yes => is_command("yes"),
            Reply::No => is_command("no"),
            Reply::Light => is_shade(Color::White),
            Reply::Dark => is_shade(Color::Black),
            Reply::Role(role) => text.slots().role() == Some(role),
            Reply::Number(_) => false,
        }
    }
}

/// The line, or each of a recogniser's guesses.
fn alternatives<'a>(line: &'a str, lexicon: &'a Lexicon) -> Vec<Text<'a>> {
    match line.trim().split_once(char::is_whitespace) {
        _ if line.chars().nth(LONGEST_LINE).is_some() => Vec::new(),
        Some((verb, rest)) if lexicon.is(&folded(verb), Grammar::Heard) => {
            rest.split('|').map(|guess| Text::new(guess, lexicon)).collect()
        }
        _ => vec![Text::new(line, lexicon)],
    }
}
