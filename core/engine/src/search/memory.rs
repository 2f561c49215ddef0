//! What outlives a search, and the threads that share it.
//!
//! Helpers search the same position as the first thread, each drifting its own way. All that they give it is
//! what they leave in the table.

use super::history::History;
use super::table::Table;
use super::trail::Trail;
use super::tuning::{Margins, Tuning};
use super::{Candidate, Frame, MAX_PLY, Method, Report, Search};
use crate::network::Network;
use crate::{Evaluation, Limits};
use jadoube_rules::{Position, Stage};
use std::collections::TryReserveError;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    pub stages: &'a [Stage],
    pub position: &'a Position,
    pub method: Method,
    pub evaluation: Evaluation,
    pub margins: Margins,
    /// How many first moves get an exact score.
    pub lines: usize,
    /// A mate in so many moves is played whatever the limits.
    pub sure_mates: u32,
    pub limits: Limits,
    pub started: Instant,
}

pub(crate) struct Memory {
    table: Table,
    first: ThreadMemory,
    helpers: Vec<ThreadMemory>,
    /// Whether it holds anything, which only a selective search with the same evaluation may inherit.
    filled_by: Option<(Method, Evaluation)>,
}

struct ThreadMemory {
    history: History,
    network: Network,
}

impl Memory {
    pub fn new(megabytes: usize) -> Self {
        Self {
            table: Table::new(megabytes),
            first: ThreadMemory::new(),
            helpers: Vec::new(),
            filled_by: None,
        }
    }

    pub fn resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.table.resize(megabytes)?;
        self.clear();
        Ok(())
    }

    pub fn set_helpers(&mut self, count: usize) {
        self.helpers.resize_with(count, ThreadMemory::new);
    }

    pub fn clear(&mut self) {
        if self.filled_by.take().is_some() {
            self.table.clear();
            for thread in self.helpers.iter_mut().chain([&mut self.first]) {
                thread.history = History::new();
            }
        }
    }

    /// There must be a candidate.
    pub fn search(
        &mut self,
        plan: Plan,
        candidates: Vec<Candidate>,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let filler = Some((plan.method, plan.evaluation));
        if plan.method != Method::Selective || self.filled_by != filler {
            self.clear();
        }
        self.filled_by = filler;
        self.table.grow_older();
        let (table, all_nodes, finished) = (&self.table, &AtomicU64::new(0), &AtomicBool::new(false));
        let mut search = self.first.search(plan, table, all_nodes, stop);
        let candidates = search.narrow_to_mate(candidates, plan.sure_mates);
        // A level must play the same move on any number of cores.
        let helpers = self.helpers.iter_mut().filter(|_| plan.evaluation == Evaluation::Network);
        thread::scope(|scope| {
            let _finished = SetOnDrop(finished);
            for helper in helpers {
                let (plan, candidates) = (Plan { limits: Limits::NONE, ..plan }, candidates.clone());
                let help =
                    move || helper.search(plan, table, all_nodes, finished).deepen(candidates, &mut |_| {});
                // If the system has no thread to give, the search is only slower.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            search.deepen(candidates, progress)
        })
    }
}

impl ThreadMemory {
    fn new() -> Self {
        Self { history: History::new(), network: Network::default() }
    }

    fn search<'a>(
        &'a mut self,
        plan: Plan<'a>,
        table: &'a Table,
        all_nodes: &'a AtomicU64,
        stop: &'a AtomicBool,
    ) -> Search<'a> {
        Search {
            table,
            history: &mut self.history,
            network: &mut self.network,
            position: plan.position,
            trail: Trail::new(plan.stages),
            frames: vec![Frame::default(); MAX_PLY + 2],
            method: plan.method,
            evaluation: plan.evaluation,
            tuning: Tuning::of(plan.evaluation, plan.margins),
            lines: plan.lines,
            limits: plan.limits,
            started: plan.started,
            stop,
            stopped: false,
            nodes: 0,
            all_nodes,
            others_nodes: 0,
            depth: 0,
        }
    }
}

/// Stops the helpers even if the first thread panics, which would otherwise wait for them for ever.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
