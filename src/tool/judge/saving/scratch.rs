//! Saves a failing input alone, over an older one. It never replaces a case, or other text.

use super::case::holds;
use crate::case_files::{answer_to, is_rule};
use crate::files::{is_same, read_tidy, save};
use crate::paths::has_ending;
use std::fs;
use std::path::{Path, PathBuf};

pub const REPLACEABLE: &str = "an .in file or a .txt file of numbers";

/// Tells what it did. `given` are the inputs that the judge was given.
pub fn replace(file: &Path, input: &str, given: &[PathBuf]) -> Result<String, String> {
    if let Some(cause) = cause_to_leave(file, given) {
        let step = if holds(file, input) { "" } else { ". To save this input, name another file" };
        return Ok(format!("left {file:?} as it is, since {cause}{step}"));
    }
    save(file, input)?;
    let has_answer = answer_to(file).is_some();
    let stale = if has_answer { ", but the answer beside it is an old one" } else { "" };
    Ok(format!("saved the input as {file:?}{stale}"))
}

fn cause_to_leave(file: &Path, given: &[PathBuf]) -> Option<&'static str> {
    if given.iter().any(|own| is_same(own, file)) {
        return Some("it is one of the cases");
    }
    // Behind a link, the answer lies beside the real file.
    let real = fs::canonicalize(file).ok()?;
    if is_rule(&real) {
        return Some("it is a problem's tolerance");
    }
    answer_to(file).or(answer_to(&real)).map(|_| "it has an answer beside it")
}

/// Whether a file is of a kind that `-o` writes. A copy of a case is, whatever that holds.
pub fn is_replaceable(file: &Path, given: &[PathBuf]) -> bool {
    if !has_ending(file, "txt") {
        return has_ending(file, "in");
    }
    let Ok(text) = read_tidy(file) else { return false };
    let is_number = |word: &str| word.parse::<f64>().is_ok_and(f64::is_finite);
    text.split_whitespace().all(is_number) || given.iter().any(|case| holds(case, &text))
}
