//! Every file among the cases becomes a test, so that none is passed over in silence.

use crate::case::{project, Case, GRIDSIM};
use crate::case_files::{self, first_case_in, CaseFile, Role};
use crate::paths::{self, entries, name_of};
use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};

pub struct Test {
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Case(Case),
    /// Seems to be meant as a case, and cannot be run. It fails, with this cause.
    Misplaced(String),
    /// Any other file, which is ignored.
    Other,
}

pub fn all_tests() -> Vec<Test> {
    let mut tests = in_root(&project().join("inputs"), "cases");
    if let Some(other) = env::var_os("GRIDSIM_CASES").filter(|folder| !folder.is_empty()) {
        tests.extend(in_root(other.as_ref(), "cases::other"));
    }
    tests
}

impl Test {
    fn new(prefix: &str, path: &Path, kind: Kind) -> Test {
        Test { name: format!("{prefix}::{}", name_of(path)).replace(char::is_control, "?"), kind }
    }
}

fn in_root(root: &Path, prefix: &str) -> Vec<Test> {
    let mut tests: Vec<Test> = Vec::new();
    for entry in entries(root).unwrap_or_default() {
        if let Some(program) = program(&name_of(&entry)).filter(|_| entry.is_dir()) {
            tests.extend(in_folder(&entry, prefix, &program));
        } else if let Some(stray) = first_case_in(&entry) {
            let cause =
                format!("{stray:?} must lie in a folder <id> that has a src/bin/boj<id>.rs");
            tests.push(Test::new(prefix, &entry, Kind::Misplaced(cause)));
        }
    }
    if tests.is_empty() {
        let cause = format!("{root:?} holds no case, such as 15683/a.in");
        tests.push(Test::new(prefix, "none".as_ref(), Kind::Misplaced(cause)));
    }
    tests
}

fn in_folder(folder: &Path, prefix: &str, program: &[PathBuf]) -> Vec<Test> {
    let id = name_of(folder);
    let files = match case_files::in_folder(folder) {
        Ok(files) => files,
        Err(cause) => return vec![Test::new(prefix, folder, Kind::Misplaced(cause))],
    };
    let prefix = format!("{prefix}::{id}");
    let test = |CaseFile { path, role }: CaseFile| match role {
        Role::Input => {
            let case = Case { id: id.clone(), input: path.clone(), program: program.into() };
            Test::new(&prefix, &path.with_extension(""), Kind::Case(case))
        }
        Role::Misplaced(cause) => Test::new(&prefix, &path, Kind::Misplaced(cause)),
        Role::Other => Test::new(&prefix, &path, Kind::Other),
    };
    files.into_iter().map(test).collect()
}

/// The program and the arguments that solve a problem. 12094 has no binary of its own.
fn program(id: &str) -> Option<Vec<PathBuf>> {
    match paths::solution(project(), id) {
        Some(_) => Some(vec![Path::new(GRIDSIM).with_file_name(format!("boj{id}{EXE_SUFFIX}"))]),
        None => (id == "12094").then(|| [GRIDSIM, "solve", id].map(PathBuf::from).into()),
    }
}
