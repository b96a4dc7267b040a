//! Runs a suite until a program fails, and makes sure that the failure is the program's own.

use super::parallel;
use super::program::{Limits, Program, Run};
use super::suite::{Origin, Suite};
use super::trial::{Fault, Trial};
use crate::failure::Failure;
use crate::system::Usage;
use crate::terminal::Progress;
use std::time::Duration;

/// A case is stopped after this long, unless `--time-limit` says otherwise.
const DEFAULT_STOP: Duration = Duration::from_secs(10);

pub struct Search<'a> {
    pub suite: &'a Suite,
    pub program: &'a Program,
    pub progress: &'a Progress,
    pub time_limit: Option<Duration>,
    pub workers: usize,
    /// What each passed case cost, in the order of the suite.
    pub costs: Vec<Cost>,
    /// Whether a failure did not repeat when its case ran alone.
    pub is_unsteady: bool,
    pub has_leading_blanks: bool,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub time: Duration,
    pub usage: Usage,
}

impl Cost {
    pub fn of(run: &Run) -> Self {
        Cost { time: run.time(), usage: run.usage }
    }

    pub fn megabytes(&self) -> Option<u64> {
        self.usage.peak_bytes.map(|bytes| (bytes + (1 << 20) - 1) >> 20)
    }
}

type Found = Result<Option<(Origin, Trial)>, Failure>;

impl<'a> Search<'a> {
    pub fn new(
        suite: &'a Suite,
        program: &'a Program,
        progress: &'a Progress,
        time_limit: Option<Duration>,
    ) -> Self {
        let (workers, costs) = (parallel::cores(), Vec::new());
        Search {
            suite,
            program,
            progress,
            time_limit,
            workers,
            costs,
            is_unsteady: false,
            has_leading_blanks: false,
        }
    }

    /// The time and the megabytes that a case may take, if the language is known.
    pub fn allowed(&self) -> Option<(Duration, u64)> {
        let language = self.program.source.as_ref()?.language;
        let seconds = Duration::from_secs(language.seconds(self.suite.problem.seconds));
        Some((self.time_limit.unwrap_or(seconds), language.megabytes))
    }

    /// When a case is stopped. A source may run past its limit, to show if it is right but slow.
    pub fn stop(&self) -> Duration {
        match self.time_limit {
            Some(limit) if self.program.source.is_some() => 2 * limit + Duration::from_secs(1),
            limit => limit.unwrap_or(DEFAULT_STOP),
        }
    }

    pub fn first_failure(&mut self) -> Found {
        while let Some((origin, mut trial)) = self.first_suspect()? {
            // Parallel runs may share a scratch file, and a virus scan may delay any one run.
            if !self.is_unsteady || trial.fault == Some(Fault::TimeLimit) {
                trial = self.again_alone(&trial)?;
            }
            if trial.fault.is_some() {
                return Ok(Some((origin, trial)));
            }
            (self.workers, self.is_unsteady) = (1, true);
            self.pass(&trial.run);
        }
        self.past_a_limit()
    }

    fn again_alone(&self, first: &Trial) -> Result<Trial, Failure> {
        self.progress.show("running a case again, alone");
        let trial = Trial::new(self.program, first.case.clone(), Limits::alone(self.stop()))?;
        let is_new_time_out = trial.fault == Some(Fault::TimeLimit) && trial.fault != first.fault;
        if is_new_time_out {
            self.again_alone(&trial)
        } else {
            Ok(trial)
        }
    }

    /// The passed case with the highest figure, after its place in the suite.
    pub fn costliest<Figure: Ord>(
        &self,
        figure: impl Fn(&Cost) -> Figure,
    ) -> Option<(usize, Cost)> {
        self.costs.iter().copied().enumerate().max_by_key(|(_, cost)| figure(cost))
    }

    fn first_suspect(&mut self) -> Found {
        let (suite, program, time, workers) = (self.suite, self.program, self.stop(), self.workers);
        let waiting = self.costs.len()..suite.count();
        let work = |nth: usize, is_needless: &dyn Fn() -> bool| {
            let test = suite.test(nth);
            Ok((
                test.origin,
                Trial::new(program, test.case, Limits { time, workers, is_needless })?,
            ))
        };
        let suspect = |done: Result<(Origin, Trial), Failure>| match done {
            Ok((_, Trial { fault: None, run, .. })) => {
                self.pass(&run);
                None
            }
            other => Some(other),
        };
        parallel::find_map(workers, waiting, work, suspect).transpose()
    }

    fn pass(&mut self, run: &Run) {
        self.costs.push(Cost::of(run));
        self.has_leading_blanks |= run.stdout.first().is_some_and(u8::is_ascii_whitespace);
        self.progress.show(&format!("case {} of {}", self.costs.len(), self.suite.count()));
    }

    /// With every answer right, a case that passes its language's limit, and does so again alone.
    fn past_a_limit(&mut self) -> Found {
        let Some((time, megabytes)) = self.allowed() else { return Ok(None) };
        let excess = |cost: &Cost| {
            let too_large = (cost.megabytes() > Some(megabytes)).then_some(Fault::TooLarge);
            (cost.time > time).then_some(Fault::TooSlow).or(too_large)
        };
        loop {
            let peaks = [self.costliest(|cost| cost.time), self.costliest(Cost::megabytes)];
            let mut peaks = peaks.into_iter().flatten();
            let Some((nth, _)) = peaks.find(|(_, cost)| excess(cost).is_some()) else {
                return Ok(None);
            };
            self.progress.show("running the costliest case again, alone");
            let test = self.suite.test(nth);
            let mut trial = Trial::new(self.program, test.case, Limits::alone(self.stop()))?;
            self.costs[nth] = Cost::of(&trial.run);
            trial.fault = trial.fault.or(excess(&self.costs[nth]));
            if trial.fault.is_some() {
                return Ok(Some((test.origin, trial)));
            }
        }
    }
}
