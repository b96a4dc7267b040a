//! `cargo test` on the cases of a user's own solution, in a copy of the crate.

use crate::copies::*;
use crate::support::*;

#[test]
fn a_users_own_cases_are_run_by_name_with_rustc() {
    let root = whole_checkout("own-cases");
    save(&root, "src/bin/boj1.rs", "fn main() { print!(\"-1 \\r\\n a\\n\"); }");
    let files: [(&str, &[u8]); 21] = [
        ("1/right.in", b""),
        ("1/right.out", b"\xef\xbb\xbf-1\r\n a \r\n\r\n"),
        ("1/wrong.in", b""),
        ("1/wrong.out", b"-1\na\n"),
        ("1/no-answer.in", b""),
        ("1/no-input.out", b""),
        ("1/a.in.txt", b""),
        ("1/input1.txt", b""),
        ("1/notes-in-korean.md", b""),
        ("1/right.in~", b""),
        ("1/answer.py", b""),
        ("2/a.in", b""),
        ("12100/own-wide.in", b"\xef\xbb\xbf1\r\n8"),
        ("12100/own-wide.out", b"\xff\xfe8\0\r\0\n\0"),
        ("12100/own-padded.in", b"1\n8"),
        ("12100/own-padded.out", "\n\u{a0}08\u{200b}\n\x1a".as_bytes()),
        ("stray.in", b""),
        ("1/deep/er/right.in", b""),
        ("1/deep/er/right.ans", b"-1\n a"),
        ("boj/3/a.in", b""),
        ("4/예제 입력 1.txt", b""),
    ];
    files.iter().for_each(|(file, bytes)| save(&root, &format!("inputs/{file}"), bytes));
    // A command that is built with a new module does not carry it, and must not need to.
    append(&root, "src/lib.rs", "pub mod mine;\n");
    save(&root, "src/mine.rs", "pub fn mine() {}");
    let test =
        |filters: &[&str]| cargo(&root, &["test", "--test", "cases", "--"]).args(filters).feed("");
    let passing = test(&["::right", "::own-"]);
    assert_eq!(passing.status, Some(0), "{passing:?}");
    assert_holds(
        &passing.stdout,
        &["test cases::1::deep::er::right ... ok\n", "ok. 4 passed; 0 failed;"],
    );

    let rebuilt = root.join("target/debug/gridsim");
    let single = command(rebuilt, &["bundle", "15686"]).current_dir(&root).feed("").success();
    assert_holds(&single, &["pub fn mine()"]);

    let failing = test(&["boj1", "2", "3", "4", "1210", "stray"]);
    assert_eq!(failing.status, Some(101));
    let causes = [
        "wrong.in\", line 2: expected \"a\", actual \" a\"\n",
        "no-answer.in\" cannot be run: name an input <name>.in",
        "no-input.out\" cannot be run",
        "a.in.txt\" cannot be run",
        "input1.txt\" cannot be run",
        "test cases::1::notes-in-korean.md ... ignored, not run",
        "test cases::2::a.in ... FAILED",
        "test cases::boj::3::a.in ... FAILED",
        "stray.in\" must lie below a folder",
        "4\" holds no case",
        "no case lies below inputs/1210",
        "FAILED. 2 passed; 10 failed; 2 ignored;",
    ];
    assert_holds(&failing.stdout, &causes);
    let refused = test(&["--time-limit", "1"]);
    assert!(refused.status != Some(0) && refused.stdout.is_empty(), "{refused:?}");
    assert_holds(&refused.stderr, &["unknown flag \"--time-limit\""]);

    // Problem 2 may be solved in another language, unless a Rust file has its ID.
    let ignored = "test cases::2::a.in ... ignored, as there is no src/bin/boj2.rs";
    assert_holds(&test(&["::a.in"]).stdout, &[ignored]);
    assert_holds(&test(&["cases::2::"]).stdout, &["FAILED", "cargo run -- judge 2 SOURCE"]);
    save(&root, "src/bin/p2.rs", "fn main() {}");
    assert_holds(&test(&["::a.in"]).stdout, &["2::a.in ... FAILED", "give \"p2.rs\" that name"]);

    save(&root, "inputs/12100/own-wide.out", "4");
    assert_holds(&test(&["own-wide"]).stdout, &["FAILED", "own-wide.out\" must hold just 8"]);
}

const UNRULY: &str = r#"
fn fill(depth: u32) -> u32 {
    let frame = std::hint::black_box([1_u8; 1024]);
    if depth == 0 { 0 } else { fill(depth - 1) + u32::from(frame[9]) }
}

fn main() {
    match std::io::read_to_string(std::io::stdin()).unwrap().trim() {
        "loops" => { eprintln!("got here"); loop { std::hint::spin_loop() } }
        "recurses" => println!("{}", fill(90_000)),
        "floods" => loop { println!("{}", "y".repeat(999)) },
        "long" => println!("{}2", "1".repeat(2 << 20)),
        "chatters" => { eprintln!("first\nsecond"); println!("1") }
        "divides" => println!("{}", 1.0 / 3.0),
        "overflows" => println!("{}", std::hint::black_box(255_u8) + 2),
        other => println!("{other}"),
    }
}"#;

