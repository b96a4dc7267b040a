//! The one rule by which `cargo test` and the judge find the cases in a folder: a case is an `.in`
//! with an `.out` or an `.ans` beside it, at any depth.

use crate::paths::{entries, has_any_ending, has_ending, is_source, name_of, JUDGED_ENDINGS};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub const NAMING: &str = "name an input <name>.in, and its one answer <name>.out or <name>.ans";
pub const ONLY_FOR_OTHERS: &str = "as our five problems take no tolerance and no checker";
pub const TOLERANCE_FILE: &str = "tolerance.txt";
const HEADER_ENDINGS: &str = "h hh hpp hxx";
/// A name that ends in one of these, but for digits and `.txt`, was meant for a case.
const CASE_WORDS: [&str; 6] = ["in", "out", "ans", "input", "output", "answer"];

pub struct CaseFile {
    pub path: PathBuf,
    pub role: Role,
}

#[derive(PartialEq)]
pub enum Role {
    Input,
    /// It was meant for a case and cannot be run, as `input1.txt` or an `.in` with no answer.
    Misnamed,
    /// A tolerance or a checker, at the top of the folder.
    Rule,
    /// A source or a header, such as a generator.
    Code,
    Other,
}

/// A file, or all files below a folder. An answer goes with its input, and is not listed.
pub fn below(path: &Path) -> Result<Vec<CaseFile>, String> {
    let files = files_below(path)?;
    let answer = |file: &PathBuf| answer_to(file).filter(|_| has_ending(file, "in"));
    let answers: BTreeSet<PathBuf> = files.iter().filter_map(answer).collect();
    let role_of = |file: &PathBuf| match answer(file) {
        Some(_) => Role::Input,
        None if is_meant_for_a_case(file) => Role::Misnamed,
        None if is_rule(file) && file.parent() == Some(path) => Role::Rule,
        None if has_any_ending(file, HEADER_ENDINGS) => Role::Code,
        // A checker that is not used must not go unnoticed.
        None if is_source(file) && !is_named_checker(file) => Role::Code,
        None => Role::Other,
    };
    let with_role = |path: PathBuf| CaseFile { role: role_of(&path), path };
    Ok(files.into_iter().filter(|file| !answers.contains(file)).map(with_role).collect())
}

pub fn answer_to(input: &Path) -> Option<PathBuf> {
    let answers = ["out", "ans"].map(|ending| input.with_extension(ending));
    answers.into_iter().find(|answer| answer.is_file() && answer != input)
}

/// Whether a file has the name of one that says how answers are compared.
pub fn is_rule(file: &Path) -> bool {
    let is_checker = is_named_checker(file) && has_any_ending(file, JUDGED_ENDINGS);
    (is_checker || name_of(file).eq_ignore_ascii_case(TOLERANCE_FILE)) && file.is_file()
}

fn is_named_checker(file: &Path) -> bool {
    file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("checker"))
}

fn files_below(path: &Path) -> Result<Vec<PathBuf>, String> {
    if !path.is_dir() {
        return Ok(Vec::from_iter((!is_left_by_a_tool(path)).then(|| path.into())));
    }
    let parts: Result<Vec<Vec<PathBuf>>, String> =
        entries(path)?.iter().map(|it| files_below(it)).collect();
    Ok(parts?.concat())
}

fn is_meant_for_a_case(file: &Path) -> bool {
    let name = name_of(file).to_lowercase();
    let mut words = name.rsplit(|next: char| !next.is_alphabetic());
    words.find(|word| !["", "txt"].contains(word)).is_some_and(|word| CASE_WORDS.contains(&word))
}

/// A backup, a file of Windows Explorer's, or what WSL makes of the hidden streams of a download,
/// such as `a.in:Zone.Identifier`. Windows shows that colon as U+F03A.
fn is_left_by_a_tool(file: &Path) -> bool {
    let name = name_of(file).to_lowercase();
    let is_stream = name.contains([':', '\u{f03a}']) && !is_meant_for_a_case(file);
    is_stream || ["~", "#", ".bak", "thumbs.db", "desktop.ini"].iter().any(|it| name.ends_with(it))
}
