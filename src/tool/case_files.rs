//! The one rule by which `cargo test` and the judge find the cases in a folder.

use crate::paths::{entries, has_ending, is_source, name_of};
use std::path::{Path, PathBuf};

pub const NAMING: &str = "name an input <name>.in, and its answer <name>.out";
/// A name with one of these words was meant for a case, as `input1.txt` and `a.in.txt` were.
const TELLING_WORDS: [&str; 6] = ["in", "out", "input", "output", "ans", "answer"];

pub struct CaseFile {
    pub path: PathBuf,
    pub role: Role,
}

#[derive(PartialEq)]
pub enum Role {
    Input,
    /// It seems to be meant as a case, and cannot be run, for this cause.
    Misplaced(String),
    Other,
}

/// An answer goes with its input, and is not listed.
pub fn in_folder(folder: &Path) -> Result<Vec<CaseFile>, String> {
    let mut paths = entries(folder)?;
    paths.retain(|path| !is_left_by_a_tool(path));
    let is_input = |path: &Path| path.is_file() && has_ending(path, "in");
    let role = |path: &Path| {
        if is_input(path) {
            Some(Role::Input)
        } else if path.is_dir() {
            let stray = first_case_in(path)?;
            Some(Role::Misplaced(format!("{stray:?} lies in a subfolder, where it is not run")))
        } else if path.extension().is_some_and(|ending| ending == "out") {
            let is_its_input = |it: &PathBuf| it.with_extension("out") == path && is_input(it);
            let cause = format!("{:?} is missing: {NAMING}", path.with_extension("in"));
            (!paths.iter().any(is_its_input)).then_some(Role::Misplaced(cause))
        } else if looks_like_a_case(path) {
            Some(Role::Misplaced(format!("{path:?}: {NAMING}")))
        } else {
            Some(Role::Other)
        }
    };
    Ok(paths
        .iter()
        .filter_map(|path| Some(CaseFile { role: role(path)?, path: path.into() }))
        .collect())
}

/// The file itself, or a file in the folder, that seems to be meant as a case.
pub fn first_case_in(path: &Path) -> Option<PathBuf> {
    let inside = entries(path).unwrap_or_default();
    inside.into_iter().chain([path.into()]).find(|file| looks_like_a_case(file))
}

fn looks_like_a_case(file: &Path) -> bool {
    let name = name_of(file).to_lowercase();
    let mut words = name.split(|next: char| !next.is_alphabetic());
    words.any(|word| TELLING_WORDS.contains(&word))
        && file.is_file()
        && !is_source(file)
        && !is_left_by_a_tool(file)
}

/// An editor's backup, or what WSL makes of the hidden streams of a downloaded file, such as
/// `a.in:Zone.Identifier`. Windows shows that colon as U+F03A.
fn is_left_by_a_tool(file: &Path) -> bool {
    let name = name_of(file);
    let is_stream =
        name.contains([':', '\u{f03a}']) && !has_ending(file, "in") && !has_ending(file, "out");
    is_stream || name.ends_with('~') || has_ending(file, "bak")
}
