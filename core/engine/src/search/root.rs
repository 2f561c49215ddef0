//! Iterative deepening, and the choice among the first moves.

use super::tuning::Reductions;
use super::{Analysis, MAX_PLY, Method, Report, Search};
use crate::Score;
use crate::score::{INFINITE, MATE, is_mate};
use jadoube_rules::raw::{Board, Move};
use std::cmp::Reverse;

/// A move that could be played now.
#[derive(Clone)]
pub(crate) struct Candidate {
    first: Move,
    /// Centipawns added to its score when choosing, which is how play varies.
    pub liking: i32,
    /// With the liking. Known only once it has been the best.
    score: i32,
    line: Vec<Move>,
    nodes: u64,
}

impl Candidate {
    pub fn new(first: Move) -> Self {
        Self { first, liking: 0, score: 0, line: vec![first], nodes: 0 }
    }
}

/// No liking outweighs a mate, or makes one longer.
fn shifted(score: i32, by: i32) -> i32 {
    if is_mate(score) { score } else { score + by }
}

impl Search<'_> {
    /// The first candidate that mates soonest, if one does within `longest` moves. Otherwise all of them.
    pub(super) fn narrow_to_mate(&mut self, candidates: Vec<Candidate>, longest: u32) -> Vec<Candidate> {
        let board = self.position.board();
        let mate = (1..=longest).find_map(|moves| {
            candidates.iter().find(|candidate| self.forces_mate(board, candidate.first, moves))
        });
        match mate {
            Some(mate) => vec![Candidate::new(mate.first)],
            None => candidates,
        }
    }

    pub(super) fn deepen(
        &mut self,
        mut candidates: Vec<Candidate>,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let board = self.position.board();
        let deepest = self.limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 20);
        self.frames[0].eval = (!super::in_check(board)).then(|| self.evaluate(board));
        candidates[0].score = self.evaluate(board) + candidates[0].liking;
        self.lines = self.lines.clamp(1, candidates.len());
        let mut completed = 0;
        while completed < deepest {
            self.depth = completed as i32 + 1;
            self.find_lines(board, &mut candidates);
            if self.stopped {
                break;
            }
            completed += 1;
            progress(&self.report(&candidates, completed));
            if self.has_seen_enough(&candidates) {
                break;
            }
        }
        self.report(&candidates, completed)
    }

    /// Brings the best candidates to the front, in order: the best of all, then the best of the rest, and so on.
    fn find_lines(&mut self, board: &Board, candidates: &mut Vec<Candidate>) {
        // Scores of two depths cannot be ranked together, so several lines go deeper all together or not at all.
        let before = (self.lines > 1 && self.depth > 1).then(|| candidates.clone());
        for line in 0..self.lines {
            self.aspire(board, &mut candidates[line..]);
            if self.stopped {
                break;
            }
        }
        match before {
            _ if !self.stopped => candidates[..self.lines].sort_by_key(|candidate| Reverse(candidate.score)),
            Some(before) => *candidates = before,
            None => {}
        }
    }

    fn has_seen_enough(&self, candidates: &[Candidate]) -> bool {
        let best = &candidates[0];
        // The selective search needs spare depth to be sure of passing over no shorter mate.
        let has_covered = |plies: i32| self.depth >= 2 * plies + 8;
        let is_settled = |line: &Candidate| is_mate(line.score) && has_covered(MATE - line.score.abs());
        if self.limits.depth.is_none() && candidates[..self.lines].iter().all(is_settled) {
            return true;
        }
        if let Some(plies) = self.limits.mate.map(|moves| 2 * moves.min(MAX_PLY as u32) as i32)
            && (has_covered(plies) || best.score >= MATE - plies)
        {
            return true;
        }
        self.limits.usual_time.is_some_and(|usual| {
            // The more of the effort went to the best move, the more easily the others were refuted.
            let share = best.nodes as f64 / self.nodes as f64;
            candidates.len() == 1
                || self.started.elapsed().as_secs_f64() >= usual.as_secs_f64() * (1.5 - share)
        })
    }

    /// Searches in a narrow window around the last score, and widens it until the score falls inside.
    fn aspire(&mut self, board: &Board, candidates: &mut [Candidate]) {
        let mut margin = if self.depth >= 4 { self.tuning.aspiration } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (candidates[0].score - margin, candidates[0].score + margin);
        loop {
            let score = self.rank(board, candidates, alpha.max(-INFINITE), beta.min(INFINITE));
            if self.stopped || (alpha < score && score < beta) {
                return;
            }
            margin *= 2;
            if score <= alpha {
                alpha = score - margin;
            } else {
                beta = score + margin;
            }
        }
    }

    /// Brings the best candidate to the front.
    fn rank(&mut self, board: &Board, candidates: &mut [Candidate], mut alpha: i32, beta: i32) -> i32 {
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let candidate = &mut candidates[index];
            let (liking, nodes_before) = (candidate.liking, self.nodes);
            let (low, high) = (shifted(alpha, -liking), shifted(beta, -liking));
            let score = shifted(self.try_first_move(board, candidate.first, index, low, high), liking);
            candidate.nodes += self.nodes - nodes_before;
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.extend_line(0, candidate.first);
                candidate.score = score;
                // A move that overshoots the window comes with no answer, so its last line is kept.
                if score < beta {
                    candidate.line.clone_from(&self.frames[0].line);
                }
                candidates[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    fn try_first_move(&mut self, board: &Board, first: Move, index: usize, alpha: i32, beta: i32) -> i32 {
        let next = self.play(board, first, 0);
        let depth = self.depth - 1;
        let score = if self.method == Method::Selective {
            let late = index > 2 && super::exchange::is_quiet(board, first) && !super::in_check(&next);
            let reduction = if late {
                self.tuning.reductions.of_place(self.depth, index) / Reductions::PLY - 1
            } else {
                0
            };
            self.scout(&next, (alpha, beta), depth, 1, (index > 0).then_some(reduction), false)
        } else {
            self.scout_full_width(&next, alpha, beta, depth, 1, index == 0)
        };
        self.take_back();
        score
    }

    fn report(&self, candidates: &[Candidate], depth: u32) -> Report {
        let Analysis { score, line } = self.analysis(&candidates[0]);
        let scored = if depth == 0 { 1 } else { self.lines };
        Report {
            depth,
            score,
            line,
            alternatives: candidates[1..scored].iter().map(|candidate| self.analysis(candidate)).collect(),
            nodes: self.nodes + self.others_nodes,
            elapsed: self.started.elapsed(),
        }
    }

    fn analysis(&self, candidate: &Candidate) -> Analysis {
        let mut position = self.position.clone();
        let line = candidate.line.iter().map_while(|&raw| {
            let played = position.describe(raw)?;
            position = position.after(played);
            Some(played)
        });
        Analysis {
            score: Score::from_search(shifted(candidate.score, -candidate.liking)),
            line: line.collect(),
        }
    }
}
