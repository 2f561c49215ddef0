//! The numbers of the selective search. Margins are in the centipawns of the evaluation that they go with.

use crate::Evaluation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margins {
    /// Those with which the levels were spaced and the human-like opponents rated.
    Settled,
    /// The best known for the evaluation.
    Strongest,
}

pub struct Tuning {
    /// Half the first window around the last score.
    pub aspiration: i32,
    /// The lead that cannot be lost: at once, for each ply left, and for the square of those.
    pub safe_lead: [i32; 3],
    /// The lead for which a pass is searched one ply less.
    pub lead_per_ply_of_pass: i32,
    /// The most that a quiet move can gain: at once, and for each ply left.
    pub quiet_gain: [i32; 2],
    /// The most that an even exchange can gain.
    pub exchange_gain: i32,
    /// How far the other moves must fall behind for one to be singular: sixteenths for each ply left.
    pub singular_lead: i32,
    /// How much further, for it to be searched two plies deeper.
    pub doubly_singular_lead: i32,
    pub reductions: Reductions,
    pub refinements: Option<Refinements>,
}

/// By how much the search of a late move is shortened, in parts of [`Reductions::PLY`].
pub struct Reductions {
    pub always: i32,
    pub not_improving: i32,
    /// The table's move takes something, and this one is quiet.
    pub instead_of_capture: i32,
    /// Taken off for each whole `merit_step` of a quiet move.
    pub merit: i32,
    pub merit_step: i32,
}

impl Reductions {
    pub const PLY: i32 = 1_150;

    /// For a move of which only the place in the order is known.
    pub fn of_place(&self, depth: i32, tried: usize) -> i32 {
        /// Sixteen times the binary logarithm, in integers so that every device plays alike.
        fn log(number: u32) -> i32 {
            let whole = number.max(1).ilog2();
            (16 * whole + ((number << 4 >> whole) & 15)) as i32
        }
        self.always + log(depth as u32) * log(tried as u32 + 1)
    }
}

/// What [`Margins::Settled`] does without.
pub struct Refinements {
    /// How far behind a side must be, for each ply left, to be allowed only exchanges.
    pub hopeless_lag: i32,
    /// The lead after a capture at which a shallow search is trusted.
    pub probable_lead: i32,
    /// By how much a reduced move must beat the best so far to be searched a ply deeper.
    pub surprise: i32,
}

const SETTLED: Tuning = Tuning {
    aspiration: 18,
    safe_lead: [10, 75, 12],
    lead_per_ply_of_pass: 200,
    quiet_gain: [110, 100],
    exchange_gain: 120,
    singular_lead: 32,
    doubly_singular_lead: 25,
    reductions: Reductions {
        always: 900,
        not_improving: Reductions::PLY,
        instead_of_capture: 0,
        merit: Reductions::PLY,
        merit_step: 8_000,
    },
    refinements: None,
};

const FOR_NETWORK: Tuning = Tuning {
    aspiration: 11,
    safe_lead: [5, 42, 4],
    lead_per_ply_of_pass: 120,
    quiet_gain: [70, 60],
    exchange_gain: 80,
    singular_lead: 20,
    doubly_singular_lead: 14,
    reductions: Reductions {
        always: 600,
        not_improving: 800,
        instead_of_capture: 600,
        merit: 150,
        merit_step: 1_024,
    },
    refinements: Some(Refinements { hopeless_lag: 190, probable_lead: 120, surprise: 35 }),
};

impl Tuning {
    pub fn of(evaluation: Evaluation, margins: Margins) -> &'static Self {
        match (evaluation, margins) {
            (Evaluation::Network, Margins::Strongest) => &FOR_NETWORK,
            _ => &SETTLED,
        }
    }
}
