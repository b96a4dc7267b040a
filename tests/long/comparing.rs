//! A checker with a header, and the room for a long output or input.

use crate::copies::*;
use crate::echo::{call, desk, judge};
use crate::support::*;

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

#[test]
fn an_input_past_256_mib_is_refused_even_if_it_has_no_end() {
    let folder = desk("huge", &[("a.out", "1")]);
    let file = std::fs::File::create(folder.join("inputs/7/a.in")).unwrap();
    file.set_len((256 << 20) + 1).unwrap();
    let endless = cfg!(unix).then_some("/dev/zero");
    for input in ["inputs/7", "inputs/7/a.in"].into_iter().chain(endless) {
        assert_holds(&error_of(judge(&folder, &["--input", input])), &["the limit of 256 MiB"]);
    }
    file.set_len(0).unwrap();
}
