//! A trial on a case of a problem that gridsim knows, whose answer is one number.

use crate::failure::Failure;
use crate::interface::AnyCase;
use crate::judge::cases::test::{Origin, Test};
use crate::judge::run::runner::{Runner, Trial};
use std::cmp::Ordering;

#[derive(Clone)]
pub struct Probe {
    pub case: AnyCase,
    pub right: i64,
    pub trial: Trial,
}

impl Probe {
    pub fn of(trial: Trial) -> Option<Probe> {
        Some(Probe {
            case: trial.test.case.clone()?,
            right: trial.test.expected.parse().ok()?,
            trial,
        })
    }

    pub fn run(runner: Runner, case: AnyCase) -> Result<Probe, Failure> {
        let trial = runner.run(Test::of(case, Origin::Made))?;
        Ok(Probe::of(trial).expect("the test was made from a case"))
    }

    pub fn fails(&self) -> bool {
        self.trial.fault.is_some()
    }

    /// How the output compares with the right answer, if it is a number.
    pub fn side(&self) -> Option<Ordering> {
        self.answer().map(|given| given.cmp(&self.right))
    }

    pub fn answer(&self) -> Option<i64> {
        self.trial.answer()
    }
}
