//! What is known of a rejected program, and the means to learn more.

use crate::interface::{AnyCase, Problem};
use crate::judge::parallel;
use crate::judge::probe::Probe;
use crate::judge::runner::Runner;
use crate::judge::suite::Suite;
use std::time::{Duration, Instant};

pub const TIME_A_PROBE: Duration = Duration::from_secs(2);
/// Clues draw on so many cases of the suite: all of a default run.
const MOST_SUITE_CASES: usize = 500;

/// Whether a failure shows what a clue describes. The second argument runs the program.
pub type Fits = Box<dyn Fn(&Probe, &dyn Fn(AnyCase) -> Option<Probe>) -> bool + Sync>;

pub struct Clue {
    pub kind: &'static str,
    /// What was observed, and then what to check.
    pub text: String,
    pub fits: Fits,
    /// A failure to show in place of the first one, if that does not fit.
    pub witness: Option<Probe>,
    pub wants_picture: bool,
}

impl Clue {
    pub fn new(
        kind: &'static str,
        text: String,
        fits: impl Fn(&Probe) -> bool + Sync + 'static,
    ) -> Self {
        let fits: Fits = Box::new(move |probe, _| fits(probe));
        Clue { kind, text, fits, witness: None, wants_picture: true }
    }
}

pub struct Lab<'a> {
    pub runner: Runner<'a>,
    pub problem: &'static Problem,
    pub suite: &'a Suite,
    /// So many tests of the suite passed before the failure.
    pub passed: usize,
    /// The failure that gave the verdict.
    pub found: &'a Probe,
    /// Those that ran to their end.
    pub probes: Vec<Probe>,
    pub deadline: Instant,
}

impl Lab<'_> {
    pub fn probe(&mut self, cases: &[AnyCase]) {
        self.probes = self.run(cases.to_vec()).into_iter().flatten().collect();
        // Runs that share a scratch file fail at random, and then not again alone.
        let repeats = |first: &Probe| {
            let again = self.run_alone(first.case.clone()).filter(|it| it.trial.has_ended());
            again.map_or(true, |again| again.trial.fault == first.trial.fault)
        };
        let step = 1 + self.failing_probes().count() / 4;
        if self.runner.workers > 1 && !self.failing_probes().step_by(step).all(repeats) {
            self.runner = self.runner.alone();
            self.probe(cases);
        }
    }

    /// One result for each case: `None` if the run was stopped, which proves nothing.
    pub fn run(&self, cases: Vec<AnyCase>) -> Vec<Option<Probe>> {
        let (mut probes, count) = (Vec::new(), cases.len());
        let work = |case: AnyCase, _: &dyn Fn() -> bool| self.run_by(self.runner, case);
        parallel::find_map(self.runner.workers, cases.into_iter(), work, |probe| {
            probes.push(probe.filter(|probe| probe.trial.has_ended()));
            let nth = probes.len();
            self.runner.progress.show(&format!("looking for the cause: probe {nth} of {count}"));
            None::<()>
        });
        probes
    }

    /// `None` unless every run came to its end.
    pub fn run_all(&self, cases: impl IntoIterator<Item = AnyCase>) -> Option<Vec<Probe>> {
        self.run(cases.into_iter().collect()).into_iter().collect()
    }

    pub fn run_alone(&self, case: AnyCase) -> Option<Probe> {
        self.run_by(self.runner.alone(), case)
    }

    fn run_by(&self, runner: Runner, case: AnyCase) -> Option<Probe> {
        self.has_time().then(|| Probe::run(runner.within(TIME_A_PROBE), case).ok())?
    }

    pub fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    pub fn failing_probes(&self) -> impl Iterator<Item = &Probe> {
        self.probes.iter().filter(|probe| probe.fails())
    }

    pub fn observed(&self) -> impl Iterator<Item = &Probe> {
        self.probes.iter().chain([self.found])
    }

    /// The cases that the program got right before it failed.
    pub fn passed_cases(&self) -> impl Iterator<Item = AnyCase> + '_ {
        (0..self.passed.min(MOST_SUITE_CASES)).filter_map(|nth| self.suite.case(nth))
    }

    /// The cases that the verdict did not need.
    pub fn further_cases(&self) -> impl Iterator<Item = AnyCase> + '_ {
        let further = self.passed..self.suite.count().min(MOST_SUITE_CASES);
        further.filter_map(|nth| self.suite.case(nth))
    }
}
