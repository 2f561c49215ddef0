//! What the terminal says of its command line, before any app is open.

use jadoube_store::Settings;
pub use jadoube_words::BadArgument;
use jadoube_words::{Language, Words};
use std::path::Path;

pub struct Usage(Words);

impl Usage {
    /// In the language that the app would speak. Nothing is written in `data_dir`.
    pub fn new(language: Option<&str>, data_dir: Option<&Path>, locales: &[String]) -> Self {
        let setting = data_dir.and_then(|folder| Settings::peek(folder)?.language);
        Self(Words::plain(Language::chosen([language, setting.as_deref()], locales)))
    }

    pub fn help(&self) -> String {
        self.0.command_line_help()
    }

    pub fn refusal(&self, fault: &BadArgument) -> String {
        self.0.bad_argument(fault)
    }
}
