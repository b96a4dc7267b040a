//! What a system tells of a process tree.

use std::time::Duration;

/// A process tree as it is now.
#[derive(Default)]
pub struct Snapshot {
    pub bytes_held: u64,
    /// `None` where the system does not tell.
    pub activity: Option<Activity>,
}

#[derive(Clone, Copy)]
pub struct Activity {
    pub processor_time: Duration,
    /// Whether some thread is running, or waits for a processor or the disk.
    pub is_runnable: bool,
}

/// What a process tree used. `None` where the system gives no figure.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Option<Duration>,
    pub peak_bytes: Option<u64>,
    /// The program may have used less: Unix starts its count at the judge's own peak.
    pub peak_is_a_bound: bool,
}

impl Usage {
    /// The peak, rounded up.
    pub fn megabytes(self) -> Option<u64> {
        self.peak_bytes.map(|bytes| (bytes + (1 << 20) - 1) >> 20)
    }

    pub fn shown_memory(self) -> String {
        let bound = if self.peak_is_a_bound { "at most " } else { "" };
        self.megabytes().map_or("not measured".into(), |megabytes| format!("{bound}{megabytes} MB"))
    }

    /// `time` is the processor time, if that was measured.
    pub fn shown_time(self, time: Duration) -> String {
        let kind = match self.processor_time {
            Some(_) => "of processor time",
            None => "on the clock (processor time not measured)",
        };
        format!("{:.3} s {kind}", time.as_secs_f64())
    }
}
