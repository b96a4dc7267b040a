//! Reads what stands below two sizes, as a grid or as lines, in the way that the argument names.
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

fn library(way: &str) -> Result<i64, InputError> {
    let input = &mut Input::new(io::stdin());
    let (height, width) = (input.value("N")?, input.value("M")?);
    match way {
        "lines" => {
            let mut count = 0;
            while !input.is_at_end()? {
                count += input.line("a line")?.len() as i64;
            }
            Ok(count)
        }
        "value" => (0..height * width).map(|_| input.value::<i64>("a cell")).sum(),
        "read_values" => Ok(Grid::<i64>::read_values(input, height, width)?.rows().flatten().sum()),
        _ => {
            let grid = Grid::read(input, height, width, 99_999)?;
            Ok(grid.rows().flatten().map(|&cell| i64::from(cell)).sum())
        }
    }
}

fn main() {
    let way = env::args().nth(1).unwrap();
    println!("{}", if way == "idiom" { idiom() } else { library(&way).unwrap() });
}
