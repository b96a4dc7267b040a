//! `judge --input`.

use crate::copies::{self, checkout};
use crate::support::*;
use std::fs;
use std::path::Path;

#[test]
fn a_file_is_read_as_the_binaries_read_it_and_shown_as_it_is() {
    let file = scratch("own-input").join("예제.txt");
    fs::write(&file, "\u{feff}3,1\r\n[2, 0, 1]\r\n[0, 0, 0]\r\n[1, 0, 0]").unwrap();
    let judge = |behaviour| judge_unruly(&["--input", file.to_str().unwrap()], behaviour).feed("");
    assert!(judge("pads").success().starts_with("accepted: 1 case from --input\n"));
    let report = judge("adds-one").stdout;
    assert_holds(&report, &["예제.txt", "\ninput:\n3 1\n2 0 1\n0 0 0\n1 0 0\n\nexpected: 4\n"]);

    fs::write(&file, "3 1\n").unwrap();
    let error = error_of(judge("pads"));
    assert_holds(&error, &["예제.txt", "line 2: row 1, column 1"]);
}

#[test]
fn a_folder_gets_warnings_and_a_saved_answer_must_be_right() {
    let folder = scratch("own-inputs");
    let city = "2 1\n1 2\n0 0\n";
    let files = [
        ("a.in", city),
        ("a.out", "1\r\n"),
        ("b.in", city),
        ("b.ans", "\u{feff} 01\n\x1a"),
        ("c.in", "2 1\n0 2\n0 0\n"),
        ("d.in.txt", city),
        ("notes.txt", "?"),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    let mut judge = judge_unruly(&["--input", folder.to_str().unwrap()], "pads");
    let outcome = judge.feed("");
    assert!(outcome.status == Some(0) && outcome.stdout.starts_with("accepted: 3 cases"));
    assert_eq!(outcome.stderr.lines().count(), 3);
    assert_holds(&outcome.stderr, &["c.in\": the statement does not", "d.in.txt", "notes.txt"]);

    fs::write(folder.join("b.ans"), "7").unwrap();
    let error = error_of(judge.feed(""));
    assert_holds(&error, &["b.ans\" must hold just 1,"]);
}

#[test]
fn no_other_case_is_run() {
    let folder = scratch("own-input-alone");
    let mut judge = judge_unruly(&["--input", CITY], "counts-its-runs");
    assert_holds(&judge.current_dir(&folder).feed("").stdout, &["For a clue, judge the program"]);
    // It ran alone, so it need not be run a second time.
    assert_eq!(folder.read_dir().unwrap().count(), 1);
}

#[test]
fn an_input_is_not_saved_over() {
    let (file, text) = (scratch("own-input-saved").join("fail.in"), "2,1\r\n1,2\r\n0,0");
    fs::write(&file, text).unwrap();
    let name = file.to_str().unwrap();
    let outcome = judge_unruly(&["--input", name, "-o", name], "adds-one").feed("");
    assert!(outcome.status == Some(1) && outcome.stdout.starts_with("wrong answer"));
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
}

#[test]
fn a_file_with_an_answer_beside_it_is_not_saved_over() {
    let folder = scratch("own-input-answered");
    let save = |name| {
        let mut judge = judge_unruly(&["--input", CITY, "-o", name], "adds-one");
        judge.current_dir(&folder).feed("").stdout
    };
    for _ in 0..2 {
        assert_holds(&save("fail.in"), &["saved the input as \"fail.in\"\n"]);
    }
    fs::write(folder.join("a.ans"), "1\n").unwrap();
    assert_holds(&save("a.in"), &["\"a.in\", but the answer beside it is an old one\n"]);
    fs::write(folder.join("a.in"), "mine").unwrap();
    let left =
        "as it is, since it has an answer beside it. To save this input, name another file\n";
    assert_holds(&save("a.in"), &[left]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("a.in", folder.join("link.in")).unwrap();
        assert_holds(&save("link.in"), &[left]);
    }
    assert_eq!(fs::read_to_string(folder.join("a.in")).unwrap(), "mine");
}

#[test]
fn an_input_below_inputs_is_saved_with_its_answer_and_only_once() {
    let folder = checkout("own-input-whole", &["Cargo.toml"]);
    copies::save(&folder, "src/lib.rs", "");
    let save = |folder: &Path, input: &str, name: &str| {
        let mut judge = judge_unruly(&["--input", input, "-o", name], "adds-one");
        judge.current_dir(folder).feed("").stdout
    };
    let cases = folder.join("inputs/15686");
    assert_holds(&save(&folder, CITY, "inputs/15686/fail.in"), &["and its answer as"]);
    assert_eq!(fs::read_to_string(cases.join("fail.out")).unwrap(), "7\n");
    assert_holds(&save(&cases, CITY, "fail.in"), &["saved nothing new, since this case is"]);
    assert_holds(&save(&cases, "fail.in", "other.in"), &["since this case is \"fail.in\"\n"]);
    assert_holds(&save(&cases, CITY, "../../fail.in"), &["saved the input as \"../../fail.in\"\n"]);
    assert_eq!(cases.read_dir().unwrap().count(), 2);
}

#[test]
fn under_cargo_test_the_way_to_a_clue_is_a_command() {
    let mut judge = judge_unruly(&["--input", CITY], "adds-one");
    let report = judge.env("GRIDSIM_TEST_FOLDER", scratch("as-cargo-test")).feed("").stdout;
    assert_holds(&report, &["a clue, run `cargo run -- judge 15686`\n"]);
    assert!(!report.contains("--input"), "{report}");
}

#[test]
fn a_long_input_is_cut_short() {
    let file = scratch("own-input-long").join("long.in");
    fs::write(&file, gridsim(&["gen", "15686", "--size", "max"]).feed("").success()).unwrap();
    let report = judge_unruly(&["--input", file.to_str().unwrap()], "adds-one").feed("").stdout;
    assert_holds(
        &report,
        &["size: N = 50, ", "... (40 more lines: `-o FILE`", "gridsim explain 15686"],
    );
    assert!(report.lines().count() < 30, "{report}");

    let mut judge = judge_unruly(&["--input", file.to_str().unwrap()], "adds-one");
    let report = judge.env("GRIDSIM_TEST_FOLDER", scratch("long-as-cargo-test")).feed("").stdout;
    assert_holds(&report, &["(40 more lines: `cargo run -- explain 15686 FILE`"]);
    assert!(!report.contains("-o FILE"), "{report}");
}
