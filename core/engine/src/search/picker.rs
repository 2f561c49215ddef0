//! Hands out moves, the most promising first, generating each kind only when it is needed.

use super::Search;
use super::exchange::{is_quiet, victim, wins_at_least, worth};
use super::history::Step;
use crate::squares::checking_squares;
use jadoube_rules::raw::{self, Board, Move};
use jadoube_rules::{BitBoard, Rank, Role, Square};

/// Lifts a move above, or sinks it below, any merit that history gives.
const TIER: i32 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Ranked {
    played: Move,
    merit: i32,
    /// A quiet move that gives no check.
    idle: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Remembered,
    ListCaptures,
    Captures,
    /// Quiet moves, then captures that lose material.
    Rest,
}

pub struct Picker {
    phase: Phase,
    remembered: Option<Move>,
    ply: usize,
    with_idle_moves: bool,
    with_losing_captures: bool,
}

/// Whether the move is one that following exchanges tries: a capture or a new queen that loses no material.
pub fn is_sound_capture(board: &Board, played: Move) -> bool {
    !is_quiet(board, played) && is_sound(board, played)
}

/// Whether the move is a capture or a promotion that comes out ahead.
pub fn is_winning_capture(board: &Board, played: Move) -> bool {
    wins_at_least(board, played, 1)
}

fn is_sound(board: &Board, played: Move) -> bool {
    played.promotion.is_none_or(|role| role == Role::Queen) && wins_at_least(board, played, 0)
}

impl Picker {
    /// Every legal move, starting with the one that the table remembers.
    pub fn all(remembered: Option<Move>, ply: usize) -> Self {
        Self { phase: Phase::Remembered, remembered, ply, with_idle_moves: true, with_losing_captures: true }
    }

    /// The captures and promotions to a queen that lose no material.
    pub fn sound_captures(ply: usize) -> Self {
        Self { with_idle_moves: false, with_losing_captures: false, ..Self::all(None, ply) }
    }

    /// From now on, the only quiet moves are checks.
    pub fn skip_idle_moves(&mut self, search: &mut Search) {
        if self.with_idle_moves && self.phase == Phase::Rest {
            search.frames[self.ply].moves.retain(|ranked| !ranked.idle);
        }
        self.with_idle_moves = false;
    }

    pub fn next(&mut self, search: &mut Search, board: &Board) -> Option<Move> {
        if self.phase == Phase::Remembered {
            self.phase = Phase::ListCaptures;
            if self.remembered.is_some_and(|played| board.is_legal(played)) {
                return self.remembered;
            }
        }
        if self.phase == Phase::ListCaptures {
            self.phase = Phase::Captures;
            self.list_captures(search, board);
        }
        if self.phase == Phase::Captures {
            let moves = &mut search.frames[self.ply].moves;
            while let Some(index) = best_index(moves).filter(|&index| moves[index].merit > -TIER / 2) {
                if is_sound(board, moves[index].played) {
                    return Some(moves.swap_remove(index).played);
                }
                moves[index].merit -= TIER;
            }
            if !self.with_losing_captures {
                return None;
            }
            self.phase = Phase::Rest;
            self.list_quiets(search, board);
        }
        let moves = &mut search.frames[self.ply].moves;
        best_index(moves).map(|index| moves.swap_remove(index).played)
    }

    fn list_captures(&self, search: &mut Search, board: &Board) {
        let moves = &mut search.frames[self.ply].moves;
        moves.clear();
        let targets = CaptureTargets::new(board);
        board.generate_moves(|mut batch| {
            batch.to &= targets.of(batch.piece);
            for played in batch.into_iter().filter(|&played| Some(played) != self.remembered) {
                let taken = victim(board, played);
                let gain = taken.map_or(0, worth) + played.promotion.map_or(0, worth);
                let step = Step::of(board.side_to_move(), batch.piece, played.to);
                let merit =
                    16 * gain - 64 * batch.piece as i32 + search.history.capture_merit(step, taken) / 2;
                moves.push(Ranked { played, merit, idle: false });
            }
            false
        });
    }

    fn list_quiets(&self, search: &mut Search, board: &Board) {
        let scene = search.scene(self.ply);
        let frame = &mut search.frames[self.ply];
        let us = board.side_to_move();
        let targets = CaptureTargets::new(board);
        let their_pawns = board.colored_pieces(!us, Role::Pawn).into_iter();
        let harried = their_pawns.fold(BitBoard::EMPTY, |all, pawn| all | raw::get_pawn_attacks(pawn, !us));
        board.generate_moves(|mut batch| {
            let checks = checking_squares(board, batch.piece);
            batch.to -= targets.of(batch.piece);
            if !self.with_idle_moves {
                batch.to &= checks;
            }
            let danger = |square| if harried.has(square) && batch.piece != Role::Pawn { 8_000 } else { 0 };
            for played in batch.into_iter().filter(|&played| Some(played) != self.remembered) {
                let merit = if Some(played) == frame.killer {
                    TIER
                } else {
                    let step = Step::of(us, batch.piece, played.to);
                    search.history.quiet_merit(played, step, scene) + danger(played.from) - danger(played.to)
                };
                frame.moves.push(Ranked { played, merit, idle: !checks.has(played.to) });
            }
            false
        });
    }
}

fn best_index(moves: &[Ranked]) -> Option<usize> {
    // One integer for merit and place, so that finding the greatest needs no branch.
    let keys = moves.iter().enumerate().map(|(index, ranked)| ranked.merit << 8 | index as i32);
    keys.max().map(|key| (key & 0xFF) as usize)
}

/// The squares on which a move is not quiet.
struct CaptureTargets {
    for_pieces: BitBoard,
    for_pawns: BitBoard,
}

impl CaptureTargets {
    fn new(board: &Board) -> Self {
        let us = board.side_to_move();
        let passed_over = |file| Square::new(file, Rank::Sixth.relative_to(us)).bitboard();
        let en_passant = board.en_passant().map_or(BitBoard::EMPTY, passed_over);
        let for_pieces = board.colors(!us);
        Self { for_pieces, for_pawns: for_pieces | en_passant | Rank::Eighth.relative_to(us).bitboard() }
    }

    fn of(&self, role: Role) -> BitBoard {
        if role == Role::Pawn { self.for_pawns } else { self.for_pieces }
    }
}

/// The first moves that were tried in a position, to no avail.
pub struct Tried {
    moves: [Move; 24],
    count: usize,
}

impl Default for Tried {
    fn default() -> Self {
        Self { moves: [Move { from: Square::A1, to: Square::A1, promotion: None }; _], count: 0 }
    }
}

impl Tried {
    pub fn push(&mut self, played: Move) {
        if let Some(place) = self.moves.get_mut(self.count) {
            *place = played;
            self.count += 1;
        }
    }
}

impl Search<'_> {
    /// Has `best` tried sooner from now on, and the `failed` moves later.
    pub(super) fn learn_refutation(
        &mut self,
        board: &Board,
        best: Move,
        failed: &Tried,
        depth: i32,
        ply: usize,
    ) {
        if is_quiet(board, best) {
            self.frames[ply].killer = Some(best);
        }
        self.history.learn(board, best, &failed.moves[..failed.count], depth, self.scene(ply));
    }
}
