//! Why a program fails, from its behaviour alone. No clue is better than a doubtful one.

mod basics;
mod direction;
mod growth;
mod lab;
mod output;
mod rules;
mod size;
#[cfg(test)]
mod tests;
mod unread;

pub use lab::{Clue, Evidence};

use super::probe::Probe;
use crate::judge::run::runner::{Fault, Runner};
use lab::Lab;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// With fewer probes that ran to their end, a match could be chance.
const FEWEST_PROBES: usize = 30;

type Kind = fn(&Lab) -> Option<Clue>;

pub struct Diagnosis {
    pub clue: Option<Clue>,
    pub is_cut_short: bool,
    failing_probes: usize,
    ended_probes: usize,
    sides: BTreeSet<Option<Ordering>>,
}

pub fn diagnose(runner: Runner, evidence: Evidence) -> Diagnosis {
    let mut lab = Lab::new(runner, evidence);
    // The sharpest come first. Probes would say nothing of time or memory.
    let kinds: &[Kind] = match evidence.found.trial.fault {
        Some(Fault::WrongAnswer) => &[
            unread::clue,
            output::extra,
            rules::clue,
            output::cap,
            size::clue,
            direction::clue,
            basics::clue,
        ],
        Some(Fault::RuntimeError(_)) => &[unread::clue, size::clue, direction::clue, basics::clue],
        Some(Fault::TooMuchOutput) => &[output::extra],
        _ => &[],
    };
    let mut clue = growth::clue(&lab);
    if clue.is_none() && !kinds.is_empty() {
        lab.probe(&(lab.problem.mistakes.probes)(lab.problem));
    }
    if lab.probes.len() >= FEWEST_PROBES {
        clue = kinds.iter().find_map(|kind| {
            lab.renew_budget();
            kind(&lab)
        });
    }
    Diagnosis {
        is_cut_short: lab.is_cut_short.get() && clue.iter().all(|clue| clue.kind == basics::KIND),
        clue,
        failing_probes: lab.failing_probes().count(),
        ended_probes: lab.probes.len(),
        sides: lab.sides.into_inner(),
    }
}

impl Diagnosis {
    /// How widely the program fails. What it says holds for every failure seen, and for `shown`.
    pub fn spread(&self, shown: &Probe) -> Option<String> {
        let Diagnosis { failing_probes: failing, ended_probes: ended, .. } = *self;
        let side = match shown.side().filter(|&side| self.sides.iter().all(|&it| it == Some(side)))
        {
            Some(Ordering::Less) => ", always too low",
            Some(Ordering::Greater) => ", always too high",
            _ => "",
        };
        (failing > 0).then(|| format!("fails {failing} of {ended} probe cases{side}"))
    }
}
