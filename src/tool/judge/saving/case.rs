//! Adds a failure to the saved cases, with its answer. It replaces no file at all.

use crate::case_files::answer_to;
use crate::files::{create, read_tidy};
use crate::judge::cases::places::is_below_inputs;
use crate::judge::cases::test::{Origin, Test};
use crate::paths::has_ending;
use std::fs;
use std::path::{Path, PathBuf};

/// It takes the first name that is free from `wanted` on, and tells what it did.
pub fn add(wanted: &Path, test: &Test) -> Result<String, String> {
    if let Origin::File(input) = &test.origin {
        if answer_to(input).is_some() {
            return Ok(nothing_new(input));
        }
        // It is among the cases already, and lacks only its answer.
        if has_ending(input, "in") && is_below_inputs(input) && add_answer(input, test)? {
            return Ok(format!("saved the answer to {input:?} as {:?}", answer_name(input)));
        }
    }
    let folder = wanted.parent().unwrap_or(wanted);
    fs::create_dir_all(folder).map_err(|error| format!("cannot make {folder:?}: {error}"))?;
    let mut input = wanted.to_path_buf();
    let mut number = 1;
    while !take(&input, test)? {
        if holds_case(&input, test) {
            return Ok(nothing_new(&input));
        }
        number += 1;
        input = numbered(wanted, number);
    }
    let answer = answer_name(&input);
    let taken =
        if input == wanted { String::new() } else { format!(", since {wanted:?} is taken") };
    Ok(format!("saved the input as {input:?}, and its answer as {answer:?}{taken}"))
}

fn nothing_new(input: &Path) -> String {
    format!("saved nothing new, since this case is {input:?}")
}

/// Saves the case under this name, unless it is taken, which another call may do at any moment.
fn take(input: &Path, test: &Test) -> Result<bool, String> {
    // An `.out` may be no answer at all, but the `a.out` that gcc has written. It stays too.
    if answer_name(input).symlink_metadata().is_ok() || answer_to(input).is_some() {
        return Ok(false);
    }
    let is_new = create(input, &test.input)?;
    if !is_new && !holds(input, &test.input) {
        return Ok(false);
    }
    let added = add_answer(input, test);
    // An input with no answer would fail `cargo test`.
    if is_new && added.is_err() {
        let _ = fs::remove_file(input);
    }
    added
}

fn add_answer(input: &Path, test: &Test) -> Result<bool, String> {
    create(&answer_name(input), &format!("{}\n", test.expected.trim_end_matches('\n')))
}

fn answer_name(input: &Path) -> PathBuf {
    input.with_extension("out")
}

fn holds_case(input: &Path, test: &Test) -> bool {
    let answer = answer_to(input).and_then(|file| read_tidy(&file).ok());
    holds(input, &test.input) && answer.is_some_and(|it| it.trim_end() == test.expected.trim_end())
}

pub fn holds(file: &Path, input: &str) -> bool {
    file.is_file() && read_tidy(file).is_ok_and(|saved| saved == input)
}

/// Such as `found-2.in` for `found.in`.
fn numbered(input: &Path, number: usize) -> PathBuf {
    let mut name = input.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.in"));
    input.with_file_name(name)
}

#[test]
fn calls_that_save_under_one_name_at_once_lose_no_case() {
    use std::{collections::BTreeSet, sync::Barrier, thread};
    const CALLS: usize = 8;
    let (folder, all_ready) = (crate::folder::Folder::new().unwrap(), Barrier::new(CALLS));
    let save = |nth: usize| {
        let test = Test::of_texts(format!("{nth}\n"), format!("-{nth}"), Origin::Made);
        all_ready.wait();
        add(&folder.path.join("a.in"), &test).unwrap()
    };
    thread::scope(|scope| (0..CALLS).for_each(|nth| drop(scope.spawn(move || save(nth)))));

    let files = crate::paths::entries(&folder.path).unwrap();
    let case = |input: &PathBuf| [input, &answer_name(input)].map(|it| read_tidy(it).unwrap());
    let saved = BTreeSet::from_iter(files.iter().filter(|it| has_ending(it, "in")).map(case));
    assert_eq!(saved, (0..CALLS).map(|nth| [format!("{nth}\n"), format!("-{nth}\n")]).collect());
}
