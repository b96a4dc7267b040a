//! # 15686, chicken delivery, by the textbook method
//!
//! Keep at most M of up to 13 shops. Each house pays its Manhattan distance to the nearest kept
//! shop; print the least total.
//!
//! One more shop never makes a house pay more, so keep exactly M, and try every choice by
//! backtracking. Only later shops may follow a shop, so no choice comes up again in another order.
//!
//! Cost: at most C(13, 7) = 1716 choices * 100 houses * 7 shops, or 1.2 million steps.
//! Its tuned twin is `src/bin/boj15686.rs`.

use gridsim::grid::{Grid, Point};
use gridsim::input::{Input, InputError};
use gridsim::run::run;
use std::process::ExitCode;

pub const HOUSE: u32 = 1;
pub const SHOP: u32 = 2;
pub const MAX_SIZE: usize = 50;
pub const MAX_HOUSES: usize = 100;
pub const MAX_SHOPS: usize = 13;

#[derive(Clone)]
pub struct City {
    pub map: Grid,
    pub keep: usize,
}

pub fn solve(city: &City) -> u32 {
    let houses = city.map.find(|cell| cell == HOUSE);
    let shops = city.map.find(|cell| cell == SHOP);
    least_total(&houses, &mut Vec::new(), &shops, city.keep.min(shops.len()))
}

/// The least total once `kept` has been filled up to `keep` shops from the `rest`.
pub fn least_total(houses: &[Point], kept: &mut Vec<Point>, rest: &[Point], keep: usize) -> u32 {
    if kept.len() == keep {
        return houses.iter().map(|&house| distance_to_nearest(house, kept)).sum();
    }
    let mut least = u32::MAX;
    for (nth, &shop) in rest.iter().enumerate() {
        kept.push(shop);
        least = least.min(least_total(houses, kept, &rest[nth + 1..], keep));
        // Take the choice back, so that the next one starts from the same shops.
        kept.pop();
    }
    least
}

pub fn distance_to_nearest(house: Point, shops: &[Point]) -> u32 {
    let mut nearest = u32::MAX;
    for shop in shops {
        let distance = house.0.abs_diff(shop.0) + house.1.abs_diff(shop.1);
        nearest = nearest.min(distance as u32);
    }
    nearest
}

pub fn parse(input: &mut Input) -> Result<City, InputError> {
    let size = input.number("the size N", 2..=MAX_SIZE)?;
    let keep = input.number("the number of shops to keep M", 1..=MAX_SHOPS)?;
    let map = Grid::read(input, size, size, SHOP)?;
    // A coding test needs no such checks. They are for input that was typed by hand.
    for (kind, most, name) in [(HOUSE, MAX_HOUSES, "houses"), (SHOP, MAX_SHOPS, "shops")] {
        let found = map.find(|cell| cell == kind);
        if let Some(&(row, _)) = found.get(most) {
            let message = format!("expected at most {most} {name}, found {}", found.len());
            return Err(input.error_in_row(row, message));
        }
    }
    if map.count(|cell| cell == SHOP) == 0 {
        let message = "expected at least one shop (a 2) in the city, found none";
        return Err(input.error_in_row(size - 1, message.to_string()));
    }
    Ok(City { map, keep })
}

pub fn main() -> ExitCode {
    run(parse, solve)
}
