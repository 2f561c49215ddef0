//! The lessons, the endgame drills and the quizzes, as a player meets them.

use crate::table::Table;
use jadoube_app::ScreenReader;
use jadoube_coach::course::{Goal, Ruling, Step, drills, lessons};
use jadoube_rules::{BitBoard, CastlingNotation, Move, Square};
use jadoube_words::{Label, Language, Manner, Part, Words};

fn state(table: &Table) -> &'static str {
    table.facts().exercise.expect("an exercise is open").state
}

/// What a sentence tells the player to type or press.
fn quoted(text: &str) -> Vec<&str> {
    text.split(['«', '»', '„', '“', '"']).skip(1).step_by(2).map(str::trim).collect()
}

/// One step of a lesson, done the way that the lesson itself says.
struct Pupil<'a> {
    table: &'a mut Table,
    words: Words,
    manner: Manner,
    step: &'a Step,
    how: Option<String>,
}

impl Pupil<'_> {
    fn touch(&mut self, square: Square) {
        let name = square.to_string();
        if self.manner == Manner::Lines {
            self.table.accepts(&name)
        } else {
            self.table.tap(&name)
        };
    }

    fn press(&mut self, name: &str) {
        let shown = |control: &jadoube_app::Control| {
            if self.manner == Manner::Reader { control.spoken.clone() } else { control.label.clone() }
        };
        let control = self.table.controls().into_iter().find(|control| shown(control) == name);
        self.table.activate(&control.unwrap_or_else(|| panic!("no button is called {name}")));
    }

    fn give(&mut self, text: &str) {
        if self.manner == Manner::Lines { _ = self.table.accepts(text) } else { self.press(text) }
    }

    fn play(&mut self, played: Move) {
        if self.manner == Manner::Lines || played.promotion.is_some() {
            self.table.accepts(&played.uci(CastlingNotation::Standard));
        } else {
            self.table.drag(&played.from.to_string(), &played.to.to_string());
        }
        self.table.settle();
    }

    /// False if the step has no wrong try.
    fn err(&mut self) -> bool {
        match &self.step.goal {
            Goal::Touch(right) | Goal::Gather(right) => {
                self.touch((BitBoard::FULL - *right).next_square().unwrap())
            }
            Goal::Answer { choices, right } => {
                self.give(&self.words.reply(*choices.iter().find(|it| *it != right).unwrap()))
            }
            Goal::Ask(_) => return false,
            _ => {
                let mut moves = self.step.game.now().moves().into_iter();
                let Some(wrong) =
                    moves.find(|&it| matches!(self.step.judge(&self.step.game, it), Ruling::Wrong(_)))
                else {
                    return false;
                };
                self.play(wrong);
            }
        }
        true
    }

    fn solve(&mut self) {
        let how = self.how.take().unwrap_or_default();
        match &self.step.goal {
            _ if self.manner == Manner::Lines && !how.is_empty() => self.give(quoted(&how)[0]),
            Goal::Touch(right) => self.touch(right.next_square().unwrap()),
            Goal::Gather(right) => right.into_iter().for_each(|square| self.touch(square)),
            Goal::Answer { right, .. } => self.give(&self.words.reply(*right)),
            Goal::Ask(_) => quoted(&how).into_iter().for_each(|name| self.press(name)),
            _ => {
                let solution = self.step.solution(&self.step.game).unwrap();
                solution
                    .into_iter()
                    .filter(|it| it.piece.color == self.step.game.now().turn())
                    .for_each(|it| self.play(it));
            }
        }
    }
}

/// In lines each step first gets a wrong try, and with a screen reader none does.
fn take_the_course(language: Language, manner: Manner, keep: impl Fn(&[Step]) -> bool) {
    let words = Words::plain(language);
    let mut table = match manner {
        Manner::Lines => Table::in_lines(language.tag()),
        Manner::Reader => Table::new(language.tag()),
        Manner::Screen => {
            Table::with(language.tag(), |launch| launch.device.screen_reader = ScreenReader::Off)
        }
    };
    for (lesson, number) in lessons().iter().zip(1..).filter(|(lesson, _)| keep(&lesson.steps().unwrap())) {
        table.accepts(&format!("lesson {number}"));
        let (script, mut has_erred) = (words.lesson_script(lesson), false);
        for (index, step) in lesson.steps().unwrap().iter().enumerate() {
            let text = |part| script.passage(index, part).map(|passage| passage.text);
            if table.buttons() == [words.label(Label::StepContinue)] {
                table.tap("a1");
            }
            table.says(&text(Part::Do).unwrap());
            let board = step.game.now().setup().to_string();
            assert_eq!(table.facts().fen, board, "{} {index}", lesson.id);
            let mut pupil = Pupil { table: &mut table, words, manner, step, how: text(Part::How(manner)) };
            if manner == Manner::Lines && pupil.err() {
                has_erred = true;
                assert_eq!(
                    (state(pupil.table), pupil.table.facts().fen),
                    ("failed", board),
                    "{} {index}",
                    lesson.id
                );
            }
            pupil.solve();
            table.says(&text(Part::Done).unwrap_or_default());
        }
        assert!(
            [Label::LessonDone, Label::CourseDone].iter().any(|&it| table.said().contains(&words.label(it))),
            "{}",
            lesson.id
        );
        assert_eq!(state(&table), if has_erred { "failed" } else { "solved" }, "{}", lesson.id);
    }
}

