//! `cargo test` on the cases of a user's own solution, in a copy of the crate.

use crate::copies::*;
use crate::support::*;

#[test]
#[ignore = "long"]
fn a_users_own_cases_are_run_by_name_with_rustc() {
    let root = whole_checkout("own-cases");
    save(&root, "src/bin/boj1.rs", "fn main() { print!(\"-1 \\r\\n a\\n\"); }");
    let files: [(&str, &[u8]); 17] = [
        ("1/right.in", b""),
        ("1/right.out", b"\xef\xbb\xbf-1\r\n a \r\n\r\n"),
        ("1/wrong.in", b""),
        ("1/wrong.out", b"-1\na\n"),
        ("1/no-answer.in", b""),
        ("1/no-input.out", b""),
        ("1/a.in.txt", b""),
        ("1/input1.txt", b""),
        ("1/notes.md", b""),
        ("1/right.in~", b""),
        ("1/answer.py", b""),
        ("2/a.in", b""),
        ("12100/own-wide.in", b"\xef\xbb\xbf1\r\n8"),
        ("12100/own-wide.out", b"\xff\xfe8\0\r\0\n\0"),
        ("12100/own-padded.in", b"1\n8"),
        ("12100/own-padded.out", "\n\u{a0}08\u{200b}\n\x1a".as_bytes()),
        ("stray.in", b""),
    ];
    files.iter().for_each(|(file, bytes)| save(&root, &format!("inputs/{file}"), bytes));
    // A command that is built with a new module does not carry it, and must not need to.
    append(&root, "src/lib.rs", "pub mod mine;\n");
    save(&root, "src/mine.rs", "pub fn mine() {}");
    let test =
        |filters: &[&str]| cargo(&root, &["test", "--test", "cases", "--"]).args(filters).feed("");
    let passing = test(&["::right", "::own-"]);
    assert_eq!(passing.status, Some(0), "{passing:?}");
    assert_holds(&passing.stdout, &["test cases::1::right ... ok\n", "ok. 3 passed; 0 failed;"]);

    let rebuilt = root.join("target/debug/gridsim");
    let single = command(rebuilt, &["bundle", "15686"]).current_dir(&root).feed("").success();
    assert_holds(&single, &["pub fn mine()"]);

    let failing = test(&["cases::1::", "cases::2", "stray"]);
    assert_eq!(failing.status, Some(101));
    let causes = [
        "wrong.in\", line 2: expected \"a\", actual \" a\"\n",
        "no-answer.out\" is missing",
        "no-input.in\" is missing",
        "a.in.txt\": name an input <name>.in",
        "input1.txt\": name an input <name>.in",
        "test cases::1::notes.md ... ignored",
        "a.in\" must lie in a folder",
        "stray.in\" must lie in a folder",
        "FAILED. 1 passed; 7 failed; 2 ignored;",
    ];
    assert_holds(&failing.stdout, &causes);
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
#[ignore = "long"]
fn a_case_is_run_as_the_judge_runs_it_with_rustc() {
    let root = whole_checkout("one-runner");
    save(&root, "src/bin/boj1/main.rs", UNRULY);
    let long = "1".repeat(1 + (2 << 20));
    for (name, answer, passes, parts) in [
        ("loops", "", false, &["time limit (over 15 s)", "  got here\n", "--release"][..]),
        ("recurses", "90000", true, &[]),
        ("floods", "", false, &["too much output"]),
        ("long", &long, false, &["1111\", actual ...\"111", "1112\"\n"]),
        ("chatters", "1", true, &["ok\n    note: BOJ may refuse", "begins: first\n"]),
        ("divides", "0.333333333", false, &["with no tolerance"]),
        ("overflows", "1", false, &["attempt to add with overflow"]),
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

    // 가 in UTF-16 and in CP949.
    save(&root, "inputs/1/korean.in", b"\xff\xfe\x00\xac\r\0\n\0");
    save(&root, "inputs/1/korean.out", b"\xb0\xa1\r\n");
    save(&root, "inputs/1/korean.in:Zone.Identifier", "");
    let outcome = cargo(&root, &["test", "--test", "cases", "korean"]).feed("");
    assert_holds(&outcome.stdout, &["ok. 1 passed; 0 failed; 0 ignored;"]);
}
