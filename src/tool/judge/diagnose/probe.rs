//! A trial on a case of a problem that gridsim knows, whose answer is one number.

use crate::interface::AnyCase;
use crate::judge::run::runner::Trial;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// How wrong outputs compare with their answers. `None` stands for one that is no number.
pub type Sides = BTreeSet<Option<Ordering>>;

#[derive(Clone)]
pub struct Probe {
    pub case: AnyCase,
    pub trial: Trial,
}

impl Probe {
    pub fn fails(&self) -> bool {
        self.trial.fault.is_some()
    }

    pub fn right(&self) -> i64 {
        self.case.answer().into()
    }

    /// What the program printed, if that is a number.
    pub fn answer(&self) -> Option<i64> {
        self.trial.answer()
    }

    /// How that compares with the right answer.
    pub fn side(&self) -> Option<Ordering> {
        self.answer().map(|given| given.cmp(&self.right()))
    }
}
