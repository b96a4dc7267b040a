//! When a helper is stopped. Neither `--time-limit` nor a language's allowance is for it.

use crate::judge::process::{Stops, DEFAULT_STOP};

/// For one generated input, and for one answer. The library reads no more than this either.
pub const MOST_MEBIBYTES: usize = 32;

pub fn among(workers: usize, is_needless: &dyn Fn() -> bool) -> Stops<'_> {
    Stops { output_bytes: MOST_MEBIBYTES << 20, workers, is_needless, ..Stops::after(DEFAULT_STOP) }
}
