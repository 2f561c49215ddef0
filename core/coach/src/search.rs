//! The engine's part of a review: a glance at each position, then a long look at the doubtful moves.
//!
//! The work is cut into pieces that depend on the game alone, each with a search of its own, so the number of
//! threads changes nothing.

use crate::analysis::{GameAnalysis, Lines, MoveAnalysis};
use crate::lookout::Lookout;
use crate::spread::spread;
use crate::{Puzzle, Verdict, chances};
use jadoube_engine::{Analysis, Score, analysis_threads};
use jadoube_rules::{Game, Move, Position, Reason as End, Stage};
use std::iter;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

/// The positions that one search glances at in a row.
const STRETCH: usize = 10;
/// For each position.
const GLANCE_NODES: u64 = 28_000;
/// For a position in which one side is winning anyway.
const PEEK_NODES: u64 = 8_000;
/// For each move of the game, a short one counting as 40 plies: pooled, and then shared among the doubtful ones.
const SPARE_NODES: u64 = 19_000;
const MOST_NODES: u64 = 130_000;
/// The loss of chances, at a glance, from which a move is doubtful.
const DOUBT: f32 = 0.03;
/// For what either side threatens around an error.
const THREAT_NODES: u64 = 5_000;
/// For each of the two lines of a move that is judged alone.
const SINGLE_NODES: u64 = 130_000;

/// Searches every move of `game`, telling `progress` how many steps are done, and of how many.
///
/// The same game always gives the same analysis. None for a free board, or once `cancel` is set.
pub fn analyse_game(
    game: &Game,
    cancel: &AtomicBool,
    progress: impl FnMut(usize, usize),
) -> Option<GameAnalysis> {
    analyse_game_on(analysis_threads(), game, cancel, progress)
}

/// As [`analyse_game`], on so many threads.
pub fn analyse_game_on(
    threads: usize,
    game: &Game,
    cancel: &AtomicBool,
    mut progress: impl FnMut(usize, usize),
) -> Option<GameAnalysis> {
    let (stages, count) = (game.stages(), game.moves().len());
    let mut done = 0;
    let mut advance = |steps: usize| {
        done += steps;
        progress(done, 2 * count + 1);
        (!cancel.load(Ordering::Relaxed)).then_some(())
    };

    let stretches: Vec<Range<usize>> =
        (0..stages.len()).step_by(STRETCH).map(|start| start..stages.len().min(start + STRETCH)).collect();
    let glance_at = |stretch: &Range<usize>| glances(game, stretch.clone(), cancel);
    let glances = spread(&stretches, threads, glance_at, |found| advance(found.len()))?.concat();

    let glanced: Vec<(usize, Lines)> = (game.moves().iter().zip(glances.windows(2)))
        .map(|(&played, pair)| Lines::new(pair[0].clone(), through(played, &pair[1])))
        .enumerate()
        .collect();
    let doubtful = glanced.iter().filter(|(_, lines)| lines.loss() >= DOUBT).count().max(1);
    let nodes = (SPARE_NODES * count.max(40) as u64 / (2 * doubtful as u64)).clamp(GLANCE_NODES, MOST_NODES);
    let settle = |(index, lines): &(usize, Lines)| -> Option<MoveAnalysis> {
        if lines.loss() < DOUBT {
            return Some(lines.written(None));
        }
        let lines = long_look(&stages[..=*index], game.moves()[*index], nodes, cancel)?;
        let is_mistake = Verdict::of(lines.loss()) >= Verdict::Mistake;
        let position = stages[*index].position().filter(|_| is_mistake);
        let puzzle = position.and_then(|position| Puzzle::compose(position, &lines.best, cancel));
        Some(lines.written(puzzle.map(|puzzle| puzzle.to_string())))
    };
    let moves = spread(&glanced, threads, settle, |_| advance(1))?;
    Some(GameAnalysis { moves, end: glances[count].score })
}

/// None if `played` is not legal in the last of `stages`, or once `cancel` is set.
pub fn analyse_move(stages: &[Stage], played: Move, cancel: &AtomicBool) -> Option<Lines> {
    long_look(stages, played, SINGLE_NODES, cancel)
}

fn long_look(stages: &[Stage], played: Move, nodes: u64, cancel: &AtomicBool) -> Option<Lines> {
    let (position, mut lookout) = (stages.last()?.position()?, Lookout::new(cancel));
    let actual = lookout.analyse(stages, &[played], nodes)?;
    let mut lines = Lines::new(lookout.analyse(stages, &[], nodes)?, actual);
    if Verdict::of(lines.loss()) > Verdict::Good {
        lookout.lengthen(position, &mut lines.best)?;
        lookout.lengthen(position, &mut lines.actual)?;
        let mut after_a_pass =
            |position: &Position| lookout.analyse(&[position.passed()?.into()], &[], THREAT_NODES);
        lines.threat = after_a_pass(position);
        lines.follow_up = after_a_pass(&position.after(lines.best.line[0]));
    }
    (!cancel.load(Ordering::Relaxed)).then_some(lines)
}

/// From the end, so that each search remembers what came of the move played.
fn glances(game: &Game, stretch: Range<usize>, cancel: &AtomicBool) -> Option<Vec<Analysis>> {
    let mut lookout = Lookout::new(cancel);
    let mut glances = Vec::new();
    for index in stretch.rev() {
        glances.push(if index == game.moves().len() {
            last_glance(game, &mut lookout)?
        } else {
            glance(&game.stages()[..=index], glances.last(), &mut lookout)?
        });
    }
    glances.reverse();
    Some(glances)
}

fn glance(stages: &[Stage], next: Option<&Analysis>, lookout: &mut Lookout) -> Option<Analysis> {
    let is_decided = |found: &Analysis| !(0.05..=0.95).contains(&chances(found.score));
    let peek = if next.is_none_or(is_decided) { lookout.analyse(stages, &[], PEEK_NODES) } else { None };
    peek.filter(is_decided).or_else(|| lookout.analyse(stages, &[], GLANCE_NODES))
}

/// A resignation or an agreement says nothing of the board, so that is searched like any other.
fn last_glance(game: &Game, lookout: &mut Lookout) -> Option<Analysis> {
    let position = game.now().position()?;
    let is_drawn = game.outcome().is_some_and(|outcome| {
        matches!(outcome.reason, End::Repetition | End::FiftyMoves | End::InsufficientMaterial)
    });
    let score = if position.is_checkmate() {
        Score::Mate(0)
    } else if is_drawn || !position.can_move() {
        Score::Centipawns(0)
    } else {
        return lookout.analyse(game.stages(), &[], GLANCE_NODES);
    };
    Some(Analysis { score, line: Vec::new() })
}

/// The analysis of `played`, from that of the position which it leads to.
fn through(played: Move, next: &Analysis) -> Analysis {
    let score = match next.score {
        Score::Centipawns(lead) => Score::Centipawns(-lead),
        Score::Mate(moves @ 1..) => Score::Mate(-moves),
        Score::Mate(moves) => Score::Mate(1 - moves),
    };
    Analysis { score, line: iter::once(played).chain(next.line.iter().copied()).collect() }
}
