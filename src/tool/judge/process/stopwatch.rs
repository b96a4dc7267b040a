//! The time that a program has itself used: what it computes, and what it sleeps or blocks.
//! Time spent waiting for a processor is the machine's, so a busy machine changes no verdict.

use crate::system::Activity;
use std::time::{Duration, Instant};

/// A longer gap between two ticks is a pause of the judge, as by Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// The judge gives up when the clock shows this many times the limit, and a minute more.
const BACKSTOP_FACTOR: u32 = 30;
const BACKSTOP_EXTRA: Duration = Duration::from_secs(60);

pub struct Stopwatch {
    last_tick: Instant,
    /// On the clock.
    pub elapsed: Duration,
    /// The value of `elapsed` at the latest look.
    pub looked_at: Duration,
    /// What that look showed. `None` on a system that shows nothing.
    activity: Option<Activity>,
    idle: Duration,
}

impl Stopwatch {
    pub fn start(can_see: bool) -> Self {
        let at_start = Activity { processor_time: Duration::ZERO, is_runnable: true };
        Stopwatch {
            last_tick: Instant::now(),
            elapsed: Duration::ZERO,
            looked_at: Duration::ZERO,
            activity: can_see.then_some(at_start),
            idle: Duration::ZERO,
        }
    }

    pub fn tick(&mut self) {
        self.elapsed += self.last_tick.elapsed().min(LONGEST_GAP);
        self.last_tick = Instant::now();
    }

    /// The time between two looks is idle only if the program was idle at both.
    pub fn look(&mut self, now: Option<Activity>) {
        if let (Some(before), Some(now)) = (&mut self.activity, now) {
            let computed = now.processor_time.saturating_sub(before.processor_time);
            if !before.is_runnable && !now.is_runnable {
                self.idle += (self.elapsed - self.looked_at).saturating_sub(computed);
            }
            *before = Activity { processor_time: before.processor_time + computed, ..now };
        }
        self.looked_at = self.elapsed;
    }

    /// `total` is the processor time of a program that has ended.
    pub fn own_time(&self, total: Option<Duration>) -> Duration {
        match self.activity {
            Some(seen) => seen.processor_time.max(total.unwrap_or_default()) + self.idle,
            None => self.elapsed,
        }
    }

    pub fn is_past_backstop(&self, limit: Duration) -> bool {
        self.elapsed > BACKSTOP_FACTOR * limit + BACKSTOP_EXTRA
    }

    /// Whether the machine may be why a program, which computed for `total`, passed its limit.
    pub fn is_in_doubt(&self, total: Option<Duration>, limit: Duration) -> bool {
        self.activity.is_none() && total < Some(limit * 9 / 10) && is_machine_busy()
    }
}

/// Spins for a moment, and adds up the gaps in which others had the processor.
fn is_machine_busy() -> bool {
    const TRIAL: Duration = Duration::from_millis(200);
    const SHORTEST_GAP: Duration = Duration::from_millis(1);
    let began = Instant::now();
    let (mut last, mut lost) = (Duration::ZERO, Duration::ZERO);
    while last < TRIAL {
        let now = began.elapsed();
        if now - last > SHORTEST_GAP {
            lost += now - last;
        }
        last = now;
    }
    lost > TRIAL / 4
}

#[test]
fn only_computing_and_idling_count() {
    let second = Duration::from_secs(1);
    let mut watch = Stopwatch::start(true);
    let mut after_a_second = |tenths: u32, is_runnable: bool| {
        watch.elapsed += second;
        watch.look(Some(Activity { processor_time: second / 10 * tenths, is_runnable }));
        watch.own_time(None).as_millis()
    };
    assert_eq!(after_a_second(1, true), 100);
    assert_eq!(after_a_second(2, false), 200);
    assert_eq!(after_a_second(3, false), 1200);
    assert_eq!(after_a_second(0, true), 1200);
    assert!(!watch.is_past_backstop(second));
    watch.elapsed *= 30;
    assert!(watch.is_past_backstop(second));

    // The judge was paused for a second.
    let before = watch.elapsed;
    watch.last_tick -= second;
    watch.tick();
    assert!(watch.elapsed - before < second / 2);
}
