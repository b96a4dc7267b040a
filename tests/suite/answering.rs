//! A user's own solution, which `answer` turns into a program.

use crate::copies::in_checkout;
use crate::support::*;
use std::fs;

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

#[test]
fn input_may_go_unread_with_rustc() {
    let folder = in_checkout("unread-input");
    fs::write(folder.join("mine.rs"), SOLUTION).unwrap();
    let single = gridsim(&["bundle", "mine.rs"]).current_dir(&folder).env("PATH", "").feed("");
    fs::write(folder.join("Main.rs"), single.stdout).unwrap();
    let warning = |line| format!("warning: line {line}: ignored input that was left unread\n");
    for is_debug in [true, false] {
        let flags = ["--edition=2021", &format!("-Cdebug-assertions={is_debug}")];
        let program = compile(&folder.join("Main.rs"), &folder, &flags);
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
fn an_error_from_main_is_a_sentence_and_run_prints_any_answer_with_rustc() {
    let folder = in_checkout("other-mains");
    let as_it_goes = "fn main() -> Result<(), gridsim::input::InputError> {
        let mut input = gridsim::input::Input::new(std::io::stdin());
        loop { println!(\"{}\", input.value::<i8>(\"N\")?) } }";
    let negative = "fn main() -> std::process::ExitCode {
        gridsim::run::run(|input| input.line(\"N\"), |line| -(line.len() as i64)) }";
    let sentence = "Error: line 1: expected N of type i8, found \"x\"\n";
    for (source, outcome) in
        [(as_it_goes, Outcome::new(1, "7\n", sentence)), (negative, Outcome::new(0, "-3\n", ""))]
    {
        fs::write(folder.join("mine.rs"), source).unwrap();
        let single = gridsim(&["bundle", "mine.rs"]).current_dir(&folder).env("PATH", "").feed("");
        fs::write(folder.join("Main.rs"), single.stdout).unwrap();
        let program = compile(&folder.join("Main.rs"), &folder, &["--edition=2021"]);
        assert_eq!(command(program, &[]).feed("7 x\n"), outcome);
    }
}
