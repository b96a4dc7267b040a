//! Legal cities: houses and shops mixed, at opposite ends, or each in a pattern of its own.

use super::city::{City, HOUSE, MAX_SHOPS, MAX_SIZE, SHOP};
use crate::interface::{any, AnyCase, Size};
use crate::problems::layout::spots;
use crate::random::Random;
use gridsim::grid::{Grid, Point};

pub fn case(random: &mut Random, size: Size) -> AnyCase {
    let (side, most_shops, limit_percent) = match size {
        Size::Small => (random.within(2..=7), 7, 30),
        Size::Medium => (random.within(7..=25), MAX_SHOPS, 50),
        Size::Max => (MAX_SIZE, MAX_SHOPS, 70),
    };
    let shops = random.toward_top(limit_percent, 1..=most_shops.min(side * side / 2));
    let houses = random.toward_top(limit_percent, 1..=(2 * side).min(side * side - shops));
    // Keeping about half of the shops leaves the most to choose.
    let keep = match random.within(0..=9) {
        0 => 1,
        1 => shops,
        2..=4 => random.within(1..=shops),
        _ => random.within((shops + 3) / 4..=(shops + 1) / 2),
    };

    let mut house_spots = spots(random, side, side);
    let shop_spots: Vec<Point> = match random.within(0..=4) {
        0 => house_spots.iter().rev().copied().collect(),
        1 | 2 => spots(random, side, side),
        _ => {
            random.shuffle(&mut house_spots[..houses + shops]);
            house_spots.clone()
        }
    };
    let mut map = Grid::new(side, side);
    shop_spots[..shops].iter().for_each(|&point| map[point] = SHOP);
    house_spots.retain(|&point| map[point] != SHOP);
    house_spots[..houses].iter().for_each(|&point| map[point] = HOUSE);
    any(City { map, keep })
}
