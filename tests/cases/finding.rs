//! Every file among the cases becomes a test, so that none is passed over in silence.

use crate::case::Case;
use std::collections::BTreeSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

const GRIDSIM: &str = env!("CARGO_BIN_EXE_gridsim");
/// The crate's own problems. The last has no binary.
const IDS: [&str; 5] = ["12100", "15683", "18808", "15686", "12094"];
const NAMING: &str = "name an input <name>.in, and its answer <name>.out";

pub struct Test {
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Case(Case),
    /// Seems to be meant as a case, and cannot be run. It fails, with this cause.
    Misplaced(String),
    /// Any other file. It is ignored, with this advice.
    Other(&'static str),
}

pub fn all_tests() -> Vec<Test> {
    let mut tests = in_root(&project().join("inputs"), "cases");
    if let Some(other) = env::var_os("GRIDSIM_CASES").filter(|folder| !folder.is_empty()) {
        tests.extend(in_root(other.as_ref(), "cases::other"));
    }
    tests
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn in_root(root: &Path, prefix: &str) -> Vec<Test> {
    let mut tests: Vec<Test> = Vec::new();
    for entry in entries(root) {
        let id = name_of(&entry);
        match program(&id).filter(|_| entry.is_dir()) {
            Some(program) => tests.extend(in_folder(&entry, prefix, &program)),
            None => tests.extend(strays(&entry, prefix)),
        }
    }
    if tests.is_empty() {
        let cause = format!("{root:?} holds no case, such as 15683/a.in");
        tests.push(Test { name: format!("{prefix}::none"), kind: Kind::Misplaced(cause) });
    }
    tests
}

fn in_folder(folder: &Path, prefix: &str, program: &[PathBuf]) -> Vec<Test> {
    let id = name_of(folder);
    let prefix = format!("{prefix}::{id}");
    let mut tests: Vec<Test> = Vec::new();
    let mut inputs: BTreeSet<PathBuf> = BTreeSet::new();
    for file in entries(folder) {
        let name = format!("{prefix}::{}", name_of(&file));
        if file.is_dir() {
            tests.extend(strays(&file, &prefix));
        } else if file.extension().is_some_and(|ending| ending == "in" || ending == "out") {
            inputs.insert(file.with_extension("in"));
        } else if looks_like_a_case(&file) {
            tests.push(Test { name, kind: Kind::Misplaced(format!("{file:?}: {NAMING}")) });
        } else {
            tests.push(Test { name, kind: Kind::Other(NAMING) });
        }
    }
    for input in inputs {
        let name = format!("{prefix}::{}", name_of(&input.with_extension("")));
        let case = Case { input, program: program.into(), is_ours: IDS.contains(&id.as_str()) };
        tests.push(Test { name, kind: Kind::Case(case) });
    }
    tests
}

/// A file or a folder that holds cases where no solution will get them.
fn strays(path: &Path, prefix: &str) -> Option<Test> {
    let file = entries(path).into_iter().chain([path.into()]).find(|it| looks_like_a_case(it))?;
    let cause = format!("{file:?} must lie in a folder <id> that has a src/bin/boj<id>.rs");
    Some(Test { name: format!("{prefix}::{}", name_of(path)), kind: Kind::Misplaced(cause) })
}

/// The program and the arguments that solve a problem.
fn program(id: &str) -> Option<Vec<PathBuf>> {
    let source = project().join(format!("src/bin/boj{id}"));
    if source.with_extension("rs").is_file() || source.is_dir() {
        return Some(vec![Path::new(GRIDSIM).with_file_name(format!("boj{id}{EXE_SUFFIX}"))]);
    }
    IDS.contains(&id).then(|| [GRIDSIM, "solve", id].map(PathBuf::from).into())
}

/// Such as `input1.txt`, or `a.IN` and `a.in.txt`, which Windows makes easily.
fn looks_like_a_case(file: &Path) -> bool {
    let name = name_of(file).to_lowercase();
    let is_telling = |word: &str| ["in", "out", "input", "output", "ans", "answer"].contains(&word);
    file.is_file() && name.split(|next: char| !next.is_alphabetic()).any(is_telling)
}

fn entries(folder: &Path) -> BTreeSet<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| !name_of(path).starts_with('.')).collect()
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?")
}
