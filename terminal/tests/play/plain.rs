//! Lines in, sentences out.

use crate::program::{jadoube, output};
use std::io::Write;
use std::process::Stdio;
use tempfile::tempdir;

#[test]
fn a_pipe_gets_sentences_and_the_next_run_resumes() {
    let folder = tempdir().unwrap();
    let run = |input: &str| output(jadoube(folder.path()).args(["--lang", "fr"]), input);
    let said = run("nouvelle deux\ne4\ncavalier f6\n");
    assert!(
        said.contains("\nPion blanc de e2 en e4.\n") && said.contains("\nCavalier noir de g8 en f6.\n"),
        "{said}"
    );
    assert!(run("").contains("Dernier coup : cavalier noir de g8 en f6.\nTrait aux Blancs.\n"));
}

#[test]
fn the_last_line_of_input_still_gets_its_reply() {
    let input = "new medium white fen 7k/8/8/5K2/8/8/8/R7 w - - 0 1\nKg6";
    let said = output(jadoube(tempdir().unwrap().path()).args(["--plain", "--lang", "en"]), input);
    assert!(said.ends_with("White king from f5 to g6.\nBlack king from h8 to g8.\n"), "{said}");
}

#[test]
fn nothing_printed_is_an_escape_code() {
    let input =
        "e4\n\u{1b}[2J\u{7}\u{9b}1m\nnew \u{1b}c\nnew fen \u{1b}/8/8/8/8/8/8/8 w - -\nhelp\nreport\nshare\n";
    let said = output(jadoube(tempdir().unwrap().path()).args(["--lang", "en"]), input);
    assert!(said.contains(env!("CARGO_PKG_VERSION")) && said.contains("e2e4"), "{said}");
    assert!(!said.contains(|letter: char| letter.is_control() && letter != '\n'), "{said:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_flags_else_the_settings_else_the_systems() {
    let folder = tempdir().unwrap();
    let run = |arguments: &[&str], input: &str| {
        output(jadoube(folder.path()).env("LANGUAGE", "ja:fr_CH").args(arguments), input)
    };
    assert!(run(&[], "set language en\n").starts_with("Partie "));
    assert!(run(&["--lang", "fr"], "").starts_with("Partie "));
    assert!(run(&[], "").starts_with("Game "));
    assert!(run(&["--help"], "").starts_with("Chess "));
    for arguments in [&["--help", "--lang", "fr"][..], &["--lang=fr", "check", "-h"]] {
        assert!(run(arguments, "").starts_with("Des échecs "));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for mode in ["--plain", "--json"] {
        let folder = tempdir().unwrap();
        let mut child = jadoube(folder.path()).arg(mode).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let mut input = child.stdin.take().unwrap();
        while input.write_all(b"board\n").is_ok() {}
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }
}

#[test]
fn a_wrong_flag_is_named_and_starts_nothing() {
    for (arguments, cause) in [
        ("--lang xx", "--lang does not take the value \"xx\"."),
        ("--seed x", "--seed does not take the value \"x\"."),
        ("--plain=1", "--plain does not take the value \"1\"."),
        ("--plain --json", "--plain is repeated, or does not go with another option."),
        ("--seed", "A value is missing after --seed."),
        ("check", "A value is missing after check."),
        ("play", "Unknown argument: play."),
        ("--vite --lang fr", "Argument inconnu : --vite."),
    ] {
        let folder = tempdir().unwrap();
        let ended = jadoube(folder.path()).args(arguments.split(' ')).output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&ended.stderr).contains(cause), "{ended:?}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn stop_is_read_while_a_review_runs() {
    let moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7".replace(' ', "\n");
    let input = format!("new two\n{moves}\nresign\nyes\nreview\nstop\n");
    let said = output(jadoube(tempdir().unwrap().path()).args(["--plain", "--lang", "en"]), input);
    assert!(said.contains("Review stopped.") && !said.contains("Game summary"), "{said}");
}
