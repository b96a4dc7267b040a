//! Running a program on tests, within limits, until it fails one.

pub mod allowed;
pub mod candidate;
pub mod limits;
pub mod runner;
pub mod search;
