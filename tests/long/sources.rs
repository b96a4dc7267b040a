//! `judge ID SOURCE`. A test whose compiler is missing fails, and never skips.

mod c;
mod java;
mod javascript;
mod python;

use crate::copies::{in_checkout, save, SOLUTION};
use crate::desk::Desk;
use crate::support::*;
use std::env::consts::EXE_SUFFIX;
use std::fs;

#[test]
fn a_file_that_uses_the_library_is_bundled_and_built_with_rustc() {
    let desk = Desk::new();
    desk.save("풀이 1.rs", &fs::read_to_string(in_project("src/bin/boj15686.rs")).unwrap());
    let report = desk.call(&["풀이 1.rs", "--cases", "5"]).success();
    assert_holds(&report, &["accepted: ", "BOJ allows Rust 1 s\n", "BOJ allows Rust 512 MB\n"]);
    let report = desk.judge("b.rs", "fn main() { seven }", &[]);
    assert_holds(&report, &["compile error\n", "cannot find value `seven`", " b.rs:1:"]);
    let report = desk.judge("b.rs", "use gridsim::grid; mod helper;", &[]);
    assert_holds(&report, &["compile error\n", "`mod helper;` needs another file"]);
}

#[test]
fn a_module_in_another_file_is_an_error_only_if_boj_needs_it_with_rustc() {
    let desk = Desk { folder: in_checkout("conditional-module"), ..Desk::new() };
    let source = "mod checker; fn main() { println!(\"7\") }";
    desk.save("checker.rs", "");
    for start in ["#[cfg(debug_assertions)]", "use gridsim::grid; #[cfg(debug_assertions)]"] {
        assert_holds(&desk.judge("a.rs", &format!("{start} {source}"), &[]), &["accepted: "]);
    }
    let parts = ["compile error\n", "E0583", "\"checker.rs\" lies beside your source"];
    assert_holds(&desk.judge("a.rs", source, &[]), &parts);
}

#[test]
fn the_judge_builds_as_bundle_does_with_rustc() {
    let desk = Desk::new();
    let chained = "fn main() { if let Some(a) = Some(7) && a > 0 { println!(\"{a}\") } }";
    assert_holds(&desk.judge("a.rs", chained, &[]), &["accepted: ", "pick Rust 2024 at BOJ"]);
    let bundled = gridsim(&["bundle", "a.rs"]).current_dir(&desk.folder).feed("");
    assert_holds(&bundled.stderr, &["pick Rust 2024 at BOJ"]);
    let from_cargo = "fn main() { env!(\"CARGO_PKG_NAME\"); println!(\"7\") }";
    assert_holds(&desk.judge("a.rs", from_cargo, &[]), &["compile error\n"]);
}

#[test]
fn the_stores_stand_in_for_python_is_passed_over_and_a_table_goes_on() {
    let (mut desk, tools) = (Desk::new(), scratch("tools"));
    desk.settings.push(("PATH", tools.clone().into()));
    let install = |name: &str| {
        link_program(&user_program("unruly"), &tools.join(format!("{name}{EXE_SUFFIX}")))
    };
    desk.save("맞는 풀이.py", &user_program("chicken"));
    install("python3");
    let missing = desk.call(&["맞는 풀이.py"]);
    assert!(
        missing.status == Some(2) && missing.stderr.contains("install Python 3"),
        "{missing:?}"
    );

    install("py");
    desk.save("a.cpp", "");
    desk.save("b.py", GRIDSIM);
    desk.save("notes.txt", "");
    desk.save("c.kt", "");
    fs::create_dir(desk.folder.join("week2")).unwrap();
    let outcome = desk.call(&[".", "--cases", "0"]);
    let rows = Vec::from_iter(outcome.stdout.lines().skip(1));
    assert_eq!((outcome.status, rows.len(), rows[5]), (Some(1), 6, "1 of 3 accepted"));
    assert_holds(rows[0], &["a.cpp", "not judged", "install GCC"]);
    assert_holds(rows[1], &["b.py", "runtime error"]);
    assert_holds(rows[3], &["subfolders", "week2"]);
    assert_holds(rows[4], &["other languages", "c.kt"]);
    assert_holds(&desk.call(&["b.py", "--as", "pypy"]).stderr, &["pypy3", "install PyPy"]);
    assert_holds(rows[2], &["맞는 풀이.py  accepted", " s "]);
    assert_holds(&desk.call(&["맞*.py", "--cases", "0"]).success(), &["\n1 of 1 accepted\n"]);
}

#[test]
fn with_no_source_the_checkouts_solution_is_judged_with_rustc() {
    let folder = in_checkout("own-solution");
    save(&folder, "../src/bin/boj7.rs", SOLUTION);
    save(&folder, "../src/bin/boj8.rs", "fn half_written(");
    save(&folder, "../inputs/7/a.in", "");
    save(&folder, "../inputs/7/a.out", "0 0 0 0 0");
    save(&folder, "one.in", "1\n2");
    let judge = |words: &[&str]| gridsim(&["judge"]).args(words).current_dir(&folder).feed("");
    assert_holds(&judge(&["7"]).success(), &["accepted: 1 case from inputs/7\n"]);
    assert_holds(&judge(&["12094", "--input", "one.in"]).stdout, &["actual 0 0 0 0 0 0 0 0 0 0\n"]);
}
