//! The library, called as a user's own solution calls it.

use gridsim::direction::{Direction, DIAGONALS, EIGHT};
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
    let end = "line 3: expected g of type String, found the end of the input";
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
fn with_no_sizes_above_it_a_row_still_fills_its_line() {
    for (text, count) in [("1 2 3 4\n5 6\n7 8 9", 4), ("1 2 3 4 5 6\n7 8 9", 6)] {
        let refusal = format!("line 1: row 1 has {count} numbers, expected 3");
        assert_eq!(error(Grid::read(&mut input(text), 3, 3, 9)), refusal);
    }
    let short = "line 1: row 1 has 2 numbers, expected 3";
    assert_eq!(error(Grid::read(&mut input("1 2\n3\n4 5 6\n7 8 9"), 3, 3, 9)), short);
    let mut beside = input("2 1 2\n3 4\n");
    beside.value::<u8>("N").unwrap();
    assert!(error(Grid::read(&mut beside, 2, 2, 9)).contains("a line end after the sizes"));
}

#[test]
fn the_end_is_told_from_a_bad_word_and_nothing_is_taken() {
    let mut input = input("1\n\n 300 \n\t\n");
    input.value::<u8>("a").unwrap();
    assert!(!input.is_at_end().unwrap());
    assert_eq!(input.line("a gap").unwrap(), "");
    assert!(input.value::<u8>("a").is_err());
    assert!(input.is_at_end().unwrap());
    assert!(!Input::new(Typed(b" \r\n7\n")).is_at_end().unwrap());
}

#[test]
fn a_line_is_the_rest_of_this_one_or_else_the_next_as_it_stands() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "|  a b |1  c d|2 ||  e|1 0|0 1|f|".replace('|', end);
        // Only the end of the input ends a text whose lines end in CR alone.
        let typed = (end != "\r").then(|| Input::new(Typed(text.as_bytes())));
        for mut input in typed.into_iter().chain([input(&text)]) {
            assert_eq!([(); 2].map(|()| input.line("a").unwrap()), ["", "  a b "]);
            assert_eq!(input.value::<u8>("b").unwrap(), 1);
            assert_eq!(input.line("c").unwrap(), "c d");
            assert_eq!(input.number("d", 0..=9).unwrap(), 2);
            assert_eq!([(); 2].map(|()| input.line("e").unwrap()), ["", "  e"]);
            assert_eq!(Grid::read(&mut input, 2, 2, 1).unwrap().to_string(), "1 0\n0 1");
            assert_eq!(input.line("f").unwrap(), "f");
        }
    }
    for (text, line) in [("a", 1), ("a\n", 2), ("a\r\n\u{1a}", 2)] {
        let mut input = input(text);
        assert_eq!(input.line("a").unwrap(), "a");
        assert_eq!(
            error(input.line("b")),
            format!("line {line}: expected b, found the end of the input")
        );
    }
    assert!(error(Input::new(&b"a \xb0\xa1\n"[..]).line("a")).contains("not UTF-8"));
}

#[test]
fn a_cell_is_found_and_its_neighbours_run_clockwise() {
    let mut grid = Grid::read_chars(&mut input("... .R. R.."), 3, 3).unwrap();
    assert_eq!(grid.position(|cell| cell == 'B'), None);
    let marble = grid.position(|cell| cell == 'R').unwrap();
    for (point, mark) in grid.neighbours(marble).zip('1'..) {
        grid[point] = mark;
    }
    assert_eq!(format!("{grid:#}"), ".1.\n4R2\nR3.");
    assert_eq!(Vec::from_iter(grid.neighbours((2, 0))), [(1, 0), (2, 1)]);
}

