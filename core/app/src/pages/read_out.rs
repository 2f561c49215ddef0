//! A page as sentences, each control with the line that works it.

use crate::boundary::{Control, PageRow};
use crate::controls::Sheet;
use jadoube_words::{Words, msg};

pub fn read_out(sheet: Sheet, words: Words) -> Vec<String> {
    let mut sentences = vec![words.with_stop(&sheet.title)];
    for section in sheet.sections {
        sentences.extend(section.heading.map(|heading| words.with_stop(&heading)));
        sentences.extend(section.rows.into_iter().flat_map(|row| row_sentences(row, words)));
    }
    sentences.iter().map(|sentence| sentence.replace('\u{a0}', " ")).collect()
}

fn row_sentences(row: PageRow, words: Words) -> Vec<String> {
    let with_line = |control: &Control, state: Option<bool>| {
        let line = control
            .command
            .parse()
            .map_or_else(|_| control.command.clone(), |action| words.line_for(&action));
        let name = &control.spoken;
        let name = state.map_or_else(|| name.clone(), |on| words.say(msg::Switched { name, on }));
        words.say(msg::SpokenControl { name: words.with_stop(&name), text: line })
    };
    vec![match row {
        PageRow::Paragraph { text, .. } | PageRow::Figures { spoken: text, .. } => text,
        PageRow::Picture { drawing } => drawing.spoken,
        PageRow::Choice { control, chosen: true, .. } => words.say(msg::Chosen { name: control.spoken }),
        PageRow::Toggle { control, on, .. } => with_line(&control, Some(on)),
        PageRow::Field { entry, command, .. } => words.say(msg::SpokenControl {
            name: words.with_stop(&entry.label),
            text: format!("{} {}", words.line_start_for(&command), entry.placeholder),
        }),
        PageRow::Choice { control, .. } | PageRow::Link { control } | PageRow::Item { control, .. } => {
            with_line(&control, None)
        }
        PageRow::Buttons { controls } => {
            return controls.iter().map(|control| with_line(control, None)).collect();
        }
        PageRow::Chips { controls, .. } => {
            return controls.into_iter().map(|control| control.spoken).collect();
        }
        PageRow::MoveText { moves, .. } => {
            return moves.into_iter().map(|listed| listed.control.spoken).collect();
        }
    }]
}
