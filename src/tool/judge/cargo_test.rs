//! What `cargo test` tells the judge, which it calls once for each case.

use crate::terminal::setting;
use std::path::PathBuf;

/// A folder that lasts for one run of the tests.
pub fn folder() -> Option<PathBuf> {
    setting("GRIDSIM_TEST_FOLDER").map(PathBuf::from)
}

/// The user has then typed none of the flags of this call.
pub fn is_the_caller() -> bool {
    folder().is_some()
}

/// `cargo test -- --nocapture` asks for this.
pub fn shows_stderr() -> bool {
    setting("GRIDSIM_SHOW_STDERR").is_some()
}
