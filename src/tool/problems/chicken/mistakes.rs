//! How programs for chicken delivery go wrong.

use super::case::first_shops;
use super::city::{solve, City, HOUSE, MAX_HOUSES, MAX_SHOPS, MAX_SIZE, SHOP};
use super::rules::RULES;
use super::{basics, generate};
use crate::interface::mistakes::{check, Mistakes, Quantity};
use crate::interface::{any, AnyCase};
use crate::problems::grids::count_of;
use crate::problems::layout::small_cases;
use crate::problems::simplify::with;
use crate::random::Random;
use gridsim::grid::{Grid, Point};

pub const MISTAKES: Mistakes = Mistakes {
    probes,
    rules: RULES,
    quantities: &[
        Quantity {
            name: "the number of houses",
            values: 6..=MAX_HOUSES,
            is_exponent: false,
            measure: |case| count_of(&case.concrete::<City>().map, HOUSE),
            build: |random, houses| {
                let side = random.within(((houses + 1) / 2).max(6)..=MAX_SIZE);
                any(city(random, side, houses, 3, 2))
            },
        },
        Quantity {
            name: "the number of shops",
            values: 4..=MAX_SHOPS,
            is_exponent: false,
            measure: |case| count_of(&case.concrete::<City>().map, SHOP),
            build: |random, shops| tight(random, 6, shops, 2),
        },
        Quantity {
            name: "N",
            values: 6..=MAX_SIZE,
            is_exponent: false,
            measure: |case| case.concrete::<City>().map.height(),
            build: |random, side| any(city(random, side, 5, 3, 2)),
        },
        Quantity {
            name: "M",
            values: 4..=MAX_SHOPS,
            is_exponent: false,
            measure: |case| case.concrete::<City>().keep,
            build: |random, keep| tight(random, 40, keep, keep),
        },
    ],
    cap_advice: check("the value that your minimum starts from"),
    direction_advice: Some(check(
        "the bounds of your loops, the signs in your distance, and any shortcut that depends on \
         order",
    )),
    telling: |_, _| None,
    basics: basics::steps,
    search_advice: basics::SEARCH_ADVICE,
    too_good: Some(basics::TOO_GOOD),
};

fn probes() -> Vec<AnyCase> {
    let seeds = [91, 108, 333, 539, 698];
    // Houses in one corner and a shop far from them give the largest answers.
    let far = [(10, 9), (16, 15), (24, 23), (32, 31), (40, 39), (50, 35), (50, 48), (50, 49)].map(
        |(side, at)| {
            let mut spots: Vec<Point> = Grid::new(side, side).points().collect();
            spots.sort_by_key(|(row, column)| row + column);
            let map = Grid::from_fn(side, side, |point| SHOP * u32::from(point == (at, at)));
            any(City { map: with(&map, &spots[..2 * side], HOUSE), keep: 1 })
        },
    );
    [small_cases(&seeds, 52, generate::case), far.into()].concat()
}

/// One house is in the last row and column.
fn city(random: &mut Random, side: usize, houses: usize, shops: usize, keep: usize) -> City {
    let mut spots: Vec<Point> = Grid::new(side, side).points().collect();
    spots.reverse();
    random.shuffle(&mut spots[1..]);
    let map = with(&Grid::new(side, side), &spots[..houses], HOUSE);
    City { map: with(&map, &spots[houses..houses + shops], SHOP), keep }
}

/// A city whose answer would be worse with one shop fewer, or with one fewer kept.
fn tight(random: &mut Random, houses: usize, shops: usize, keep: usize) -> AnyCase {
    loop {
        let city = city(random, 20, houses, shops, keep);
        let lesser = [first_shops(&city, shops - 1), City { keep: keep - 1, ..city.clone() }];
        if lesser.iter().all(|lesser| solve(&city) < solve(lesser)) {
            return any(city);
        }
    }
}
