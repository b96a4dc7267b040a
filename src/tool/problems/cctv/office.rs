//! An office: how it is read and checked, and what the textbook program makes of it.

use crate::plain::boj15683::{self, Office, SEEN};
use gridsim::direction::Direction;
use gridsim::grid::{Grid, Point};
use gridsim::input::{Input, InputError};

pub use boj15683::{EMPTY, WALL};

pub const MAX_SIZE: usize = 8;
pub const MAX_CAMERAS: usize = 8;

pub fn parse(input: &mut Input) -> Result<Grid, InputError> {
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

pub fn is_camera(cell: u32) -> bool {
    cell != EMPTY && cell != WALL
}

pub fn solve(office: &Grid) -> u32 {
    let (walled, cameras) = walled_in(office);
    boj15683::solve(&walled, &cameras) as u32
}

/// The first best plan. Its digits in base 4 are the cameras' turns, from the lowest digit up.
pub fn best_plan(office: &Grid) -> usize {
    let (walled, cameras) = walled_in(office);
    let plans = 0..4_usize.pow(cameras.len() as u32);
    plans.min_by_key(|&plan| boj15683::blind_cells(walled, &cameras, plan)).unwrap_or(0)
}

/// Where a camera of this type looks after some quarter turns.
pub fn lenses(kind: u32, turns: usize) -> impl Iterator<Item = Direction> {
    let unturned = boj15683::LENSES[kind as usize - 1].iter();
    unturned.map(move |lens| Direction::ALL[(lens + turns) % 4])
}

/// The empty cells along one line of sight.
pub fn seen_from(office: &Grid, (row, column): Point, toward: Direction) -> Vec<Point> {
    let (mut walled, _) = walled_in(office);
    boj15683::watch(&mut walled, row + 1, column + 1, toward as usize);
    office.points().filter(|&(row, column)| walled[row + 1][column + 1] == SEEN).collect()
}

/// The office and its cameras as the textbook program holds them, inside a ring of walls.
fn walled_in(office: &Grid) -> (Office, Vec<Point>) {
    let mut walled: Office = [[WALL; MAX_SIZE + 2]; MAX_SIZE + 2];
    office.points().for_each(|(row, column)| walled[row + 1][column + 1] = office[(row, column)]);
    let cameras = office.find(is_camera).into_iter().map(|(row, column)| (row + 1, column + 1));
    (walled, cameras.collect())
}
