//! The search at full strength: principal variation search, which spends its time on the lines that matter.

use super::exchange::is_quiet;
use super::history::{Step, reward};
use super::node::Node;
use super::picker::{Picker, Tried};
use super::table::{Bound, Finding};
use super::tuning::Refinements;
use super::{MAX_PLY, Search, in_check};
use crate::score::{DRAW, INFINITE, is_mate, mated_at};
use crate::squares::{attacked_squares, checks_directly};
use jadoube_rules::raw::{Board, Move};

impl Search<'_> {
    /// The score of the move that led to `next`.
    ///
    /// A move with a `reduction` is expected to be no better than `alpha`, and is first put to cheaper tests.
    pub(super) fn scout(
        &mut self,
        next: &Board,
        (alpha, beta): (i32, i32),
        mut depth: i32,
        ply: usize,
        reduction: Option<i32>,
        expects_cut: bool,
    ) -> i32 {
        let principal = beta - alpha > 1;
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction).max(1);
            if reduced < depth {
                let score = -self.selective(next, -alpha - 1, -alpha, reduced, ply, true);
                if score <= alpha {
                    return score;
                }
                let surprises = |refined: &Refinements| score > alpha + refined.surprise + 2 * depth;
                depth += i32::from(ply > 1 && self.tuning.refinements.as_ref().is_some_and(surprises));
            }
            let score = -self.selective(next, -alpha - 1, -alpha, depth, ply, !expects_cut);
            if score <= alpha || !principal {
                return score;
            }
        }
        -self.selective(next, -beta, -alpha, depth, ply, !principal && !expects_cut)
    }

    /// The evaluation, mended by what searches have shown, and fading as the fiftieth move nears.
    pub(super) fn corrected(&self, board: &Board, eval: i32) -> i32 {
        eval * (256 - i32::from(board.halfmove_clock())) / 256 + self.history.correction(board)
    }

    pub(super) fn selective(
        &mut self,
        board: &Board,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
        expects_cut: bool,
    ) -> i32 {
        self.frames[ply].line.clear();
        if self.stopped || self.trail.is_as_good_as_drawn(board) || self.evaluation.knows_draw(board) {
            return DRAW;
        }
        let checked = in_check(board);
        if depth <= 0 && !checked || ply >= MAX_PLY {
            return self.quiesce(board, alpha, beta, ply);
        }
        let mut depth = depth.max(1);
        let principal = beta - alpha > 1;
        // No line from here can beat a mate already found nearer the root.
        let (alpha, beta) = (alpha.max(mated_at(ply)), beta.min(-mated_at(ply + 1)));
        if alpha >= beta {
            return alpha;
        }

        let whole = self.frames[ply].excluded.is_none();
        let known = self.table.get(board.hash(), ply);
        if let Some(known) = known
            && whole
            && !principal
            && known.depth >= depth
            && known.settles(alpha, beta)
            && board.halfmove_clock() < 90
        {
            return known.score;
        }
        // With no move to start from, a deep search would be slow: a shallower one will leave one.
        if depth >= 4 && (principal || expects_cut) && known.is_none_or(|known| known.best.is_none()) {
            depth -= 1;
        }

        let plain_eval = (!checked).then(|| known.map_or_else(|| self.evaluate(board), |known| known.eval));
        let eval = plain_eval.map(|eval| self.corrected(board, eval));
        self.frames[ply].eval = eval;
        self.frames[ply + 1].killer = None;
        let earlier = |back: usize| self.frames[ply.checked_sub(back)?].eval;
        let improving = eval > earlier(2).or_else(|| earlier(4));
        let tuning = self.tuning;
        let node = Node { board, tuning, depth, ply, principal, expects_cut, eval, improving, known };
        if whole && let Some(score) = self.foregone_score(node, beta) {
            return score;
        }
        if whole && let Some(refinements) = &tuning.refinements {
            self.frames[ply].attacked = attacked_squares(board);
            if let Some(score) = self.probable_score(node, refinements, beta) {
                return score;
            }
        }

        let (score, best) = self.try_moves(node, alpha, beta);
        if whole && !self.stopped {
            let bound = Bound::of(score, alpha, beta);
            let finding = Finding { best, score, bound, depth, eval: plain_eval.unwrap_or(0) };
            self.table.put(board.hash(), ply, finding);
            if best.is_none() && tuning.refinements.is_some() {
                self.reward_last_move(ply, depth);
            }
            if let Some(eval) = eval.filter(|_| best.is_none_or(|best| is_quiet(board, best))) {
                self.history.correct(board, finding.refine(eval) - eval, depth);
            }
        }
        score
    }

    /// For the quiet move that led to `ply`, where no good answer was found.
    fn reward_last_move(&mut self, ply: usize, depth: i32) {
        let before = &self.frames[ply - 1];
        if let Some((played, step)) = before.quiet.zip(before.step) {
            self.history.learn_quiet(played, step, self.scene(ply - 1), reward(depth) / 2);
        }
    }

    /// The best score, with its move if that beats `alpha`.
    fn try_moves(&mut self, node: Node, mut alpha: i32, beta: i32) -> (i32, Option<Move>) {
        let Node { board, depth, ply, .. } = node;
        let excluded = self.frames[ply].excluded;
        let scene = self.scene(ply);
        let (mut best, mut best_move) = (-INFINITE, None);
        let mut failed = Tried::default();
        let mut tried = 0;
        let mut picker = Picker::all(node.known.and_then(|known| known.best), ply);
        while let Some(played) = picker.next(self, board) {
            if Some(played) == excluded {
                continue;
            }
            let merit = is_quiet(board, played)
                .then(|| self.history.quiet_merit(played, Step::new(board, played), scene));
            // Nothing is pruned until some move is known to escape mate.
            if !is_mate(best) {
                if node.has_tried_enough_quiets(tried, alpha) {
                    picker.skip_idle_moves(self);
                    if merit.is_some() && !checks_directly(board, played) {
                        continue;
                    }
                }
                if node.looks_hopeless(played, merit) {
                    tried += 1;
                    continue;
                }
            }

            let mut extension = 0;
            if let Some((bar, others)) = self.test_singularity(node, played) {
                if self.stopped {
                    return (DRAW, None);
                } else if others < bar {
                    extension = 1 + i32::from(
                        !node.principal
                            && others < bar - self.tuning.doubly_singular_lead
                            && (ply as i32) < self.depth,
                    );
                } else if bar >= beta {
                    // Two moves refute the line, so one of them surely does.
                    return (bar, None);
                } else if node.known.is_some_and(|known| known.score >= beta) {
                    extension = -1;
                }
            }

            let next = self.play(board, played, ply);
            let reduction = (tried > 0).then(|| node.reduction(tried, merit, in_check(&next)));
            let score =
                self.scout(&next, (alpha, beta), depth - 1 + extension, ply + 1, reduction, node.expects_cut);
            self.take_back();
            if self.stopped {
                return (DRAW, None);
            }
            tried += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(played));
                if node.principal {
                    self.extend_line(ply, played);
                }
            }
            if score >= beta {
                self.learn_refutation(board, played, &failed, depth, ply);
                break;
            }
            failed.push(played);
        }
        match tried {
            0 if excluded.is_some() => (alpha, None),
            0 if in_check(board) => (mated_at(ply), None),
            0 => (DRAW, None),
            _ => (best, best_move),
        }
    }

    /// For the move that the table vouches for: a bar just under its score, and how the other moves do against it.
    fn test_singularity(&mut self, node: Node, played: Move) -> Option<(i32, i32)> {
        let Node { board, depth, ply, .. } = node;
        let known = node.known.filter(|known| depth >= 6 && known.best == Some(played))?;
        let trusted = known.depth >= depth - 3 && known.bound != Bound::AtMost && !is_mate(known.score);
        if !trusted || ply as i32 >= 2 * self.depth {
            return None;
        }
        let bar = known.score - self.tuning.singular_lead * depth / 16;
        self.frames[ply].excluded = Some(played);
        let others = self.selective(board, bar - 1, bar, (depth - 1) / 2, ply, node.expects_cut);
        self.frames[ply].excluded = None;
        Some((bar, others))
    }
}
