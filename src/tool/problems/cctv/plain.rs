//! The textbook method: the turns of all cameras are a base-4 number, tried on a copy of the office.

use crate::boj15683::{EMPTY, WALL};
use crate::problems::grids::{count_of, walk};
use gridsim::direction::Direction::{self, Down, Left, Right, Up};
use gridsim::grid::{Grid, Point};

const SEEN: u32 = 7;

/// The fewest blind cells, and the turns that leave them.
pub fn best_plan(office: &Grid) -> (u32, usize) {
    let cameras = cameras(office);
    let mut best = (u32::MAX, 0);
    for turns in 0..4_usize.pow(cameras.len() as u32) {
        let mut marked = office.clone();
        for (nth, &camera) in cameras.iter().enumerate() {
            for direction in looks(office[camera], turns, nth) {
                sight(office, camera, direction).for_each(|point| marked[point] = SEEN);
            }
        }
        best = best.min((count_of(&marked, EMPTY) as u32, turns));
    }
    best
}

pub fn cameras(office: &Grid) -> Vec<Point> {
    office.find(|cell| (1..=5).contains(&cell))
}

/// Where a camera of this kind looks, when it is turned by the `nth` digit of `turns`.
pub fn looks(kind: u32, turns: usize, nth: usize) -> impl Iterator<Item = Direction> {
    let unturned: &[Direction] = match kind {
        1 => &[Right],
        2 => &[Left, Right],
        3 => &[Right, Down],
        4 => &[Right, Down, Left],
        _ => &[Up, Right, Down, Left],
    };
    unturned.iter().map(move |direction| direction.turned(turns / 4_usize.pow(nth as u32) % 4))
}

pub fn sight(office: &Grid, from: Point, toward: Direction) -> impl Iterator<Item = Point> + '_ {
    walk(office, from, toward).take_while(|&point| office[point] != WALL)
}
