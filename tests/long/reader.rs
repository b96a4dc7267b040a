//! The reader on large and on slow input, and the errors of our own four solutions.

use crate::bad_inputs::assert_errors;
use crate::forms::assert_every_form_gives;
use crate::support::*;
use gridsim::input::Input;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Command;
use std::thread;

#[test]
fn every_saved_or_pasted_form_gives_the_same_answer_to_the_other_problems() {
    assert_every_form_gives("64\n", "12100", "2\n16 16\n0 32\n");
    assert_every_form_gives("2\n", "15683", "2 3\n1 0 0\n0 6 0\n");
    assert_every_form_gives("4\n", "18808", "2 2 2\n1 2\n1 1\n2 1\n1\n1\n");
}

/// Like a terminal, this socket gives one line a read, and stays open.
#[test]
#[cfg(unix)]
fn a_row_left_over_is_an_error_when_it_comes_line_by_line() {
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
    let pasted = |text: &str| {
        let (keyboard, stdin) = UnixDatagram::pair().unwrap();
        for line in text.split_inclusive('\n') {
            keyboard.send(line.as_bytes()).unwrap();
        }
        Outcome::within(60, solver("15683").stdin(OwnedFd::from(stdin)).spawn().unwrap())
    };
    assert_eq!(pasted("2 3\n0 1 0\n0 0 0\n").success(), "4\n");
    for (text, cause) in [
        ("2 3\n0 1 0\n0 0 0\n0 0 0\n", "error: line 4: numbers are left over"),
        ("10\n1 2\n0 0\n", "error: line 1: try without a count of test cases"),
    ] {
        // A busy machine may leave the program without a processor for all of its short wait.
        assert!((0..20).any(|_| pasted(text).stderr.starts_with(cause)), "{text:?}");
    }
}

#[test]
fn a_row_left_over_is_an_error_far_down_in_a_file() {
    let file = scratch("far-down").join("a.in");
    fs::write(&file, format!("1 2\n0 1\n{}0 0", "\n".repeat(300_000))).unwrap();
    let mut outcomes = vec![solver("15683").arg(&file).feed("")];
    // Windows reads all standard input as it does a pipe, against the clock.
    if cfg!(unix) {
        let stdin = File::open(&file).unwrap();
        outcomes.push(Outcome::of(solver("15683").stdin(stdin).spawn().unwrap()));
    }
    for outcome in outcomes {
        assert!(outcome.stderr.starts_with("error: line 300003: numbers are left"), "{outcome:?}");
    }
}

#[test]
fn the_limit_is_32_mebibytes() {
    let padded = |spaces: u64| Input::new(io::repeat(b' ').take(spaces).chain(&b"7"[..]));
    assert_eq!(padded((32 << 20) - 1).value::<u8>("N").unwrap(), 7);
    assert_holds(&padded(32 << 20).value::<u8>("N").unwrap_err().to_string(), &["32 MiB"]);
}

#[test]
fn an_endless_stream_is_refused() {
    for filler in [" ", "\n", "0 ", "0"] {
        let mut child = solver("15683").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(b"2 2\n").unwrap();
        thread::spawn(move || while stdin.write_all(filler.repeat(4096).as_bytes()).is_ok() {});
        let outcome = Outcome::of(child);
        assert!(outcome.status == Some(1) && outcome.stderr.contains("32 MiB"), "{outcome:?}");
    }
}

fn binary(id: &str) -> Command {
    command(Path::new(GRIDSIM).with_file_name(format!("boj{id}{EXE_SUFFIX}")), &[])
}

/// A right rewrite of the four may word its errors otherwise, so this is no quick test.
#[test]
fn the_tuned_solutions_give_the_same_errors() {
    assert_errors(binary);
}
