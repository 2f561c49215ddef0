//! What the search learns as it goes: which moves tend to work, and where the evaluation tends to err.

use super::exchange::{is_quiet, victim};
use crate::squares::role_on;
use jadoube_rules::raw::{Board, Move};
use jadoube_rules::{BitBoard, Color, Role, Square};

/// A kind of piece, of one colour, landing on a square.
#[derive(Clone, Copy)]
pub struct Step(u16);

impl Step {
    const COUNT: usize = Color::NUM * Role::NUM * Square::NUM;

    pub fn new(board: &Board, played: Move) -> Self {
        Self::of(board.side_to_move(), role_on(board, played.from), played.to)
    }

    pub fn of(color: Color, role: Role, to: Square) -> Self {
        Self((color as u16 * Role::NUM as u16 + role as u16) * Square::NUM as u16 + to as u16)
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn color_index(self) -> usize {
        self.index() / (Role::NUM * Square::NUM)
    }
}

/// What the merit of a quiet move depends on, beside the move.
#[derive(Clone, Copy)]
pub struct Scene {
    /// The moves that led here, the latest first.
    pub recent: [Option<Step>; 2],
    /// By the other side.
    pub attacked: BitBoard,
}

/// The squares, attacked or not.
const ENDS: usize = 2 * Square::NUM;
const MOST_MERIT: i32 = 16_384;
const CORRECTION_BITS: u32 = 14;
/// Corrections are kept in this fraction of a centipawn.
const CORRECTION_GRAIN: i32 = 128;

pub struct History {
    /// By side, origin and destination, and whether each of those is attacked.
    quiets: Vec<i16>,
    /// By an earlier step, then this one.
    sequels: Vec<i16>,
    /// By step and victim.
    captures: Vec<i16>,
    /// By a hash of some of the pieces.
    corrections: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self {
            quiets: vec![0; Color::NUM * ENDS * ENDS],
            sequels: vec![0; Step::COUNT * Step::COUNT],
            captures: vec![0; Step::COUNT * Role::NUM],
            corrections: vec![0; Color::NUM << CORRECTION_BITS],
        }
    }

    #[inline(always)]
    pub fn quiet_merit(&self, played: Move, step: Step, scene: Scene) -> i32 {
        let after =
            |earlier: Option<Step>| earlier.map_or(0, |earlier| self.sequels[sequel(earlier, step)].into());
        i32::from(self.quiets[quiet(played, step, scene)]) + after(scene.recent[0]) + after(scene.recent[1])
    }

    pub fn capture_merit(&self, step: Step, victim: Option<Role>) -> i32 {
        self.captures[capture(step, victim)].into()
    }

    /// Rewards the move that refuted a line, at the expense of those tried before it.
    pub fn learn(&mut self, board: &Board, best: Move, failed: &[Move], depth: i32, scene: Scene) {
        let reward = reward(depth);
        let best_is_quiet = is_quiet(board, best);
        for (played, change) in failed.iter().map(|&played| (played, -reward)).chain([(best, reward)]) {
            let step = Step::new(board, played);
            if !is_quiet(board, played) {
                nudge(&mut self.captures[capture(step, victim(board, played))], change);
            } else if best_is_quiet {
                self.learn_quiet(played, step, scene, change);
            }
        }
    }

    pub fn learn_quiet(&mut self, played: Move, step: Step, scene: Scene, change: i32) {
        nudge(&mut self.quiets[quiet(played, step, scene)], change);
        for earlier in scene.recent.into_iter().flatten() {
            nudge(&mut self.sequels[sequel(earlier, step)], change);
        }
    }

    /// By how much searches have beaten the evaluation in positions like this one.
    pub fn correction(&self, board: &Board) -> i32 {
        let sum: i32 = likenesses(board).into_iter().map(|index| i32::from(self.corrections[index])).sum();
        sum / (2 * CORRECTION_GRAIN)
    }

    pub fn correct(&mut self, board: &Board, error: i32, depth: i32) {
        let change = (error * depth * 2).clamp(-MOST_MERIT / 4, MOST_MERIT / 4);
        for index in likenesses(board) {
            nudge(&mut self.corrections[index], change);
        }
    }
}

/// The merit that a search of `depth` earns a move.
pub fn reward(depth: i32) -> i32 {
    (220 * depth - 120).min(1_800)
}

/// Moves `value` less as it nears the limit, so that old lessons fade.
fn nudge(value: &mut i16, change: i32) {
    *value += (change - i32::from(*value) * change.abs() / MOST_MERIT) as i16;
}

fn quiet(played: Move, step: Step, scene: Scene) -> usize {
    let end = |square: Square| usize::from(scene.attacked.has(square)) * Square::NUM + square as usize;
    (step.color_index() * ENDS + end(played.from)) * ENDS + end(played.to)
}

fn sequel(earlier: Step, step: Step) -> usize {
    earlier.index() * Step::COUNT + step.index()
}

fn capture(step: Step, victim: Option<Role>) -> usize {
    step.index() * Role::NUM + victim.unwrap_or(Role::King) as usize
}

/// Where to find positions with the same pawns, the same white pieces, and the same black pieces.
fn likenesses(board: &Board) -> [usize; 3] {
    let pawns = board.pieces(Role::Pawn);
    [pawns, board.colors(Color::White) - pawns, board.colors(Color::Black) - pawns].map(
        |BitBoard(squares)| {
            let hash =
                (squares ^ (squares >> 31)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CORRECTION_BITS);
            hash as usize * Color::NUM + board.side_to_move() as usize
        },
    )
}
