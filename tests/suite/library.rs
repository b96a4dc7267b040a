//! The library, called as a user's own solution calls it.

use gridsim::direction::{Direction, EIGHT};
use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};
use std::collections::HashSet;
use std::fmt::Debug;
use std::io::{self, Read};
use std::panic;

fn input(text: &str) -> Input<'_> {
    Input::new(text.as_bytes())
}

fn error(result: Result<impl Debug, InputError>) -> String {
    result.unwrap_err().to_string()
}

/// Sends one byte a read, and then stays open as a terminal does.
struct Typed<'a>(&'a [u8]);

impl Read for Typed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.0.is_empty(), "the reader waits for more");
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn a_value_is_the_word_as_it_stands() {
    let mut input = input("\u{feff}#####\n[1,2]\u{a0}-7 +3\r\n2.5\t가");
    assert_eq!(input.value::<String>("a").unwrap(), "#####");
    assert_eq!(input.value::<String>("b").unwrap(), "[1,2]");
    assert_eq!(input.value::<i8>("c").unwrap(), -7);
    assert_eq!(input.value::<u64>("d").unwrap(), 3);
    assert_eq!(input.value::<f64>("e").unwrap(), 2.5);
    assert_eq!(input.value::<char>("f").unwrap(), '가');
    let end = "line 3: expected g, found the end of the input";
    assert_eq!(error(input.value::<String>("g")), end);
}

#[test]
fn values_and_numbers_mix() {
    let mut input = input("......\n[2, 2]\n[0, 1],\n[1, 0] \n[x] 5 [1,2]\n");
    assert_eq!(input.value::<String>("a").unwrap(), "......");
    let (height, width) = (input.number("N", 0..=9).unwrap(), input.number("M", 0..=9).unwrap());
    assert_eq!(Grid::read(&mut input, height, width, 1).unwrap().to_string(), "0 1\n1 0");
    assert_eq!(input.value::<String>("b").unwrap(), "[x]");
    assert_eq!(input.number("c", 0..=9).unwrap(), 5);
    assert_eq!(input.value::<String>("d").unwrap(), "[1,2]");
}

#[test]
fn a_title_is_passed_over_only_above_all_data() {
    let mut input = input("1\nname\n2\n");
    input.value::<u8>("T").unwrap();
    assert_eq!(error(input.number("N", 1..=9)), "line 2: expected N from 1 to 9, found \"name\"");
}

#[test]
fn a_grid_needs_no_sizes_above_it() {
    for text in ["1 2\n3 4\n", "1 2 3 4"] {
        let grid = Grid::read(&mut input(text), 2, 2, 9).unwrap();
        assert_eq!(Vec::from_iter(grid.rows()), [[1, 2], [3, 4]]);
    }
}

#[test]
fn an_error_in_a_grid_names_its_line() {
    let values = |text| error(Grid::<u8>::read_values(&mut input(text), 2, 2));
    let mistyped = "line 3: expected row 2, column 2 of type u8, found \"256\"";
    assert_eq!(values("1 2\r\n\r\n3 256"), mistyped);
    assert_eq!(values("1\r2 3"), "line 2: expected row 2, column 2, found the end of the input");
    let chars = |bytes: &[u8]| error(Grid::read_chars(&mut Input::new(bytes), 2, 2));
    assert_eq!(chars("가#\n.\n".as_bytes()), "line 2: row 2 has 1 character, expected 2");
    assert_eq!(chars(b"...\n"), "line 1: row 1 has 3 characters, expected 2");
    assert_eq!(chars(b"..\n\xb0\xa1\n"), "line 2: expected row 2, found text that is not UTF-8");

    let mut input = input("\n-1\n\n-2\n");
    Grid::<i8>::read_values(&mut input, 2, 1).unwrap();
    assert_eq!(input.error_in_row(1, "odd".into()).to_string(), "line 4: odd");
    assert_eq!(input.error_in_row(0, "odd".into()).to_string(), "line 2: odd");
}

#[test]
fn absurd_sizes_get_an_error() {
    let (huge, text) = (usize::MAX, "1 2\n3 4\n");
    assert!(Grid::read(&mut input(text), huge, huge, 9).is_err());
    assert!(Grid::<u8>::read_values(&mut input(text), huge, huge).is_err());
    assert!(Grid::read_chars(&mut input(text), huge, huge).is_err());
}

#[test]
fn a_line_is_read_as_soon_as_it_is_whole_in_any_encoding() {
    for text in ["\u{feff}가😀 x\r", "가😀\n", "가😀\u{3000}x\u{2028}"] {
        let units = || text.encode_utf16();
        let little = Vec::from_iter([0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes));
        let big = Vec::from_iter([0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes));
        for bytes in [text.as_bytes(), &little, &big] {
            assert_eq!(Input::new(Typed(bytes)).value::<String>("a").unwrap(), "가😀");
        }
    }
}

#[test]
#[ignore = "long"]
fn the_limit_is_32_mebibytes() {
    let padded = |spaces: u64| Input::new(io::repeat(b' ').take(spaces).chain(&b"7"[..]));
    assert_eq!(padded((32 << 20) - 1).value::<u8>("N").unwrap(), 7);
    assert!(error(padded(32 << 20).value::<u8>("N")).contains("32 MiB"));
}

#[test]
fn a_point_outside_the_grid_panics() {
    for point in [(0, 2), (2, 0), (usize::MAX, 1), (usize::MAX / 2 + 1, 0)] {
        assert!(panic::catch_unwind(|| Grid::new(2, 2)[point]).is_err());
        assert!(panic::catch_unwind(|| Grid::new(2, 2)[point] = 1).is_err());
    }
}

#[test]
fn a_grid_is_changed_copied_hashed_and_printed() {
    let mut grid = Grid::read_chars(&mut input("abc def"), 2, 3).unwrap();
    let mut saved = Grid::filled(1, 1, '.');
    saved.copy_from(&grid);
    grid.rows_mut().for_each(|row| row.rotate_left(1));
    assert_eq!(format!("{grid}|{saved:>2}"), "b c a\ne f d| a  b  c\n d  e  f");
    assert_eq!(HashSet::from([grid.clone(), saved, grid]).len(), 2);
}

#[test]
fn a_grid_is_made_walked_and_counted_in_reading_order() {
    let mut grid = Grid::from_fn(2, 3, |(row, column)| 10 * row + column);
    assert_eq!(grid.to_string(), "0 1 2\n10 11 12");
    assert_eq!(grid.count(|cell| cell % 2 == 0), 4);
    for (nth, point) in grid.points().enumerate() {
        grid[point] = nth;
    }
    assert_eq!(grid.to_string(), "0 1 2\n3 4 5");
}

#[test]
fn steps_run_clockwise_from_up_and_stop_at_the_edge() {
    let clock = Grid::read_chars(&mut input("812 7.3 654"), 3, 3).unwrap();
    let hours = EIGHT.map(|step| clock[clock.offset((1, 1), step).unwrap()]);
    assert_eq!(String::from_iter(hours), "12345678");
    assert_eq!(Direction::ALL.map(Direction::delta), [(-1, 0), (0, 1), (1, 0), (0, -1)]);
    for step in [(-2, 0), (0, 2), (2, 0), (0, isize::MIN), (isize::MAX, 0)] {
        assert_eq!(clock.offset((1, 1), step), None);
    }
}
