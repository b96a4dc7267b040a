//! The manual's checker and its usual slips, on the shortest path from N down to 1.

use crate::copies::*;
use crate::docs::{below, code_block};
use crate::echo;
use crate::support::*;
use std::path::{Path, PathBuf};

/// It prints any of the shortest paths.
const ANY: &str = "import random
best = {1: [1]}
for x in range(2, int(input()) + 1):
    ways = [best[x // d] for d in (2, 3) if x % d == 0] + [best[x - 1]]
    best[x] = [x] + min(random.sample(ways, len(ways)), key=len)
print(len(best[x]) - 1); print(*best[x])";

/// It prints another right answer for 4 and for 6, and takes a step too many for 10.
const GREEDY: &str = "path = [int(input())]
while (x := path[-1]) > 1: path.append(x // 3 if x % 3 == 0 else x // 2 if x % 2 == 0 else x - 1)
print(len(path) - 1); print(*path)";

const RIGHT: &str = "print({4: '2\\n4 2 1', 6: '2\\n6 2 1', 10: '3\\n10 9 3 1'}[int(input())])";

fn manuals_checker() -> String {
    code_block(&below("# Several right answers", "src/tool/README.md"), "```python").into()
}

/// It crashes on an empty output, and accepts every other.
fn checker_that_rejects_nothing() -> String {
    manuals_checker().replace("sys.exit", "str")
}

fn desk(checker: &str) -> PathBuf {
    let files = [
        ("checker.py", checker),
        ("a.in", "6"),
        ("a.out", "2\n6 3 1"),
        ("b.in", "10"),
        ("b.out", "3\n10 9 3 1"),
        ("c.in", "4"),
        ("c.out", "2\n4 3 1"),
    ];
    let folder = echo::desk(&test_name(), &files);
    for (name, text) in [("any.py", ANY), ("greedy.py", GREEDY), ("right.py", RIGHT)] {
        save(&folder, name, text);
    }
    folder
}

fn judge(folder: &Path, words: &str) -> Outcome {
    gridsim(&["judge", "7"]).args(words.split(' ')).current_dir(folder).feed("")
}

#[test]
fn the_manuals_checker_takes_any_shortest_path_from_a_solution_and_from_a_reference() {
    let folder = desk(&manuals_checker());
    save(&folder, "inputs/7/d.in", "1000");
    assert_holds(&judge(&folder, "any.py --against any.py").success(), &["accepted: 4 cases"]);
    for (program, words) in [
        (GREEDY, "b.in\", where the checker says: not the fewest steps\n"),
        ("print(2, 4, 2, 1)", "a.in\", where the checker says: not a path"),
        ("print(2, 6, 4, 1)", "no step leads from 6 to 4"),
        ("pass", "Your program printed no answer."),
    ] {
        save(&folder, "mine.py", program);
        let report = judge(&folder, "mine.py --against any.py").stdout;
        assert!(report.starts_with("wrong answer\n") && !report.contains("note:"), "{report}");
        assert_holds(&report, &[words]);
    }
}

#[test]
fn its_crash_on_one_output_keeps_no_other_program_from_its_verdict() {
    let folder = desk(&manuals_checker());
    save(&folder, "mine.py", "print('no')");
    assert_holds(&error_of(judge(&folder, "mine.py")), &["on the output of your program"]);
    let table = judge(&folder, "mine.py right.py --against any.py").stdout;
    assert_holds(&table, &["mine.py   not judged", "right.py  accepted", "ValueError"]);
    let error = error_of(judge(&folder, "right.py --against mine.py"));
    assert_holds(&error, &["on the output of the reference \"mine.py\"", "ValueError"]);
}

#[test]
fn an_acceptance_shows_the_output_in_which_a_slip_of_the_checker_is_easiest_to_see() {
    let folder = desk(&manuals_checker().replace("steps > answer[0]", "False"));
    let longer = "b.in\":\ninput:\n  10\nexpected answer:\n  3\n  10 9 3 1\n\
                  your output:\n  4\n  10 5 4 2 1\n";
    assert_holds(&judge(&folder, "greedy.py").success(), &["\n3 outputs differed", longer]);
    save(&folder, "inputs/7/0.in", "12");
    save(&folder, "inputs/7/0.out", "3\n12 6 3 1");
    save(&folder, "inputs/7/b.out", "4\n10 5 4 2 1");
    let shortest = ["\n3 outputs differed", "your output:\n  2\n  6 2 1\n"];
    assert_holds(&judge(&folder, "greedy.py").success(), &shortest);

    let table = judge(&folder, "greedy.py right.py --input inputs/7/a.in").success();
    assert_eq!(table.matches("1 output differed").count(), 2, "{table}");
    assert!(!table.contains("6 2 1") && !table.contains("note:"), "{table}");
    assert!(!judge(&folder, "greedy.py --input inputs/7/b.in").success().contains("differed"));
}

#[test]
fn an_error_of_the_checker_takes_one_line_of_each_row_and_stands_whole_once() {
    for (checker, finding, step) in [
        ("raise SystemExit('never')".into(), "rejects the saved answer", "either may be wrong"),
        (checker_that_rejects_nothing(), "has rejected nothing", "must end with status 1"),
    ] {
        let table = judge(&desk(&checker), "greedy.py right.py").stdout;
        let lines = Vec::from_iter(table.lines());
        assert_holds(lines[1], &["greedy.py  not judged", finding]);
        assert_holds(lines[2], &["right.py   not judged", finding]);
        assert_holds(lines[4], &[finding]);
        assert_eq!(["input:", step].map(|it| table.matches(it).count()), [1, 1], "{table}");
    }
}

#[test]
fn a_checker_that_has_rejected_nothing_confirms_no_reference() {
    let folder = desk(&checker_that_rejects_nothing());
    save(&folder, "inputs/7/d.in", "20");
    // Only the reference's answers are asked about, as this program crashes on the last case.
    save(&folder, "mine.py", RIGHT.replace("4 2 1", "4 3 1").replace("6 2 1", "6 3 1"));
    let outcome = judge(&folder, "mine.py --against greedy.py -o inputs/7/new.in");
    assert_holds(&error_of(outcome), &["has rejected nothing"]);
    assert!(!folder.join("inputs/7/d.out").exists());
}

#[test]
fn one_rejection_in_a_call_is_enough_on_whichever_input() {
    for rejected in ["[3, 7, 4, 2]", "[3, 5, 4, 2]"] {
        let checker = format!("{}sys.exit(output == {rejected})", checker_that_rejects_nothing());
        assert_holds(&judge(&desk(&checker), "right.py").success(), &["accepted: 3 cases"]);
    }
}

#[test]
fn spoiled_answers_are_asked_about_only_until_one_is_rejected() {
    let log = scratch("spoiled-log");
    let logs =
        format!("import os; open(os.path.join({log:?}, os.urandom(8).hex()), 'w').close()\n");
    let guard = "import sys; assert open(sys.argv[2]).read()\n";
    let runs = [guard, ""].map(|guard| {
        scratch("spoiled-log");
        let folder = desk(&[&logs, guard, &manuals_checker()].concat());
        judge(&folder, "right.py --input inputs/7/a.in").success();
        log.read_dir().unwrap().count()
    });
    assert_eq!(runs, [4, 5]);
}
