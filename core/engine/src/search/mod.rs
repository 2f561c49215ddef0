//! Looking ahead. `root` deepens one ply at a time, and hands each move to `selective` or
//! `full_width`, which both end in `quiescence`.

mod exchange;
mod full_width;
mod history;
mod memory;
mod node;
mod picker;
mod quiescence;
mod report;
mod root;
mod selective;
mod short_mate;
mod shortcuts;
mod table;
mod trail;
mod tuning;

use crate::network::Network;
use crate::{Evaluation, Limits};
use history::{History, Scene, Step};
use jadoube_rules::raw::{Board, Move};
use jadoube_rules::{BitBoard, Position};
pub(crate) use memory::{Memory, Plan};
use picker::Ranked;
pub use picker::{is_sound_capture, is_winning_capture};
pub use report::{Analysis, Report};
pub(crate) use root::Candidate;
pub(crate) use short_mate::mating_check;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;
use table::Table;
use trail::Trail;
pub use tuning::Margins;
use tuning::Tuning;

/// The nodes between two looks at the clock and at the other threads.
const POLL_NODES: u64 = 512;
const MAX_PLY: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Every line to the same depth, and not a ply more.
    Glance,
    /// Every line to the same depth, then exchanges to their end.
    FullWidth,
    /// Promising lines deeper, and poor ones hardly at all.
    Selective,
}

/// What the search holds for one ply of the line that it is in.
#[derive(Clone, Default)]
struct Frame {
    /// The move being tried. None for a pass.
    step: Option<Step>,
    /// The same move, if it is quiet.
    quiet: Option<Move>,
    /// The squares that the other side attacks. Empty without [`Tuning::refinements`].
    attacked: BitBoard,
    /// None in check.
    eval: Option<i32>,
    /// The last quiet move that refuted a line at this ply.
    killer: Option<Move>,
    /// A move to leave out, while asking whether it is the only good one.
    excluded: Option<Move>,
    moves: Vec<Ranked>,
    line: Vec<Move>,
}

struct Search<'a> {
    table: &'a Table,
    history: &'a mut History,
    network: &'a mut Network,
    position: &'a Position,
    trail: Trail,
    frames: Vec<Frame>,
    method: Method,
    evaluation: Evaluation,
    tuning: &'static Tuning,
    lines: usize,
    limits: Limits,
    started: Instant,
    stop: &'a AtomicBool,
    /// Once set, every score returned is meaningless and none is kept.
    stopped: bool,
    nodes: u64,
    /// Each thread adds its own, [`POLL_NODES`] at a time.
    all_nodes: &'a AtomicU64,
    others_nodes: u64,
    /// Of the iteration under way.
    depth: i32,
}

impl Search<'_> {
    /// Plays a move, which [`Self::take_back`] must undo.
    fn play(&mut self, board: &Board, played: Move, ply: usize) -> Board {
        self.frames[ply].step = Some(Step::new(board, played));
        self.frames[ply].quiet = Some(played).filter(|&played| exchange::is_quiet(board, played));
        self.frames[ply + 1].line.clear();
        let mut next = board.clone();
        next.play_unchecked(played);
        self.trail.push(&next);
        self.count_node();
        next
    }

    fn take_back(&mut self) {
        self.trail.pop();
    }

    fn evaluate(&mut self, board: &Board) -> i32 {
        self.evaluation.of(board, self.network)
    }

    fn count_node(&mut self) {
        self.nodes += 1;
        // A node limit spares the first ply, so that there is always a score.
        self.stopped |=
            self.depth > 1 && self.limits.nodes.is_some_and(|most| self.nodes + self.others_nodes >= most);
        if self.nodes.is_multiple_of(POLL_NODES) {
            self.others_nodes =
                self.all_nodes.fetch_add(POLL_NODES, Ordering::Relaxed) + POLL_NODES - self.nodes;
            self.stopped |= self.stop.load(Ordering::Relaxed)
                || self.limits.time.is_some_and(|most| self.started.elapsed() >= most);
        }
    }

    fn scene(&self, ply: usize) -> Scene {
        let recent = [1, 2].map(|back| self.frames[ply.checked_sub(back)?].step);
        Scene { recent, attacked: self.frames[ply].attacked }
    }

    /// Makes `best`, and the line found after it, the line of `ply`.
    fn extend_line(&mut self, ply: usize, best: Move) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.push(best);
            frame.line.extend_from_slice(&next.line);
        }
    }
}

fn in_check(board: &Board) -> bool {
    !board.checkers().is_empty()
}

fn can_move(board: &Board) -> bool {
    board.generate_moves(|_| true)
}
