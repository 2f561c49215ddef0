//! A position in the selective search, and how much of its time each move there deserves.

use super::exchange::{is_quiet, wins_at_least};
use super::table::Finding;
use super::tuning::{Reductions, Tuning};
use crate::squares::checks_directly;
use jadoube_rules::raw::{Board, Move};

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub board: &'a Board,
    pub tuning: &'a Tuning,
    pub depth: i32,
    pub ply: usize,
    /// On the line expected to be played, where an exact score is wanted.
    pub principal: bool,
    /// Some move is expected to refute the line that led here.
    pub expects_cut: bool,
    /// None in check.
    pub eval: Option<i32>,
    /// Better than at this side's last turn.
    pub improving: bool,
    pub known: Option<Finding>,
}

/// In these, `merit` is the history of a quiet move, and None for any other.
impl Node<'_> {
    pub fn has_tried_enough_quiets(&self, tried: usize, alpha: i32) -> bool {
        let depth = self.depth;
        let enough = (4 + depth * depth) / if self.improving { 1 } else { 2 };
        let futile = |eval: i32| {
            let reduced = (depth - self.tuning.reductions.of_place(depth, tried) / Reductions::PLY).max(0);
            let [gain, per_ply] = self.tuning.quiet_gain;
            reduced <= 6 && eval + gain + per_ply * reduced <= alpha
        };
        self.eval.is_some_and(|eval| tried as i32 > enough || futile(eval))
    }

    pub fn looks_hopeless(&self, played: Move, merit: Option<i32>) -> bool {
        let depth = self.depth;
        match merit {
            // A check that gives up material is how most combinations begin.
            _ if depth > 8 || depth > 2 && checks_directly(self.board, played) => false,
            Some(merit) => {
                depth <= 3 && merit < -4_000 * depth || !wins_at_least(self.board, played, -50 * depth)
            }
            None => !wins_at_least(self.board, played, -95 * depth),
        }
    }

    pub fn reduction(&self, tried: usize, merit: Option<i32>, gives_check: bool) -> i32 {
        if self.depth < 3 || tried <= usize::from(self.principal) {
            return 0;
        }
        let reductions = &self.tuning.reductions;
        let only_if = |holds: bool, parts: i32| i32::from(holds) * parts;
        let plies = i32::from(self.expects_cut) - i32::from(self.principal) - i32::from(gives_check);
        let usual = reductions.of_place(self.depth, tried) + plies * Reductions::PLY;
        let parts = merit.map_or(usual - Reductions::PLY, |merit| {
            let remembered = self.known.and_then(|known| known.best);
            let passes_up_capture = remembered.is_some_and(|best| !is_quiet(self.board, best));
            usual
                + only_if(!self.improving, reductions.not_improving)
                + only_if(passes_up_capture, reductions.instead_of_capture)
                - merit / reductions.merit_step * reductions.merit
        });
        parts.div_euclid(Reductions::PLY)
    }
}
