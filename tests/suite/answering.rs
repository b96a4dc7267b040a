//! A user's own solution, which `answer` turns into a program.

use crate::copies::{in_checkout, unchecked_bundle};
use crate::support::*;
use std::fs;
use std::path::Path;

/// Whether each of T grids starts with a 0. It stops reading at the first that does not.
const SOLUTION: &str = r#"
fn main() -> std::process::ExitCode {
    gridsim::run::answer(|input| {
        for _ in 0..input.number("T", 1..=9)? {
            let side = input.number("N", 1..=2)?;
            if gridsim::grid::Grid::read(input, side, side, 9)?[(0, 0)] > 0 {
                return Ok("NO");
            }
        }
        Ok("YES")
    })
}"#;

/// Bundles and builds a solution, in a folder that `in_checkout` made.
fn built(folder: &Path, source: &str, flag: &str) -> String {
    fs::write(folder.join("mine.rs"), source).unwrap();
    compile(&unchecked_bundle(folder, "mine.rs"), &["--edition=2021", flag])
}

#[test]
fn input_may_go_unread_with_rustc() {
    let folder = in_checkout("unread-input");
    let warning = |line| format!("warning: line {line}: ignored input that was left unread\n");
    for is_debug in [true, false] {
        let program = built(&folder, SOLUTION, &format!("-Cdebug-assertions={is_debug}"));
        let run = |input| command(&program, &[]).feed(input);
        for (input, line) in [("2 1 7 1 0\n", 1), ("2\n1\n7\n1\n0\n", 4)] {
            let stderr = if is_debug { warning(line) } else { String::new() };
            assert_eq!(run(input), Outcome::new(0, "NO\n", &stderr));
        }
        assert_eq!(run("1\n1\n0\n").success(), "YES\n");
        let error = "error: line 2: expected N from 1 to 2, found \"3\"\n";
        assert_eq!(run("1\n3\n0 0 0\n"), Outcome::new(1, "", error));
    }
}

#[test]
fn an_error_from_main_is_a_sentence_with_rustc() {
    let source = "fn main() -> Result<(), gridsim::input::InputError> {
        let mut input = gridsim::input::Input::new(std::io::stdin());
        loop { println!(\"{}\", input.value::<i8>(\"N\")?) } }";
    let program = built(&in_checkout("as-it-goes"), source, "-Dwarnings");
    let sentence = "Error: line 1: expected N of type i8, found \"x\"\n";
    assert_eq!(command(program, &[]).feed("7 x\n"), Outcome::new(1, "7\n", sentence));
}

#[test]
fn run_prints_any_answer_for_a_file_or_for_standard_input_with_rustc() {
    let source = "fn main() -> std::process::ExitCode {
        gridsim::run::run(|input| input.line(\"N\"), |line| -(line.len() as i64)) }";
    let folder = in_checkout("file-argument");
    let program = built(&folder, source, "-Dwarnings");
    fs::write(folder.join("예제 1.txt"), "four").unwrap();
    let run = |file| command(&program, &[file]).current_dir(&folder).feed("one\n");
    assert_eq!(run("예제 1.txt").success(), "-4\n");
    assert_eq!(run("-").success(), "-3\n");
    let error = error_of(run("gone.txt"));
    assert!(error.starts_with("error: cannot read \"gone.txt\": "));
    assert_eq!(run("."), Outcome::new(1, "", "error: cannot read \".\": it is a folder\n"));
    assert_eq!(run("--fast").status, Some(2));
    assert!(run("--help").success().contains("[FILE]"));
}
