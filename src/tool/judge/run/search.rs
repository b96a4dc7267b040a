//! Runs a suite until a program fails, and makes sure that the failure is the program's own.

use super::parallel;
use super::process::TOO_BUSY;
use super::runner::{Fault, Runner, Trial};
use crate::failure::Failure;
use crate::judge::cases::suite::Suite;
use crate::judge::cases::test::Origin;
use crate::system::{Tree, Usage};
use std::time::Duration;

#[derive(Default)]
pub struct Findings {
    pub failure: Option<Trial>,
    /// So many tests passed, from the start of the suite.
    pub passed: usize,
    pub costs: Vec<Cost>,
    /// Whether a failure did not repeat when its case ran alone.
    pub is_unsteady: bool,
    pub has_leading_blanks: bool,
    /// What a run that passed wrote to standard error, if any did.
    pub stderr: Vec<u8>,
    /// The least own time of a run that came to its end.
    pub quickest: Option<Duration>,
}

#[derive(Clone)]
pub struct Cost {
    /// The place of the test in the suite.
    nth: usize,
    pub origin: Origin,
    pub time: Duration,
    pub usage: Usage,
}

pub fn search(suite: &Suite, runner: Runner) -> Result<Findings, Failure> {
    let mut findings = Findings::default();
    findings.failure = match findings.first_failure(suite, runner)? {
        Some(trial) => {
            findings.record(&trial);
            Some(trial)
        }
        None => findings.past_a_limit(suite, runner.alone())?,
    };
    if findings.failure.as_ref().is_some_and(|trial| trial.fault == Some(Fault::Untimed)) {
        return Err(Failure::Error(TOO_BUSY.into()));
    }
    Ok(findings)
}

impl Cost {
    fn of(nth: usize, Trial { test, run, .. }: &Trial) -> Self {
        Cost { nth, origin: test.origin.clone(), time: run.time(), usage: run.usage }
    }
}

impl Findings {
    pub fn slowest(&self) -> Option<&Cost> {
        self.costs.iter().max_by_key(|cost| cost.time)
    }

    pub fn largest(&self) -> Option<&Cost> {
        self.costs.iter().max_by_key(|cost| cost.usage.megabytes())
    }

    /// A program that proved unsteady runs one case at a time.
    pub fn fit<'a>(&self, runner: Runner<'a>) -> Runner<'a> {
        Runner { workers: if self.is_unsteady { 1 } else { runner.workers }, ..runner }
    }

    fn first_failure(&mut self, suite: &Suite, runner: Runner) -> Result<Option<Trial>, Failure> {
        while let Some(mut trial) = self.first_suspect(suite, self.fit(runner))? {
            let first_fault = trial.fault;
            // Parallel runs may share a scratch file. By the clock, a virus scan may delay any run.
            let ran_alone = self.is_unsteady || suite.count() == 1;
            let may_be_delayed = first_fault == Some(Fault::TimeLimit) && !Tree::shows_activity();
            if !ran_alone || may_be_delayed || first_fault == Some(Fault::Untimed) {
                trial = again(runner.alone(), trial)?;
            }
            if trial.fault.is_some() {
                return Ok(Some(trial));
            }
            self.is_unsteady |= first_fault != Some(Fault::Untimed);
            self.pass(&trial);
        }
        Ok(None)
    }

    fn first_suspect(&mut self, suite: &Suite, runner: Runner) -> Result<Option<Trial>, Failure> {
        let waiting = self.passed..suite.count();
        let work = |nth: usize, is_needless: &dyn Fn() -> bool| {
            runner.run_unless(suite.test(nth)?, is_needless)
        };
        let suspect = |done: Result<Trial, Failure>| match done {
            Ok(trial) if trial.fault.is_none() => {
                self.pass(&trial);
                runner.progress.show(&format!("case {} of {}", self.passed, suite.count()));
                None
            }
            other => Some(other),
        };
        parallel::find_map(runner.workers, waiting, work, suspect).transpose()
    }

    fn pass(&mut self, trial: &Trial) {
        self.record(trial);
        self.passed += 1;
        let starts_blank = trial.run.stdout.first().is_some_and(u8::is_ascii_whitespace);
        self.has_leading_blanks |= starts_blank && trial.test.case.is_some();
        if self.stderr.is_empty() {
            self.stderr = trial.run.stderr.clone();
        }
    }

    fn record(&mut self, trial: &Trial) {
        self.costs.push(Cost::of(self.passed, trial));
        let time = trial.has_ended().then_some(trial.run.own_time);
        self.quickest = self.quickest.into_iter().chain(time).min();
    }

    /// With every answer right, a case that passes its language's limit, and does so again alone.
    fn past_a_limit(&mut self, suite: &Suite, runner: Runner) -> Result<Option<Trial>, Failure> {
        let excess = |time: Duration, usage: Usage| {
            let is_slow = runner.limits.time.is_some_and(|most| time > most);
            let is_large =
                runner.limits.megabytes.is_some_and(|most| usage.megabytes() > Some(most));
            is_slow.then_some(Fault::TooSlow).or(is_large.then_some(Fault::TooLarge))
        };
        loop {
            let mut peaks = self.slowest().into_iter().chain(self.largest());
            let over = peaks.find(|cost| excess(cost.time, cost.usage).is_some());
            let Some(&Cost { nth, .. }) = over else { return Ok(None) };
            runner.progress.show("running the costliest case again, alone");
            let mut trial = runner.run(suite.test(nth)?)?;
            self.costs[nth] = Cost::of(nth, &trial);
            trial.fault = trial.fault.or(excess(trial.run.time(), trial.run.usage));
            if trial.fault.is_some() {
                return Ok(Some(trial));
            }
        }
    }
}

/// Like any other fault, a time-out counts only when it has happened twice.
fn again(runner: Runner, first: Trial) -> Result<Trial, Failure> {
    runner.progress.show("running a case again, alone");
    let second = runner.run(first.test)?;
    if second.fault == Some(Fault::TimeLimit) && second.fault != first.fault {
        return again(runner, second);
    }
    Ok(second)
}
