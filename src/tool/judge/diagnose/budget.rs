//! How much a search may run a program. It counts runs and the program's own time, never the clock.

use crate::judge::run::process::Run;
use std::cell::Cell;
use std::time::Duration;

/// Runs are charged in the order of their cases, so that many cores spend as one would.
pub struct Budget {
    runs: Cell<usize>,
    time: Cell<Duration>,
    /// So much of each run costs nothing, so a slow start does not shorten a search.
    free: Duration,
}

impl Budget {
    pub fn new(runs: usize, time: Duration, free: Duration) -> Self {
        Budget { runs: runs.into(), time: time.into(), free }
    }

    pub fn charge(&self, run: &Run) {
        self.runs.set(self.runs.get().saturating_sub(1));
        self.time.set(self.time.get().saturating_sub(run.own_time.saturating_sub(self.free)));
    }

    pub fn is_spent(&self) -> bool {
        self.runs.get() == 0 || self.time.get().is_zero()
    }
}
