//! What is known of a rejected program, and the means to learn more.

use crate::interface::{AnyCase, Problem};
use crate::judge::cases::suite::Suite;
use crate::judge::diagnose::budget::Budget;
use crate::judge::diagnose::probe::Probe;
use crate::judge::run::parallel;
use crate::judge::run::runner::Runner;
use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::time::Duration;

/// The probes get this much, and then each kind of clue does. No time to start is counted.
const MOST_RUNS: usize = 400;
const MOST_TIME: Duration = Duration::from_secs(30);
const TIME_A_PROBE: Duration = Duration::from_secs(4);
/// Clues draw on so many cases of the suite: all of a default run.
const MOST_SUITE_CASES: usize = 500;

/// Whether a failure shows what a clue describes. The second argument runs the program.
pub type Fits = Box<dyn Fn(&Probe, &dyn Fn(AnyCase) -> Option<Probe>) -> bool + Sync>;

pub struct Clue {
    pub kind: &'static str,
    /// What was observed, and then what to check.
    pub text: String,
    /// `None` if the failure must be shown as it is, and not shrunk.
    pub fits: Option<Fits>,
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
        Clue { fits: Some(fits), ..Clue::unshrunk(kind, text) }
    }

    pub fn unshrunk(kind: &'static str, text: String) -> Self {
        Clue { kind, text, fits: None, witness: None, wants_picture: true }
    }
}

/// What the search for a verdict has shown.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub problem: &'static Problem,
    pub suite: &'a Suite,
    /// So many tests of the suite passed before the failure.
    pub passed: usize,
    /// The failure that gave the verdict.
    pub found: &'a Probe,
    /// What the program takes when it has next to nothing to do.
    pub start_time: Duration,
}

pub struct Lab<'a> {
    pub runner: Runner<'a>,
    pub problem: &'static Problem,
    pub found: &'a Probe,
    /// Those that ran to their end.
    pub probes: Vec<Probe>,
    /// How each wrong output compares with its answer. `None` stands for one that is no number.
    pub sides: RefCell<BTreeSet<Option<Ordering>>>,
    /// Whether some case that a clue asked for has no result.
    pub is_cut_short: Cell<bool>,
    evidence: Evidence<'a>,
    budget: Budget,
}

impl<'a> Lab<'a> {
    pub fn new(runner: Runner<'a>, evidence: Evidence<'a>) -> Self {
        Lab {
            runner: runner.within(TIME_A_PROBE + 2 * evidence.start_time),
            problem: evidence.problem,
            found: evidence.found,
            probes: Vec::new(),
            sides: RefCell::new([evidence.found.side()].into()),
            is_cut_short: Cell::new(false),
            evidence,
            budget: budget(evidence),
        }
    }

    pub fn renew_budget(&mut self) {
        self.budget = budget(self.evidence);
    }

    pub fn start_time(&self) -> Duration {
        self.evidence.start_time
    }

    pub fn probe(&mut self, cases: &[AnyCase]) {
        self.probes = self.run(cases.to_vec()).into_iter().flatten().collect();
        self.renew_budget();
        // Runs that share a scratch file fail at random, and then not again alone.
        let repeats = |first: &Probe| {
            let again = self.run_alone(first.case.clone());
            again.map_or(true, |again| again.trial.fault == first.trial.fault)
        };
        let step = 1 + self.failing_probes().count() / 4;
        if self.runner.workers > 1 && !self.failing_probes().step_by(step).all(repeats) {
            *self = Lab::new(self.runner.alone(), self.evidence);
            self.probe(cases);
        }
    }

    /// One result for each case: `None` if it did not run to its end, which proves nothing.
    pub fn run(&self, cases: Vec<AnyCase>) -> Vec<Option<Probe>> {
        self.run_by(self.runner, cases)
    }

    /// `None` unless every run came to its end.
    pub fn run_all(&self, cases: impl IntoIterator<Item = AnyCase>) -> Option<Vec<Probe>> {
        self.run(cases.into_iter().collect()).into_iter().collect()
    }

    pub fn run_alone(&self, case: AnyCase) -> Option<Probe> {
        self.run_by(self.runner.alone(), vec![case]).pop()?
    }

    fn run_by(&self, runner: Runner, cases: Vec<AnyCase>) -> Vec<Option<Probe>> {
        let count = cases.len();
        let mut probes: Vec<Option<Probe>> = Vec::new();
        let work = |case: AnyCase, _: &dyn Fn() -> bool| Probe::run(runner, case).ok();
        if !self.budget.is_spent() {
            parallel::find_map(runner.workers, cases.into_iter(), work, |probe| {
                probes.push(probe.and_then(|probe| self.record(probe)));
                let nth = probes.len();
                runner.progress.show(&format!("looking for the cause: probe {nth} of {count}"));
                self.budget.is_spent().then_some(())
            });
        }
        probes.resize(count, None);
        if probes.iter().any(Option::is_none) {
            self.is_cut_short.set(true);
        }
        probes
    }

    fn record(&self, probe: Probe) -> Option<Probe> {
        self.budget.charge(&probe.trial.run);
        if probe.fails() && probe.trial.has_ended() {
            self.sides.borrow_mut().insert(probe.side());
        }
        probe.trial.has_ended().then_some(probe)
    }

    pub fn failing_probes(&self) -> impl Iterator<Item = &Probe> {
        self.probes.iter().filter(|probe| probe.fails())
    }

    pub fn observed(&self) -> impl Iterator<Item = &Probe> {
        self.probes.iter().chain([self.found])
    }

    /// The cases that the program got right before it failed.
    pub fn passed_cases(&self) -> impl Iterator<Item = AnyCase> + '_ {
        let Evidence { suite, passed, .. } = self.evidence;
        (0..passed.min(MOST_SUITE_CASES)).filter_map(|nth| suite.case(nth))
    }

    /// The cases that the verdict did not need.
    pub fn further_cases(&self) -> impl Iterator<Item = AnyCase> + '_ {
        let Evidence { suite, passed, .. } = self.evidence;
        (passed..suite.count().min(MOST_SUITE_CASES)).filter_map(|nth| suite.case(nth))
    }
}

fn budget(evidence: Evidence) -> Budget {
    Budget::new(MOST_RUNS, MOST_TIME, 2 * evidence.start_time)
}
