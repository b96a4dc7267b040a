//! Reads standard input in the way that the argument names, and prints a sum of what it has read.
//! `.ci/reader-speed` counts the instructions of each way.

use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};
use std::{env, io};

fn idiom() -> i64 {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let count = numbers.next().unwrap() * numbers.next().unwrap();
    let cells: Vec<i64> = numbers.take(count as usize).collect();
    cells.iter().sum()
}

/// Two sizes, and a grid below them.
fn one_grid(input: &mut Input, way: &str) -> Result<i64, InputError> {
    let (height, width) = (input.value("N")?, input.value("M")?);
    match way {
        "value" => (0..height * width).map(|_| input.value::<i64>("a cell")).sum(),
        "read_values" => Ok(Grid::<i64>::read_values(input, height, width)?.rows().flatten().sum()),
        _ => {
            let grid = Grid::read(input, height, width, 99_999)?;
            Ok(grid.rows().flatten().map(|&cell| i64::from(cell)).sum())
        }
    }
}

/// Small calls up to the end, of which many fail.
fn many_calls(input: &mut Input, way: &str) -> Result<i64, InputError> {
    let mut sum = 0;
    while !input.is_at_end()? {
        sum += match way {
            "lines" => input.line("a line")?.len() as i64,
            "tries" => input.value("a number").unwrap_or(0),
            "tries_grids" => {
                i64::from(Grid::read_chars(input, 1, 2).is_ok())
                    + i64::from(Grid::<u8>::read_values(input, 1, 2).is_ok())
                    + i64::from(Grid::read(input, 1, 2, 9).is_ok())
                    + input.error_in_row(0, String::new()).to_string().len() as i64
            }
            _ => i64::from(Grid::read(input, 2, 2, 9)?[(1, 1)]),
        };
    }
    Ok(sum)
}

fn main() {
    let input = &mut Input::new(io::stdin());
    let sum = match &*env::args().nth(1).unwrap() {
        "idiom" => Ok(idiom()),
        way @ ("value" | "read_values" | "read") => one_grid(input, way),
        way => many_calls(input, way),
    };
    println!("{}", sum.unwrap());
}
