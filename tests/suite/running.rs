//! The verdict and the report on one of our problems.

use crate::support::*;
use std::fs;

#[test]
fn a_wrong_rule_is_named() {
    let words = ["judge", "15686", "--", &user_program("chicken"), "ignores-m"];
    let report = gridsim(&words).feed("").stdout;
    assert!(report.starts_with("wrong answer\n"), "{report}");
    assert_holds(&report, &["clue (m-ignored): every answer is as if every shop stayed open."]);
}

#[test]
fn debugging_output_is_shown_as_it_was_printed() {
    let report = judge_unruly(&["--input", CITY], "prints-its-boards").feed("").stdout;
    let board = |second| format!("  after {second} s\n  0 0 0\n  0 {second} 0\n  0 0 0\n");
    let [start, end] = [1..=3, 8..=9].map(|seconds| String::from_iter(seconds.map(board)));
    assert_holds(&report, &[&format!("error:\n{start}  ... (lines cut)\n{end}\n")]);
}

#[test]
fn the_command_is_taken_as_arguments() {
    let program = scratch("내 풀이 $(x); 'a'").join("풀이 1.exe");
    link_program(&user_program("unruly"), &program);
    let mut judge = gridsim(&["judge", "15686", "--input", CITY, "--"]);
    let report = judge.arg(&program).args(["pads", &user_program("chicken")]).feed("").success();
    assert!(report.starts_with("accepted: "));
}

#[test]
fn a_command_that_cannot_start_is_a_wrong_call_and_our_own_trouble_is_not() {
    let outcome = gridsim(&["judge", "15686", "--", "echo 1; no-such-program"]).feed("");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
    assert!(outcome.stderr.starts_with("error: cannot start \"echo 1; no-such-program\": "));
    let nowhere = scratch("no-temporary-folder").join("gone");
    let outcome = judge_unruly(&[], "pads").envs(temporary_folder(&nowhere)).feed("");
    assert!(
        outcome.status == Some(1) && outcome.stderr.contains("temporary folder"),
        "{outcome:?}"
    );
}

#[test]
fn only_an_input_or_a_text_file_of_numbers_is_replaced() {
    let folder = scratch("overwriting");
    let save = |file: &str, text: &str| {
        fs::write(folder.join(file), text).unwrap();
        let mut judge = judge_unruly(&["--input", CITY, "-o", &format!("./{file}")], "adds-a-word");
        let status = judge.arg("named.txt").current_dir(&folder).feed("").status;
        (status, fs::read_to_string(folder.join(file)).unwrap() == text)
    };
    for file in ["Main.java", "a.CPP", "a.kt", "b.exe", "old.out", "README.md", "a", "named.txt"] {
        assert_eq!(save(file, "mine"), (Some(2), true), "{file}");
    }
    for notes in ["1 2 and more", "1 nan", "# 1"] {
        assert_eq!(save("notes.txt", notes), (Some(2), true), "{notes}");
    }
    assert_eq!(save("named.txt", "1"), (Some(2), true));
    for (file, old) in [("fail.in", "old"), ("fail.TXT", "\u{feff}1 -2\r\n3.5\r\n")] {
        assert_eq!(save(file, old), (Some(1), false), "{file}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("Main.java", folder.join("link.in")).unwrap();
        assert_eq!(save("link.in", "mine"), (Some(2), true));
    }
}

#[test]
#[cfg(unix)]
fn an_error_of_the_machine_is_named_and_the_verdict_stands() {
    let folder = scratch("machine-error");
    let script = r#"echo >>runs; [ $(wc -l <runs) -lt 30 ] || rm -rf "$TMPDIR"/gridsim-*; echo 0"#;
    let mut judge = gridsim(&["judge", "15686", "--", "sh", "-c", script]);
    let report = judge.current_dir(&folder).envs(temporary_folder(&folder)).feed("").stdout;
    assert!(report.starts_with("wrong answer\n") && !report.contains("budget"), "{report}");
    assert_holds(&report, &["note: the search for a clue ended early: "]);
}

#[test]
#[cfg(unix)]
fn a_full_or_noexec_temporary_folder_is_no_verdict() {
    for (compiler, cause) in [
        ("echo 'as: No space left on device' >&2; exit 1", "is full"),
        ("echo >Main.exe", "mounted noexec"),
    ] {
        let desk = crate::common::desk::with_tool(
            "gcc",
            &format!("[ $1 = --version ] && exit\n{compiler}"),
        );
        desk.save("a.c", "");
        let error = error_of(desk.call(&["a.c", "--input", CITY]));
        assert_holds(&error, &["error: the temporary folder", cause]);
    }
}
