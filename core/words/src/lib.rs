//! Saying and understanding.

mod action;
mod hear;
mod language;
mod new_game;
mod puzzle_request;
mod refusal;
mod say;
mod strict;

/// For the tool that fits and measures the match by sound.
pub mod by_sound {
    pub use crate::hear::{Cost, Ear, FACTORS, Factor, Guess, Weights};
}

pub use action::*;
pub use hear::{Asked, Meaning, Situation, Supposition, folded, heard_line};
pub use language::{Language, Words};
pub use puzzle_request::PuzzleRequest;
pub use refusal::{LONGEST_LINE, Refusal, Usage};
pub use say::{
    BadArgument, FAULTS, Face, Label, Manner, Paragraph, Part, Passage, Report, Script, SquareState, Tempo,
    Topic, clock_face, msg, sign_text,
};
