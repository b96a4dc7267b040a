//! Makes a failing case smaller while it stays legal, and fails in the same way.

use super::budget::Share;
use super::clue::Clue;
use super::lab::Lab;
use super::probe::Probe;
use crate::interface::AnyCase;
use std::collections::HashSet;
use std::time::Duration;

/// The free time is enough for a JVM. With a slower start, shrinking could else take minutes.
const SHRINKING: Share =
    Share { runs: 400, time: Duration::from_secs(20), hangs: 3, free: Duration::from_millis(250) };
/// Nobody checks a case of more numbers by hand, so one that stays this large gets fewer runs.
const MOST_NUMBERS_BY_HAND: usize = 100;
const MOST_RUNS_WHILE_LARGE: usize = 150;

/// The smallest case found that fails the same way, and fits the clue.
pub fn smallest(lab: &Lab, found: Probe, clue: Option<&Clue>) -> Probe {
    let fits = clue.map(|clue| clue.fits.as_ref());
    if !found.trial.has_ended() || matches!(fits, Some(None)) {
        return found;
    }
    lab.begin_step(SHRINKING);
    let time = Duration::from_secs(1) + 3 * found.trial.run.own_time;
    let (mut least, mut runs) = (found.clone(), 0);
    shrink(found.case.clone(), |case| {
        let numbers = least.case.numbers();
        lab.runner.progress.show(&format!("shrinking the input: {numbers} numbers"));
        runs += 1;
        if numbers > MOST_NUMBERS_BY_HAND && runs > MOST_RUNS_WHILE_LARGE {
            return None;
        }
        // One run at a time, as most parallel ones would be in vain.
        let probe = lab.run_within(time, vec![case.clone()]).pop()?;
        let still_fails = probe.trial.fails_like(&found.trial)
            && fits.flatten().map_or(true, |fits| fits(&probe, lab));
        if still_fails {
            least = probe;
        }
        Some(still_fails)
    });
    least
}

/// Goes on to a simpler case for as long as one `still_fails`, or until that gives `None`.
pub fn shrink(mut case: AnyCase, mut still_fails: impl FnMut(&AnyCase) -> Option<bool>) -> AnyCase {
    let mut tried: HashSet<String> = HashSet::new();
    // The steps before the one that worked have just been no help, so they are tried last.
    let mut resume = 0;
    loop {
        let steps = || case.simpler().filter(|step| step.is_legal()).enumerate();
        let in_turn = steps().skip(resume).chain(steps().take(resume));
        let untried = in_turn.filter(|(_, step)| tried.insert(step.to_string()));
        let results = untried.map_while(|(nth, it)| Some(still_fails(&it)?.then_some((nth, it))));
        let taken = results.flatten().next();
        let Some(step) = taken else { return case };
        (resume, case) = step;
    }
}