#[test]
fn an_error_in_a_grid_names_its_line() {
    let values = |text| error(Grid::<u8>::read_values(&mut input(text), 2, 2));
    let mistyped = "line 3: row 2, column 2: expected a cell of type u8, found \"256\"";
    assert_eq!(values("1 2\r\n\r\n3 256"), mistyped);
    let ended = "line 2: row 2, column 2: expected a cell of type u8, found the end of the input";
    assert_eq!(values("1\r2 3"), ended);
    let chars = |bytes: &[u8]| error(Grid::read_chars(&mut Input::new(bytes), 2, 2));
    assert_eq!(
        chars("가#\n.\n".as_bytes()),
        r#"line 2: expected row 2 with 2 characters, found ".""#
    );
    assert_eq!(chars(b"...\n"), r#"line 1: expected row 1 with 2 characters, found "...""#);
    assert!(chars(b"..\n\xb0\xa1\n").ends_with("found text that is not UTF-8"));

    let mut input = input("\n-1\n\n-2\n");
    Grid::<i8>::read_values(&mut input, 2, 1).unwrap();
    assert_eq!(input.error_in_row(1, "odd".into()).to_string(), "line 4: odd");
    assert_eq!(input.error_in_row(0, "odd".into()).to_string(), "line 2: odd");
}

#[test]
fn rows_that_suit_the_other_way_to_read_get_a_hint() {
    let values = |text| error(Grid::<u8>::read_values(&mut input(text), 2, 3));
    let ended = "line 3: row 1, column 3: expected a cell of type u8, found the end of the input";
    assert_eq!(values("101\n011\n"), format!("{ended}; `read_chars` reads rows without spaces"));
    assert!(values("\r\n#.#\r\n..#\r\n").contains("`read_chars`"));
    for spaced in ["101 102 103\n104\n", "1\n2\n3\n", ""] {
        assert!(values(spaced).ends_with("the end of the input"), "{spaced:?}");
    }
    let chars = |text| error(Grid::read_chars(&mut input(text), 2, 3));
    let short = r##"line 1: expected row 1 with 3 characters, found "#""##;
    assert_eq!(chars("# . #\n. . #\n"), format!("{short}; `read_values` reads rows with spaces"));
    assert_eq!([chars("# .\n#\n"), chars("# . # .\n")], [short; 2]);
    let ended = "line 2: expected row 2 with 3 characters, found the end of the input";
    assert_eq!(chars("#.#\n"), ended);
}

#[test]
fn an_error_names_its_line_however_far_down_and_in_any_order() {
    let lines = Vec::from_iter((0..700).map(|nth| " ".repeat(nth * nth % 300) + "x\n"));
    for text in [lines.concat(), "x\n".repeat(700)] {
        for mut input in [input(&text), Input::new(Typed(text.as_bytes()))] {
            Grid::read_chars(&mut input, 2, 1).unwrap();
            for line in 3..=700 {
                assert!(error(input.value::<u8>("a")).starts_with(&format!("line {line}: ")));
                assert_eq!(input.error_in_row(1, "odd".into()).to_string(), "line 2: odd");
            }
        }
    }
    let mut input = input("a\nb\nc\n");
    assert_eq!([(); 2].map(|()| input.line("a").unwrap()), ["a", "b"]);
    assert_eq!(input.error_in_row(0, "odd".into()).to_string(), "line 2: odd");
}

#[test]
fn a_grid_is_mapped_and_gives_its_rows_as_slices() {
    let chars = Grid::read_chars(&mut input("123 456"), 2, 3).unwrap();
    let mut digits = chars.map(|it| it.to_digit(10).unwrap());
    digits.row_mut(1).reverse();
    assert_eq!([digits.row(0), digits.row(1)], [[1, 2, 3], [6, 5, 4]]);
    assert_eq!((digits.height(), digits.width()), (2, 3));
    assert!(Grid::new(2, 0).row(1).is_empty());
    for width in [0, 2] {
        assert!(panic::catch_unwind(|| Grid::new(2, width).row(2).len()).is_err());
        assert!(panic::catch_unwind(|| Grid::new(2, width).row_mut(2).len()).is_err());
    }
}

#[test]
fn directions_sort_clockwise_from_up() {
    let mut ways = [Direction::Left, Direction::Down, Direction::Up, Direction::Right];
    ways.sort();
    assert_eq!(ways, Direction::ALL);
}

#[test]
fn absurd_sizes_get_an_error() {
    let (huge, text) = (usize::MAX, "1 2\n3 4\n");
    assert!(Grid::read(&mut input(text), huge, huge, 9).is_err());
    assert!(Grid::<u8>::read_values(&mut input(text), huge, huge).is_err());
    assert!(Grid::read_chars(&mut input(text), huge, huge).is_err());
}

#[test]
fn no_character_is_cut_when_bytes_come_one_at_a_time() {
    let text = "\u{feff}가😀\u{3000}x\n";
    assert_eq!(Input::new(Typed(text.as_bytes())).value::<String>("a").unwrap(), "가😀");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter(text.encode_utf16().flat_map(order));
        assert_eq!(Input::new(bytes[..1].chain(&bytes[1..])).value::<String>("a").unwrap(), "가😀");
    }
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
    let corners = DIAGONALS.map(|step| clock[clock.offset((1, 1), step).unwrap()]);
    assert_eq!(String::from_iter(corners), "2468");
    assert_eq!(Direction::ALL.map(Direction::delta), [(-1, 0), (0, 1), (1, 0), (0, -1)]);
    for step in [(-2, 0), (0, 2), (2, 0), (0, isize::MIN), (isize::MAX, 0)] {
        assert_eq!(clock.offset((1, 1), step), None);
    }
}

#[test]
fn a_step_of_any_size_and_sign_wraps_round() {
    let board = Grid::new(3, 5);
    let walked = |place: usize, step: isize, length: usize| {
        let one = if step < 0 { length - 1 } else { 1 };
        (0..step.abs()).fold(place, |place, _| (place + one) % length)
    };
    for (row, column) in board.points() {
        for (down, right) in (-16..=16).map(|down| (down, 3 - 2 * down)) {
            let end = (walked(row, down, 3), walked(column, right, 5));
            assert_eq!(board.wrapping_offset((row, column), (down, right)), end);
        }
    }
    // 2^31 and 2^63 both leave 2 when divided by 3, and 3 when divided by 5.
    assert_eq!(board.wrapping_offset((2, 4), (isize::MAX, isize::MAX)), (0, 1));
    assert_eq!(board.wrapping_offset((0, 0), (isize::MIN, isize::MIN)), (1, 2));
    assert_eq!(Grid::new(1, 1).wrapping_offset((0, 0), (-7, 7)), (0, 0));
    assert!(panic::catch_unwind(|| Grid::new(2, 0).wrapping_offset((0, 0), (0, 0))).is_err());
}

#[test]
fn every_cell_is_changed_in_reading_order() {
    let mut grid = Grid::new(2, 3);
    grid.iter_mut().zip(1..).for_each(|(cell, number)| *cell += number);
    assert_eq!(grid.to_string(), "1 2 3\n4 5 6");
}

#[test]
fn a_grid_gives_its_cells_in_reading_order_and_shows_a_row_a_line() {
    let grid = Grid::from_fn(2, 2, |(row, column)| (row, column));
    assert_eq!(Vec::from_iter(grid.iter().copied()), [(0, 0), (0, 1), (1, 0), (1, 1)]);
    assert_eq!(format!("{grid:#?}"), "\n[(0, 0), (0, 1)]\n[(1, 0), (1, 1)]");
}
