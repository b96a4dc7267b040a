//! What `-o` does with the failing input. It never replaces a case, or a file of other text.

use super::cases::test::Test;
use crate::case_files::answer_to;
use crate::failure::Failure;
use crate::files::{is_same, read_text, save};
use crate::output::{Output, Replaceable};
use crate::paths::has_ending;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Saving {
    pub output: Output,
    /// The inputs that the judge was given.
    given: Vec<PathBuf>,
    /// With a reference, an `.in` becomes a whole case.
    has_reference: bool,
}

impl Saving {
    /// Refuses a file that is of another kind, or a part of the user's `program`.
    pub fn new(
        name: &OsStr,
        program: &[&Path],
        given: Vec<PathBuf>,
        has_reference: bool,
    ) -> Result<Saving, Failure> {
        let words = "an .in file or a .txt file of numbers";
        let test = &|file: &Path| is_replaceable(file, &given);
        let output = Output::new(name, Replaceable { words, test }, program)?;
        Ok(Saving { output, given, has_reference })
    }

    /// Returns the line of the report that tells what was done, if the output is a file.
    pub fn save(&self, test: &Test) -> Result<Option<String>, String> {
        let Output::File(file) = &self.output else { return Ok(None) };
        if let Some(cause) = self.cause_to_leave(file) {
            let holds_it = holds(file, &test.input);
            let step = if holds_it { "" } else { ". To save this input, name another file" };
            return Ok(Some(format!("left {file:?} as it is, since {cause}{step}")));
        }
        if self.has_reference && has_ending(file, "in") {
            return save_case(file, test).map(Some);
        }
        save(file, &test.input)?;
        let has_answer = answer_to(file).is_some();
        let stale = if has_answer { ", but the answer beside it is an old one" } else { "" };
        Ok(Some(format!("saved the input as {file:?}{stale}")))
    }

    fn cause_to_leave(&self, file: &Path) -> Option<&'static str> {
        if self.given.iter().any(|own| is_same(own, file)) {
            return Some("it is one of the cases");
        }
        // Behind a link, the answer lies beside the real file.
        let real = fs::canonicalize(file).ok()?;
        answer_to(file).or(answer_to(&real)).map(|_| "it has an answer beside it")
    }
}

fn save_case(input: &Path, test: &Test) -> Result<String, String> {
    // It may be no answer at all, but the `a.out` that gcc has written.
    if let Some(old) = answer_to(input) {
        return Ok(format!("saved nothing, since {old:?} is in the way. Name another file"));
    }
    let folder = input.parent().unwrap_or(input);
    fs::create_dir_all(folder).map_err(|error| format!("cannot make {folder:?}: {error}"))?;
    let answer = input.with_extension("out");
    save(input, &test.input)?;
    save(&answer, &test.expected)?;
    Ok(format!("saved the input as {input:?}, and its answer as {answer:?}"))
}

/// Whether a file is of a kind that `-o` writes. A copy of a case is, whatever that holds.
fn is_replaceable(file: &Path, given: &[PathBuf]) -> bool {
    if !has_ending(file, "txt") {
        return has_ending(file, "in");
    }
    let Ok(text) = read_text(file) else { return false };
    let is_number = |word: &str| word.parse::<f64>().is_ok_and(f64::is_finite);
    text.split_whitespace().all(is_number) || given.iter().any(|case| holds(case, &text))
}

fn holds(file: &Path, text: &str) -> bool {
    read_text(file).is_ok_and(|saved| saved == text)
}
