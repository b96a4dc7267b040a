//! Makes a failing case smaller while it stays legal, and fails in the same way.

use super::budget::Budget;
use super::clues::Clue;
use super::probe::Probe;
use crate::interface::AnyCase;
use crate::judge::run::parallel;
use crate::judge::run::runner::Runner;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

const MOST_RUNS: usize = 800;
const MOST_TIME: Duration = Duration::from_secs(20);
/// Enough for a JVM. A slower start does shorten the shrinking, which could else take minutes.
const MOST_FREE_TIME: Duration = Duration::from_millis(250);

/// The smallest case found that fails the same way, and fits the clue. Slow runs cost too much.
pub fn smallest(runner: Runner, start_time: Duration, found: Probe, clue: Option<&Clue>) -> Probe {
    let fits = clue.map(|clue| clue.fits.as_ref());
    if !found.trial.has_ended() || matches!(fits, Some(None)) {
        return found;
    }
    // A step on which the program hangs must not use up the time.
    let runner = runner.within(Duration::from_secs(1) + 3 * found.trial.run.own_time);
    // If parallel runs disturb each other, the result will not repeat alone.
    for runner in [runner, runner.alone()] {
        let budget = Budget::new(MOST_RUNS, MOST_TIME, MOST_FREE_TIME.min(2 * start_time));
        let attempt = |case: &AnyCase| {
            runner.progress.show(&format!("shrinking the input: {} numbers", case.numbers()));
            let run = |case: AnyCase| Probe::run(runner, case).ok();
            let probe = run(case.clone())?;
            let still_fails = probe.trial.fails_like(&found.trial)
                && fits.flatten().map_or(true, |fits| fits(&probe, &run));
            Some(Attempt { probe, still_fails })
        };
        let decide = |attempt: Option<Attempt>| match attempt {
            Some(attempt) if !budget.is_spent() => {
                budget.charge(&attempt.probe.trial.run);
                Continue(attempt.still_fails)
            }
            _ => Break(()),
        };
        let case = shrink(found.case.clone(), runner.workers, attempt, decide);
        if let Some(Attempt { probe, still_fails: true }) = attempt(&case) {
            return probe;
        }
    }
    found
}

struct Attempt {
    probe: Probe,
    still_fails: bool,
}

/// Attempts simpler cases, many at once. In their order, `decide` takes one, passes it, or ends all.
pub fn shrink<Done: Send>(
    mut case: AnyCase,
    workers: usize,
    attempt: impl Fn(&AnyCase) -> Done + Sync,
    decide: impl Fn(Done) -> ControlFlow<(), bool>,
) -> AnyCase {
    // Steps that have just been no help are tried last.
    let mut resume = 0;
    loop {
        let steps = || case.simpler().filter(|step| step.is_legal()).enumerate();
        let in_turn = steps().skip(resume).chain(steps().take(resume));
        let work = |step: (usize, AnyCase), _: &dyn Fn() -> bool| (attempt(&step.1), step);
        let taken = parallel::find_map(workers, in_turn, work, |(done, step)| match decide(done) {
            Continue(is_taken) => is_taken.then_some(Continue(step)),
            Break(()) => Some(Break(())),
        });
        let Some(Continue(step)) = taken else { return case };
        (resume, case) = step;
    }
}
