//! Every `<id>/<name>.in` against its `.out`, in `inputs/` and in the folder `GRIDSIM_CASES`.

use crate::encoding::Encoding;
use crate::support::{command, in_project, scratch, solver, Feed, GRIDSIM, IDS};
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn roots() -> Vec<PathBuf> {
    let other = env::var_os("GRIDSIM_CASES").filter(|folder| !folder.is_empty());
    [in_project("inputs")].into_iter().chain(other.map(PathBuf::from)).collect()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

/// Also true of `a.IN` and `a.in.txt`, which Windows makes easily, so that they are not missed.
fn looks_like_a_case(path: &Path) -> bool {
    let name = path.file_name().unwrap().to_string_lossy().to_lowercase();
    let ends_so = |ending| name.trim_end_matches(".txt").ends_with(ending);
    !name.starts_with('.') && (ends_so(".in") || ends_so(".out"))
}

/// The lines of an output, however it was saved, without the white space that BOJ ignored.
fn plain_lines(bytes: &[u8]) -> String {
    let text = Encoding::of(bytes).unwrap_or(Encoding::Utf8).decode(bytes);
    let is_unseen =
        |mark| matches!(mark, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(is_unseen, "");
    // A lone number may be padded in any way.
    let number = text.trim().parse::<u64>().ok().filter(|_| !text.contains('+'));
    let lines = Vec::from_iter(text.trim_end().lines().map(str::trim_end));
    number.map_or(lines.join("\n"), |number| number.to_string())
}

fn check(case: &Path, mut program: Command) -> Result<(), String> {
    let input = fs::read(case).map_err(|error| format!("cannot read it: {error}"))?;
    let saved = fs::read(case.with_extension("out"));
    let expected = plain_lines(&saved.map_err(|error| format!("cannot read its .out: {error}"))?);
    let outcome = program.feed(input);
    let is_quiet = outcome.stderr.lines().all(|line| line.starts_with("warning: "));
    if outcome.status == Some(0) && is_quiet && plain_lines(outcome.stdout.as_bytes()) == expected {
        return Ok(());
    }
    Err(format!("expected {expected}, got {}", (outcome.stdout + &outcome.stderr).trim_end()))
}

/// One line for each case of a folder that fails.
fn failures(folder: &Path, program: &dyn Fn() -> Command) -> Vec<String> {
    let mut cases = BTreeSet::new();
    let mut failures = Vec::new();
    for file in files(folder).into_iter().filter(|file| looks_like_a_case(file)) {
        if file.extension().is_some_and(|ending| ending == "in" || ending == "out") {
            cases.insert(file.with_extension("in"));
        } else {
            failures.push(format!("{}: the name must end in .in or .out", file.display()));
        }
    }
    for case in cases {
        let failure = check(&case, program()).err();
        failures.extend(failure.map(|cause| format!("{}: {cause}", case.display())));
    }
    failures
}

pub fn assert_all_pass(id: &str, program: &dyn Fn() -> Command) {
    assert!(!files(&in_project("inputs").join(id)).is_empty(), "inputs/{id} holds no case");
    let failed: Vec<String> =
        roots().iter().flat_map(|root| failures(&root.join(id), program)).collect();
    assert!(failed.is_empty(), "failing cases:\n{}\n", failed.join("\n"));
}

#[test]
fn boj12100() {
    assert_all_pass("12100", &|| solver("12100"));
}

#[test]
fn boj15683() {
    assert_all_pass("15683", &|| solver("15683"));
}

#[test]
fn boj18808() {
    assert_all_pass("18808", &|| solver("18808"));
}

#[test]
fn boj15686() {
    assert_all_pass("15686", &|| solver("15686"));
}

#[test]
fn boj12094() {
    assert_all_pass("12094", &|| solver("12094"));
}

/// The IDs of the solutions in `src/bin` that are the user's own.
fn other_ids() -> Vec<String> {
    let id = |file: PathBuf| Some(file.file_stem()?.to_str()?.strip_prefix("boj")?.to_string());
    let ids = files(&in_project("src/bin")).into_iter().filter_map(id);
    ids.filter(|id| !IDS.contains(&id.as_str())).collect()
}

#[test]
fn your_own_problems() {
    let mut failed = Vec::new();
    for (id, root) in other_ids().iter().flat_map(|id| roots().into_iter().map(move |it| (id, it)))
    {
        let binary = Path::new(GRIDSIM).with_file_name(format!("boj{id}{EXE_SUFFIX}"));
        failed.extend(failures(&root.join(id), &|| command(&binary, &[])));
    }
    assert!(failed.is_empty(), "failing cases:\n{}\n", failed.join("\n"));
}

#[test]
fn no_case_lies_where_it_would_be_missed() {
    let ids = [IDS.map(String::from).into(), other_ids()].concat();
    for root in roots() {
        let (problems, others): (Vec<_>, Vec<_>) =
            files(&root).into_iter().partition(|path| ids.iter().any(|id| path.ends_with(id)));
        assert!(!problems.is_empty(), "{root:?} holds no folder named one of {ids:?}");
        let inside = others.iter().flat_map(|path| files(path));
        let strays = Vec::from_iter(inside.chain(others.clone()).filter(|f| looks_like_a_case(f)));
        assert!(
            strays.is_empty(),
            "these need a folder <id> with a src/bin/boj<id>.rs: {strays:?}"
        );
    }
}

#[test]
fn outputs_are_compared_as_text() {
    assert_eq!(plain_lines(b"\xef\xbb\xbf-1 \r\n a b\r\n\r\n"), "-1\n a b");
    assert_eq!(plain_lines("\n\u{a0}08\u{200b}\n\x1a".as_bytes()), "8");
}

#[test]
fn every_faulty_case_is_named() {
    let folder = scratch("faulty-cases");
    let saved: [(&str, &[u8]); 9] = [
        ("a.in.txt", b"1\n2\n"),
        ("b.in", b"1\n2\n"),
        ("c.out", b"2\n"),
        ("d.in", b"1\n2\n"),
        ("d.out", b"4\n"),
        ("e.in", b"1\n2\n"),
        ("e.out", b"2 2\n"),
        ("right.in", b"\xef\xbb\xbf1\r\n8"),
        ("right.out", b"\xff\xfe8\0\r\0\n\0"),
    ];
    saved.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    let failed = failures(&folder, &|| solver("12100"));
    let causes = [
        "a.in.txt: the name must end",
        "b.in: cannot read its .out",
        "c.in: cannot read it",
        "d.in: expected 4, got 2",
        "e.in: expected 2 2, got 2",
    ];
    assert_eq!(failed.len(), causes.len(), "{failed:?}");
    assert!(failed.iter().zip(causes).all(|(line, cause)| line.contains(cause)), "{failed:?}");
}
