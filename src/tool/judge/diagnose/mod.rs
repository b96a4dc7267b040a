//! Why a program fails, from its behaviour alone, and the smallest case that shows it.

mod budget;
mod clue;
mod clues;
mod lab;
mod probe;
mod repeats;
mod shrinker;
#[cfg(test)]
mod tests;

pub use {clue::Clue, lab::Lab};

use crate::judge::cases::test::Origin;
use crate::judge::run::runner::Trial;
use probe::{Probe, Sides};
use std::cmp::Ordering;

const CUT_SHORT: &str = "the judge cut its search for a clue short, to keep within its own budget";

pub struct Diagnosis {
    /// The failure to show.
    pub trial: Trial,
    pub found_by: Option<Origin>,
    pub is_shrunk: bool,
    /// How widely the program fails.
    pub spread: Option<String>,
    pub clue: Option<Clue>,
    /// What kept the search from a clue, or from a sharper one.
    pub remark: Option<String>,
    pub change: Option<Change>,
}

/// Where a program has given two results for one input. No clue can rest on such results.
#[derive(Clone, Copy)]
pub enum Change {
    OnThisInput,
    OnAnother,
}

impl Diagnosis {
    pub fn none(trial: Trial) -> Diagnosis {
        let found_by = Some(trial.test.origin.clone());
        Diagnosis {
            trial,
            found_by,
            is_shrunk: false,
            spread: None,
            clue: None,
            remark: None,
            change: None,
        }
    }

    pub fn unsteady(trial: Trial, change: Change) -> Diagnosis {
        Diagnosis { change: Some(change), ..Diagnosis::none(trial) }
    }
}

/// Looks for a clue first, so that the case which is shown can be one that fits it.
pub fn diagnose(mut lab: Lab, shrinks: bool) -> Diagnosis {
    let mut clue = clues::sharpest(&mut lab);
    let mut remark = remark(&lab, clue.as_ref());
    let mut sides = lab.log.borrow().sides.clone();
    let failures = lab.log.borrow().failures.clone();
    let found = lab.found.clone();
    let first = clue.as_ref().and_then(|it| it.witness.clone()).unwrap_or_else(|| found.clone());
    let shown = match shrinks {
        true => shrinker::smallest(&lab, first.clone(), clue.as_ref()),
        false => first.clone(),
    };

    let is_repeated = repeats::repeat(&mut lab, [&shown, &first, &found], &failures);
    if let Some(change) = change(&lab) {
        return Diagnosis::unsteady(found.trial, change);
    }
    if !is_repeated && clue.take().is_some() {
        remark.get_or_insert_with(|| CUT_SHORT.into());
    }

    sides.extend([&found, &shown].map(Probe::side));
    if let Some(clue) = &mut clue {
        clue.add_advice(&shown, &lab, &sides);
    }
    let is_shrunk = shown.trial.test.input != first.trial.test.input;
    let found_by = match first.trial.test.origin {
        Origin::Made => None,
        // A stored case is named for what it shows, which a shrunk one may no longer show.
        Origin::Stored(_) if is_shrunk => None,
        origin => Some(origin),
    };
    let spread = spread(&lab, &sides);
    Diagnosis { trial: shown.trial, found_by, is_shrunk, spread, clue, remark, change: None }
}

fn change(lab: &Lab) -> Option<Change> {
    let changed = &lab.log.borrow().changed;
    if changed.contains(&lab.found.trial.test.input) {
        return Some(Change::OnThisInput);
    }
    (!changed.is_empty()).then_some(Change::OnAnother)
}

fn spread(lab: &Lab, sides: &Sides) -> Option<String> {
    let side = match Vec::from_iter(sides)[..] {
        [Some(Ordering::Less)] => ", always too low",
        [Some(Ordering::Greater)] => ", always too high",
        _ => "",
    };
    let (failing, all) = (lab.failing_probes().count(), lab.probes.len());
    (failing > 0).then(|| format!("fails {failing} of {all} probe cases{side}"))
}

fn remark(lab: &Lab, clue: Option<&Clue>) -> Option<String> {
    let log = lab.log.borrow();
    if let Some(cause) = log.trouble.as_ref().and_then(|trouble| trouble.message()) {
        return Some(format!("the search for a clue ended early: {cause}"));
    }
    if let Some(case) = clues::tiny_hang(lab) {
        let (seconds, input) = (lab.time_a_probe().as_secs_f64(), case.to_string());
        let input = input.trim_end().replace('\n', "\n  ");
        return Some(format!(
            "it was still running after {seconds:.1} s on this input:\n  {input}"
        ));
    }
    (log.is_cut_short && clue.iter().all(|it| it.kind == clues::BASICS)).then(|| CUT_SHORT.into())
}
