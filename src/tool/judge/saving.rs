//! What `-o` does with the failing input. It never replaces a case, or a file of other text.

use super::cases::suite::Suite;
use super::cases::test::Test;
use crate::case_files::answer_to;
use crate::files::{is_same, read_text, save};
use crate::paths::has_ending;
use std::fs;
use std::path::Path;

pub const REPLACEABLE: &str = "an .in file or a .txt file of numbers";

/// Whether a file is of a kind that `-o` writes. A copy of a case is, whatever that holds.
pub fn is_replaceable(file: &Path, suite: &Suite) -> bool {
    if !has_ending(file, "txt") {
        return has_ending(file, "in");
    }
    let Ok(text) = read_text(file) else { return false };
    let is_number = |word: &str| word.parse::<f64>().is_ok_and(f64::is_finite);
    text.split_whitespace().all(is_number)
        || suite.files().any(|case| read_text(case).is_ok_and(|input| input == text))
}

/// Returns the line of the report that tells what was done.
pub fn save_failure(file: &Path, test: &Test, suite: &Suite) -> Result<String, String> {
    if suite.files().any(|own| is_same(own, file)) {
        return Ok(format!("left {file:?} as it is, since it is one of the cases"));
    }
    let has_answer = answer_to(file).is_some();
    // Behind a link, the answer lies beside the real file.
    if fs::canonicalize(file).is_ok_and(|real| has_answer || answer_to(&real).is_some()) {
        return Ok(format!("left {file:?} as it is, since it has an answer beside it"));
    }
    save(file, &test.input)?;
    let stale = if has_answer { ", but the answer beside it is an old one" } else { "" };
    Ok(format!("saved the input as {file:?}{stale}"))
}
