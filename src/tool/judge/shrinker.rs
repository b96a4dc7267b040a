//! Makes a case smaller while it stays legal and passes a test.

use super::clues::Clue;
use super::parallel;
use super::probe::Probe;
use super::runner::Runner;
use crate::interface::AnyCase;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(10);

/// The smallest case found that fails the same way, and fits the clue. Slow runs cost too much.
pub fn smallest(runner: Runner, found: Probe, clue: Option<&Clue>) -> Probe {
    if !found.trial.has_ended() {
        return found;
    }
    let deadline = Instant::now() + SHRINKING_TIME;
    // A step on which the program hangs must not use up the time.
    let runner = runner.within(Duration::from_secs(1) + 3 * found.trial.run.elapsed);
    // If parallel runs disturb each other, the result will not repeat alone.
    for runner in [runner, runner.alone()] {
        let failure = |case: &AnyCase| {
            runner.progress.show(&format!("shrinking the input: {} numbers", case.numbers()));
            let run = |case: AnyCase| Probe::run(runner, case).ok();
            let fits = |probe: &Probe| clue.map_or(true, |clue| (clue.fits)(probe, &run));
            run(case.clone()).filter(|probe| probe.trial.fails_like(&found.trial) && fits(probe))
        };
        let case = shrink(found.case.clone(), runner.workers, deadline, |it| failure(it).is_some());
        if let Some(probe) = failure(&case) {
            return probe;
        }
    }
    found
}

/// Takes any step that `still_fails`, until none does or the time is up.
pub fn shrink(
    mut case: AnyCase,
    workers: usize,
    deadline: Instant,
    still_fails: impl Fn(&AnyCase) -> bool + Sync,
) -> AnyCase {
    // Steps that have just been no help are tried last.
    let mut resume = 0;
    loop {
        let steps = || case.simpler().filter(|step| step.is_legal()).enumerate();
        let in_turn = steps().skip(resume).chain(steps().take(resume));
        let in_time = in_turn.take_while(|_| Instant::now() < deadline);
        let check =
            |step: (usize, AnyCase), _: &dyn Fn() -> bool| still_fails(&step.1).then_some(step);
        let Some(step) = parallel::find_map(workers, in_time, check, |step| step) else {
            return case;
        };
        (resume, case) = step;
    }
}
