//! Keeps a compiled checker between calls. One on testlib takes seconds to build, which
//! `cargo test` would else spend on each case.

use super::languages::{Draft, Language, Role};
use crate::hash::hash;
use crate::judge::cargo_test;
use std::fs;
use std::path::{Path, PathBuf};

/// Where the program is kept, or is to be.
pub fn place(draft: &Draft, language: &Language) -> Option<PathBuf> {
    let is_one_file = language.run == ["PROGRAM"];
    let folder = cargo_test::folder().filter(|_| is_one_file)?;
    let name = format!("{:x}.exe", hash(&draft.home().to_string_lossy()));
    (draft.role == Role::Checker).then(|| folder.join(name))
}

/// If this fails, the next call only has to build it again.
pub fn keep(program: &Path, place: &Path) {
    if fs::copy(program, place).is_err() {
        let _ = fs::remove_file(place);
    }
}
