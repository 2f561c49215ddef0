//! Following exchanges to their end, so that no position is judged in the middle of one.

use super::exchange::wins_at_least;
use super::picker::Picker;
use super::short_mate::mating_check;
use super::table::{Bound, Finding};
use super::{MAX_PLY, Method, Search, in_check};
use crate::score::{DRAW, is_mate, mated_at};
use jadoube_rules::raw::Board;

impl Search<'_> {
    pub(super) fn quiesce(&mut self, board: &Board, mut alpha: i32, beta: i32, ply: usize) -> i32 {
        if self.stopped || ply >= MAX_PLY {
            return self.evaluate(board);
        }
        // Only the selective search may take short cuts that change the score.
        let selective = self.method == Method::Selective;
        let known = if selective { self.table.get(board.hash(), ply) } else { None };
        if let Some(known) = known.filter(|known| beta - alpha == 1 && known.settles(alpha, beta)) {
            return known.score;
        }

        let checked = in_check(board);
        let plain_eval =
            if checked { 0 } else { known.map_or_else(|| self.evaluate(board), |known| known.eval) };
        let standing = if checked {
            mated_at(ply)
        } else if selective {
            let eval = self.corrected(board, plain_eval);
            known.map_or(eval, |known| known.refine(eval))
        } else {
            plain_eval
        };

        if selective
            && !checked
            && standing < beta
            && let Some(mate) = mating_check(board)
        {
            self.frames[ply + 1].line.clear();
            self.extend_line(ply, mate);
            return -mated_at(ply + 1);
        }

        let first_alpha = alpha;
        let (mut best, mut best_move) = (standing, None);
        let mut picker = if checked { Picker::all(None, ply) } else { Picker::sound_captures(ply) };
        while best < beta
            && let Some(played) = picker.next(self, board)
        {
            alpha = alpha.max(best);
            let is_far_behind = selective && !checked && standing + self.tuning.exchange_gain <= alpha;
            if is_far_behind && !wins_at_least(board, played, 1) {
                continue;
            }
            let next = self.play(board, played, ply);
            let is_drawn = self.trail.is_drawn(&next) || self.evaluation.knows_draw(&next);
            let score = if is_drawn { DRAW } else { -self.quiesce(&next, -beta, -alpha, ply + 1) };
            self.take_back();
            if self.stopped {
                return DRAW;
            }
            best = best.max(score);
            if score > alpha {
                best_move = Some(played);
                self.extend_line(ply, played);
            }
            if selective && !is_mate(best) {
                picker.skip_idle_moves(self);
            }
        }

        if selective {
            let bound = Bound::of(best, first_alpha, beta);
            self.table.put(
                board.hash(),
                ply,
                Finding { best: best_move, score: best, bound, depth: 0, eval: plain_eval },
            );
        }
        best
    }
}
