//! What is known of a rejected program, and the means to learn more within a budget.

use super::budget::{Budget, Share, USUAL_SHARE};
use super::probe::{Probe, Sides};
use crate::failure::Failure;
use crate::folder::Folder;
use crate::interface::{AnyCase, Problem};
use crate::judge::cases::suite::Suite;
use crate::judge::cases::test::{Origin, Test, Tests};
use crate::judge::parallel;
use crate::judge::run::runner::{Fault, Runner, Trial, TrialResult};
use crate::judge::run::search::Findings;
use crate::judge::submission::languages::Tip;
use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::time::Duration;

/// For a whole rejection, with the runs that found the verdict.
const MOST_RUNS: usize = 495;
/// What a usual suite has at most. A longer one does not shorten the search for a cause.
const MOST_SUITE_RUNS: usize = 150;
/// Beyond the time to start.
const TIME_A_PROBE: Duration = Duration::from_secs(2);

pub struct Lab<'a> {
    pub runner: Runner<'a>,
    pub problem: &'static Problem,
    suite: &'a Suite,
    /// This many tests of the suite passed before the failure.
    pub passed: usize,
    /// The failure that gave the verdict.
    pub found: Probe,
    /// What the program takes when it has next to nothing to do.
    pub start_time: Duration,
    /// The problem's probe cases, as far as they ran to their end.
    pub probes: Vec<Probe>,
    /// Whether the program reads its input, once a clue has asked.
    pub reads: OnceCell<Option<bool>>,
    pub log: RefCell<Log>,
    budget: RefCell<Budget>,
}

/// What all runs so far have shown.
#[derive(Default)]
pub struct Log {
    pub sides: Sides,
    /// The first result of each input on which the program came to its end.
    results: BTreeMap<String, TrialResult>,
    /// Those of the cases that it failed, in the order of their runs.
    pub failures: Vec<AnyCase>,
    /// The inputs that have since had another result.
    pub changed: BTreeSet<String>,
    /// The cases on which the program was stopped for its time.
    pub hung: Vec<AnyCase>,
    /// Whether some case that was asked for has no result.
    pub is_cut_short: bool,
    /// An error of the machine, after which nothing more is run.
    pub trouble: Option<Failure>,
}

impl Log {
    fn compare(&mut self, Probe { case, trial }: &Probe) {
        if !trial.has_ended() {
            return;
        }
        match self.results.get(&trial.test.input) {
            Some(&first) if first == trial.result() => {}
            Some(_) => drop(self.changed.insert(trial.test.input.clone())),
            None => {
                self.results.insert(trial.test.input.clone(), trial.result());
                self.failures.extend(trial.fault.map(|_| case.clone()));
            }
        }
    }
}

impl<'a> Lab<'a> {
    /// `None` for a problem of the user's own.
    pub fn new(
        runner: Runner<'a>,
        suite: &'a Suite,
        findings: &Findings,
        failure: &Trial,
    ) -> Option<Self> {
        let start_time = findings.quickest.unwrap_or_default();
        let spent = MOST_SUITE_RUNS.min(findings.passed + parallel::MOST_AHEAD) + findings.repeats;
        let lab = Lab {
            runner: findings.fit(runner),
            problem: suite.problem?,
            suite,
            passed: findings.passed,
            found: Probe { case: failure.test.case.clone()?, trial: failure.clone() },
            start_time,
            probes: Vec::new(),
            reads: OnceCell::new(),
            log: RefCell::default(),
            budget: Budget::new(MOST_RUNS.saturating_sub(spent), start_time).into(),
        };
        lab.begin_log();
        Some(lab)
    }

    /// Forgets all runs but those of the verdict.
    fn begin_log(&self) {
        let passed = self.passed_cases().take(MOST_SUITE_RUNS);
        let results = passed.map(|case| (case.to_string(), TrialResult::Passed)).collect();
        let mut log = Log { results, ..Log::default() };
        log.compare(&self.found);
        self.log.replace(log);
    }

    pub fn begin_step(&self, share: Share) {
        self.budget.borrow_mut().begin_step(share);
    }

    pub fn begin_last_step(&self) {
        self.budget.borrow_mut().begin_last_step();
    }

    pub fn probe(&mut self) {
        let cases = (self.problem.mistakes.probes)().into_iter();
        let mut cases: Vec<AnyCase> = cases.map(|case| self.problem.as_stated(case)).collect();
        // The quickest come first, so that a slow program finishes as many as it can.
        cases.sort_by_cached_key(|case| case.effort());
        self.begin_step(USUAL_SHARE);
        self.probes = self.run(cases);
        // Parallel runs of a command may share a scratch file. They then pass when they run alone.
        let repeats = |first: &Probe| {
            self.run_one(first.case.clone()).map_or(true, |it| it.trial.fault == first.trial.fault)
        };
        let step = 1 + self.failing_probes().count() / 4;
        let shares_folder = self.runner.workers > 1 && self.runner.program.source.is_none();
        if shares_folder && !self.failing_probes().step_by(step).all(repeats) {
            self.runner = self.runner.alone();
            self.begin_log();
            self.probe();
        }
    }

