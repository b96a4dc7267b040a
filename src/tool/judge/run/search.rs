//! Runs tests until a program fails, and makes sure that the failure is the program's own.

use super::allowed::Allowed;
use super::runner::{Fault, Runner, Trial};
use crate::failure::Failure;
use crate::judge::cases::test::{Origin, Tests};
use crate::judge::comparison::Ruling;
use crate::judge::doubt::Doubt;
use crate::judge::parallel;
use crate::system::{Tree, Usage};
use std::time::Duration;

/// How often a command must pass a case alone, before its failure is put down to parallel runs.
const MOST_REPEATS: usize = 20;

/// What the runs for the verdict have shown.
#[derive(Default)]
pub struct Findings {
    pub failure: Option<Failed>,
    /// What ended the search with no verdict.
    pub doubt: Option<Doubt>,
    /// This many tests passed, from the start of the last search.
    pub passed: usize,
    /// One for each test of the last search.
    costs: Vec<Cost>,
    /// The slowest and the largest of the searches before that.
    earlier_peaks: Vec<Cost>,
    /// How many runs went into repeating a case.
    pub repeats: usize,
    /// Whether the case that gave the verdict has also had another result.
    pub is_unsteady: bool,
    /// Whether a command failed among parallel runs, and then passed every time alone.
    pub was_disturbed: bool,
    /// Whether it was stopped among parallel runs, which it need not share the machine with at BOJ.
    needs_room: bool,
    pub has_leading_blanks: bool,
    pub swaps_separators: bool,
    pub has_unchecked_output: bool,
    /// The first test that passed only because its fractions were close.
    pub close_call: Option<Trial>,
    pub allowed: Option<Allowed>,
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
    /// The place of the test in its search.
    nth: usize,
    pub origin: Origin,
    pub time: Duration,
    pub usage: Usage,
}

impl Cost {
    fn of(nth: usize, Trial { test, run, .. }: &Trial) -> Self {
        Cost { nth, origin: test.origin.clone(), time: run.time(), usage: run.usage }
    }
}

impl Findings {
    /// Goes on from any earlier search, with further tests.
    pub fn search(&mut self, tests: &dyn Tests, runner: Runner) -> Result<(), Failure> {
        self.earlier_peaks = self.slowest().into_iter().chain(self.largest()).cloned().collect();
        self.costs.clear();
        self.passed = 0;
        let mut last = self.first_failure(tests, runner)?.or_else(|| self.unfounded(runner));
        if last.is_none() && self.failure.is_none() {
            last = self.past_a_limit(tests, runner.alone())?;
        }
        last.into_iter().for_each(|trial| self.end_on(trial));
        Ok(())
    }

    /// A pass by a checker that has rejected nothing. It is sought only once all the tests have
    /// run, as any of them may show that the checker can reject.
    fn unfounded(&self, runner: Runner) -> Option<Trial> {
        let example = &self.allowed.as_ref()?.example;
        let doubt = runner.comparison.doubt_on_the_checker()?;
        Some(Trial { ruling: Ruling::Unclear(doubt), ..example.clone() })
    }

    fn end_on(&mut self, trial: Trial) {
        if let (None, Ruling::Unclear(doubt)) = (trial.fault, &trial.ruling) {
            self.doubt = Some(doubt.clone());
        }
        self.failure = trial.fault.map(|fault| Failed { fault, trial });
    }

    /// To cost too much is the verdict only if no answer is wrong, also on further tests.
    pub fn is_final(&self) -> bool {
        self.doubt.is_some() || self.failure.iter().any(|it| !it.fault.is_only_costly())
    }

    /// The one whose answer a report or an error would show.
    pub fn shown_trial(&self) -> Option<&Trial> {
        self.failure.as_ref().map(|failed| &failed.trial).or(self.close_call.as_ref())
    }

    pub fn slowest(&self) -> Option<&Cost> {
        self.earlier_peaks.iter().chain(&self.costs).max_by_key(|cost| cost.time)
    }

    pub fn largest(&self) -> Option<&Cost> {
        self.earlier_peaks.iter().chain(&self.costs).max_by_key(|cost| cost.usage.megabytes())
    }

