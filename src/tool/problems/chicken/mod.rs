//! 15686, chicken delivery.

mod generate;
mod picture;
mod plain;
mod stored;

use super::grids::{self, count};
use super::shrink::{crossed_out, fewer_pieces, lower, smaller_squares};
use crate::boj15686::{self, City, HOUSE, MAX_SHOPS, MAX_SIZE, SHOP};
use crate::picture::Picture;
use crate::problem::{boxed, Case, Cases, Method, Problem};
use gridsim::grid::Grid;
use std::fmt;
use std::time::Duration;

pub const PROBLEM: Problem = Problem {
    id: "15686",
    name: "chicken delivery",
    time_limit: Duration::from_secs(1),
    source: include_str!("../../../bin/boj15686.rs"),
    methods: &[Method::Tuned, Method::Plain],
    parse: |input| boj15686::parse(input).map(boxed),
    generate: |random, size| boxed(generate::city(random, size)),
    stored: stored::CASES,
    game: None,
};

impl Case for City {
    fn solve(&self, method: Method) -> u32 {
        match method {
            Method::Tuned => boj15686::solve(self),
            _ => plain::best_plan(self).0,
        }
    }

    fn draw(&self, picture: &mut Picture) -> u32 {
        picture::draw(self, picture)
    }

    fn is_legal(&self) -> bool {
        let size = self.map.height();
        (2..=MAX_SIZE).contains(&size)
            && (1..=2 * size).contains(&count(&self.map, HOUSE))
            && (1..=MAX_SHOPS).contains(&self.keep)
            && (self.keep..=MAX_SHOPS).contains(&count(&self.map, SHOP))
    }

    fn simpler(&self) -> Cases<'_> {
        let map = &self.map;
        // Where shops go, M follows if it must.
        let city = |map: Grid| City { keep: self.keep.min(count(&map, SHOP)), map };
        let fewer_shops = || fewer_pieces(map, |cell| cell == SHOP);
        let cities = smaller_squares(map)
            .chain(fewer_shops())
            .chain(fewer_pieces(map, |cell| cell == HOUSE))
            .map(city)
            .chain(lower(self.keep).map(|keep| City { keep, map: map.clone() }))
            .chain(fewer_shops().map(|map| City { keep: self.keep - 1, map }))
            .chain(crossed_out(map).map(city));
        Box::new(cities.map(boxed))
    }

    fn images(&self) -> Vec<Box<dyn Case>> {
        grids::images(&self.map).map(|map| boxed(City { map, keep: self.keep })).collect()
    }
}

impl fmt::Display for City {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{} {}", self.map.height(), self.keep)?;
        grids::write(&self.map, formatter)
    }
}
