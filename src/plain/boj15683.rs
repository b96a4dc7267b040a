//! # 15683, CCTV, by the textbook method
//!
//! Up to 8 cameras look along the rows and columns of an office, as far as a wall. Turn them so
//! that the fewest empty cells stay blind, and print that number.
//!
//! Each camera has four turns, so a plan is a number in base 4 with one digit for each camera.
//! Count through all such numbers, and mark what each sees on a copy of the office.
//!
//! Cost: 4^8 plans * (8 cameras * 14 cells to mark + 64 cells to count), or 12 million steps.
//! Its tuned twin is `src/bin/boj15683.rs`.

use gridsim::direction::Direction::{self, Down, Left, Right, Up};
use gridsim::grid::{Grid, Point};
use gridsim::input::{Input, InputError};
use gridsim::run::run;
use std::process::ExitCode;

pub const EMPTY: u32 = 0;
pub const WALL: u32 = 6;
pub const SEEN: u32 = 7;
pub const MAX_SIZE: usize = 8;
pub const MAX_CAMERAS: usize = 8;

/// Where cameras of types 1 to 5 look before they are turned.
pub const LENSES: [&[Direction]; 5] =
    [&[Right], &[Left, Right], &[Right, Down], &[Right, Down, Left], &[Up, Right, Down, Left]];

pub fn solve(office: &Grid) -> u32 {
    let cameras = office.find(is_camera);
    let mut fewest = u32::MAX;
    for plan in 0..4_usize.pow(cameras.len() as u32) {
        fewest = fewest.min(blind_cells(office, &cameras, plan));
    }
    fewest
}

/// How many empty cells stay blind when each camera is turned by its digit of `plan`.
pub fn blind_cells(office: &Grid, cameras: &[Point], mut plan: usize) -> u32 {
    let mut marked = office.clone();
    for &camera in cameras {
        for lens in LENSES[office[camera] as usize - 1] {
            watch(&mut marked, camera, lens.turned(plan % 4));
        }
        plan /= 4;
    }
    marked.count(|cell| cell == EMPTY) as u32
}

/// Marks the empty cells along one line of sight.
pub fn watch(office: &mut Grid, mut point: Point, toward: Direction) {
    while let Some(next) = toward.step(point, office) {
        match office[next] {
            WALL => break,
            EMPTY => office[next] = SEEN,
            // Sight goes on past a camera, and past a cell that is already seen.
            _ => {}
        }
        point = next;
    }
}

pub fn is_camera(cell: u32) -> bool {
    (1..=5).contains(&cell)
}

pub fn parse(input: &mut Input) -> Result<Grid, InputError> {
    let height = input.number("the height N", 1..=MAX_SIZE)?;
    let width = input.number("the width M", 1..=MAX_SIZE)?;
    let office = Grid::read(input, height, width, WALL)?;
    // A coding test needs no such check. It is for input that was typed by hand.
    let cameras = office.find(is_camera);
    if let Some(&(row, _)) = cameras.get(MAX_CAMERAS) {
        let message = format!("expected at most {MAX_CAMERAS} cameras, found {}", cameras.len());
        return Err(input.error_in_row(row, message));
    }
    Ok(office)
}

pub fn main() -> ExitCode {
    run(parse, solve)
}
