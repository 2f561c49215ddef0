//! The whole app but its pixels: events in, a view and effects out.
//!
//! A shell opens a [`ChessApp`], sends it each [`Event`], draws the [`AppView`] that comes back and
//! carries out the [`Effect`]s. See docs/architecture.md for the inside.

mod activity;
mod app;
mod art;
mod aside;
mod assignment;
mod board;
mod boundary;
pub mod check;
mod context;
mod controls;
mod conversation;
mod facts;
mod jobs;
mod layer;
mod library;
mod modes;
mod notices;
mod page_stack;
mod pages;
mod quitting;
mod session;
mod speech;
mod transcript;
pub mod usage;
mod view;
mod voice;

pub use app::ChessApp;
pub use art::*;
pub use boundary::*;
pub use facts::Facts;
pub use jadoube_words::LONGEST_LINE;

uniffi::setup_scaffolding!();

/// The app's version, as shown to the player.
#[uniffi::export]
pub fn version() -> String {
    env!("CARGO_PKG_VERSION").to_owned()
}

/// The tag of each language.
pub fn languages() -> Vec<&'static str> {
    jadoube_words::Language::ALL.map(jadoube_words::Language::tag).into()
}

/// The largest file that can be imported, in bytes.
#[uniffi::export]
pub fn import_limit() -> u64 {
    jadoube_rules::pgn::LARGEST_FILE
}
