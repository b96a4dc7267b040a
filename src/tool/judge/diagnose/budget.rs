//! How much the search for a cause may run a program. It counts runs and the program's own time,
//! and never the clock, so a busy machine changes nothing.

use crate::judge::run::runner::{Fault, Trial};
use std::time::Duration;

/// What is left, of the whole search and of the step that it is at.
#[derive(Default)]
pub struct Budget {
    all_runs: usize,
    start_time: Duration,
    step: Share,
}

#[derive(Clone, Copy, Default)]
pub struct Share {
    pub runs: usize,
    pub time: Duration,
    /// Runs that have to be stopped for their time.
    pub hangs: usize,
    /// The start of each run costs no time, up to this much, so a slow start shortens no search.
    pub free: Duration,
}

/// For the probes, and for each kind of clue.
pub const USUAL_SHARE: Share =
    Share { runs: 160, time: Duration::from_secs(30), hangs: 3, free: Duration::MAX };

/// No step but the last, which runs failures again, may use these.
pub const LAST_RUNS: usize = 24;

impl Budget {
    pub fn new(all_runs: usize, start_time: Duration) -> Self {
        Budget { all_runs: all_runs.saturating_sub(LAST_RUNS), start_time, step: Share::default() }
    }

    pub fn begin_step(&mut self, share: Share) {
        self.step = share;
    }

    pub fn begin_last_step(&mut self) {
        self.all_runs += LAST_RUNS;
        self.step = Share { runs: LAST_RUNS, hangs: 1, ..USUAL_SHARE };
    }

    /// How many of the `wanted` runs may start. All are counted now, so that the number of cores
    /// changes nothing.
    pub fn take_runs(&mut self, wanted: usize) -> usize {
        let runs = if self.is_spent() { 0 } else { wanted.min(self.step.runs).min(self.all_runs) };
        self.step.runs -= runs;
        self.all_runs -= runs;
        runs
    }

    pub fn charge(&mut self, trial: &Trial) {
        let step = &mut self.step;
        let free = step.free.min(2 * self.start_time);
        step.time = step.time.saturating_sub(trial.run.own_time.saturating_sub(free));
        step.hangs = step.hangs.saturating_sub((trial.fault == Some(Fault::TimeLimit)).into());
    }

    /// Whether even the runs that were taken must end.
    pub fn is_spent(&self) -> bool {
        self.step.time.is_zero() || self.step.hangs == 0
    }
}
