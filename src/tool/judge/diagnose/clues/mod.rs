//! The kinds of clue. No clue is better than a doubtful one.

pub mod basics;
pub mod direction;
mod growth;
mod output;
pub mod rules;
mod size;
mod unread;

pub use basics::{tiny_hang, BASICS};

use super::budget::{Share, USUAL_SHARE};
use super::clue::Clue;
use super::lab::Lab;
use crate::judge::run::runner::Fault;

/// With fewer probes that ran to their end, a match could be chance. Only a wrong rule can still
/// be told, if it gives several wrong answers exactly.
const FEWEST_PROBES: usize = 30;
const FEWEST_FAILURES: usize = 5;
/// A kind of clue ends at the first run that hangs, and after this many in all, none runs any more.
const MOST_HANGS: usize = 4;

type Kind = fn(&Lab) -> Option<Clue>;

pub fn sharpest(lab: &mut Lab) -> Option<Clue> {
    if let Some(clue) = growth::clue(lab) {
        return Some(clue);
    }
    let kinds: &[Kind] = match lab.found.trial.fault? {
        Fault::WrongAnswer => &[
            unread::clue,
            output::extra,
            rules::clue,
            output::cap,
            size::clue,
            direction::clue,
            basics::clue,
        ],
        Fault::RuntimeError(_) => &[unread::clue, size::clue, direction::clue, basics::clue],
        Fault::TooMuchOutput => &[output::extra],
        // Probes would say nothing of time or memory.
        _ => return None,
    };
    lab.runner.progress.show("looking for the cause");
    lab.probe();
    let attempt = |kind: &Kind| {
        let hangs = usize::from(lab.log.borrow().hung.len() < MOST_HANGS);
        lab.begin_step(Share { hangs, ..USUAL_SHARE });
        kind(lab)
    };
    if lab.probes.len() >= FEWEST_PROBES {
        return kinds.iter().find_map(attempt);
    }
    let rule = (lab.failing_probes().count() >= FEWEST_FAILURES).then_some(rules::clue as Kind);
    rule.iter().find_map(attempt).or_else(|| basics::misprinted(lab, &lab.found))
}
