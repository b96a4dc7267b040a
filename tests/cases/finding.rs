//! Every file among the cases becomes a test, so that none is passed over in silence.

use crate::case::Case;
use crate::case_files::{self, first_case_in, CaseFile, Role};
use crate::paths::{entries, name_of};
use crate::program::{project, Program};
use std::env;
use std::path::Path;

pub struct Test {
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Case(Case),
    /// Seems to be meant as a case, and cannot be run. It fails, with this cause.
    Misplaced(String),
    /// With its cause.
    Ignored(&'static str),
}

pub fn all_tests() -> Vec<Test> {
    let mut tests = in_root(&project().join("inputs"), "cases");
    for id in ["12100", "15683", "18808", "15686", "12094"] {
        let test =
            |it| Test { name: format!("cases::{id}::all-of-the-judge"), kind: case(id, None, &it) };
        tests.extend(Program::of(id).map(test));
    }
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
        if let Some(program) = Program::of(&name_of(&entry)).filter(|_| entry.is_dir()) {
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

fn in_folder(folder: &Path, prefix: &str, program: &Result<Program, &'static str>) -> Vec<Test> {
    let id = name_of(folder);
    let files = match case_files::in_folder(folder) {
        Ok(files) => files,
        Err(cause) => return vec![Test::new(prefix, folder, Kind::Misplaced(cause))],
    };
    let prefix = format!("{prefix}::{id}");
    let test = |CaseFile { path, role }: CaseFile| match role {
        Role::Input => {
            Test::new(&prefix, &path.with_extension(""), case(&id, Some(&path), program))
        }
        Role::Misplaced(cause) => Test::new(&prefix, &path, Kind::Misplaced(cause)),
        Role::Other => Test::new(&prefix, &path, Kind::Ignored(case_files::NAMING)),
    };
    files.into_iter().map(test).collect()
}

fn case(id: &str, input: Option<&Path>, program: &Result<Program, &'static str>) -> Kind {
    match program.clone() {
        Ok(program) => Kind::Case(Case { id: id.into(), input: input.map(Into::into), program }),
        Err(cause) => Kind::Ignored(cause),
    }
}
