//! # 15686, chicken delivery
//!
//! Keep at most M of up to 13 shops. Each house pays its Manhattan distance to the nearest kept
//! shop; print the least total.
//!
//! Its textbook twin, `src/plain/boj15686.rs`, measures every distance again for each choice. This
//! one measures each once, and carries the least so far through the search.
//!
//! A shop is a vector of its distances to every house. Keeping one more shop is an element-wise
//! minimum, which compiles to a few vector instructions, and never raises the total:
//!
//! ```text
//! kept so far   4 1 7
//! next shop     2 5 3
//! both          2 1 3    total 6
//! ```
//!
//! Cost: at most C(13, 6) = 1716 choices, each about two passes over one byte a house.

use gridsim::grid::{Grid, Point};
use gridsim::input::{Input, InputError};
use gridsim::run::run;
use std::array;
use std::process::ExitCode;

const HOUSE: u32 = 1;
const SHOP: u32 = 2;
const MAX_SIZE: usize = 50;
const MAX_HOUSES: usize = 100;
const MAX_SHOPS: usize = 13;

/// Room for all houses in whole 16-byte vectors.
const LANES: usize = (MAX_HOUSES + 15) / 16 * 16;

/// One byte a house, and then zeros. No distance passes 98.
type Distances = [u8; LANES];

struct City {
    map: Grid,
    keep: usize,
}

fn solve(city: &City) -> u32 {
    let (houses, shops): (Vec<Point>, Vec<Point>) =
        city.map.find(|cell| cell != 0).into_iter().partition(|&point| city.map[point] == HOUSE);
    let shops: Vec<Distances> = shops.iter().map(|&shop| distances(shop, &houses)).collect();
    least_total(&[u8::MAX; LANES], &shops, city.keep.min(shops.len())).into()
}

fn distances(shop: Point, houses: &[Point]) -> Distances {
    let mut distances: Distances = [0; LANES];
    for (distance, house) in distances.iter_mut().zip(houses) {
        *distance = (shop.0.abs_diff(house.0) + shop.1.abs_diff(house.1)) as u8;
    }
    distances
}

/// The least total after adding `keep` of `shops` to the shops that gave `nearest`.
fn least_total(nearest: &Distances, shops: &[Distances], keep: usize) -> u16 {
    let mut least = u16::MAX;
    for next in 0..=shops.len() - keep {
        let nearer: Distances = array::from_fn(|house| nearest[house].min(shops[next][house]));
        least = least.min(match keep {
            1 => nearer.iter().map(|&distance| u16::from(distance)).sum(),
            _ => least_total(&nearer, &shops[next + 1..], keep - 1),
        });
    }
    least
}

fn parse(input: &mut Input) -> Result<City, InputError> {
    let size = input.number("the size N", 2..=MAX_SIZE)?;
    let keep = input.number("the number of shops to keep M", 1..=MAX_SHOPS)?;
    let map = Grid::read(input, size, size, SHOP)?;
    let count = |kind: u32| map.count(|cell| cell == kind);
    for (kind, most, name) in [(HOUSE, MAX_HOUSES, "houses"), (SHOP, MAX_SHOPS, "shops")] {
        if count(kind) > most {
            let (row, _) = map.find(|cell| cell == kind)[most];
            let message = format!("expected at most {most} {name}, found {}", count(kind));
            return Err(input.error_in_row(row, message));
        }
    }
    if count(SHOP) == 0 {
        let message = "expected at least one shop (a 2) in the city, found none";
        return Err(input.error_in_row(size - 1, message.to_string()));
    }
    Ok(City { map, keep })
}

fn main() -> ExitCode {
    run(parse, solve)
}