    pub fn time_a_probe(&self) -> Duration {
        self.runner.limits.stop.min(TIME_A_PROBE + 2 * self.start_time)
    }

    /// The runs that came to their end. One that was stopped proves nothing.
    pub fn run(&self, cases: Vec<AnyCase>) -> Vec<Probe> {
        let count = cases.len();
        // A program that has ended on every probe may take longer on the larger cases of a clue.
        let is_trusted = !self.probes.is_empty() && self.log.borrow().hung.is_empty();
        let time = self.time_a_probe() * if is_trusted { 2 } else { 1 };
        let mut probes = self.run_within(time, cases);
        probes.retain(|probe| probe.trial.has_ended());
        self.log.borrow_mut().is_cut_short |= probes.len() < count;
        probes
    }

    /// `None` unless every run came to its end.
    pub fn run_all(&self, cases: impl IntoIterator<Item = AnyCase>) -> Option<Vec<Probe>> {
        let cases = Vec::from_iter(cases);
        let count = cases.len();
        Some(self.run(cases)).filter(|probes| probes.len() == count)
    }

    pub fn run_one(&self, case: AnyCase) -> Option<Probe> {
        self.run(vec![case]).pop()
    }

    /// The first cases, as many as the budget allows, each stopped after `time`.
    pub fn run_within(&self, time: Duration, mut cases: Vec<AnyCase>) -> Vec<Probe> {
        cases.truncate(self.take_runs(cases.len()));
        let workers = self.runner.workers.min(cases.len()).max(1);
        let runner = Runner { workers, ..self.runner.within(time) };
        let work = |case: AnyCase, is_needless: &dyn Fn() -> bool| {
            let trial = runner.run_unless(Test::of(case.clone(), Origin::Made), is_needless)?;
            Ok(Probe { case, trial })
        };
        let mut probes: Vec<Probe> = Vec::new();
        parallel::find_map(workers, cases.into_iter(), work, |result| {
            if let Some(probe) = self.record(result) {
                self.log.borrow_mut().compare(&probe);
                probes.push(probe);
            }
            (self.budget.borrow().is_spent() || self.log.borrow().trouble.is_some()).then_some(())
        });
        probes
    }

    /// Runs the failure that gave the verdict again, on files that the caller watches. Those may
    /// change its result, so that is not compared.
    pub fn run_again_in(&self, folder: &Folder, stdin: File) -> Option<Probe> {
        let Probe { case, trial } = self.found.clone();
        let run = || self.runner.alone().run_in(folder, stdin, trial.test, &|| false);
        self.record((self.take_runs(1) == 1).then(run)?.map(|trial| Probe { case, trial }))
    }

    fn take_runs(&self, wanted: usize) -> usize {
        let has_trouble = self.log.borrow().trouble.is_some();
        self.budget.borrow_mut().take_runs(if has_trouble { 0 } else { wanted })
    }

    fn record(&self, result: Result<Probe, Failure>) -> Option<Probe> {
        let mut log = self.log.borrow_mut();
        let probe = result.map_err(|failure| log.trouble = Some(failure)).ok()?;
        self.budget.borrow_mut().charge(&probe.trial);
        if probe.trial.fault == Some(Fault::TimeLimit) {
            log.hung.push(probe.case.clone());
        } else if probe.fails() && probe.trial.has_ended() {
            log.sides.insert(probe.side());
        }
        Some(probe)
    }

    /// Those that fit the program's source. A command has none.
    pub fn tips(&self) -> Vec<&'static Tip> {
        let Some(source) = &self.runner.program.source else { return Vec::new() };
        source.language.hints.tips.iter().filter(|tip| tip.fits(&source.draft.text)).collect()
    }

    pub fn failing_probes(&self) -> impl Iterator<Item = &Probe> {
        self.probes.iter().filter(|probe| probe.fails())
    }

    pub fn observed(&self) -> impl Iterator<Item = &Probe> {
        self.probes.iter().chain([&self.found])
    }

    /// The cases that the program got right before it failed.
    pub fn passed_cases(&self) -> impl Iterator<Item = AnyCase> + '_ {
        (0..self.passed).filter_map(|nth| self.suite.case(nth))
    }

    /// The cases that the verdict did not need.
    pub fn further_cases(&self) -> impl Iterator<Item = AnyCase> + '_ {
        (self.passed..self.suite.count().min(MOST_SUITE_RUNS))
            .filter_map(|nth| self.suite.case(nth))
    }
}
