//! Inputs that are refused, each with its error.

use super::support::Outcome;
use std::io::Write;
use std::process::Command;

pub fn assert_errors(program: fn(&str) -> Command) {
    let fourteen_shops = format!("4 1\n{}2 2 1 0\n", "2 2 2 2\n".repeat(3));
    let houses = format!("11 1\n{}{}\n", "1 1 1 1 1 1 1 1 1 1 1\n".repeat(10), "2 ".repeat(11));
    #[rustfmt::skip]
    let errors = [
        ("12100", "", "line 1: expected the size N from 1 to 20, found the end of the input"),
        ("12100", &"9".repeat(33), "line 1: expected the size N from 1 to 20, found \"99999999999999999999999999999999\""),
        ("12100", "21\n", "line 1: expected the size N from 1 to 20, found \"21\""),
        ("12100", "99999999999999999999\n", "line 1: expected the size N from 1 to 20, found \"99999999999999999999\""),
        ("12100", "-1\n1\n2\n", "line 1: expected the size N from 1 to 20, found \"-1\""),
        ("12100", "1.0\n1\n2\n", "line 1: expected the size N from 1 to 20, found \"1.0\""),
        ("18808", "l 1 1\n1 1 1\n1 1\n1\n", "line 1: expected the height N from 1 to 40, found \"l\""),
        ("15683", "1 two\n1 1\n0\n", "line 1: expected the width M from 1 to 8, found \"two\""),
        ("15683", "2 3\n013\n000\n", "line 2: row 1 has 1 number, expected 3; if each digit is a cell, put spaces between the digits"),
        ("15683", "2 3\n000\n001\n", "line 2: row 1 has 1 number, expected 3; if each digit is a cell, put spaces between the digits"),
        ("15683", "2 3\n0\n0 0 1\n", "line 2: row 1 has 1 number, expected 3"),
        ("15683", "1 2\n0 0 x\n", "line 2: expected a line end after a whole row, found \"x\""),
        ("15683", "2 2 0\n0 0 0\n", "line 1: expected a line end after the sizes, found \"0\""),
        ("15683", "2\n3\n0 0 0\n0 0\n", "line 4: row 2 has 2 numbers, expected 3"),
        ("12100", "3\n2 2\n2 2 2\n", "line 2: row 1 has 2 numbers, expected 3"),
        ("12100", "\x7f7\n", "line 1: expected the size N from 1 to 20, found \"\\u{7f}7\""),
        ("12100", "2\n2 2\n", "line 3: row 2, column 1: expected a number from 0 to 1048576, found the end of the input"),
        ("12100", "2\n2 2\n6 2\n", "line 3: row 2, column 1: expected 0 or a power of two, found 6"),
        ("12100", "1\n-2\n", "line 2: row 1, column 1: expected a number from 0 to 1048576, found \"-2\""),
        ("12100", "1\n2097152\n", "line 2: row 1, column 1: expected a number from 0 to 1048576, found \"2097152\""),
        ("15683", "2 3\r\n0 0 0\r\n0 0\r\n", "line 3: row 2 has 2 numbers, expected 3"),
        ("15683", "3 2\n0 0 0\n0 0 0\n", "line 2: row 1 has 3 numbers, expected 2"),
        ("15683", "1 2\n0 0 0\n", "line 2: row 1 has 3 numbers, expected 2"),
        ("15683", "1 2\n0 0.5\n", "line 2: row 1, column 2: expected a number from 0 to 6, found \"0.5\""),
        ("15683", "1 2\n7 0\n", "line 2: row 1, column 1: expected a number from 0 to 6, found \"7\""),
        ("15683", "2 2 0 0\n0 0\n", "line 1: expected a line end after the sizes, found \"0\""),
        ("15683", "3 3\n1 1 1\n1 1 1\n1 1 1\n", "line 4: expected at most 8 cameras, found 9"),
        ("18808", "2 2 2\n1 1\n1\n", "line 4: sticker 2: expected the height R from 1 to 10, found the end of the input"),
        ("18808", "2 2 1\n2 1\n0\n1\n", "line 3: sticker 1: expected a 1 in the top row, found it blank"),
        ("18808", "2 2 1\n2 1\n1\n0\n", "line 4: sticker 1: expected a 1 in the bottom row, found it blank"),
        ("18808", "2 2 1\n1 2\n0 1\n", "line 3: sticker 1: expected a 1 in the left column, found it blank"),
        ("18808", "2 2 1\n1 2\n1 0\n", "line 3: sticker 1: expected a 1 in the right column, found it blank"),
        ("15686", "2 0\n", "line 1: expected the number of shops to keep M from 1 to 13, found \"0\""),
        ("15686", "2 1\n1 0\n0 0\n", "line 3: expected at least one shop (a 2) in the city, found none"),
        ("15686", &fourteen_shops, "line 5: expected at most 13 shops, found 14"),
        ("15683", "1 2\n0 0\n0 0\n", "line 3: numbers are left over: a size or count is too small, or another case follows"),
        ("15686", &houses, "line 11: expected at most 100 houses, found 110"),
    ];
    for (id, input, error) in errors {
        let mut program = program(id);
        let mut child = program.spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let refusal = Outcome::new(1, "", &format!("error: {error}\n"));
        assert_eq!(Outcome::within(30, child), refusal, "{program:?} on {input:?}");
    }
}
