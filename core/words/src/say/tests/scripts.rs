//! The teachers' sentences, against the chess that they go with and against one another.

use crate::{Language, Part, Words};
use jadoube_coach::course::{Goal, Ruling, Step, drills, lessons};
use jadoube_rules::{BitBoard, Role, Square};
use jadoube_store::Letters;

const KEYS: [&str; 8] = ["say", "do", "how screen", "how reader", "how lines", "done", "hint", "wrong"];

fn squares_in(text: &str) -> BitBoard {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter_map(|word| word.parse::<Square>().ok())
        .collect()
}

/// Each line's key, and the squares and the lines that it names.
fn outline(lines: &[&'static str]) -> Vec<(&'static str, BitBoard, Vec<&'static str>)> {
    let braced = |text: &'static str| text.split('{').skip(1).filter_map(|rest| rest.get(..1)).collect();
    let keyed = lines.iter().map(|line| line.split_once(": ").unwrap_or_else(|| panic!("no key in {line}")));
    keyed.map(|(key, text)| (key, squares_in(text), braced(text))).collect()
}

#[test]
fn every_language_has_the_same_steps_and_names_the_same_squares() {
    let first = Words::plain(Language::ALL[0]);
    for words in Language::ALL.map(Words::plain) {
        for lesson in lessons() {
            let (script, steps) = (words.lesson_script(lesson), lesson.steps().unwrap());
            assert!(script.title != lesson.id && script.chapter != lesson.chapter, "{}", lesson.id);
            assert_eq!(script.steps().len(), steps.len(), "{}", lesson.id);
            for ((lines, model), step) in
                script.steps().iter().zip(first.lesson_script(lesson).steps()).zip(steps)
            {
                assert_eq!(outline(lines), outline(&model), "{lines:?}");
                let has = |wanted: &str| outline(lines).iter().any(|(key, ..)| *key == wanted);
                let is_try = |tried: &str| {
                    tried.parse::<Square>().is_ok() || step.game.clone().play_uci(tried).is_ok()
                };
                let is_known =
                    |key: &str| KEYS.contains(&key) || key.strip_prefix("wrong ").is_some_and(is_try);
                assert!(has("do") && outline(lines).iter().all(|(key, ..)| is_known(key)), "{lines:?}");
                match step.goal {
                    Goal::Answer { .. } => assert!(has("wrong"), "{lines:?}"),
                    Goal::Ask(_) => assert!(has("how screen") && has("how lines"), "{lines:?}"),
                    _ => {}
                }
            }
        }
        for drill in drills() {
            let script = words.drill_script(drill);
            assert!(
                script.chapter != drill.chapter && script.passage(0, Part::Say).is_some(),
                "{}",
                drill.id
            );
            assert_eq!(outline(&script.steps()[0]), outline(&first.drill_script(drill).steps()[0]));
        }
    }
}

/// Whether such a piece stands there at some point of the step.
fn ever_stands(step: &Step, role: Role, square: Square) -> bool {
    let solved = step.solved().unwrap();
    let stages = &solved.stages()[step.game.moves().len() - step.lead_in..];
    stages.iter().any(|stage| stage.setup().at(square).is_some_and(|piece| piece.role == role))
}

#[test]
fn a_piece_named_with_a_square_is_there() {
    let mut mentions = 0;
    for (words, lesson) in
        Language::ALL.map(Words::plain).into_iter().flat_map(|it| lessons().iter().map(move |of| (it, of)))
    {
        for (lines, step) in words.lesson_script(lesson).steps().iter().zip(lesson.steps().unwrap()) {
            let text = lines.iter().filter(|line| !line.starts_with("do: ") || step.goal.wants_move());
            let text = text.copied().collect::<Vec<_>>().join(" ").to_lowercase();
            // "The rook on a1", whatever the small word between the two.
            for run in text
                .split([' ', '.', ','])
                .collect::<Vec<_>>()
                .windows(3)
                .filter(|run| (2..=3).contains(&run[1].len()))
            {
                let Ok(square) = run[2].parse::<Square>() else { continue };
                for role in
                    Role::ALL.into_iter().filter(|&role| words.role_title(role).to_lowercase() == run[0])
                {
                    mentions += 1;
                    assert!(ever_stands(&step, role, square), "{run:?} in {lines:?}");
                }
            }
        }
    }
    assert!(mentions > 50);
}

#[test]
fn squares_and_files_follow_the_players_names_for_them() {
    for language in Language::ALL {
        let words = Words { letters: Letters::Nato, ..Words::plain(language) };
        let scripts = lessons()
            .iter()
            .map(|it| words.lesson_script(it))
            .chain(drills().iter().map(|it| words.drill_script(it)));
        for script in scripts {
            for (index, part) in (0..script.steps().len())
                .flat_map(|it| [Part::Say, Part::Do, Part::Done, Part::Hint].map(|part| (it, part)))
            {
                let Some(passage) = script.passage(index, part) else { continue };
                assert!(
                    squares_in(&passage.text).is_empty() && !passage.text.contains('{'),
                    "{}",
                    passage.text
                );
                assert!(
                    passage.squares.into_iter().all(|square| passage.text.contains(&words.square(square)))
                );
                let needs_eliding =
                    ["de Alfa", "de Echo", "de Hotel"].iter().any(|it| passage.text.contains(it));
                assert!(language != Language::French || !needs_eliding, "{}", passage.text);
            }
        }
    }
}

#[test]
fn every_wrong_move_has_a_reason_in_every_language() {
    for step in lessons().iter().flat_map(|lesson| lesson.steps().unwrap()) {
        // A missed win of material takes a search for its reason, so two tries must do there.
        let moves = step.game.now().moves().into_iter().filter(|_| step.goal.wants_move());
        for tried in moves.take(if matches!(step.goal, Goal::Win(_)) { 2 } else { usize::MAX }) {
            let Ruling::Wrong(fault) = step.judge(&step.game, tried) else { continue };
            for words in Language::ALL.map(Words::plain) {
                let reason = words.fault(step.game.now(), tried, fault);
                assert!(
                    reason.ends_with('.') && !reason.contains("  ") && !reason.contains(" ."),
                    "{reason}"
                );
            }
        }
    }
}
