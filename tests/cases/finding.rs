//! Every file among the cases becomes a test, so that none is passed over in silence.

use crate::case::Case;
use crate::case_files::{self, CaseFile, Role, NAMING, ONLY_FOR_OTHERS};
use crate::options::Options;
use crate::paths::{entries, has_ending, name_of, solution};
use crate::program::{project, Program};
use std::env;
use std::path::{Path, PathBuf};

/// The problems for which the judge has cases of its own.
const IDS: [&str; 5] = ["12100", "15683", "18808", "15686", "12094"];
const NO_CASE_YET: &str = "as its folder holds no case yet";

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

impl Test {
    pub fn single_file(&self) -> Option<&Program> {
        let Kind::Case(Case { program, .. }) = &self.kind else { return None };
        matches!(program, Program::SingleFile(_)).then_some(program)
    }
}

pub fn all_tests(options: &Options) -> Vec<Test> {
    let mut tests = in_root(&project().join("inputs"), "cases", options);
    for id in IDS {
        let name = format!("cases::{id}::all-of-the-judge");
        tests.extend(Program::of(id).map(|program| Test { name, kind: case(id, None, &program) }));
    }
    if let Some(root) = env::var_os("GRIDSIM_CASES").filter(|folder| !folder.is_empty()) {
        let others = in_root(root.as_ref(), "cases::other", options);
        tests.extend(others.is_empty().then(|| no_case("cases::other".into(), root.as_ref())));
        tests.extend(others);
    }
    tests
}

fn in_root(root: &Path, prefix: &str, options: &Options) -> Vec<Test> {
    let name = |path: &Path| {
        let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|it| it.to_string_lossy());
        format!("{prefix}::{}", Vec::from_iter(parts).join("::")).replace(char::is_control, "?")
    };
    let entries = entries(root).unwrap_or_default();
    entries.iter().flat_map(|entry| in_entry(entry, &name, options)).collect()
}

/// The entry is the folder of a problem, or anything else that lies beside those.
fn in_entry(entry: &Path, name: &dyn Fn(&Path) -> String, options: &Options) -> Vec<Test> {
    let files = match case_files::below(entry) {
        Ok(files) => files,
        Err(cause) => return vec![Test { name: name(entry), kind: Kind::Faulty(cause) }],
    };
    let id = name_of(entry);
    let program = Program::of(&id).filter(|_| entry.is_dir());
    let test = |CaseFile { path, role }: &CaseFile| {
        let kind = match (role, &program) {
            (Role::Rule, _) if IDS.contains(&&*id) => Kind::Ignored(ONLY_FOR_OTHERS.into()),
            (Role::Rule | Role::Code, _) => return None,
            (Role::Other, _) => Kind::Ignored(format!("not run: {NAMING}")),
            (_, None) if !is_misplaced(path, entry, options) => without_solution(&id, options),
            (_, None) => Kind::Faulty(format!(
                "{path:?} must lie below a folder inputs/<id> that has a src/bin/boj<id>.rs"
            )),
            (Role::Misnamed, _) => Kind::Faulty(format!("{path:?} cannot be run: {NAMING}")),
            (Role::Input, Some(program)) => case(&id, Some(path), program),
        };
        let name = if *role == Role::Input { name(&path.with_extension("")) } else { name(path) };
        Some(Test { name, kind })
    };
    let mut tests: Vec<Test> = files.iter().filter_map(test).collect();
    let has_any = |roles: [Role; 2]| files.iter().any(|file| roles.contains(&file.role));
    if entry.is_dir() && !has_any([Role::Input, Role::Misnamed]) {
        // A generator and a reference need no saved case.
        tests.push(match has_any([Role::Rule, Role::Code]) && !options.names(&id) {
            true => Test { name: name(entry), kind: Kind::Ignored(NO_CASE_YET.into()) },
            false => no_case(name(entry), entry),
        });
    }
    tests
}

/// Whether a case lies in no folder, or in one such as `inputs/boj/15683` or `inputs/15683-mine`,
/// which holds the ID of a solution or of a filter.
fn is_misplaced(case: &Path, entry: &Path, options: &Options) -> bool {
    let is_number = name_of(entry).bytes().all(|byte| byte.is_ascii_digit());
    let folders = case.ancestors().skip(1).take_while(|folder| folder.starts_with(entry));
    let names: Vec<String> = folders.map(name_of).collect();
    let mut numbers = names.iter().flat_map(|name| name.split(|next: char| !next.is_ascii_digit()));
    let is_meant = |id: &str| solution(project(), id).is_some() || options.names(id);
    !entry.is_dir() || !is_number && numbers.any(|id| !id.is_empty() && is_meant(id))
}

/// The solution may be in another language. The cases fail only if their owner meant them to run.
fn without_solution(id: &str, options: &Options) -> Kind {
    let shown = id.escape_debug();
    let cause = format!("there is no src/bin/boj{shown}.rs");
    let files = entries(&project().join("src/bin")).unwrap_or_default();
    let is_rust = |file: &&PathBuf| file.is_dir() || has_ending(file, "rs");
    let mut names = files.iter().filter(is_rust).map(|file| name_of(file));
    match names.find(|name| has_id(name, id)) {
        Some(name) => Kind::Faulty(format!("{cause}: give {name:?} that name, if it solves these")),
        None if options.names(id) => Kind::Faulty(format!(
            "{cause}. For another language, use `cargo run -- judge {shown} SOURCE`"
        )),
        None => Kind::Ignored(format!("as {cause}")),
    }
}

/// `p1000.rs` has the ID 1000, and `boj10000.rs` does not.
fn has_id(name: &str, id: &str) -> bool {
    let is_digit = |next: char| next.is_ascii_digit();
    name.match_indices(id).any(|(at, _)| {
        !name[..at].ends_with(is_digit) && !name[at + id.len()..].starts_with(is_digit)
    })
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
