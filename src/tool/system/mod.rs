//! What `std` lacks: to start, measure and end a process tree, and a few settings of the system.

#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod calls;

pub use calls::*;
use std::time::Duration;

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
}