#[test]
fn a_case_is_run_as_the_judge_runs_it_with_rustc() {
    let root = whole_checkout("one-runner");
    save(&root, "src/bin/boj1/main.rs", UNRULY);
    let long = "1".repeat(1 + (2 << 20));
    for (name, answer, passes, parts) in [
        ("recurses", "90000", true, &[][..]),
        ("floods", "", false, &["too much output"]),
        ("long", &long, false, &["1111\", actual ...\"111", "1112\"\n"]),
        ("chatters", "1", true, &["ok\n    note: BOJ may refuse", "begins: first\n"]),
        ("divides", "0.333333333", false, &["close, but not the same", "tolerance.txt"]),
        ("overflows", "1", false, &["attempt to add with overflow", "only a debug build checks"]),
    ] {
        save(&root, &format!("inputs/1/{name}.in"), name);
        save(&root, &format!("inputs/1/{name}.out"), answer);
        let outcome = cargo(&root, &["test", "--test", "cases", &format!("1::{name}")]).feed("");
        assert!(outcome.stdout.len() < 2000, "{name}");
        assert_eq!(outcome.status == Some(0), passes, "{outcome:?}");
        assert_holds(
            &outcome.stdout,
            &[&[&*format!("test cases::1::{name} ... ")], parts].concat(),
        );
    }

    let test =
        |words: &[&str]| cargo(&root, &["test", "--test", "cases", "--"]).args(words).feed("");
    assert_holds(&test(&["chatters", "--nocapture"]).stderr, &["first\nsecond\n"]);
    save(&root, "inputs/1/a.in", "loops");
    save(&root, "inputs/1/a.out", "");
    let stopped = ["time limit (over 15 s)", "  got here\n", "--release"];
    let rest = ["recurses ... ignored, as another case", "1 failed; 6 ignored", "judge ... ok"];
    assert_holds(&test(&["1", "15686::all-of"]).stdout, &[stopped, rest].concat());

    // 가 in UTF-16 and in CP949.
    save(&root, "inputs/1/korean.in", b"\xff\xfe\x00\xac\r\0\n\0");
    save(&root, "inputs/1/korean.out", b"\xb0\xa1\r\n");
    save(&root, "inputs/1/korean.in:Zone.Identifier", "");
    let outcome = cargo(&root, &["test", "--test", "cases", "korean"]).feed("");
    assert_holds(&outcome.stdout, &["ok. 1 passed; 0 failed; 0 ignored;"]);
}

#[test]
fn a_tolerance_and_a_checker_hold_for_the_cases_of_their_problem_with_rustc() {
    let root = whole_checkout("own-rules");
    // It accepts an output of the same length.
    let checker = "fn main() {
        let length = |nth| std::fs::read(std::env::args().nth(nth).unwrap()).unwrap().len();
        eprintln!(\"measured\"); std::process::exit((length(2) != length(3)).into()) }";
    for (file, text) in [
        ("src/bin/boj1.rs", UNRULY),
        ("inputs/1/tolerance.txt", "1e-3"),
        ("inputs/1/deep/a.in", "divides"),
        ("inputs/1/deep/a.out", "0.333"),
        ("src/bin/boj2.rs", UNRULY),
        ("inputs/2/checker.rs", checker),
        ("inputs/2/a.in", "ab"),
        ("inputs/2/a.out", "ba"),
        ("inputs/2/b.in", "abc"),
        ("inputs/2/b.out", "ba"),
        ("inputs/3/testlib.h", ""),
        ("inputs/3/generator.cpp", ""),
        ("inputs/15683/tolerance.txt", "9"),
        ("others/1/tolerance.txt", "0.5"),
        ("others/1/a.in", "divides"),
        ("others/1/a.out", "0.7"),
    ] {
        save(&root, file, text);
    }
    let mut test = cargo(&root, &["test", "--test", "cases", "--", "--nocapture"]);
    test.args(["::1::", "::2::", "cases::3", "tolerance"])
        .env("GRIDSIM_CASES", root.join("others"));
    let Outcome { stdout, stderr, .. } = test.feed("");
    let lines = [
        "cases::1::deep::a ... ok",
        "cases::other::1::a ... ok",
        "cases::2::a ... ok",
        "the checker says: measured",
        "15683::tolerance.txt ... ignored, as our five problems take no",
        "3\" holds no case",
        "3 passed; 2 failed; 1 ignored",
    ];
    assert_holds(&stdout, &lines);
    assert!(!stderr.contains("measured"), "{stderr}");
    assert!(!stdout.contains("only by the checker"), "{stdout}");
    let unasked = cargo(&root, &["test", "--test", "cases", "--", "--ignored"]).feed("").stdout;
    assert_holds(&unasked, &["cases::3 ... ignored, as its folder holds no case yet", "0 failed"]);
}
