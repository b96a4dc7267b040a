//! Keeps a compiled checker between calls. `cargo test` calls the judge once for each case, and a
//! checker on testlib takes seconds to build.

use super::languages::{Draft, Language, Role};
use crate::hash::hash;
use crate::terminal::setting;
use std::fs;
use std::path::{Path, PathBuf};

/// Where the program is kept, or is to be. The folder lasts for one run of the tests.
pub fn place(draft: &Draft, language: &Language) -> Option<PathBuf> {
    let is_one_file = language.run == ["PROGRAM"];
    let folder = setting("GRIDSIM_KEEP_CHECKERS").filter(|_| is_one_file)?;
    let name = format!("{:x}.exe", hash(&draft.home().to_string_lossy()));
    (draft.role == Role::Checker).then(|| Path::new(&folder).join(name))
}

/// If this fails, the next call only has to build it again.
pub fn keep(program: &Path, place: &Path) {
    if fs::copy(program, place).is_err() {
        let _ = fs::remove_file(place);
    }
}
