//! `judge --against` and `--gen`, mostly on a problem whose answer is the sum of its numbers.

mod beside;
mod generator;
mod reference;
mod rounds;
mod saving;

use crate::copies::*;
use crate::docs::{below, code_block};
use crate::support::*;
use std::fs;
use std::path::{Path, PathBuf};

const SUM: &str = "print(sum(map(int, input().split())))";
/// It adds only the first two numbers.
const WRONG: &str = "print(sum(map(int, input().split()[:2])))";
/// The first six seeds give 4, 2, 5, 3, 3 and 1 ones.
const ONES: &str = "import sys; print(*[1] * (1 + int(sys.argv[1]) % 5))";

/// The seed at this place, from 1 on.
fn seed(place: u64) -> u64 {
    place * 2654435761 % (1 << 31)
}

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

/// Python that notes `word` in an empty log. Each entry is a file, as runs go on side by side.
fn logging(folder: &Path, word: &str) -> String {
    let log = folder.join("log");
    let _ = fs::remove_dir_all(&log);
    fs::create_dir(&log).unwrap();
    format!(
        "import os; log = {log:?}\n\
         with open(os.path.join(log, os.urandom(8).hex()), 'w') as entry: entry.write({word})\n"
    )
}

fn logged(folder: &Path) -> Vec<String> {
    let entries = folder.join("log").read_dir().unwrap();
    entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect()
}

/// The error of a call in which `bad.py` holds `text`. It must name that file, in its `role`.
#[track_caller]
fn fault_of(role: &str, text: &str, folder: &Path, words: &str) -> String {
    save(folder, "bad.py", text);
    let error = error_of(judge(folder, words));
    assert!(error.starts_with(&format!("error: the {role} \"bad.py\" ")), "{error}");
    error
}

#[track_caller]
fn assert_ends(text: &str, end: &str) {
    assert!(text.trim_end().ends_with(end), "{end:?} is not the end of:\n{text}");
}

#[test]
fn saved_cases_come_first_and_equal_inputs_run_once() {
    let folder = desk(&[("inputs/7/a.in", "1\n"), ("inputs/7/b.in", "10 20 30 40 50 60\n")]);
    let flags = "--against right.py --gen gen.py --cases 12";
    let summary = "accepted: 6 cases (2 from inputs/7, 4 distinct from 12 seeds), against";
    assert_holds(&judge(&folder, &format!("right.py {flags}")).success(), &[summary]);

    let report = judge(&folder, &format!("wrong.py {flags}"));
    assert_holds(&report.stdout, &["b.in\"\nexpected answer from: ", "\"210\", actual \"30\""]);
    assert_eq!(report, judge(&folder, &format!("wrong.py {flags}")));
    let table = judge(&folder, &format!("right.py wrong.py {flags} --input inputs/7/a.in")).stdout;
    assert_holds(&table, &[&format!("fails seed {} of \"gen.py\"\n", seed(4)), "1 of 2 accepted"]);

    assert_holds(&judge(&folder, "right.py --against right.py").success(), &["2 cases from"]);
    let step = ["a.in", "with --against SOURCE"];
    assert_holds(&error_of(judge(&folder, "right.py")), &step);
    assert_holds(&judge(&folder, "right.py --input inputs/7/a.in").stdout, &step);
}

#[test]
fn each_report_ends_with_the_next_step() {
    let sparse = "import sys; n = int(sys.argv[1]) % 10; print(n, 9 - n if n < 9 else 1)";
    let files = [("sparse.py", sparse), ("open/a.in", "1 2 3"), ("a.in", "1 2 3"), ("a.out", "6")];
    let folder = desk(&files);
    save(&folder, "crashes.py", "1 / 0");
    save(&folder, "sleeps.py", "import time; time.sleep(99)");
    let more = "\nnext: more seeds may find more, as with --cases 5000";
    let check = "\nnext: check that the input is legal and the reference right";
    let lower = format!("{check}. For a smaller input, lower the generator's ranges");
    for (words, end) in [
        ("right.py --gen gen.py --cases 6", more),
        ("right.py right.py --gen gen.py --cases 6", more),
        ("wrong.py --gen gen.py --cases 6", &lower),
        ("right.py wrong.py --gen gen.py --cases 6", &lower),
        ("wrong.py crashes.py --gen gen.py --cases 6", &lower),
        (
            "crashes.py --gen gen.py --cases 6",
            "then mend the program. For a smaller input, lower the generator's ranges",
        ),
        ("sleeps.py --gen gen.py --cases 6 --time-limit 0.1", "or make the program faster"),
        ("wrong.py --input open", check),
        (
            "wrong.py --input a.in",
            "If a generator made this case, first check its input and its answer",
        ),
        ("right.py --input a.in", "as from a generator with --gen"),
        // The seeds end in 3, 6, 9, 2, 7 and 0.
        (
            "right.py --gen sparse.py --cases 6",
            &format!("{more}. But 5 of the 6 answers were \"9\", so the generator tests little"),
        ),
    ] {
        assert_ends(&judge(&folder, &format!("{words} --against right.py")).stdout, end);
    }
}

#[test]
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
fn the_readmes_example_finds_a_mistake_with_rustc() {
    let readme = below("## Your next problem", "README.md");
    let block = |kind: &str| code_block(&readme, kind);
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

#[test]
fn the_step_to_a_checker_joins_the_one_step_of_a_report_or_a_table() {
    let folder = desk(&[("two.py", "print(1, 2)")]);
    for sources in ["two.py", "two.py two.py right.py"] {
        let words = format!("{sources} --against right.py --gen gen.py --cases 6");
        let report = judge(&folder, &words).stdout;
        assert_holds(&report, &["\nnext: check that the input is legal"]);
        assert_eq!(
            ["next:", "checker.py"].map(|it| report.matches(it).count()),
            [1, 1],
            "{report}"
        );
    }
}

#[test]
fn a_checker_that_words_each_acceptance_alike_runs_three_times_for_an_input() {
    let folder = desk(&[("padded.py", "print('+%d' % len(input().split()))")]);
    save(&folder, "gen.py", "import sys; print(*[1] * (int(sys.argv[1]) % 1000 + 1))");
    let mut runs = Vec::new();
    for message in ["'AC'", "answer"] {
        let check = "output, answer = (int(open(it).read()) for it in sys.argv[2:])\n";
        let text = format!("import sys\n{check}assert output == answer\nprint({message})");
        save(&folder, "inputs/7/checker.py", logging(&folder, "''") + &text);
        let report =
            judge(&folder, "padded.py --against right.py --gen gen.py --cases 12").success();
        assert_holds(&report, &["accepted: 12 cases"]);
        runs.push(logged(&folder).len());
    }
    // Each of up to eight parallel hearings may be the first. One run is for a spoiled answer.
    assert!(runs[0] <= 3 * 12 + 8 + 1 && runs[1] == 4 * 12 + 1, "{runs:?}");
}
