//! 15686, chicken delivery.

mod generate;
mod ladder;
mod mistakes;
mod picture;
mod plain;
mod rules;
mod stored;

use super::grids::{self, count};
use super::simplify::{crossed_out, fewer_pieces, lower, smaller_squares};
use crate::boj15686::{self, City, HOUSE, MAX_SHOPS, MAX_SIZE, SHOP};
use crate::interface::{any, AnyCase, Case, Cases, Method, Problem, Solution, Stage};
use crate::picture::{counted, Picture};
use gridsim::grid::Grid;
use std::any::Any;
use std::fmt;

pub const PROBLEM: Problem = Problem {
    id: "15686",
    name: "chicken delivery",
    seconds: 1,
    moves: None,
    solution: Solution {
        id: "15686",
        text: include_str!("../../../bin/boj15686.rs"),
        setting: None,
    },
    statements: || {
        [include_str!("statement.en.txt").into(), include_str!("statement.ko.txt").into()]
    },
    methods: &[Method::Tuned, Method::Plain],
    parse: |input| boj15686::parse(input).map(any),
    generate: |random, size| any(generate::city(random, size)),
    stored: stored::CASES,
    mistakes: &mistakes::MISTAKES,
};

impl Case for City {
    fn as_any(&self) -> &dyn Any {
        self
    }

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

    fn summary(&self) -> String {
        let houses = counted(count(&self.map, HOUSE), "house");
        let shops = counted(count(&self.map, SHOP), "shop");
        format!("N = {}, M = {}, {houses}, {shops}", self.map.height(), self.keep)
    }

    fn ramps(&self) -> Vec<Vec<Stage>> {
        mistakes::ramps(self)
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
        Box::new(cities.map(any))
    }

    fn images(&self) -> Vec<AnyCase> {
        grids::images(&self.map).map(|map| any(City { map, keep: self.keep })).collect()
    }
}

impl fmt::Display for City {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{} {}", self.map.height(), self.keep)?;
        writeln!(formatter, "{}", self.map)
    }
}
