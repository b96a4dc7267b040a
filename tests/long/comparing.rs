//! The manual's checker, one with a header, and the room for a long output.

use crate::copies::*;
use crate::docs::{below, code_block};
use crate::echo::{call, desk, judge};
use crate::support::*;

#[test]
fn the_manuals_checker_takes_any_order_from_a_solution_and_from_a_reference() {
    let section = below("# Several right answers", "src/tool/README.md");
    let checker = code_block(&section, "```python");
    let folder =
        desk("manual-checker", &[("checker.py", checker), ("a.in", "2 3 1"), ("a.out", "1 2 3")]);
    save(&folder, "inputs/7/b.in", "4 5 6 7 8 9");
    save(&folder, "any.py", "import random; a = input().split(); random.shuffle(a); print(*a)");
    let report = |program: &str| {
        save(&folder, "mine.py", program);
        let mut call = gridsim(&["judge", "7", "mine.py", "--against", "any.py"]);
        call.current_dir(&folder).feed("").stdout
    };
    assert_holds(&report("print(input())"), &["accepted: 2 cases"]);
    let short = report("print(input()[:5])");
    assert_holds(&short, &["wrong answer on", "b.in\", where the checker says: not the same"]);
    assert!(!short.contains("note:"), "{short}");
    assert_holds(&report("pass"), &["wrong answer\n", "Your program printed no answer."]);

    // The checker crashes on this output, which keeps no other program from its verdict.
    assert_eq!(report("print('no')"), "");
    save(&folder, "right.py", "print(input())");
    let mut table = gridsim(&["judge", "7", "mine.py", "right.py", "--against", "any.py"]);
    let rows = [
        "mine.py   not judged",
        "on the output of your program",
        "right.py  accepted",
        "ValueError",
    ];
    assert_holds(&table.current_dir(&folder).feed("").stdout, &rows);
    let mut as_reference = gridsim(&["judge", "7", "right.py", "--against", "mine.py"]);
    let error = error_of(as_reference.current_dir(&folder).feed(""));
    assert_holds(&error, &["on the output of the reference \"mine.py\"", "ValueError"]);
}

#[test]
fn a_checker_in_cpp_finds_its_header_and_is_no_verdict_if_it_does_not_build_with_gcc() {
    let source = "#include \"lib.h\"\nint main(int, char **names) { return is_empty(names[2]); }";
    let header =
        "#include <fstream>\nbool is_empty(char *it) { return std::ifstream(it).get() < 0; }";
    let folder = desk(
        "checker-cpp",
        &[("a.in", "1"), ("a.out", "2"), ("checker.cpp", source), ("lib.h", header)],
    );
    let kept = scratch("checker-kept");
    let as_in_cargo_test = || call(&folder, &[]).env("GRIDSIM_TEST_FOLDER", &kept).feed("");
    as_in_cargo_test().success();
    save(&folder, "inputs/7/lib.h", "");
    // The first build is kept, so the broken header goes unnoticed.
    as_in_cargo_test().success();
    let error = error_of(judge(&folder, &[]));
    assert_holds(&error, &["checker.cpp\" does not build", "is_empty"]);
}

#[test]
fn a_tolerance_leaves_room_for_an_output_many_times_as_long() {
    let answer = "a".repeat(100_000);
    let output = " ".repeat(2_000_000) + &answer;
    let folder = desk("room", &[("a.in", &output), ("a.out", &answer)]);
    assert_holds(&judge(&folder, &[]).stdout, &["too much output (over 1 MiB)\n"]);
    save(&folder, "inputs/7/tolerance.txt", "1e-6");
    assert_holds(&judge(&folder, &[]).success(), &["accepted: "]);
}
