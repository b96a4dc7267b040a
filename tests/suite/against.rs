//! `judge --against` and `--gen`, mostly on a problem whose answer is the sum of its numbers.

mod beside;

use crate::copies::*;
use crate::support::*;
use std::fs;
use std::path::{Path, PathBuf};

const SUM: &str = "print(sum(map(int, input().split())))";
/// It adds only the first two numbers.
const WRONG: &str = "print(sum(map(int, input().split()[:2])))";
/// Seeds 1 to 5 give five ones down to a single one, and then it starts again.
const ONES: &str = "import sys; print(*[1] * (5 - (int(sys.argv[1]) - 1) % 5))";

fn desk(files: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(&test_name());
    let usual = [("right.py", SUM), ("wrong.py", WRONG), ("gen.py", ONES)];
    usual.iter().chain(files).for_each(|(name, text)| save(&folder, name, text));
    folder
}

/// No call may leave a temporary file behind.
fn judge(folder: &Path, words: &str) -> Outcome {
    let temporary = scratch(&format!("{}-temporary", test_name()));
    let mut judge = gridsim(&["judge", "7"]);
    judge.args(words.split(' ')).current_dir(folder).envs(temporary_folder(&temporary));
    let outcome = judge.feed("");
    assert_eq!(temporary.read_dir().unwrap().count(), 0);
    outcome
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn the_shortest_failure_is_shown_and_saved_as_a_case_with_rustc() {
    let generator = "fn main() {
        let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
        println!(\"{}\", \"a\".repeat(9 - seed)) }";
    let reference = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{:.2}\", text.trim()) }";
    let folder = desk(&[("gen.rs", generator), ("right.rs", reference)]);
    let mut call = gridsim(&["judge", "7", "--against", "right.rs", "--gen", "gen.rs"]);
    call.args(["--cases", "8", "-o", "inputs/7/a.in", "--", &user_program("unruly"), "echoes"]);
    let outcome = call.current_dir(&folder).feed("");
    let start = "wrong answer\nfound by: seed 6 of \"gen.rs\"\n\
                 expected answer from: the reference \"right.rs\"\n\ninput:\naaa\n\n";
    assert!(outcome.status == Some(1) && outcome.stdout.starts_with(start), "{outcome:?}");
    assert_eq!(["inputs/7/a.in", "inputs/7/a.out"].map(|it| read(&folder, it)), ["aaa\n", "aa\n"]);
}

#[test]
#[ignore = "needs Python"]
fn saved_cases_come_first_and_equal_inputs_run_once() {
    let folder = desk(&[("inputs/7/a.in", "1\n"), ("inputs/7/b.in", "10 20 30 40 50 60\n")]);
    let flags = "--against right.py --gen gen.py --cases 12";
    let summary = "accepted: 6 cases (2 from inputs/7, 4 distinct from seeds 1 to 12), against";
    assert_holds(&judge(&folder, &format!("right.py {flags}")).success(), &[summary]);
    let moved = judge(&folder, &format!("right.py {flags} --seed 18446744073709551615")).success();
    let last = moved.split_once(" to ").unwrap().1.split(')').next().unwrap();
    assert!((13..1 << 31).contains(&last.parse::<u64>().unwrap()), "{moved}");

    let report = judge(&folder, &format!("wrong.py {flags}"));
    assert_holds(&report.stdout, &["b.in\"\nexpected answer from: ", "\"210\", actual \"30\""]);
    assert_eq!(report, judge(&folder, &format!("wrong.py {flags}")));
    let table = judge(&folder, &format!("right.py wrong.py {flags} --input inputs/7/a.in")).stdout;
    assert_holds(&table, &["fails seed 3 of \"gen.py\"\n", "1 of 2 accepted"]);

    assert_holds(&judge(&folder, "right.py --against right.py").success(), &["2 cases from"]);
    for words in ["right.py", "right.py --input inputs/7/a.in"] {
        assert_holds(&judge(&folder, words).stderr, &["a.in", "with --against SOURCE"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn saving_replaces_no_case_and_no_answer() {
    let folder = desk(&[("a.out", "built by gcc"), ("late.py", &WRONG.replace(":2", ":3"))]);
    let save = |source: &str, name: &str| {
        let words = format!("{source} --against right.py --gen gen.py --cases 5 -o {name}");
        judge(&folder, &words).stdout
    };
    assert_holds(&save("wrong.py", "input.txt"), &["saved the input as \"input.txt\"\n"]);
    assert_holds(&save("wrong.py", "a.in"), &["saved nothing, since \"a.out\" is in the way"]);
    assert!(!folder.join("input.out").exists() && !folder.join("a.in").exists());
    assert_eq!(read(&folder, "a.out"), "built by gcc");

    let case = "inputs/7/b.in";
    assert_holds(&save("wrong.py", case), &["and its answer as"]);
    assert_holds(&save("wrong.py", case), &["since it is one of the cases\n"]);
    assert_holds(&save("late.py", case), &["seed 2 of", "To save this input, name another file"]);
    assert_holds(&save("right.py", case), &["accepted: 5 cases"]);
    assert_eq!([case, "inputs/7/b.out"].map(|it| read(&folder, it)), ["1 1 1\n", "3\n"]);
}

#[test]
#[ignore = "needs Python"]
fn a_fault_of_the_reference_or_the_generator_is_an_error_and_no_verdict() {
    let folder = desk(&[("inputs/7/a.in", "2 3 4"), ("inputs/7/a.out", "9")]);
    let on_five = |what: &str| format!("a = input().split()\nif len(a) == 5: {what}\nprint(9)");
    let seeded = |what: &str| format!("import sys\nif sys.argv[1] == '2': {what}\nelse: print(1)");
    for (role, text, parts) in [
        ("reference", WRONG, &["a.in\", line 1: expected \"9\", actual \"5\""][..]),
        ("reference", "raise KeyError", &["crashed", "a.in", "KeyError"]),
        ("reference", "print(", &["does not build", "bad.py", "SyntaxError"]),
        ("reference", &on_five("1 / 0"), &["seed 1 of", "  1 1 1 1 1\n", "ZeroDivisionError"]),
        ("reference", &on_five("import time; time.sleep(99)"), &["stopped after 10 s on seed 1"]),
        ("generator", "print(", &["does not build", "SyntaxError"]),
        ("generator", &seeded("sys.exit('\\x1bno')"), &["status 1) on seed 2", "\\u{1b}no"]),
        ("generator", &seeded("print()"), &["printed nothing on seed 2"]),
        ("generator", &seeded("print('1' * (33 << 20))"), &["limit of 32 MiB on seed 2"]),
        ("generator", "print(1)", &["the same input for all of seeds 1 to 5"]),
    ] {
        save(&folder, "bad.py", text);
        let flags = match role {
            "reference" => "--against bad.py --gen gen.py",
            _ => "--against right.py --gen bad.py",
        };
        let outcome = judge(&folder, &format!("wrong.py {flags} --cases 5"));
        assert_eq!((outcome.status, &*outcome.stdout), (Some(1), ""), "{text}");
        assert!(outcome.stderr.starts_with(&format!("error: the {role} \"bad.py\" ")), "{text}");
        assert_holds(&outcome.stderr, parts);
    }
}

#[test]
#[ignore = "needs Python"]
fn all_inputs_together_have_a_limit() {
    let folder = desk(&[("gen.py", "import sys; print(sys.argv[1], '1' * (30 << 20))")]);
    let outcome = judge(&folder, "right.py --against right.py --gen gen.py");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(1), ""));
    assert_holds(&outcome.stderr, &["\"gen.py\"", "limit of 1 GiB"]);
}

#[test]
#[ignore = "needs Python"]
fn a_slow_reference_costs_the_user_nothing_and_is_let_off_a_saved_case() {
    let slow = "import time; a = input().split(); held = b'1' * (300 << 20)\n\
                time.sleep(99 if len(a) > 5 else 2.5); print(len(a))";
    let files = [("slow.py", slow), ("inputs/7/a.in", "1 1 1 1 1 1"), ("inputs/7/a.out", "6")];
    let words = "right.py --against slow.py --gen gen.py --cases 2 --time-limit 0.7";
    let Outcome { status, stdout, stderr } = judge(&desk(&files), words);
    assert!(status == Some(0) && stdout.starts_with("accepted: 3 cases"), "{stdout}{stderr}");
    let megabytes = stdout.split(" MB").next().unwrap().rsplit(' ').next().unwrap();
    assert!(megabytes.parse().unwrap_or(0) < 300, "{stdout}");
    assert_holds(&stderr, &["warning: the reference \"slow.py\" had to be stopped", "a.in"]);
}

#[test]
#[ignore = "needs Python"]
fn a_seed_that_does_not_bring_its_input_back_gets_a_note() {
    let folder = desk(&[("loose.py", "import random; print(1, 2, random.getrandbits(60))")]);
    for (generator, is_noted) in [("loose.py", true), ("gen.py", false)] {
        let words = format!("wrong.py --against right.py --gen {generator} --cases 3");
        let report = judge(&folder, &words).stdout;
        assert_eq!(report.contains("printed another input when it got seed"), is_noted, "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_snakes_tail_is_found_with_rustc() {
    let folder = in_checkout("snake");
    let [wrong, right, generator] =
        ["tail-moves-first.rs", "right.py", "gen.py"].map(|it| in_project("tests/snake").join(it));
    let mut judge = gridsim(&["judge", "3190"]);
    judge.arg(wrong).arg("--against").arg(right).arg("--gen").arg(generator).current_dir(folder);
    assert_holds(&judge.feed("").stdout, &["wrong answer\nfound by: seed "]);
}

/// The README's first solution, its generator and its call, and then `cargo test` on what is saved.
#[test]
#[ignore = "needs Python"]
fn the_readmes_example_finds_a_mistake_with_rustc() {
    let readme = fs::read_to_string(in_project("README.md")).unwrap();
    let readme = readme.split_once("## Your next problem").unwrap().1;
    let block = |kind: &str| readme.split(kind).nth(1).unwrap().split("```").next().unwrap();
    let call = Vec::from_iter(block("```sh\ncargo ").split_whitespace());
    let slow = "n, m = map(int, input().split())\n\
        cells = {(r, c): it for r in range(n) for c, it in enumerate(input())}\n\
        marbles = [at for at in cells if cells[at] == 'R']\n\
        touch = lambda r, c: abs(r - marbles[0][0]) + abs(c - marbles[0][1]) == 1\n\
        print(sum(cells[at] == '.' and touch(*at) for at in cells) if marbles else -1)";
    let root = whole_checkout("readme-against");
    save(&root, "slow.py", slow);
    save(&root, "gen.py", block("```python\n"));
    let cases = || cargo(&root, &["test", "--test", "cases", "14502"]).feed("").stdout;

    save(&root, "src/bin/boj14502.rs", block("```rust\n").replace("== '.'", "!= '#'"));
    assert_holds(&cargo(&root, &call).feed("").stdout, &["wrong answer\n", "and its answer as"]);
    assert_holds(&cases(), &["FAILED. 0 passed; 1 failed"]);
    save(&root, "src/bin/boj14502.rs", block("```rust\n"));
    assert_holds(&cargo(&root, &call).feed("").stdout, &["accepted: "]);
    assert_holds(&cases(), &["ok. 1 passed; 0 failed"]);
}
