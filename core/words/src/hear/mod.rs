//! Understanding a line that a person typed or said. Its words are all in the language's `lexicon.txt`.

mod command;
mod ear;
mod edit;
mod hints;
mod keys;
mod lexicon;
mod matching;
mod numbers;
mod phrase;
mod question;
mod reply;
mod situation;
mod sound;
mod supposing;
mod telling;
mod term;
#[cfg(test)]
mod tests;
mod text;
mod written;

pub use ear::Ear;
pub use hints::heard_line;
pub use lexicon::folded;
pub use situation::{Asked, Meaning, Situation, Supposition};
pub use sound::{Cost, FACTORS, Factor, Guess, Weights};

use crate::language::Words;
use crate::refusal::Refusal;

impl Words {
    /// A line as it was typed or dictated. `heard A | B` gives a recogniser's alternatives, its best first.
    pub fn understand(self, line: &str, situation: &Situation) -> Result<Meaning, Refusal> {
        Ear::of(self.language).understand(line, situation)
    }
}
