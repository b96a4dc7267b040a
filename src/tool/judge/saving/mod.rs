//! What `-o` does with a failure: it adds a whole case, or replaces a scratch input.

mod case;
mod scratch;

use super::cases::places::is_below_inputs;
use super::cases::test::Test;
use crate::failure::Failure;
use crate::output::{Output, Replaceable};
use crate::paths::has_ending;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub struct Saving {
    pub output: Output,
    /// The inputs that the judge was given.
    given: Vec<PathBuf>,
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
        let test = &|file: &Path| scratch::is_replaceable(file, &given);
        let output = Output::new(name, Replaceable { words: scratch::REPLACEABLE, test }, program)?;
        Ok(Saving { output, given, has_reference })
    }

    /// Returns the line of the report that tells what was done, if the output is a file.
    pub fn save(&self, test: &Test, doubts_reference: bool) -> Result<Option<String>, String> {
        let Output::File(file) = &self.output else { return Ok(None) };
        // Below `inputs`, an input with no answer would fail `cargo test`.
        let needs_answer = has_ending(file, "in") && (self.has_reference || is_below_inputs(file));
        if !needs_answer {
            return scratch::replace(file, &test.input, &self.given).map(Some);
        }
        // A saved answer is never doubted again.
        if !test.has_sure_answer(doubts_reference) {
            let cause = match test.reference() {
                Some(_) => "the reference's answer is in doubt",
                None => "the input has no answer",
            };
            return Ok(Some(format!("saved nothing, since {cause}")));
        }
        case::add(file, test).map(Some)
    }
}
