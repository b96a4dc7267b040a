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
    let warning = |line| {
        format!("warning: line {line}: the solution left input unread, starting with \"1\"\n")
    };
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
