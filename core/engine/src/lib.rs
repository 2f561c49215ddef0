//! The computer opponent: search, evaluation and levels.
//!
//! ```
//! use jadoube_engine::{Level, choose_move};
//! use jadoube_rules::Game;
//! use std::sync::atomic::AtomicBool;
//!
//! let mut game = Game::standard();
//! for uci in ["f2f3", "e7e5", "g2g4"] {
//!     game.play_uci(uci).unwrap();
//! }
//! let reply = choose_move(&game, Level::MEDIUM, 1, &AtomicBool::new(false)).unwrap();
//! assert_eq!(reply.raw().to_string(), "d8h4");
//! ```

mod analysis;
mod bench;
mod chance;
mod engine;
pub mod eval;
mod evaluation;
pub mod human;
mod level;
mod limits;
pub mod network;
mod score;
mod search;
mod squares;
mod strength;

pub use analysis::{Analyser, analysis_threads};
pub use bench::bench;
pub use chance::Chance;
pub use engine::{Engine, Request, choose_move};
pub use evaluation::Evaluation;
pub use level::Level;
pub use limits::{Clock, Limits};
pub use score::Score;
pub use search::{Analysis, Margins, Report, is_sound_capture, is_winning_capture};
pub use strength::Strength;
