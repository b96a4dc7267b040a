//! A reference is believed only on evidence, and its faults are errors and no verdicts.

use super::*;

const SAMPLE: [(&str, &str); 2] = [("inputs/7/a.in", "2 3 4"), ("inputs/7/a.out", "9")];

#[test]
fn its_fault_is_an_error() {
    let folder = desk(&SAMPLE);
    let on_two = |what: &str| format!("a = input().split()\nif len(a) == 2: {what}\n{ADD}");
    const ADD: &str = "print(sum(map(int, a)))";
    let place = format!(" on seed {} of", seed(2));
    let differs = "a.in\", line 1: expected \"9\", actual \"5\"\nnext: either may be wrong";
    for (text, parts) in [
        (
            WRONG,
            &["a.out\" on", differs, "if this problem has several right answers", "checker.py\""][..],
        ),
        ("raise KeyError", &["crashed", "a.in", "KeyError"]),
        ("print(", &["does not build", "bad.py", "SyntaxError"]),
        (&on_two("1 / 0"), &[&place, "  1 1\n", "ZeroDivisionError"]),
        (
            &on_two("import threading; threading.Thread(target=lambda: 1 / 0).start()"),
            &["crashed in a thread", &place, "ZeroDivisionError"],
        ),
        (&on_two("import time; time.sleep(99)"), &["stopped after 10 s", &place]),
    ] {
        let words = "right.py --against bad.py --gen gen.py --cases 6";
        assert_holds(&fault_of("reference", text, &folder, words), parts);
    }
}

#[test]
fn one_answer_on_five_inputs_is_an_error_and_nothing_is_saved() {
    let folder = desk(&[("zero.py", "print(0)"), ("silent.py", "def solve(): print(1)")]);
    let causes = "input.txt or a pasted sample in place of standard input, or never call its";
    for (words, finding) in [
        ("right.py --against zero.py --cases 6 -o a.in", "printed \"0\" on all 5 inputs"),
        ("zero.py --against zero.py --cases 6", "printed \"0\" on all 5 inputs"),
        ("right.py zero.py --against zero.py --cases 6", "printed \"0\" on all 5 inputs"),
        ("right.py --against silent.py --cases 2 -o a.in", "printed nothing on all 2 inputs"),
    ] {
        let error = error_of(judge(&folder, &format!("{words} --gen gen.py")));
        assert_holds(
            &error,
            &[finding, causes, "\nnext: a saved case with another answer", "inputs/7"],
        );
        assert!(!folder.join("a.in").exists());
    }

    let report = judge(&folder, "right.py --against zero.py --gen gen.py --cases 5 -o a.in").stdout;
    assert!(report.contains("saved nothing, since") && !folder.join("a.in").exists(), "{report}");
    assert_holds(&report, &["wrong answer\n", "on all 4 inputs, so nothing shows"]);
}

#[test]
fn a_second_answer_earns_belief_even_on_a_saved_case() {
    // Only the longest input has another answer, and the program fails on the shortest.
    let rare = "print(int(len(input().split()) > 4))";
    let folder = desk(&[("rare.py", rare), ("open/a.in", "1")]);
    save(&folder, "sample/a.in", "0 0 0 0 1");
    save(&folder, "sample/a.out", "1");
    for words in
        ["rare.py --cases 6", "rare.py --cases 6 --input open", "rare.py --cases 1 --input sample"]
    {
        let report = judge(&folder, &format!("right.py --gen gen.py --against {words}"));
        assert_holds(&report.stdout, &["wrong answer\n", "expected \"0\""]);
        assert!(!report.stdout.contains("note:"), "{report:?}");
    }
}

#[test]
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

#[test]
fn the_next_batch_is_made_while_it_is_in_doubt() {
    let late = format!("print(int(input().split()[0] == '{}'))", seed(205));
    let folder = desk(&[("late.py", &late), ("gen.py", "import sys; print(sys.argv[1])")]);
    let call =
        |count| judge(&folder, &format!("right.py --against late.py --gen gen.py --cases {count}"));
    assert_holds(&call(205).stdout, &["wrong answer\n"]);
    assert_holds(&error_of(call(204)), &["printed \"0\" on all 204 inputs"]);
}

#[test]
fn a_close_fraction_on_a_sample_blocks_accepted_and_saving() {
    let rounded = "print('%.2f' % sum(map(int, input().split())))";
    let folder = desk(&[SAMPLE[0], SAMPLE[1], ("rounded.py", rounded)]);
    save(&folder, "late.py", "a = input().split(); print(sum(map(int, a[:3])))");
    let call = |source| {
        judge(&folder, &format!("{source} --against rounded.py --gen gen.py --cases 6 -o a.in"))
    };
    let parts = ["the reference \"rounded.py\" prints a fraction", "\"9.00\"", "tolerance.txt"];
    assert_holds(&error_of(call("right.py")), &parts);
    assert_holds(
        &call("late.py").stdout,
        &[&parts[..], &["wrong answer\n", "saved nothing"]].concat(),
    );
    assert!(!folder.join("a.in").exists());
    save(&folder, "inputs/7/tolerance.txt", "0");
    call("right.py").success();
}

