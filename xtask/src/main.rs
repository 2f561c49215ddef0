//! Every build and test step of J'adoube: `cargo xtask --help`.

mod android;
mod bindings;
mod conda;
mod cycles;
mod host;
mod ios;
mod leftovers;
mod licences;
mod locales;
mod rust;

use anyhow::Result;
use clap::{Parser, ValueEnum};

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Run the linters and the tests
    Test {
        /// The suites to run; all of them by default
        suites: Vec<Suite>,
    },
    /// Only look for modules that import each other in a circle
    Cycles,
    /// Check a language, and print its sentences with real pieces filled in
    Words {
        /// Its folder in core/words/locales, such as de
        tag: String,
    },
    /// Build the signed Android app, target/jadoube.apk
    Apk,
    /// Build the bundle for the Play Store, target/jadoube.aab
    Bundle,
    /// Render every Android screen in each theme, into target/screenshots
    Screenshots,
    /// Serve the Android app to a browser, with no phone
    Preview(android::preview::Options),
    /// The steps behind the Android build
    #[command(subcommand)]
    Android(android::Step),
    /// Build the core for the Xcode project; without a Mac, only the device's library
    Ios,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Suite {
    Rust,
    Android,
    Ios,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Test { suites } => test(&suites),
        Task::Cycles => cycles::check(),
        Task::Words { tag } => locales::check_and_print(&tag).and_then(|()| ios::check_project()),
        Task::Ios => ios::build(),
        Task::Apk => android::apk(),
        Task::Bundle => android::bundle(),
        Task::Screenshots => android::screenshots(),
        Task::Preview(options) => android::preview::serve(&options),
        Task::Android(step) => android::step(step),
    }
}

/// The phones' suites run side by side: each leaves a core idle most of the time.
fn test(chosen: &[Suite]) -> Result<()> {
    let run = |suite: Suite, test: fn() -> Result<()>| {
        if chosen.is_empty() || chosen.contains(&suite) { test() } else { Ok(()) }
    };
    run(Suite::Rust, rust::test)?;
    std::thread::scope(|scope| {
        let ios = scope.spawn(|| run(Suite::Ios, ios::test));
        let android = run(Suite::Android, android::test);
        android.and(ios.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}