#[test]
fn every_step_is_played_in_every_language_as_its_own_words_say() {
    let teaches_a_question = |steps: &[Step]| steps.iter().any(|step| matches!(step.goal, Goal::Ask(_)));
    for language in Language::ALL {
        take_the_course(language, Manner::Lines, |_| true);
        take_the_course(language, Manner::Reader, teaches_a_question);
    }
    take_the_course(Language::ALL[0], Manner::Screen, teaches_a_question);
}

#[test]
fn a_script_gets_through_a_lesson_with_hints_and_solutions_alone() {
    let mut table = Table::in_lines("en");
    table.accepts("lesson 4").accepts("hint").says("rook on a1").accepts("hint").says("a5");
    assert_eq!(state(&table), "open");
    for _ in 0..5 {
        table.accepts("solution");
    }
    assert_eq!(state(table.says("Lesson done.")), "failed");
    table.refuses("solution", "over").accepts("close");
    assert!(table.facts().exercise.is_none());
    table.accepts("lesson").says("Lesson 5");
    table.refuses(&format!("lesson {}", lessons().len() + 1), &lessons().len().to_string());
}

#[test]
fn a_wrong_try_is_told_what_is_wrong_with_it() {
    let mut table = Table::in_lines("en");
    table
        .accepts("lesson 1")
        .accepts("c2")
        .says("You touched c2. The square you want is further left and lower down.");
    table.accepts("lesson 4").accepts("Ra7").says("lower down").refuses("Rb2", "a rook");
    table.accepts("next").accepts("next").accepts("Rf8").says("2 more moves");
    table
        .accepts("lesson 15")
        .accepts("Ra7")
        .says("That move is not check.")
        .accepts("Ra8")
        .says("Checkmate.");
    table.accepts("lesson 25").accepts("next").refuses("Qxd5", "no move to play");
    table
        .accepts("lesson 26")
        .accepts("threats")
        .accepts("a3")
        .says("The black pawn on d4 would take your knight on c3: you would lose 3 points.");
    table.accepts("lesson 33").accepts("Nf6").says("The black pawn on g7 would take your knight on f6");
}

#[test]
fn named_squares_are_lit_and_spoken_as_the_player_chose() {
    let mut table = Table::new("fr");
    table.accepts("set letters anna").accepts("leçon 1").says("Touchez Anna 1");
    assert_eq!((table.status(), table.view.board.overlay.len()), ("Touchez a1, le coin en bas à gauche.", 1));
    table.accepts("heard ah non | anna un").says("Anna, Bella, César");
    assert!(table.view.board.overlay.is_empty());
}

#[test]
fn a_lesson_comes_back_at_its_step() {
    let mut table = Table::new("en");
    table.accepts("lesson 4").accepts("Ra5").settle().relaunch().says("step 2 of 5").says("rook on a5");
    table.accepts("Rf5").settle().says("Take the rook to c2");
}

fn drill(id: &str) -> Table {
    let mut table = Table::in_lines("en");
    table.accepts(&format!("drill {}", 1 + drills().iter().position(|drill| drill.id == id).unwrap()));
    table
}

fn play_out<'a>(table: &'a mut Table, moves: &str) -> &'a mut Table {
    moves.split(' ').for_each(|text| _ = table.accepts(text).settle());
    table
}

#[test]
fn a_drill_says_at_once_that_the_win_or_the_draw_is_gone_and_takes_the_move_back() {
    let mut table = drill("opposition");
    play_out(&mut table, "Kd5").says("The win is gone: your opponent holds the draw with king to d7.");
    assert_eq!((state(&table), table.moves().len()), ("failed", 0));
    play_out(&mut drill("straight-back"), "Kd1")
        .says("The draw is gone: your opponent wins with king to d3.");
    play_out(&mut drill("queen-corner"), "Qf7").says("The win is gone: it is a draw by stalemate.");
}

#[test]
fn a_drill_is_solved_by_any_way_that_works_and_survives_a_launch() {
    let mut table = drill("queen-corner");
    play_out(&mut table, "Kd5").relaunch().undo();
    assert_eq!(state(play_out(&mut table, "Kd5 Ke6")), "open");
    assert_eq!(state(play_out(&mut table, "Kf6 Qg7").says("Checkmate. Drill done.")), "solved");
    let mut table = drill("straight-back");
    while state(&table) == "open" {
        table.accepts("hint").settle().accepts("hint");
        let said = table.said();
        play_out(&mut table, &format!("K{}", &said[said.len() - 3..said.len() - 1]));
    }
    assert_eq!(state(table.says("A draw by stalemate")), "solved");
}

#[test]
fn a_drills_solution_is_there_to_step_through() {
    let mut table = drill("rook-edge");
    table.accepts("solution").settle().says("king to d6");
    assert_eq!(state(&table), "failed");
    table.accepts("next").says("black king").accepts("end").says("checkmate");
}

#[test]
fn a_quiz_counts_the_first_tries() {
    let mut table = Table::in_lines("fr");
    table.accepts("quiz 1");
    for round in 0..10 {
        let square: Square = table.status()[..2].parse().unwrap();
        let [right, wrong] =
            if BitBoard::LIGHT_SQUARES.has(square) { ["clair", "noire"] } else { ["foncée", "blanche"] };
        if round == 3 {
            table.accepts(wrong).says("pas la bonne réponse");
        }
        table.accepts(right);
    }
    table.says("Du premier coup : 9 sur 10.");
}

#[test]
fn moves_to_follow_reach_the_board_only_once_the_question_is_answered() {
    let mut table = Table::new("en");
    table.accepts("quiz 4").says("Starting position. White");
    assert!(table.moves().is_empty());
    assert_eq!(table.accepts("solution").moves().len(), 3);
}
