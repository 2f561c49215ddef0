//! Playing a move at a level.

use crate::search::{Candidate, Margins, Memory, Plan, Report};
use crate::{Chance, Evaluation, Level, Limits};
use jadoube_rules::{Game, Move, Position, Stage};
use std::collections::TryReserveError;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// The move that `level` plays. None if there is none, or once `cancel` is set.
///
/// The same seed gives the same move, unless the level's time runs out.
pub fn choose_move(game: &Game, level: Level, seed: u64, cancel: &AtomicBool) -> Option<Move> {
    let request = Request::new(game.stages(), level, seed);
    let report = Engine::for_level(level).think(&request, cancel, |_| {})?;
    (!cancel.load(Ordering::Relaxed)).then(|| report.best())
}

/// A position to think about, and how.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// The game so far. The last stage is searched.
    pub stages: &'a [Stage],
    /// The moves to choose among; all of them if empty.
    pub moves: &'a [Move],
    pub level: Level,
    pub evaluation: Evaluation,
    pub margins: Margins,
    /// How many of the best moves get a score and a line.
    pub lines: usize,
    pub limits: Limits,
    /// None for the best move found, with nothing left to chance.
    pub seed: Option<u64>,
    /// Time limits count from here.
    pub started: Instant,
}

impl<'a> Request<'a> {
    /// As `level` plays in the app, starting now.
    pub fn new(stages: &'a [Stage], level: Level, seed: u64) -> Self {
        Self {
            stages,
            moves: &[],
            level,
            evaluation: Evaluation::Features,
            margins: Margins::Strongest,
            lines: 1,
            limits: level.limits(),
            seed: Some(seed),
            started: Instant::now(),
        }
    }

    /// The best move within `limits`, at full strength, starting now.
    pub fn best(stages: &'a [Stage], limits: Limits) -> Self {
        Self { evaluation: Evaluation::Network, limits, seed: None, ..Self::new(stages, Level::MAX, 0) }
    }
}

/// A search that remembers what it learnt from one move to the next.
pub struct Engine {
    memory: Memory,
}

impl Engine {
    /// With a transposition table of `megabytes`.
    pub fn new(megabytes: usize) -> Self {
        Self { memory: Memory::new(megabytes) }
    }

    /// With as much memory as `level` has in the app.
    pub fn for_level(level: Level) -> Self {
        Self::new(if level >= Level::HARD { 4 } else { 1 })
    }

    /// Forgets everything, and takes a table of `megabytes`. Nothing changes if the memory cannot be had.
    pub fn resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.memory.resize(megabytes)
    }

    /// For searches with the network. With more than one thread, they are no longer repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        self.memory.set_helpers(threads.saturating_sub(1));
    }

    pub fn forget(&mut self) {
        self.memory.clear();
    }

    /// Searches until a limit is met or `stop` is set, telling `progress` of each depth.
    ///
    /// However early it stops there is a move, unless the position has none.
    pub fn think(
        &mut self,
        request: &Request,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Report),
    ) -> Option<Report> {
        let position = request.stages.last()?.position()?;
        let mut candidates: Vec<Candidate> = position
            .legal_moves()
            .into_iter()
            .filter(|legal| request.moves.is_empty() || request.moves.contains(legal))
            .map(|legal| Candidate::new(legal.raw()))
            .collect();
        if candidates.is_empty() {
            return None;
        }
        let mut limits = request.limits;
        if let Some(mut chance) = request.seed.map(Chance::new) {
            leave_to_chance(&mut candidates, position, request.level, &mut chance);
            limits = limits.and(haste(request.level, &mut chance));
        }
        let plan = Plan {
            stages: request.stages,
            position,
            method: request.level.style().method,
            evaluation: request.evaluation,
            margins: request.margins,
            lines: request.lines,
            sure_mates: if request.seed.is_some() && request.level >= Level::MEDIUM { 2 } else { 0 },
            limits,
            started: request.started,
        };
        Some(self.memory.search(plan, candidates, stop, &mut progress))
    }
}

fn leave_to_chance(candidates: &mut Vec<Candidate>, position: &Position, level: Level, chance: &mut Chance) {
    chance.shuffle(candidates);
    if chance.below(100) < level.style().random_percent {
        candidates.truncate(1);
    }
    let mut whim = level.style().whim.max(opening_whim(position, level));
    // Nobody enjoys watching a won ending being fumbled for fifty moves.
    if position.board().colors(!position.turn()).len() == 1 {
        whim /= 16;
    }
    for candidate in candidates {
        candidate.liking = chance.below(whim as usize + 1) as i32;
    }
}

/// Now and then a weak level moves too quickly, and misses what it would usually see.
fn haste(level: Level, chance: &mut Chance) -> Limits {
    let style = level.style();
    let hasty = chance.below(100) < style.hasty_percent;
    style.limits.depth.filter(|_| hasty).map_or(Limits::NONE, |depth| Limits::depth(depth - 1))
}

/// Enough to vary the first moves among sound ones, and well short of a pawn.
fn opening_whim(position: &Position, level: Level) -> i32 {
    let moves = if level == Level::MAX { 3 } else { 8 };
    let opening = position.setup().move_number <= moves && position.board().occupied().len() >= 30;
    if opening { 24 } else { 0 }
}
