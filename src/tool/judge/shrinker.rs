//! Makes a failing case smaller while it stays legal and fails the same way.

use super::trial::{first_failure, Failed, Fault, Limits};
use super::Options;
use crate::problem::{Case, Cases};
use crate::terminal::Progress;
use std::ffi::OsString;
use std::time::{Duration, Instant};

const TIME_IN_ALL: Duration = Duration::from_secs(10);
const TIME_FOR_A_SMALLER_START: Duration = Duration::from_secs(4);

pub struct Shrinker<'a> {
    command: &'a [OsString],
    fault: Fault,
    time_a_run: Duration,
    began: Instant,
}

impl<'a> Shrinker<'a> {
    pub fn new(options: &Options<'a>, failed: &Failed) -> Self {
        // A step on which the program hangs must not use up the time.
        let time_a_run = options.time_limit.min(Duration::from_secs(1) + 3 * failed.run.time);
        Shrinker {
            command: options.command,
            fault: failed.fault,
            time_a_run,
            began: Instant::now(),
        }
    }

    /// A far smaller case that has yet to run may fail too, and save thousands of slow steps.
    pub fn smaller_start(&self, failed: &Failed, waiting: Cases) -> Option<(usize, Failed)> {
        let most = failed.case.numbers() / 4;
        self.first_alike(waiting.take_while(|case| case.numbers() < most), TIME_FOR_A_SMALLER_START)
    }

    /// Takes any step that helps, until none does or the time is up.
    pub fn shrink(&self, mut failed: Failed, progress: &Progress) -> Failed {
        // Steps that have just been no help are tried last.
        let mut resume = 0;
        loop {
            progress.show(&format!("found a fault; shrinking {} numbers", failed.case.numbers()));
            let steps = || failed.case.simpler().filter(|case| case.is_legal());
            let in_turn = steps().skip(resume).chain(steps().take(resume));
            let Some((tried, simpler)) = self.first_alike(in_turn, TIME_IN_ALL) else {
                return failed;
            };
            resume = if steps().nth(resume + tried).is_some() { resume + tried } else { 0 };
            failed = simpler;
        }
    }

    fn first_alike(
        &self,
        cases: impl Iterator<Item = Box<dyn Case>> + Send,
        until: Duration,
    ) -> Option<(usize, Failed)> {
        if matches!(self.fault, Fault::TimeLimit | Fault::TooMuchOutput) {
            return None;
        }
        let limits = Limits { each: self.time_a_run, deadline: Some(self.began + until) };
        first_failure(self.command, cases, limits, |fault| *fault == self.fault).ok()?.1
    }
}
