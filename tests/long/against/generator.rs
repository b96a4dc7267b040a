//! The seeds that a generator gets, and its faults, which are errors and no verdicts.

use super::*;
use std::collections::BTreeSet;

#[test]
fn its_fault_is_an_error() {
    let folder = desk(&[]);
    let second = seed(2);
    let seeded =
        |what: &str| format!("import sys\nif sys.argv[1] == '{second}': {what}\nelse: print(1)");
    let place = format!(" on seed {second}\n");
    let stdout = "\nnext: the input goes to standard output, and not to a file";
    for (text, parts) in [
        ("print(", &["does not build", "SyntaxError"][..]),
        (&seeded("sys.exit('\\x1bno')"), &["status 1)", &place, "\\u{1b}no"]),
        (&seeded("print(4, 2, file=sys.stderr)"), &["printed nothing", &place, "  4 2\n", stdout]),
        (&seeded("print('1' * (33 << 20))"), &["limit of 32 MiB", &place]),
        ("print('saved')", &["same input for all of 5 seeds", "  saved\n", "ValueError", stdout]),
        ("print(1, 2)", &["same input for all of 5 seeds", "must seed"]),
        ("import sys; sys.argv[2]", &["IndexError", "\nnext: the seed is the generator's only"]),
        (
            "import threading; print(1); threading.Thread(target=lambda: 1 / 0).start()",
            &["crashed in a thread", "ZeroDivisionError"],
        ),
    ] {
        let words = "wrong.py --against right.py --gen bad.py --cases 5";
        let error = fault_of("generator", text, &folder, words);
        assert_holds(&error, parts);
        assert!(!(error.contains(&place) && error.contains("only argument")), "{error}");
    }
}

#[test]
fn the_inputs_of_a_batch_have_a_limit() {
    let folder = desk(&[("gen.py", "import sys; print(sys.argv[1], '1' * (30 << 20))")]);
    let error = error_of(judge(&folder, "right.py --against right.py --gen gen.py"));
    assert_holds(&error, &["\"gen.py\"", "limit of 1 GiB"]);
}

/// The number of runs so far stands for the clock, so that no test depends on the time.
#[test]
fn one_that_goes_by_the_clock_is_an_error_even_if_the_first_input_comes_back() {
    let folder = desk(&[]);
    for tick in ["runs > 12", "12 < runs <= 20"] {
        let input = format!("runs = len(os.listdir(log)); print(int({tick}))");
        save(&folder, "clock.py", logging(&folder, "''") + &input);
        let words = "wrong.py --against right.py --gen clock.py --cases 20";
        let parts =
            ["printed another input when", "only 2 inputs for 20 seeds", "not with the clock"];
        assert_holds(&error_of(judge(&folder, words)), &parts);
    }
}

#[test]
fn a_doubt_about_it_blocks_only_accepted() {
    let few = "import random; print(1, 2, random.randint(1, 9))";
    let folder = desk(&[("few.py", few), ("same.py", "print(1, 2, 3)")]);
    // An error of several lines stands again below its row, and neither is also a note.
    for (generator, finding, count) in
        [("few.py", "may not repeat", 1), ("same.py", "the same input", 2)]
    {
        let call = |sources: &str| {
            judge(&folder, &format!("{sources} --against right.py --gen {generator} --cases 30"))
        };
        assert_holds(&call("wrong.py").stdout, &["wrong answer\n", "note: the generator", finding]);
        let table = call("right.py wrong.py").stdout;
        let rows = ["right.py  not judged", "wrong.py  wrong answer", "0 of 2", "must seed"];
        assert_holds(&table, &rows);
        assert_eq!(table.matches(finding).count(), count, "{table}");
    }
}

#[test]
fn the_order_of_a_set_is_fixed_for_helpers_and_not_for_solutions() {
    let folder = desk(&[
        ("hashes.py", "import sys; print(sys.argv[1], hash('a'))"),
        ("same.py", "a = input().split(); print(a[0], int(a[1]) == hash('a'))"),
    ]);
    let words = "same.py --against same.py --gen hashes.py --cases 3";
    let report = judge(&folder, words).stdout;
    assert_holds(&report, &["True\", actual ", "False\"\n"]);
    assert!(!report.contains("the generator \""), "{report}");
}

#[test]
fn one_whose_inputs_vary_by_chance_gets_a_note_and_one_with_three_inputs_none() {
    let folder = desk(&[
        ("loose.py", "import random; print(1, 2, random.getrandbits(60))"),
        ("three.py", "import sys; print(1, 2, 1 + int(sys.argv[1]) % 3)"),
    ]);
    for (sources, verdict) in [
        ("wrong.py", "wrong answer\n"),
        ("right.py", "accepted: "),
        ("right.py wrong.py", "1 of 2"),
    ] {
        for (generator, notes) in [("loose.py", 1), ("three.py", 0)] {
            let words = format!("{sources} --against right.py --gen {generator} --cases 9");
            let report = judge(&folder, &words).stdout;
            assert_holds(&report, &[verdict]);
            assert_eq!(report.matches("printed another input when").count(), notes, "{report}");
        }
    }
}