#[test]
fn it_may_use_cpp20_or_what_cpp20_refuses_and_may_not_crash_in_javas_thread_with_gcc() {
    let sum = |start: &str| {
        format!(
            "#include <bits/stdc++.h>\nint main() {{ {start}
            int sum = 0; for (int x; std::cin >> x;) sum += x; std::cout << sum; }}"
        )
    };
    let java = "class Main { public static void main(String[] words) {
        new Thread(null, () -> System.out.println(words[0]), \"1\", 1 << 26).start(); } }";
    let (new, old) = (sum("std::span<int> row;"), sum("int requires = 0;"));
    let folder = desk(&[("new.cpp", &new), ("old.cpp", &old), ("Main.java", java)]);
    let call = |words| judge(&folder, &format!("{words} --gen gen.py --cases 3"));
    call("right.py --against new.cpp").success();
    call("right.py --against old.cpp").success();
    assert_holds(&call("new.cpp --against right.py").stdout, &["compile error\n"]);
    let error = error_of(call("right.py --against Main.java"));
    assert_holds(&error, &["crashed in a thread", "ArrayIndexOutOfBoundsException"]);
}

#[test]
fn belief_does_not_matter_where_every_answer_is_saved() {
    let folder = desk(&[]);
    for nth in 0..5 {
        save(&folder, &format!("inputs/7/{nth}.in"), format!("{nth} 0 {}", 9 - nth));
        save(&folder, &format!("inputs/7/{nth}.out"), "9");
    }
    assert!(!judge(&folder, "right.py --against right.py").success().contains("note:"));
    assert_holds(&judge(&folder, "wrong.py --against right.py").stdout, &["wrong answer\n"]);
}

#[test]
fn a_programs_own_crash_needs_no_belief_but_an_answer_beside_it_does() {
    let folder = desk(&[
        ("crashes.py", "print('so far'); 1 / 0"),
        ("sleeps.py", "import time; time.sleep(99)"),
        ("zero.py", "print(0)"),
        ("breaks.py", "print(1 // (len(input()) == 1))"),
        ("moody.py", "import os; print(os.urandom(8).hex())"),
    ]);
    let call = |words: &str| judge(&folder, &format!("{words} --gen gen.py --cases 6")).stdout;
    assert_holds(&call("sleeps.py --time-limit 0.1 --against zero.py"), &["time limit (over"]);
    for words in ["zero.py", "zero.py -o a.in", "breaks.py -o a.in", "moody.py -o a.in"] {
        let report = call(&format!("crashes.py --against {words}"));
        assert_holds(&report, &["runtime error (exit status 1)\n", "your output:\n  so far\n"]);
        assert!(!report.contains("expected") && !folder.join("a.in").exists(), "{report}");
    }
    assert_holds(&call("crashes.py --against right.py -o a.in"), &["expected: \"1\""]);
    assert_eq!(read(&folder, "a.out"), "1\n");
}

#[test]
fn in_rust_it_is_built_as_at_boj_and_so_is_a_generator_with_rustc() {
    let reference = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        #[cfg(debug_assertions)] println!("read {text}");
        println!("{}", text.split_whitespace().count()) }"#;
    let generator = r#"fn main() {
        let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
        #[cfg(debug_assertions)] println!("seed {seed}");
        println!("{}", "1 ".repeat(1 + seed % 5)) }"#;
    let folder = desk(&[("ref.rs", reference), ("gen.rs", generator)]);
    let report = judge(&folder, "right.py --against ref.rs --gen gen.rs --cases 6").success();
    assert_holds(&report, &["accepted: 5 cases"]);
}

#[test]
#[cfg(unix)]
fn an_input_from_a_pipe_serves_it_and_every_source() {
    let folder = desk(&[("twice.py", "print(2 * int(input()[0]))")]);
    let piped = |words: &str| {
        let mut judge = gridsim(&["judge", "7", "--input", "/dev/stdin"]);
        judge.args(words.split(' ')).current_dir(&folder).feed("1 2\n").stdout
    };
    assert_holds(&piped("right.py wrong.py --against right.py"), &["2 of 2 accepted"]);
    assert_eq!(piped("right.py wrong.py").matches(".py  not judged").count(), 2);
    let report = piped("twice.py --against right.py -o found.txt");
    assert_holds(&report, &["\"/dev/stdin\", line 1: expected \"3\", actual \"2\""]);
    assert_eq!(read(&folder, "found.txt"), "1 2\n");
}
