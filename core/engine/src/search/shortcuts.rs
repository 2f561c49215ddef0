//! Scoring a position of the selective search without trying all its moves.

use super::Search;
use super::exchange::wins_at_least;
use super::node::Node;
use super::picker::Picker;
use super::table::{Bound, Finding};
use super::tuning::Refinements;
use crate::score::{DRAW, is_mate};
use jadoube_rules::Role;

impl Search<'_> {
    /// A score, if the position is so good that its moves need not be tried.
    pub(super) fn foregone_score(&mut self, node: Node, beta: i32) -> Option<i32> {
        let Node { board, depth, ply, .. } = node;
        let eval = node.eval.filter(|_| !node.principal && !is_mate(beta))?;
        let eval = node.known.map_or(eval, |known| known.refine(eval));

        // Reverse futility: too far ahead to be caught in the plies left. The square lets sacrifices be seen.
        let [lead, per_ply, per_square] = self.tuning.safe_lead;
        let margin = lead + per_ply * (depth - i32::from(node.improving)) + per_square * depth * depth;
        if depth <= 8 && eval - margin >= beta {
            return Some((eval + beta) / 2);
        }
        // Null move: ahead even after passing. With pawns alone, having to move may be the trouble.
        let pieces = board.colors(board.side_to_move()) - board.pieces(Role::Pawn);
        if depth >= 3 && eval >= beta && pieces.len() > 1 && self.frames[ply - 1].step.is_some() {
            let mut passed = board.null_move()?;
            passed.set_halfmove_clock(0);
            self.frames[ply].step = None;
            self.trail.push(&passed);
            // One ply at least, so that a quiet threat shows.
            let depth =
                (depth - 4 - depth / 4 - ((eval - beta) / self.tuning.lead_per_ply_of_pass).min(3)).max(1);
            let score = -self.selective(&passed, -beta, 1 - beta, depth, ply + 1, !node.expects_cut);
            self.take_back();
            return (score >= beta).then_some(if is_mate(score) { beta } else { score });
        }
        None
    }

    /// A score, if exchanges show the position to be so bad or so good that a whole search would surely agree.
    pub(super) fn probable_score(&mut self, node: Node, refinements: &Refinements, beta: i32) -> Option<i32> {
        let Node { board, depth, ply, .. } = node;
        let eval = node.eval.filter(|_| !node.principal && !is_mate(beta))?;
        if depth <= 3 && eval + refinements.hopeless_lag * depth < beta {
            return Some(self.quiesce(board, beta - 1, beta, ply)).filter(|&score| score < beta);
        }
        let bar = beta + refinements.probable_lead;
        if depth < 5
            || is_mate(bar)
            || node.known.is_some_and(|known| known.depth >= depth - 3 && known.score < bar)
        {
            return None;
        }
        let mut picker = Picker::sound_captures(ply);
        while let Some(played) = picker.next(self, board) {
            if !wins_at_least(board, played, bar - eval) {
                continue;
            }
            let next = self.play(board, played, ply);
            let mut score = -self.quiesce(&next, -bar, 1 - bar, ply + 1);
            if score >= bar {
                score = -self.selective(&next, -bar, 1 - bar, depth - 4, ply + 1, !node.expects_cut);
            }
            self.take_back();
            if self.stopped {
                return Some(DRAW);
            } else if score >= bar {
                let eval = node.known.map_or_else(|| self.evaluate(board), |known| known.eval);
                let finding =
                    Finding { best: Some(played), score, bound: Bound::AtLeast, depth: depth - 3, eval };
                self.table.put(board.hash(), ply, finding);
                return Some(score);
            }
        }
        None
    }
}
