//! What players type and what dictation makes of what they say: the cases of phrases/*.txt.
//!
//! `= FEN` or `= MOVES` sets the board. Each other line is `PHRASE | PHRASE -> OUTCOME`, where
//! `PHRASE > ANSWER` goes on to answer a question. An outcome is a move in UCI, `? question`,
//! `! refusal` or `: answer`, of which a part is enough.

use crate::table::Table;

fn outcome(table: &mut Table, phrase: &str) -> String {
    let plies = table.moves().len();
    phrase.split(" > ").for_each(|line| _ = table.line(line).run_work());
    let (facts, said) = (table.facts(), table.said());
    match (facts.moves.get(plies), facts.pending) {
        (Some(played), _) => played.clone(),
        _ if !table.accepted => format!("! {said}"),
        (None, Some(question)) => format!("? {question}"),
        (None, None) => format!(": {said}"),
    }
}

fn set_up(table: &mut Table, board: &str) {
    if board.contains('/') {
        table.accepts(&format!("new two fen {board}"));
    } else {
        table.accepts("new two").play(board);
    }
}

fn check(language: &str, cases: &str) {
    let mut table = Table::in_lines(language);
    let (mut board, mut failures) = ("", Vec::new());
    for case in cases.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(next) = case.strip_prefix('=') {
            board = next;
            set_up(&mut table, board);
            continue;
        }
        let (phrases, expected) = case.split_once(" -> ").unwrap();
        for phrase in phrases.split(" | ") {
            let got = outcome(&mut table, phrase);
            let fits = match expected.split_once(' ') {
                Some((kind, words)) => got.starts_with(kind) && got.contains(words),
                None => got == expected,
            };
            if !fits {
                failures.push(format!("{phrase} -> {got}, not {expected}"));
            }
            if table.facts().pending.is_some() {
                table.accepts("cancel");
            } else if !got.starts_with([':', '!']) && !table.line("undo").accepted {
                set_up(&mut table, board);
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn french() {
    check("fr", include_str!("phrases/fr.txt"));
}

#[test]
fn german() {
    check("de", include_str!("phrases/de.txt"));
}

#[test]
fn spanish() {
    check("es", include_str!("phrases/es.txt"));
}

#[test]
fn english() {
    check("en", include_str!("phrases/en.txt"));
}
