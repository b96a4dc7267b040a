//! Every file among the cases becomes a test, so that none is passed over in silence.

use crate::case::Case;
use crate::case_files::{self, CaseFile, Role, NAMING};
use crate::paths::{entries, name_of};
use crate::program::{project, Program};
use std::env;
use std::path::Path;

/// The problems for which the judge has cases of its own.
const IDS: [&str; 5] = ["12100", "15683", "18808", "15686", "12094"];

pub struct Test {
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Case(Case),
    /// It fails without a run, with this cause.
    Faulty(String),
    /// With its cause.
    Ignored(String),
}

pub fn all_tests() -> Vec<Test> {
    let mut tests = in_root(&project().join("inputs"), "cases");
    for id in IDS {
        let name = format!("cases::{id}::all-of-the-judge");
        tests.extend(Program::of(id).map(|program| Test { name, kind: case(id, None, &program) }));
    }
    if let Some(root) = env::var_os("GRIDSIM_CASES").filter(|folder| !folder.is_empty()) {
        let others = in_root(root.as_ref(), "cases::other");
        tests.extend(others.is_empty().then(|| no_case("cases::other".into(), root.as_ref())));
        tests.extend(others);
    }
    tests
}

fn in_root(root: &Path, prefix: &str) -> Vec<Test> {
    let name = |path: &Path| {
        let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|it| it.to_string_lossy());
        format!("{prefix}::{}", Vec::from_iter(parts).join("::")).replace(char::is_control, "?")
    };
    let entries = entries(root).unwrap_or_default();
    entries.iter().flat_map(|entry| in_entry(entry, &name)).collect()
}

/// The entry is the folder of a problem, or anything else that lies beside those.
fn in_entry(entry: &Path, name: &dyn Fn(&Path) -> String) -> Vec<Test> {
    let files = match case_files::below(entry) {
        Ok(files) => files,
        Err(cause) => return vec![Test { name: name(entry), kind: Kind::Faulty(cause) }],
    };
    let id = name_of(entry);
    let program = Program::of(&id).filter(|_| entry.is_dir());
    let test = |CaseFile { path, role }: &CaseFile| {
        let kind = match (role, &program) {
            (Role::Other, _) => Kind::Ignored(format!("not run: {NAMING}")),
            (_, None) => Kind::Faulty(format!(
                "{path:?} must lie below a folder inputs/<id> that has a src/bin/boj<id>.rs"
            )),
            (Role::Misnamed, _) => Kind::Faulty(format!("{path:?} cannot be run: {NAMING}")),
            (Role::Input, Some(program)) => case(&id, Some(path), program),
        };
        let name = if *role == Role::Input { name(&path.with_extension("")) } else { name(path) };
        Test { name, kind }
    };
    let has_no_case = entry.is_dir() && files.iter().all(|file| file.role == Role::Other);
    files.iter().map(test).chain(has_no_case.then(|| no_case(name(entry), entry))).collect()
}

fn no_case(name: String, folder: &Path) -> Test {
    Test { name, kind: Kind::Faulty(format!("{folder:?} holds no case: {NAMING}")) }
}

fn case(id: &str, input: Option<&Path>, program: &Result<Program, &str>) -> Kind {
    match program.clone() {
        Ok(program) => Kind::Case(Case { id: id.into(), input: input.map(Into::into), program }),
        Err(cause) => Kind::Ignored(cause.into()),
    }
}
