//! One case, one run on it, and what is wrong with that run.

use super::program::{Ending, Limits, Program, Run};
use crate::failure::Failure;
use crate::interface::{AnyCase, Method};
use std::process::ExitStatus;
use std::str;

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

#[derive(Clone)]
pub struct Trial {
    pub case: AnyCase,
    pub expected: u32,
    pub run: Run,
    pub fault: Option<Fault>,
}

impl Trial {
    pub fn new(program: &Program, case: AnyCase, limits: Limits) -> Result<Self, Failure> {
        let (expected, run) = (case.solve(Method::Tuned), program.run(&case.to_string(), limits)?);
        let mut trial = Trial { case, expected, run, fault: None };
        trial.fault = match trial.run.ending {
            Ending::TimedOut => Some(Fault::TimeLimit),
            Ending::Flooded => Some(Fault::TooMuchOutput),
            Ending::OutOfMemory => Some(Fault::OutOfMemory),
            Ending::Exited(status) if !status.success() => Some(Fault::RuntimeError(status)),
            Ending::Exited(_) => {
                (trial.number() != Some(expected.into())).then_some(Fault::WrongAnswer)
            }
        };
        Ok(trial)
    }

    /// The output, if it is one number, written the usual way.
    pub fn number(&self) -> Option<i64> {
        let text = str::from_utf8(&self.run.stdout).ok()?;
        let word = text.trim_matches(|blank: char| blank.is_ascii_whitespace());
        word.parse().ok().filter(|number: &i64| number.to_string() == word)
    }

    /// Whether the program ended by itself with status 0, whatever it printed.
    pub fn ended_well(&self) -> bool {
        matches!(self.fault, None | Some(Fault::WrongAnswer))
    }

    /// The number that the program gave, if it ended well.
    pub fn answer(&self) -> Option<i64> {
        self.number().filter(|_| self.ended_well())
    }

    pub fn fails_like(&self, other: &Trial) -> bool {
        self.fault == other.fault && self.answer().is_some() == other.answer().is_some()
    }
}
