//! Counts, limits and steps in words.

use std::time::Duration;

/// Such as "1 row" and "3 rows".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Such as "2 s" and "0.5 s". `as_secs_f64` rounds twice, and makes 1.1179999999999999 of 1.118.
pub fn seconds(limit: Duration) -> String {
    format!("{} s", limit.as_nanos() as f64 / 1e9)
}

/// A report has only one line on what to do next.
pub fn one_step(steps: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    steps.into_iter().flatten().reduce(|first, second| format!("{first}. Also, {second}"))
}
