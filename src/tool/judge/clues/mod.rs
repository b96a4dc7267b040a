//! Why a program fails, from its behaviour alone. No clue is better than a doubtful one.

mod direction;
mod growth;
mod lab;
mod output;
mod rules;
mod size;
#[cfg(test)]
mod tests;
mod unread;

pub use lab::Clue;

use super::probe::Probe;
use super::runner::{Fault, Runner};
use super::suite::Suite;
use lab::Lab;
use std::time::{Duration, Instant};

/// For all probing, with a little left over for the runs that are then cut short.
const TIME_IN_ALL: Duration = Duration::from_millis(9500);
/// The probes leave this much for the runs that confirm a clue.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(2);
/// With fewer probes that ran to their end, a match could be chance.
const FEWEST_PROBES: usize = 30;

pub struct Diagnosis {
    /// How widely the program fails.
    pub spread: String,
    pub clue: Option<Clue>,
}

pub fn diagnose(runner: Runner, suite: &Suite, passed: usize, found: &Probe) -> Diagnosis {
    let problem = suite.problem;
    let deadline = Instant::now() + TIME_IN_ALL - TIME_TO_CONFIRM;
    let mut lab = Lab { runner, problem, suite, passed, found, probes: Vec::new(), deadline };
    let cases = (problem.mistakes.probes)(problem);
    // Growth needs no probes, and a slow program may use up the time on them.
    let growth = growth::clue(&lab);
    lab.probe(&cases);
    lab.deadline += TIME_TO_CONFIRM;
    let kinds: &[fn(&Lab) -> Option<Clue>] = match found.trial.fault {
        _ if lab.probes.len() < FEWEST_PROBES => &[],
        Some(Fault::WrongAnswer) => {
            &[unread::clue, output::extra, rules::clue, output::cap, size::clue, direction::clue]
        }
        Some(Fault::RuntimeError(_)) => &[unread::clue, size::clue, direction::clue],
        Some(Fault::TooMuchOutput) => &[output::extra],
        _ => &[],
    };
    let clue = growth.or_else(|| kinds.iter().find_map(|kind| kind(&lab)));
    Diagnosis { spread: spread(&lab, cases.len()), clue }
}

fn spread(lab: &Lab, all: usize) -> String {
    let (failing, ended) = (lab.failing_probes().count(), lab.probes.len());
    let always = |test: fn(i64, i64) -> bool| {
        let holds = |probe: &Probe| probe.answer().is_some_and(|given| test(given, probe.right));
        failing > 0 && lab.failing_probes().all(holds)
    };
    let mut spread = format!("fails {failing} of {ended} probe cases");
    spread.extend(always(|given, right| given < right).then_some(", always too low"));
    spread.extend(always(|given, right| given > right).then_some(", always too high"));
    match ended {
        0 => format!("none of the {all} probe cases ran to its end"),
        _ if ended < all => format!("{spread} ({} more did not run to their end)", all - ended),
        _ => spread,
    }
}
