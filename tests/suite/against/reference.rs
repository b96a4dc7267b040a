//! A reference is believed only on evidence, and its faults are errors and no verdicts.

use super::*;

const SAMPLE: [(&str, &str); 2] = [("inputs/7/a.in", "2 3 4"), ("inputs/7/a.out", "9")];

#[test]
#[ignore = "needs Python"]
fn its_fault_is_an_error() {
    let folder = desk(&SAMPLE);
    let on_two = |what: &str| format!("a = input().split()\nif len(a) == 2: {what}\n{ADD}");
    const ADD: &str = "print(sum(map(int, a)))";
    let place = format!(" on seed {} of", seed(2));
    let differs = "a.in\", line 1: expected \"9\", actual \"5\"\nnext: either may be wrong";
    for (text, parts) in [
        (WRONG, &["a.out\" on", differs][..]),
        ("raise KeyError", &["crashed", "a.in", "KeyError"]),
        ("print(", &["does not build", "bad.py", "SyntaxError"]),
        (&on_two("1 / 0"), &[&place, "  1 1\n", "ZeroDivisionError"]),
        (&on_two("import time; time.sleep(99)"), &["stopped after 10 s", &place]),
    ] {
        let words = "right.py --against bad.py --gen gen.py --cases 6";
        assert_holds(&fault_of("reference", text, &folder, words), parts);
    }
}

#[test]
#[ignore = "needs Python"]
fn one_answer_on_five_inputs_is_an_error_and_nothing_is_saved() {
    let folder = desk(&[("zero.py", "print(0)"), ("silent.py", "def solve(): print(1)")]);
    let causes = "input.txt in place of standard input, or never call its function";
    for (words, finding) in [
        ("right.py --against zero.py --cases 6 -o a.in", "printed \"0\" on all 5 inputs"),
        ("zero.py --against zero.py --cases 6", "printed \"0\" on all 5 inputs"),
        ("right.py zero.py --against zero.py --cases 6", "printed \"0\" on all 5 inputs"),
        ("right.py --against silent.py --cases 2 -o a.in", "printed nothing on all 2 inputs"),
    ] {
        let error = error_of(judge(&folder, &format!("{words} --gen gen.py")));
        assert_holds(&error, &[finding, causes, "\nnext: one saved sample settles it", "inputs/7"]);
        assert!(!folder.join("a.in").exists());
    }

    let report = judge(&folder, "right.py --against zero.py --gen gen.py --cases 5 -o a.in").stdout;
    assert!(report.contains("saved nothing, since") && !folder.join("a.in").exists(), "{report}");
    assert_holds(&report, &["wrong answer\n", "on all 4 inputs, and has passed no saved case, so"]);
}

#[test]
#[ignore = "needs Python"]
fn a_second_answer_or_a_saved_case_earns_belief() {
    // Only the longest input has another answer, and the program fails on the shortest.
    let rare = "print(int(len(input().split()) > 4))";
    let folder = desk(&[("rare.py", rare), ("zero.py", "print(0)"), ("open/a.in", "1")]);
    save(&folder, "sample/a.in", "0");
    save(&folder, "sample/a.out", "0");
    for words in ["rare.py", "rare.py --input open", "zero.py --input sample"] {
        let report = judge(&folder, &format!("right.py --gen gen.py --cases 6 --against {words}"));
        assert_holds(&report.stdout, &["wrong answer\n", "\ninput:\n1\n"]);
        assert!(!report.stdout.contains("note:"), "{report:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slow_one_costs_the_user_nothing_and_is_let_off_a_saved_case() {
    let slow = "import time; a = input().split(); held = b'1' * (300 << 20)\n\
                time.sleep(99 if len(a) > 5 else 2.5); print(len(a))";
    let files = [("slow.py", slow), ("inputs/7/a.in", "1 1 1 1 1 1"), ("inputs/7/a.out", "6")];
    let words = "right.py --against slow.py --gen gen.py --cases 2 --time-limit 0.7";
    let Outcome { status, stdout, stderr } = judge(&desk(&files), words);
    assert!(status == Some(0) && stdout.starts_with("accepted: 3 cases"), "{stdout}{stderr}");
    // Wine measures no memory.
    if cfg!(unix) || !stdout.contains("memory: not measured") {
        let megabytes = stdout.split_once(" MB").unwrap().0.rsplit(' ').next().unwrap();
        assert!(megabytes.parse::<u64>().unwrap() < 300, "{stdout}");
    }
    assert_holds(&stderr, &["warning: the reference \"slow.py\" had to be stopped", "a.in"]);
}