    /// A program that parallel runs have disturbed gets one case at a time.
    pub fn fit<'a>(&self, runner: Runner<'a>) -> Runner<'a> {
        let is_alone = self.was_disturbed || self.needs_room;
        Runner { workers: if is_alone { 1 } else { runner.workers }, ..runner }
    }

    fn first_failure(
        &mut self,
        tests: &dyn Tests,
        runner: Runner,
    ) -> Result<Option<Trial>, Failure> {
        while let Some(suspect) = self.first_suspect(tests, self.fit(runner)) {
            let ran_alone = self.fit(runner).workers == 1 || tests.count() == 1;
            let trial = match suspect {
                Ok(unclear) if unclear.fault.is_none() => unclear,
                Ok(first) => self.deciding_trial(first, runner.alone(), ran_alone)?,
                // The judge's own parallel runs may be what kept the machine busy.
                Err(Failure::TooBusy) if !ran_alone => {
                    runner.alone().run(tests.test(self.passed, &|| false)?)?
                }
                Err(other) => return Err(other),
            };
            if !trial.has_passed() {
                self.record(&trial);
                return Ok(Some(trial));
            }
            self.pass(&trial);
        }
        Ok(None)
    }

    /// The first failure stands, unless other runs or the machine can have caused it.
    fn deciding_trial(
        &mut self,
        first: Trial,
        runner: Runner,
        ran_alone: bool,
    ) -> Result<Trial, Failure> {
        let test = first.test.clone();
        let mut again = || {
            runner.progress.show("running a case again, alone");
            self.repeats += 1;
            runner.run(test.clone())
        };
        if matches!(first.fault, Some(Fault::TimeLimit | Fault::OutOfMemory)) {
            let is_for_time = first.fault == Some(Fault::TimeLimit);
            // Where time is taken by the clock, a virus scan may delay any one run.
            let stands = if is_for_time { Tree::shows_activity() } else { ran_alone };
            if stands {
                return Ok(first);
            }
            self.needs_room = true;
            return again();
        }
        // Each run of a source has a folder of its own, and those of a command share the user's.
        if runner.program.source.is_some() {
            let differs = |second: Trial| {
                let is_clear = second.fault.is_some() || second.has_passed();
                is_clear && second.has_ended() && second.result() != first.result()
            };
            self.is_unsteady = again().is_ok_and(differs);
            return Ok(first);
        }
        if ran_alone {
            return Ok(first);
        }
        let mut trial = again()?;
        let mut passes = 0;
        while trial.has_passed() && passes + 1 < MOST_REPEATS {
            passes += 1;
            trial = again()?;
        }
        self.was_disturbed = trial.has_passed();
        self.is_unsteady = passes > 0 && !self.was_disturbed;
        Ok(trial)
    }

    fn first_suspect(
        &mut self,
        tests: &dyn Tests,
        runner: Runner,
    ) -> Option<Result<Trial, Failure>> {
        let waiting = self.passed..tests.count();
        let work = |nth: usize, is_needless: &dyn Fn() -> bool| {
            runner.run_unless(tests.test(nth, is_needless)?, is_needless)
        };
        let suspect = |done: Result<Trial, Failure>| match done {
            Ok(trial) if trial.has_passed() => {
                self.pass(&trial);
                runner.progress.show(&format!("case {} of {}", self.passed, tests.count()));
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
        self.swaps_separators |= matches!(trial.ruling, Ruling::Swapped);
        self.has_unchecked_output |= matches!(trial.ruling, Ruling::Unchecked);
        if self.close_call.is_none() && matches!(trial.ruling, Ruling::Close(_)) {
            self.close_call = Some(trial.clone());
        }
        if matches!(trial.ruling, Ruling::Allowed) {
            self.allowed = Some(Allowed::with(self.allowed.take(), trial));
        }
        if self.stderr.is_empty() {
            self.stderr = trial.run.stderr.clone();
        }
    }

    fn record(&mut self, trial: &Trial) {
        self.costs.push(Cost::of(self.passed, trial));
        let time = trial.has_ended().then_some(trial.run.own_time);
        self.quickest = self.quickest.into_iter().chain(time).min();
    }

    /// For a program with no wrong answer: a case that costs more than its language is
    /// allowed, and does so again when it runs by itself.
    fn past_a_limit(
        &mut self,
        tests: &dyn Tests,
        runner: Runner,
    ) -> Result<Option<Trial>, Failure> {
        let excess = |usage: Usage| {
            let is_slow = runner.limits.time.is_some_and(|most| usage.processor_time > Some(most));
            let is_large =
                runner.limits.megabytes.is_some_and(|most| usage.megabytes() > Some(most));
            is_slow.then_some(Fault::TooSlow).or(is_large.then_some(Fault::TooLarge))
        };
        loop {
            let mut peaks = self.slowest().into_iter().chain(self.largest());
            let over = peaks.find(|cost| excess(cost.usage).is_some());
            let Some(&Cost { nth, .. }) = over else { return Ok(None) };
            runner.progress.show("running the costliest case again, alone");
            let mut trial = runner.run(tests.test(nth, &|| false)?)?;
            self.costs[nth] = Cost::of(nth, &trial);
            // It has passed this case before.
            self.is_unsteady = trial.fault.is_some() && trial.has_ended();
            trial.fault = trial.fault.or(excess(trial.run.usage));
            if !trial.has_passed() {
                return Ok(Some(trial));
            }
        }
    }
}

#[test]
#[ignore = "long"]
#[cfg(target_os = "linux")]
fn a_program_stopped_at_its_share_of_the_memory_runs_alone_with_no_note() {
    use crate::judge::cases::{places::Places, suite::Suite};
    use crate::judge::{run::limits::Limits, submission::program::Program};
    let script = "import time; held = b'1' * (700 << 20); time.sleep(1)";
    let program = Program::of_command(&["python3", "-c", script].map(Into::into)).unwrap();
    for name in ["a.in", "a.out", "b.in", "b.out"] {
        program.folder.write(name, "").unwrap();
    }
    let places = Places::new("7", Some(program.folder.path.clone()));
    let (suite, comparison) = (Suite::from_files(None, &places).ok().unwrap(), &Default::default());
    let (limits, progress) = (Limits::new(None, None, None), &Default::default());
    let runner = Runner { program: &program, limits, comparison, workers: 8, progress };
    let mut findings = Findings::default();
    assert!(findings.search(&suite, runner).is_ok());
    assert!(findings.passed == 2 && findings.needs_room && !findings.was_disturbed);
}
