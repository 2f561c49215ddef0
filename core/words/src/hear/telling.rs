//! The lines that a player is told to type: a strict form, put into the first words of their lexicon.

use super::lexicon::{Lexicon, Section};
use crate::action::{Action, Edit, ModeAction, Start};
use crate::language::Words;
use crate::puzzle_request::PuzzleRequest;
use jadoube_engine::Level;

impl Words {
    pub fn line_for(self, action: &Action) -> String {
        let strict = action.to_string();
        match action {
            Action::Start(Start::PuzzleOf(PuzzleRequest { theme: Some(theme), rating: None })) => {
                format!("{} {}", self.by_word("puzzle"), self.theme_name(*theme).to_lowercase())
            }
            Action::Mode(ModeAction::Edit(Edit::UsualStart)) => {
                self.own_word(Section::Edits, "start").map_or(strict, Into::into)
            }
            Action::Start(Start::EditThis) => {
                self.own_word(Section::Verbs, &strict).map_or(strict, Into::into)
            }
            Action::Board(_) => strict,
            _ => self.own_word(Section::Commands, &strict).map_or_else(|| self.by_word(&strict), Into::into),
        }
    }

    /// For a field, whose text follows the start of a strict form: `what if`, `pick clock`.
    pub fn line_start_for(self, strict: &str) -> String {
        let opener = self.own_word(Section::Grammar, &strict.replace(' ', "-"));
        opener.map_or_else(|| self.by_word(strict), Into::into)
    }

    fn own_word(self, section: Section, meaning: &str) -> Option<&'static str> {
        let words = || Lexicon::of(self.language).words(section, meaning);
        words().find(|word| *word == meaning).or(words().next())
    }

    /// What has no word in the language stays as it is, and so does a player's own text.
    fn by_word(self, strict: &str) -> String {
        let (verb, rest) = strict.split_once(' ').unwrap_or((strict, ""));
        let in_any = |sections: &[Section], word: &str| {
            sections.iter().find_map(|&section| self.own_word(section, word)).unwrap_or(word).to_owned()
        };
        let argument = |(place, word): (usize, &str)| match (verb, Level::from_name(word)) {
            _ if word.starts_with(|first: char| first.is_ascii_digit()) => word.into(),
            ("new" | "pick" | "play", Some(level)) => self.level(level).to_lowercase(),
            ("new" | "pick" | "play" | "repertoire" | "goto", _) => in_any(&[Section::New], word),
            ("turn" | "castling", _) => in_any(&[Section::New, Section::Terms, Section::Edits], word),
            ("set", _) => in_any(&[Section::Set], word),
            ("tag", _) if place == 0 => {
                self.own_word(Section::Tags, &word.to_lowercase()).unwrap_or(word).into()
            }
            _ => word.into(),
        };
        let arguments: Vec<String> = rest.split(' ').enumerate().map(argument).collect();
        let verbs =
            if ["turn", "castling", "clear"].contains(&verb) { Section::Edits } else { Section::Verbs };
        format!("{} {}", in_any(&[verbs], verb), arguments.join(" ")).trim_end().into()
    }
}
