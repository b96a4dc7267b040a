//! A checker that replies as it is told. The program prints its input, so that is the output.

use super::copies::save;
use super::echo::{call, desk, save_helper};
use super::support::*;

/// The input holds its replies, between semicolons: to the answer, to an empty output, to the
/// output, with the files exchanged, and to the spoiled answers `0` and `x8`.
/// Each is `status|standard output|standard error`.
const OBEDIENT: &str = r#"fn main() {
    let read = |nth| std::fs::read_to_string(std::env::args().nth(nth).unwrap()).unwrap();
    let (input, output, answer) = (read(1), read(2), read(3));
    let is = [
        output == answer, output.is_empty(), output.contains(';'), answer.contains(';'),
        output == "0", output == "x8"];
    let reply = input.split(';').nth(is.iter().position(|&it| it).unwrap()).unwrap();
    let reply = reply.replace("TRACE", "Traceback (most recent call last):\n  File") + "||";
    let parts: Vec<&str> = reply.split('|').collect();
    print!("{}", parts[1]);
    eprint!("{}", parts[2].replace("FILES", &format!("{output:?} for {answer:?}")));
    std::process::exit(parts[0].trim().parse().unwrap()) }"#;

pub const ACCEPTED: &str = "accepted: ";
pub const WRONG: &str = "wrong answer\n";
pub const ERROR: &str = "error: the checker ";

/// Each row has the checker's replies, the start of the report, and parts of the report.
#[track_caller]
pub fn assert_reports(answer: &str, rows: &[(&str, &str, &[&str])]) {
    let folder = desk(&test_name(), &[("a.out", answer)]);
    let tools = save_helper(&folder, "inputs/7/checker.py", OBEDIENT);
    for &(replies, start, parts) in rows {
        save(&folder, "inputs/7/a.in", replies);
        let outcome = call(&folder, &[]).env("PATH", &tools).feed("");
        let text = outcome.stdout + &outcome.stderr;
        assert!(text.starts_with(start), "{replies:?}: {text}");
        assert_holds(&text, parts);
        assert_eq!(outcome.status, Some(i32::from(start != ACCEPTED)));
    }
}