#[test]
fn each_value_of_seed_brings_new_ones_or_is_a_wrong_call() {
    let folder = desk(&[]);
    save(&folder, "gen.py", format!("{ONES}\n") + &logging(&folder, "sys.argv[1]"));
    let call = |block: u64| {
        judge(
            &folder,
            &format!("right.py --against right.py --gen gen.py --cases 4 --seed {block}"),
        )
    };
    let mut expected = BTreeSet::new();
    for block in [0, 1, 21473] {
        call(block).success();
        expected.extend((1..=4).map(|place| seed(block * 100_000 + place).to_string()));
    }
    assert_eq!(BTreeSet::from_iter(logged(&folder)), expected);
    let refusal = "error: --seed: expected a whole number from 0 to 21473, found \"21474\"\n";
    assert_eq!(call(21474), Outcome::new(2, "", refusal));
}

/// On the seeds from 1 to 200, each of them always draws the same count.
#[test]
fn the_first_draw_varies_in_java_and_in_cpps_default_engine_with_gcc() {
    let java = "public class Gen { public static void main(String[] words) {
        int count = new java.util.Random(Long.parseLong(words[0])).nextInt(4) + 1;
        System.out.println(\"1 \".repeat(count)); } }";
    let cpp = "#include <bits/stdc++.h>\nint main(int, char **words) {
        std::default_random_engine engine(atoi(words[1]));
        for (int n = std::uniform_int_distribution<int>(1, 4)(engine); n--;) printf(\"1 \"); }";
    let folder = desk(&[("Gen.java", java), ("gen.cpp", cpp)]);
    for generator in ["Gen.java", "gen.cpp"] {
        let words = format!("right.py --against right.py --gen {generator} --cases 20");
        assert_holds(&judge(&folder, &words).success(), &["(4 distinct from 20 seeds)"]);
    }
}

/// Each row of the manual's table of seeds, in a program whose first word is one of four.
#[test]
fn the_manuals_lines_take_the_seed_with_gcc_with_rustc() {
    let manual = below("# Writing a generator", "src/tool/README.md");
    let row = |language: &str| {
        let row = manual.split_once(&format!("\n| {language} | `")).unwrap().1;
        row.split_once('`').unwrap().0
    };
    let block = |kind: &str| code_block(&manual, kind);
    let (c, cpp, java) = (row("C"), row("C++"), row("Java"));
    let main = "int main(int argc, char **argv)";
    let headers = "#include <stdio.h>\n#include <stdlib.h>\n";
    let cpp_draw = "printf(\"%d\", int(engine() % 4));";
    let java_main = format!(
        "public static void main(String[] args) {{ {java} System.out.print(random.nextInt(4)); }}"
    );
    let generators = [
        ("gen.c", format!("{headers}{main} {{ {c} printf(\"%d\", rand() % 4); }}")),
        ("gen.cpp", format!("#include <random>\n{headers}{main} {{ {cpp} {cpp_draw} }}")),
        ("Gen.java", format!("import java.util.*; class Gen {{ {java_main} }}")),
        ("gen.js", block("```js\n").into()),
        ("gen.rs", block("```rust\n").into()),
    ];
    assert_holds(block("```js\n"), &[row("JavaScript")]);
    assert_holds(block("```rust\n"), &[row("Rust")]);
    let folder = desk(&[]);
    for (name, text) in generators {
        save(&folder, name, text);
        let first = logging(&folder, "word") + "print(word)";
        save(&folder, "first.py", "word = input().split()[0]\n".to_string() + &first);
        let words = format!("first.py --against first.py --gen {name} --cases 30");
        let report = judge(&folder, &words).success();
        assert_eq!(BTreeSet::from_iter(logged(&folder)).len(), 4, "{name}");
        assert!(!report.contains("note:") && !report.contains("tests little"), "{report}");
    }
}

#[test]
fn the_step_on_its_arguments_follows_only_a_crash_that_they_may_explain_with_gcc_with_rustc() {
    let c = |value: &str| {
        format!("#include <stdlib.h>\nint main(int n, char **words) {{ return !atoi({value}); }}")
    };
    let rust = |nth: &str| format!("fn main() {{ std::env::args().nth({nth}).unwrap(); }}");
    for (file, text, has_step) in [
        ("a.py", "import sys; seed, n, m = sys.argv[1:]", true),
        ("a.py", "import sys; assert len(sys.argv) == 3", true),
        ("a.py", "n, m = map(int, input().split())", true),
        ("a.py", "import sys; sys.exit('Usage: a.py --size N')", true),
        ("a.c", &c("words[2]"), true),
        ("a.rs", &rust("2"), true),
        ("a.py", "import sys; random.seed(sys.argv[1])", false),
        ("a.py", "import sys; [sys.argv[1]][1]", false),
        ("a.py", "import os; {}[os.urandom(32).hex()]", false),
        ("a.c", &c("words[n]"), false),
        ("a.rs", &rust("std::env::args().count()"), false),
    ] {
        let words = format!("right.py --against right.py --gen {file} --cases 1");
        let error = error_of(judge(&desk(&[(file, text)]), &words));
        assert_holds(&error, &["crashed"]);
        assert_eq!(error.contains("only argument"), has_step, "{error}");
    }
}
