//! What `-o` does with the failing input. It never replaces a case, or a file of other text.

use super::cases::files::saved_answer;
use super::cases::test::{Origin, Test};
use crate::case_files::answer_to;
use crate::failure::Failure;
use crate::files::{is_same, read_text, save};
use crate::output::{Output, Replaceable};
use crate::paths::has_ending;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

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
        let words = "an .in file or a .txt file of numbers";
        let test = &|file: &Path| is_replaceable(file, &given);
        let output = Output::new(name, Replaceable { words, test }, program)?;
        Ok(Saving { output, given, has_reference })
    }

    /// Returns the line of the report that tells what was done, if the output is a file.
    pub fn save(&self, test: &Test, doubts_reference: bool) -> Result<Option<String>, String> {
        let Output::File(file) = &self.output else { return Ok(None) };
        // Below `inputs`, an input with no answer would fail `cargo test`.
        if has_ending(file, "in") && (self.has_reference || is_below_inputs(file)) {
            // Once saved, the reference's own answer would count as evidence for it.
            if doubts_reference && test.answered_by.is_some() {
                return Ok(Some("saved nothing, since the reference's answer is in doubt".into()));
            }
            return save_case(file, test).map(Some);
        }
        if let Some(cause) = self.cause_to_leave(file) {
            let holds_it = holds(file, &test.input);
            let step = if holds_it { "" } else { ". To save this input, name another file" };
            return Ok(Some(format!("left {file:?} as it is, since {cause}{step}")));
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

/// Saves the input with its answer, under the first name that is free from `wanted` on.
fn save_case(wanted: &Path, test: &Test) -> Result<String, String> {
    let is_saved = |file: &Path| format!("saved nothing new, since this case is {file:?}");
    if let Origin::File(file) = &test.origin {
        if answer_to(file).is_some() || is_below_inputs(file) {
            return Ok(is_saved(file));
        }
    }
    let mut input = wanted.to_path_buf();
    let mut number = 1;
    while !is_free(&input, test) {
        if holds_case(&input, test) {
            return Ok(is_saved(&input));
        }
        number += 1;
        input = numbered(wanted, number);
    }

    let folder = input.parent().unwrap_or(&input);
    fs::create_dir_all(folder).map_err(|error| format!("cannot make {folder:?}: {error}"))?;
    let answer = input.with_extension("out");
    if !input.exists() {
        save(&input, &test.input)?;
    }
    save(&answer, &format!("{}\n", test.expected.trim_end_matches('\n')))?;
    let taken =
        if input == wanted { String::new() } else { format!(", since {wanted:?} is taken") };
    Ok(format!("saved the input as {input:?}, and its answer as {answer:?}{taken}"))
}

/// An `.out` may be no answer at all, but the `a.out` that gcc has written. It stays all the same.
fn is_free(input: &Path, test: &Test) -> bool {
    let exists = |file: &Path| file.symlink_metadata().is_ok();
    let has_answer = exists(&input.with_extension("out")) || answer_to(input).is_some();
    !has_answer && (!exists(input) || holds(input, &test.input))
}

fn holds_case(input: &Path, test: &Test) -> bool {
    let answer = answer_to(input).and_then(|file| saved_answer(&file).ok());
    holds(input, &test.input) && answer.is_some_and(|it| it.trim_end() == test.expected.trim_end())
}

/// Such as `found-2.in` for `found.in`.
fn numbered(input: &Path, number: usize) -> PathBuf {
    let mut name = input.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.in"));
    input.with_file_name(name)
}

fn is_below_inputs(file: &Path) -> bool {
    let mut path = env::current_dir().unwrap_or_default();
    for part in file.components() {
        match part {
            Component::ParentDir => drop(path.pop()),
            part => path.push(part),
        }
    }
    path.iter().any(|name| name == "inputs")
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
