//! A city, as the commands handle it.

use super::city::{self, City, HOUSE, MAX_SHOPS, MAX_SIZE, SHOP};
use super::picture;
use crate::interface::{any, AnyCase, Case, Cases, Orientation, Stage};
use crate::picture::Picture;
use crate::problems::grids::count_of;
use crate::problems::simplify::{crossed_out, fewer_pieces, lower, smaller_squares, with};
use crate::wording::counted;
use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};
use std::fmt;

pub fn parse(input: &mut Input) -> Result<AnyCase, InputError> {
    city::parse(input).map(any)
}

impl Case for City {
    fn solve(&self) -> u32 {
        city::solve(self)
    }

    fn draw(&self, picture: &mut Picture) -> u32 {
        picture::draw(self, picture)
    }

    fn is_legal(&self) -> bool {
        let size = self.map.height();
        (2..=MAX_SIZE).contains(&size)
            && (1..=2 * size).contains(&count_of(&self.map, HOUSE))
            && (1..=MAX_SHOPS).contains(&self.keep)
            && (self.keep..=MAX_SHOPS).contains(&count_of(&self.map, SHOP))
    }

    fn summary(&self) -> String {
        let houses = counted(count_of(&self.map, HOUSE), "house");
        let shops = counted(count_of(&self.map, SHOP), "shop");
        format!("N = {}, M = {}, {houses}, {shops}", self.map.height(), self.keep)
    }

    fn ramps(&self) -> Vec<Vec<Stage>> {
        ramps(self)
    }

    fn simpler(&self) -> Cases<'_> {
        let map = &self.map;
        // M may not be more than the shops that are left.
        let city = |map: Grid| City { keep: self.keep.min(count_of(&map, SHOP)), map };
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

    fn turned(&self, orientation: Orientation) -> Option<AnyCase> {
        Some(any(City { map: orientation.of(&self.map), keep: self.keep }))
    }
}

impl fmt::Display for City {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{} {}", self.map.height(), self.keep)?;
        writeln!(formatter, "{}", self.map)
    }
}

pub fn first_shops(city: &City, shops: usize) -> City {
    let closed = &city.map.find(|cell| cell == SHOP)[shops..];
    City { map: with(&city.map, closed, 0), keep: city.keep.min(shops) }
}

fn ramps(city: &City) -> Vec<Vec<Stage>> {
    let stage = |city: City, label: String| {
        let shops = count_of(&city.map, SHOP);
        let choices = (0..city.keep).fold(1, |ways, nth| ways * (shops - nth) / (nth + 1));
        Stage { case: any(city), label, choices }
    };
    let shops = count_of(&city.map, SHOP);
    let by_keep = (1..=city.keep.min(shops))
        .map(|keep| stage(City { keep, ..city.clone() }, format!("M = {keep}")));
    let by_shops = (1..=shops).map(|shops| stage(first_shops(city, shops), counted(shops, "shop")));
    vec![by_keep.collect(), by_shops.collect()]
}
