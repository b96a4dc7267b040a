//! Runs failures again before a clue is believed, as no clue may rest on chance.

use super::budget::LAST_RUNS;
use super::lab::Lab;
use super::probe::Probe;
use crate::interface::AnyCase;

/// For the failure that is shown, the one that it was shrunk from, and that of the verdict.
const TIMES_EACH: usize = 4;
/// How many repeats of the failure that is shown must have come to their end, for a clue to be
/// given. It is fewer than `TIMES_EACH`, as a slow program may use up the time before that.
const FEWEST_TIMES: usize = 2;
/// Each of these runs once more. A program that nearly always fails gives itself away on a pass.
const PASSES: usize = 4;
const OTHER_FAILURES: usize = LAST_RUNS - 3 * TIMES_EACH - PASSES;

/// Whether the runs were enough to tell. The lab's log notes any result that has changed.
/// `others` are all failures that the search for the clue has seen.
pub fn repeat(lab: &mut Lab, main: [&Probe; 3], others: &[AnyCase]) -> bool {
    // A run that was stopped has no result to compare.
    let mut main = Vec::from_iter(main.into_iter().filter(|probe| probe.trial.has_ended()));
    main.dedup_by_key(|probe| &probe.trial.test.input);
    let passes = lab.probes.iter().filter(|probe| !probe.fails());
    let passes = Vec::from_iter(passes.map(|probe| probe.case.clone()));

    let rounds = main.iter().cycle().take(TIMES_EACH * main.len());
    let mut cases = Vec::from_iter(rounds.map(|probe| probe.case.clone()));
    cases.extend(sample(others, OTHER_FAILURES));
    cases.extend(sample(&passes, PASSES));

    // Parallel runs of a command share a folder, and could change each other's results.
    if lab.runner.program.source.is_none() {
        lab.runner = lab.runner.alone();
    }
    lab.begin_last_step();
    lab.runner.progress.show("running the failures again");
    let runs = lab.run_within(lab.runner.limits.stop, cases);
    let Some(shown) = main.first() else { return true };
    let is_repeat =
        |run: &&Probe| run.trial.test.input == shown.trial.test.input && run.trial.has_ended();
    runs.iter().filter(is_repeat).count() >= FEWEST_TIMES
}

/// Up to `count` cases at even steps, from the last one back.
fn sample(cases: &[AnyCase], count: usize) -> impl Iterator<Item = AnyCase> + '_ {
    cases.iter().rev().step_by(1.max(cases.len() / count)).take(count).cloned()
}
