//! The only place that runs a test, and tells what is wrong with the run.

use super::limits::Limits;
use crate::failure::Failure;
use crate::folder::Folder;
use crate::judge::cargo_test;
use crate::judge::cases::test::{Answerer, Test};
use crate::judge::comparison::{Comparison, Ruling};
use crate::judge::messages::unpadded;
use crate::judge::process::{Ending, Run, Stops};
use crate::judge::submission::program::Program;
use crate::terminal::Progress;
use std::fs::File;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    pub comparison: &'a Comparison,
    /// How many runs may go on at once.
    pub workers: usize,
    pub progress: &'a Progress,
}

impl Runner<'_> {
    pub fn alone(self) -> Self {
        Runner { workers: 1, ..self }
    }

    /// Stops a run after `time`, if that comes before the usual stop.
    pub fn within(self, time: Duration) -> Self {
        Runner { limits: Limits { stop: time.min(self.limits.stop), ..self.limits }, ..self }
    }

    pub fn run(&self, test: Test) -> Result<Trial, Failure> {
        self.run_unless(test, &|| false)
    }

    pub fn run_unless(&self, test: Test, is_needless: &dyn Fn() -> bool) -> Result<Trial, Failure> {
        let folder = self.program.folder.inner()?;
        self.run_in(&folder, folder.as_stdin(&test.input)?, test, is_needless)
    }

    /// `stdin` holds the test's input. The run ends early once it `is_needless`.
    pub fn run_in(
        &self,
        folder: &Folder,
        stdin: File,
        test: Test,
        is_needless: &dyn Fn() -> bool,
    ) -> Result<Trial, Failure> {
        let stops = Stops {
            time: self.limits.stop,
            output_bytes: self.comparison.room_for_output(&test),
            workers: self.workers,
            is_needless,
            shows_stderr: cargo_test::shows_stderr(),
        };
        let run = self.program.run(folder, stdin, &[], stops)?;
        let bad_ending = Fault::of_ending(run.ending);
        let ruling = match bad_ending {
            _ if test.answered_by == Answerer::Nobody => Ruling::Unchecked,
            Some(_) => self.comparison.at_a_glance(&test, &run.stdout),
            None => self.comparison.rule_on(&test, &run.stdout, "your program", self.progress)?,
        };
        let fault = bad_ending.or(ruling.is_wrong().then_some(Fault::WrongAnswer));
        Ok(Trial { test, run, ruling, fault })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    WrongAnswer,
    RuntimeError(ExitStatus),
    TooMuchOutput,
    /// Stopped, for its time or its memory.
    TimeLimit,
    OutOfMemory,
    /// Right, but past what its language is allowed.
    TooSlow,
    TooLarge,
}

impl Fault {
    fn of_ending(ending: Ending) -> Option<Fault> {
        match ending {
            Ending::TimedOut => Some(Fault::TimeLimit),
            Ending::Flooded => Some(Fault::TooMuchOutput),
            Ending::OutOfMemory => Some(Fault::OutOfMemory),
            Ending::Exited(status) => (!status.success()).then_some(Fault::RuntimeError(status)),
        }
    }

    /// Whether the program has come to its end, and has only needed too much on the way.
    pub fn is_only_costly(self) -> bool {
        matches!(self, Fault::TooSlow | Fault::TooLarge)
    }

    /// A crash or a stop does not. The room for an output depends on the length of the answer.
    pub fn rests_on_the_answer(self) -> bool {
        !matches!(self, Fault::RuntimeError(_) | Fault::TimeLimit | Fault::OutOfMemory)
    }

    /// The words that open its verdict. Scripts rely on them.
    pub fn words(self) -> &'static str {
        match self {
            Fault::WrongAnswer => "wrong answer",
            Fault::RuntimeError(_) => "runtime error",
            Fault::TooMuchOutput => "too much output",
            Fault::TimeLimit => "time limit",
            Fault::TooSlow => "too slow",
            Fault::OutOfMemory | Fault::TooLarge => "memory limit",
        }
    }
}

/// What two runs on one input must agree in. Debugging output, such as a time, may differ.
#[derive(Clone, Copy, PartialEq)]
pub enum TrialResult {
    Passed,
    Failed { fault: Fault, answer: Option<i64> },
}

/// A test, and one run on it.
#[derive(Clone)]
pub struct Trial {
    pub test: Test,
    pub run: Run,
    pub ruling: Ruling,
    pub fault: Option<Fault>,
}

impl Trial {
    /// Whether the search may go on past it.
    pub fn has_passed(&self) -> bool {
        self.fault.is_none() && !matches!(self.ruling, Ruling::Unclear(_))
    }

    /// Whether the program ended by itself, well or not.
    pub fn has_ended(&self) -> bool {
        matches!(self.fault, None | Some(Fault::WrongAnswer | Fault::RuntimeError(_)))
    }

    /// Whether the program ended by itself with status 0, whatever it printed.
    pub fn ended_well(&self) -> bool {
        matches!(self.fault, None | Some(Fault::WrongAnswer))
    }

    /// The output of a program that ended well, if it is one number, written the usual way.
    pub fn answer(&self) -> Option<i64> {
        let word = unpadded(&self.run.stdout).filter(|_| self.ended_well())?;
        word.parse().ok().filter(|number: &i64| number.to_string() == word)
    }

    pub fn result(&self) -> TrialResult {
        match self.fault {
            None => TrialResult::Passed,
            Some(fault) => TrialResult::Failed { fault, answer: self.answer() },
        }
    }

    pub fn fails_like(&self, other: &Trial) -> bool {
        self.fault == other.fault && self.answer().is_some() == other.answer().is_some()
    }
}
