//! What `std` lacks: to start, measure and end a process tree, and a few settings of the system.

#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod calls;
#[cfg(unix)]
mod procfs;
mod usage;

pub use calls::*;
pub use usage::{Activity, Usage};
