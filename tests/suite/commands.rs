//! `solve`, `gen`, help, wrong calls and exit statuses.

use crate::support::{gridsim, solver, Feed, Outcome, IDS};
use std::io::Write;

fn call(line: &str, input: &str) -> Outcome {
    gridsim(&Vec::from_iter(line.split_whitespace())).feed(input)
}

/// One row, 2 2 4 ... 1024, in which each of ten moves doubles the smallest pair.
fn chain() -> String {
    let tiles: String = (1..=10).map(|exponent| format!(" {}", 1 << exponent)).collect();
    format!("11\n2{tiles}\n{}", "0 0 0 0 0 0 0 0 0 0 0\n".repeat(10))
}

#[test]
fn every_method_solves_with_the_moves_given() {
    let board = "3\n2 2 4\n0 0 8\n0 0 0\n";
    for method in ["plain", "memo"] {
        for (moves, answer) in [(0, "8\n"), (2, "8\n"), (3, "16\n")] {
            let line = format!("solve 12100 --method {method} --moves={moves}");
            assert_eq!(call(&line, board).success(), answer, "{line}");
        }
    }
    assert_eq!(call("solve 12094", &chain()).success(), "2048\n");
    assert_eq!(call("solve 12100 - --moves 9", &chain()).success(), "1024\n");
    assert_eq!(call("solve --method plain 15683", "1 4\n0 1 0 0\n").success(), "1\n");
}

#[test]
fn a_wrong_call_has_status_2_and_names_what_is_right() {
    for (line, hint) in [
        ("", "bundle"),
        ("submit 12100", "unknown command \"submit\""),
        ("bundle", "15686  chicken delivery"),
        ("bundle 121", "12094  2048 (Hard)"),
        ("bundle 12100 --out a.rs", "usage: gridsim bundle ID|SOURCE.rs [-o FILE]"),
        ("bundle 12100 -o", "-o needs a value"),
        ("solve 12100 a b", "unexpected argument \"b\""),
        ("solve 12100 --moves 11", "raise MOVES in the file that `gridsim bundle 12094` writes"),
        ("explain 12094 --moves 11", "expected 0 to 10"),
        ("solve 12100 --moves 1 --moves 2", "--moves is given twice"),
        ("solve 15683 --moves 3", "--moves is only for 2048"),
        ("solve 15683 --method memo", "expected plain,"),
        ("explain 12100 --play LX", "the letters L, U, R and D"),
        ("explain 18808 --play L", "--play is only for 2048"),
        ("gen 12100 --size huge", "small or medium or max"),
        ("gen 12100 --seed -1", "a whole number"),
        ("judge 12100 python3 mine.py", "expected `--`"),
        ("judge 12100 --as c", "expected a source file"),
        ("judge 0", "inputs/0/"),
        ("judge 12100 gone.cpp", "cannot read \"gone.cpp\""),
        ("judge 12100 a.cpp -- b", "unexpected argument \"a.cpp\""),
        ("judge 12100 -- mine.cpp", "leave out `--`: gridsim judge ID SOURCE"),
        ("judge 12100 inputs", "found no source file"),
        ("judge 12100 -o a.in src", "name one source"),
        ("judge 12100 --as c++11 a.cpp", "c++14 or c++20"),
        ("judge 12100 --as c -- a", "--as is for a source"),
        ("judge 12094 --against a.py -- x", "has its own answers and generators for 12094"),
        ("judge 15683 --gen a.py -- x", "has its own answers and generators for 15683"),
        ("judge 0 --gen a.py -- x", "--gen needs --against"),
        ("judge 0 --against a.rb --gen a.py -- x", "--against: \"a.rb\" ends in none of"),
        ("judge 0 --against src/lib.rs --gen a.py -- x", "--gen: cannot read \"a.py\""),
        ("judge 0 --against src/lib.rs --gen a.py --cases 0 -- x", "leaves no case"),
        ("judge 0 --against a.py --gen a.py --cases 100001 -- x", "from 0 to 100000"),
        ("show 12100 --lang fr", "expected en or ko"),
        ("judge 12100 --time-limit nan -- x", "seconds from"),
        ("show \x1b[2J", "unknown ID \"\\u{1b}[2J\""),
    ] {
        let outcome = call(line, "");
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""), "{line}");
        assert!(outcome.stderr.contains(hint), "{line}: {}", outcome.stderr);
    }
}

#[test]
fn every_command_has_help() {
    let overview = call("--help", "").success();
    for name in ["bundle", "show", "solve", "explain", "gen", "judge"] {
        let help = call(&format!("{name} --help"), "").success();
        assert!(overview.contains(name) && help.contains(&format!("usage: gridsim {name} ")));
        assert!(IDS.iter().all(|id| help.contains(id)));
    }
    assert_eq!(call("--version", "").success(), format!("gridsim {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for mut program in [solver("12100"), gridsim(&["explain", "12100"])] {
        let mut child = program.spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(b"1\n2\n").unwrap();
        assert_eq!(Outcome::of(child), Outcome::new(0, "", ""));
    }
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    // With no rustc on the PATH, `bundle` gives a warning in place of its check.
    let mut bundle = gridsim(&["bundle", "12100", "-o", "no-such-folder/Main.rs"]);
    let outcome = bundle.env("PATH", "").feed("");
    assert_eq!(outcome.status, Some(1));
    let error = outcome.stderr.lines().last().unwrap();
    assert!(error.starts_with("error: cannot write \"no-such-folder/Main.rs\": "));
}

/// People pass seeds on to each other, so these hold on every platform.
#[test]
fn a_seed_always_gives_the_same_input() {
    let small = |id, seed| call(&format!("gen {id} --seed {seed} --size small"), "").success();
    assert_eq!(small("12100", 12), "3\n4 256 16\n64 128 32\n32 256 16\n");
    assert_eq!(small("15683", 6), "5 3\n5 0 0\n0 6 0\n2 0 0\n0 0 0\n2 0 0\n");
    assert_eq!(small("18808", 29), "3 4 2\n3 2\n0 1\n1 1\n0 1\n2 1\n1\n1\n");
    assert_eq!(small("15686", 5), "4 3\n0 1 1 1\n2 0 1 1\n0 2 2 1\n0 0 1 1\n");
}
