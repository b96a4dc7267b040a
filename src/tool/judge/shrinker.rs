//! Makes a case smaller while it stays legal and passes a test.

use super::parallel;
use crate::interface::AnyCase;
use std::time::Instant;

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
