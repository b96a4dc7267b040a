//! A city: how it is read and checked, and what the textbook program makes of it.

use crate::plain::boj15686::least_total;
use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};

pub use crate::plain::boj15686::{HOUSE, SHOP};

pub const MAX_SIZE: usize = 50;
pub const MAX_HOUSES: usize = 100;
pub const MAX_SHOPS: usize = 13;

#[derive(Clone)]
pub struct City {
    pub map: Grid,
    pub keep: usize,
}

pub fn parse(input: &mut Input) -> Result<City, InputError> {
    let size = input.number("the size N", 2..=MAX_SIZE)?;
    let keep = input.number("the number of shops to keep M", 1..=MAX_SHOPS)?;
    let map = Grid::read(input, size, size, SHOP)?;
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

pub fn solve(city: &City) -> u32 {
    let houses = city.map.find(|cell| cell == HOUSE);
    let shops = city.map.find(|cell| cell == SHOP);
    least_total(&houses, &mut Vec::new(), &shops, city.keep.min(shops.len()))
}
