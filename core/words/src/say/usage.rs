//! The terminal's command line: its help, and what is wrong with one.

use super::msg::{self, Label};
use super::nouns::spaced;
use super::trouble::LONGEST_PATH;
use crate::language::{Language, Words};
use jadoube_store::shown_text;

pub enum BadArgument {
    Unknown(String),
    WrongValue { name: String, value: String },
    MissingValue(String),
    Clashing(String),
}

impl Words {
    pub fn command_line_help(self) -> String {
        self.language.file("usage.txt").replace("{tags}", &Language::ALL.map(Language::tag).join(", "))
    }

    pub fn bad_argument(self, fault: &BadArgument) -> String {
        let shown = |text: &str| shown_text(text, LONGEST_PATH);
        let cause = match fault {
            BadArgument::Unknown(text) => self.say(msg::UnknownArgument { text: shown(text) }),
            BadArgument::WrongValue { name, value } => self.say(msg::WrongValue { name, text: shown(value) }),
            BadArgument::MissingValue(name) => self.say(msg::MissingValue { name }),
            BadArgument::Clashing(name) => self.say(msg::ClashingArgument { name }),
        };
        spaced([cause, self.say(Label::SeeUsage)])
    }
}
