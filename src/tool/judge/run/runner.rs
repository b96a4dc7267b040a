//! The only place that runs a test, and tells what is wrong with the run.

use super::limits::Limits;
use crate::comparison::{first_difference, only_swaps_separators};
use crate::failure::Failure;
use crate::folder::Folder;
use crate::judge::cases::test::Test;
use crate::judge::process::{Ending, Run, Stops};
use crate::judge::submission::program::Program;
use crate::terminal::Progress;
use std::fs::File;
use std::process::ExitStatus;
use std::str;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub program: &'a Program,
    pub limits: Limits,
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
        let output_bytes = test.room_for_output();
        let stops =
            Stops { time: self.limits.stop, output_bytes, workers: self.workers, is_needless };
        let run = self.program.run(folder, stdin, &[], stops)?;
        Ok(Trial::of(test, run))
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
    pub fault: Option<Fault>,
}

impl Trial {
    pub fn of(test: Test, run: Run) -> Trial {
        let fault = match run.ending {
            Ending::TimedOut => Some(Fault::TimeLimit),
            Ending::Flooded => Some(Fault::TooMuchOutput),
            Ending::OutOfMemory => Some(Fault::OutOfMemory),
            Ending::Exited(status) if !status.success() => Some(Fault::RuntimeError(status)),
            Ending::Exited(_) => (!is_right(&test, &run.stdout)).then_some(Fault::WrongAnswer),
        };
        Trial { test, run, fault }
    }

    pub fn printed_right(&self) -> bool {
        is_right(&self.test, &self.run.stdout)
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
        let word = trimmed(&self.run.stdout).filter(|_| self.ended_well())?;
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

/// A note forgives blanks before a known problem's answer, and swapped spaces and line breaks.
fn is_right(test: &Test, output: &[u8]) -> bool {
    match test.case {
        Some(_) => trimmed(output) == Some(&test.expected),
        None => {
            first_difference(&test.expected, output).is_none()
                || only_swaps_separators(&test.expected, output)
        }
    }
}

fn trimmed(output: &[u8]) -> Option<&str> {
    Some(str::from_utf8(output).ok()?.trim_matches(|blank: char| blank.is_ascii_whitespace()))
}
