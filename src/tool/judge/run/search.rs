//! Runs a suite until a program fails, and makes sure that the failure is the program's own.

use super::parallel;
use super::runner::{Fault, Runner, Trial};
use crate::comparison::only_joins_lines;
use crate::failure::Failure;
use crate::judge::cases::suite::Suite;
use crate::judge::cases::test::Origin;
use crate::system::{Tree, Usage};
use std::time::Duration;

/// What the runs for the verdict have shown.
#[derive(Default)]
pub struct Findings {
    pub failure: Option<Failed>,
    /// This many tests passed, from the start of the suite.
    pub passed: usize,
    costs: Vec<Cost>,
    /// Whether the program failed a case, and passed it when it ran again by itself.
    pub is_unsteady: bool,
    /// Whether it was stopped at its share of the memory, which it need not share at BOJ.
    needs_room: bool,
    pub has_leading_blanks: bool,
    pub joins_lines: bool,
    /// What a run that passed wrote to standard error, if any did.
    pub stderr: Vec<u8>,
    /// The least own time of a run that came to its end.
    pub quickest: Option<Duration>,
}

pub struct Failed {
    pub fault: Fault,
    pub trial: Trial,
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
        None => findings.past_a_limit(suite, runner.alone())?,
        failure => failure,
    };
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

    /// A program that parallel runs have disturbed gets one case at a time.
    pub fn fit<'a>(&self, runner: Runner<'a>) -> Runner<'a> {
        let is_alone = self.is_unsteady || self.needs_room;
        Runner { workers: if is_alone { 1 } else { runner.workers }, ..runner }
    }

    fn first_failure(&mut self, suite: &Suite, runner: Runner) -> Result<Option<Failed>, Failure> {
        while let Some(suspect) = self.first_suspect(suite, self.fit(runner)) {
            let ran_alone = self.is_unsteady || self.needs_room || suite.count() == 1;
            // Where time is taken by the clock, a virus scan may delay any one run.
            let may_be_delayed = |fault| fault == Some(Fault::TimeLimit) && !Tree::shows_activity();
            let trial = match suspect {
                Ok(first) if first.fault == Some(Fault::TimeLimit) && Tree::shows_activity() => {
                    first
                }
                Ok(first) if ran_alone && !may_be_delayed(first.fault) => first,
                Ok(first) => {
                    runner.progress.show("running a case again, alone");
                    let second = runner.alone().run(first.test)?;
                    self.needs_room |= first.fault == Some(Fault::OutOfMemory);
                    self.is_unsteady |= second.fault.is_none() && !self.needs_room;
                    second
                }
                // The judge's own parallel runs may be what kept the machine busy.
                Err(Failure::TooBusy) if !ran_alone => {
                    runner.alone().run(suite.test(self.passed)?)?
                }
                Err(other) => return Err(other),
            };
            if let Some(fault) = trial.fault {
                self.record(&trial);
                return Ok(Some(Failed { fault, trial }));
            }
            self.pass(&trial);
        }
        Ok(None)
    }

    fn first_suspect(&mut self, suite: &Suite, runner: Runner) -> Option<Result<Trial, Failure>> {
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
        parallel::find_map(runner.workers, waiting, work, suspect)
    }

    fn pass(&mut self, trial: &Trial) {
        self.record(trial);
        self.passed += 1;
        let starts_blank = trial.run.stdout.first().is_some_and(u8::is_ascii_whitespace);
        self.has_leading_blanks |= starts_blank && trial.test.case.is_some();
        self.joins_lines |= only_joins_lines(&trial.test.expected, &trial.run.stdout);
        if self.stderr.is_empty() {
            self.stderr = trial.run.stderr.clone();
        }
    }

    fn record(&mut self, trial: &Trial) {
        self.costs.push(Cost::of(self.passed, trial));
        let time = trial.has_ended().then_some(trial.run.own_time);
        self.quickest = self.quickest.into_iter().chain(time).min();
    }

    /// For a program whose answers are all right: a case that costs more than its language is
    /// allowed, and does so again when it runs by itself.
    fn past_a_limit(&mut self, suite: &Suite, runner: Runner) -> Result<Option<Failed>, Failure> {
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
            if let Some(fault) = trial.fault {
                return Ok(Some(Failed { fault, trial }));
            }
        }
    }
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn a_program_stopped_at_its_share_of_the_memory_runs_alone_with_no_note() {
    use crate::judge::{run::limits::Limits, submission::program::Program};
    let script = "import time; held = b'1' * (700 << 20); time.sleep(1)";
    let program = Program::of_command(&["python3", "-c", script].map(Into::into)).unwrap();
    for name in ["a.in", "a.out", "b.in", "b.out"] {
        program.folder.write(name, "").unwrap();
    }
    let suite = Suite::from_files(None, &program.folder.path, "").ok().unwrap();
    let (limits, progress) = (Limits::new(None, None, None), &Default::default());
    let findings = search(&suite, Runner { program: &program, limits, workers: 8, progress });
    assert!(findings.is_ok_and(|it| it.passed == 2 && it.needs_room && !it.is_unsteady));
}
