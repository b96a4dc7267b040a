//! # 15683, CCTV
//!
//! Up to 8 cameras look along the rows and columns of an office, as far as a wall. Turn them so
//! that the fewest empty cells stay blind, and print that number.
//!
//! Its textbook twin, `src/plain/boj15683.rs`, marks a copy of the office for every plan. This one
//! works out each camera's views once, as bits, and only combines them.
//!
//! The office has at most 64 cells, so the cells that a camera leaves blind are one `u64`, and
//! those that two cameras leave blind are an AND:
//!
//! ```text
//! office             0 0 1 0 6 0 1
//! first looks left   0 0 0 1 0 1 0
//! second looks left  1 1 0 1 0 0 0
//! both               0 0 0 1 0 0 0    1 blind cell
//! ```
//!
//! List what each half of the cameras can leave blind, then try every pair from the two lists.
//!
//! Cost: at most 4^4 * 4^4 = 65,536 pairs, each an AND and a bit count in a loop that vectorises.

use gridsim::direction::Direction::{self, Down, Left, Right, Up};
use gridsim::grid::{Grid, Point};
use gridsim::input::{Input, InputError};
use gridsim::run::run;
use std::process::ExitCode;

const EMPTY: u32 = 0;
const WALL: u32 = 6;
const MAX_SIZE: usize = 8;
const MAX_CAMERAS: usize = 8;

/// Where cameras of types 1 to 5 look before they are turned.
const LENSES: [&[Direction]; 5] =
    [&[Up], &[Up, Down], &[Up, Right], &[Left, Up, Right], &Direction::ALL];

/// A set of cells, one bit each.
type Cells = u64;

fn solve(office: &Grid) -> u32 {
    let cameras = office.find(is_camera);
    let (first, second) = cameras.split_at(cameras.len() / 2);
    let (first, second) = (blind_sets(office, first), blind_sets(office, second));
    let mut fewest = u32::MAX;
    for one in &first {
        for other in &second {
            fewest = fewest.min((one & other).count_ones());
        }
    }
    fewest
}

/// What these cameras alone leave blind, for each way to turn them that is worth trying.
fn blind_sets(office: &Grid, cameras: &[Point]) -> Vec<Cells> {
    let empty = office.find(|cell| cell == EMPTY);
    let mut sets: Vec<Cells> = vec![empty.into_iter().fold(0, |cells, point| cells | bit(point))];
    for &camera in cameras {
        let views = useful_views(office, camera);
        sets = sets.iter().flat_map(|blind| views.iter().map(move |seen| blind & !seen)).collect();
    }
    sets
}

/// What a camera sees at each turn, less any view that another of its views contains.
fn useful_views(office: &Grid, camera: Point) -> Vec<Cells> {
    let lenses = LENSES[office[camera] as usize - 1];
    let mut views: Vec<Cells> = Vec::new();
    for turn in 0..4 {
        let seen =
            lenses.iter().fold(0, |seen, lens| seen | ray(office, camera, lens.turned(turn)));
        if views.iter().all(|&other| !is_within(seen, other)) {
            views.retain(|&other| !is_within(other, seen));
            views.push(seen);
        }
    }
    views
}

/// One set is within another when none of its cells lies outside that one.
fn is_within(part: Cells, whole: Cells) -> bool {
    part & !whole == 0
}

/// The empty cells from a point to the next wall or the edge. Cameras do not block sight.
fn ray(office: &Grid, mut point: Point, direction: Direction) -> Cells {
    let mut seen: Cells = 0;
    while let Some(next) = direction.step(point, office).filter(|&next| office[next] != WALL) {
        if office[next] == EMPTY {
            seen |= bit(next);
        }
        point = next;
    }
    seen
}

fn bit((row, column): Point) -> Cells {
    1 << (row * MAX_SIZE + column)
}

fn is_camera(cell: u32) -> bool {
    cell != EMPTY && cell != WALL
}

fn parse(input: &mut Input) -> Result<Grid, InputError> {
    let height = input.number("the height N", 1..=MAX_SIZE)?;
    let width = input.number("the width M", 1..=MAX_SIZE)?;
    let office = Grid::read(input, height, width, WALL)?;
    let cameras = office.find(is_camera);
    if let Some(&(row, _)) = cameras.get(MAX_CAMERAS) {
        let message = format!("expected at most {MAX_CAMERAS} cameras, found {}", cameras.len());
        return Err(input.error_in_row(row, message));
    }
    Ok(office)
}

fn main() -> ExitCode {
    run(parse, solve)
}
