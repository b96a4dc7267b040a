//! A busy or slow machine makes the report later, and never different.

use crate::support::*;

#[test]
fn a_slow_start_gets_the_same_clue() {
    let report = judge_unruly(&["--cases", "0"], "starts-slowly-and-adds-a-label").feed("").stdout;
    assert_holds(&report, &["fails 60 of 60 probe cases", "\nclue (extra-output)"]);
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use std::hint::black_box;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    use std::thread;

    /// Eight busy threads for each core.
    fn under_load<T: Send>(work: impl FnOnce() -> T + Send) -> T {
        let is_over = AtomicBool::new(false);
        thread::scope(|scope| {
            for _ in 0..8 * thread::available_parallelism().unwrap().get() {
                scope.spawn(|| while !black_box(&is_over).load(Relaxed) {});
            }
            let result = scope.spawn(work).join();
            is_over.store(true, Relaxed);
            result.unwrap()
        })
    }

    #[test]
    fn only_a_programs_own_time_counts() {
        let judge = |behaviour| judge_unruly(&["--input", CITY, "--time-limit", "1"], behaviour);
        let mut right = judge("computes-for-600-ms");
        under_load(|| {
            let right = right.feed("").success();
            assert!(right.starts_with("accepted") && !right.contains("note:"), "{right}");
            for behaviour in ["spins", "sleeps"] {
                assert!(judge(behaviour).feed("").stdout.starts_with("time limit (over 1 s)\n"));
            }
        });
    }

    #[test]
    fn the_report_is_the_same_under_load() {
        let program = user_program("chicken");
        let report = || gridsim(&["judge", "15686", "--", &program, "room-for-13-houses"]).feed("");
        let idle = report();
        assert_eq!(clue(&idle.stdout), Some("size"));
        assert_eq!(under_load(report), idle);
    }
}
