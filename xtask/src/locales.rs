//! The app's languages, each a folder, and the translator's check of one.

use crate::host::{cargo, output, root, run};
use anyhow::{Result, ensure};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

pub fn folder(tag: &str) -> PathBuf {
    root().join("core/words/locales").join(tag)
}

pub fn tags() -> Result<Vec<String>> {
    let mut tags = Vec::new();
    for entry in fs::read_dir(folder(""))? {
        let entry = entry?;
        if entry.path().is_dir() {
            tags.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    tags.sort();
    Ok(tags)
}

/// The sentences go to standard output, and all else to standard error.
pub fn check_and_print(tag: &str) -> Result<()> {
    let tags = tags()?;
    ensure!(tags.iter().any(|known| known == tag), "no folder is named {tag}: there are {}", tags.join(", "));
    let tests = || {
        let mut command = cargo();
        command.args(["test", "--quiet", "--package", "jadoube-words", "--lib"]);
        command
    };
    run(tests().stdout(io::stderr()))?;
    let said = output(tests().args(["every_message_is_said_whole", "--", "--nocapture"]))?;
    let sentences: Vec<&str> =
        said.lines().filter_map(|line| line.strip_prefix(tag)?.strip_prefix(' ')).collect();
    ensure!(!sentences.is_empty(), "the tests printed no sentence");
    // A reader such as `head` may leave when it has had enough.
    let _ = writeln!(io::stdout(), "{}", sentences.join("\n"));
    Ok(())
}
