//! What the names of files tell. The harness of `cargo test` shares this file.

use std::fs;
use std::path::{Path, PathBuf};

/// Of the judge's languages.
pub const JUDGED_ENDINGS: &str = "c cpp cc cxx c++ java py js cjs rs";
const OTHER_SOURCE_ENDINGS: &str =
    "cs kt kts go rb swift ts mjs php pl lua hs scala d dart pas ml zig nim r jl vb fs sh ps1 pyw ipynb";

/// The files and folders in a folder, in order, without the hidden ones.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    // The dot makes an empty path mean the current folder.
    let entries = fs::read_dir(folder.join("."))
        .map_err(|error| format!("cannot read {folder:?}: {error}"))?;
    let is_shown = |path: &PathBuf| !name_of(path).starts_with('.');
    let paths = entries.flatten().map(|entry| folder.join(entry.file_name()));
    let mut paths: Vec<PathBuf> = paths.filter(is_shown).collect();
    paths.sort();
    Ok(paths)
}

pub fn has_ending(file: &Path, ending: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// `endings` has a space between each two.
pub fn has_any_ending(file: &Path, endings: &str) -> bool {
    endings.split_whitespace().any(|ending| has_ending(file, ending))
}

pub fn is_source(file: &Path) -> bool {
    has_any_ending(file, JUDGED_ENDINGS) || has_any_ending(file, OTHER_SOURCE_ENDINGS)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The solution to a problem in the checkout at `root`, if there is one.
pub fn solution(root: &Path, id: &str) -> Option<PathBuf> {
    let files = [format!("src/bin/boj{id}.rs"), format!("src/bin/boj{id}/main.rs")];
    files.into_iter().map(|file| root.join(file)).find(|file| file.is_file())
}
