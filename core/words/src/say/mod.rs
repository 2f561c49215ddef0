//! Every word shown or spoken. The text is in `locales`: this code only chooses the messages.

mod aims;
mod answers;
mod catalogue;
mod clocks;
mod coach;
mod course;
mod coverage;
mod editor;
mod explanations;
mod fen;
mod game;
mod help;
mod inquiry;
mod learning;
mod library;
mod moves;
pub mod msg;
mod nouns;
mod openings;
mod pgn;
mod rating;
mod refusals;
mod saves;
mod script;
mod settings;
mod squares;
mod study;
#[cfg(test)]
mod tests;
mod trouble;
mod usage;

pub use answers::Tempo;
pub use clocks::clock_face;
pub use coach::FAULTS;
pub use help::{Face, Paragraph, Topic};
pub use msg::Label;
pub use script::{Manner, Part, Passage, Script};
pub use squares::SquareState;
pub use study::sign_text;
pub use trouble::Report;
pub use usage::BadArgument;
