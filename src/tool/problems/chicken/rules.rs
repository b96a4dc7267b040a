//! The wrong rules that programs for chicken delivery follow, and what each would answer.

use super::city::{City, HOUSE, SHOP};
use crate::interface::mistakes::{check, Advice, Rule};
use crate::interface::AnyCase;
use crate::plain::boj15686::distance_to_nearest;
use gridsim::grid::Point;
use std::cmp::Reverse;

const TRY_ALL: Advice =
    check("that you try every choice of M shops: shops that are good alone may be bad together");

pub const RULES: &[Rule] = &[
    Rule {
        name: "best-m-by-own-total",
        ways: 2,
        answer: by_own_total,
        behaviour: "you kept the M shops with the least totals of their own",
        advice: TRY_ALL,
    },
    Rule {
        name: "most-popular-m",
        ways: 6,
        answer: by_votes,
        behaviour: "you kept the M shops that are nearest to the most houses",
        advice: TRY_ALL,
    },
    Rule {
        name: "m-ignored",
        ways: 1,
        answer: |case, _| Some(total(case.concrete(), &shops(case.concrete()))),
        behaviour: "every shop stayed open",
        advice: check("that a house looks only at the M shops that you chose"),
    },
];

fn by_own_total(case: &AnyCase, way: usize) -> Option<i64> {
    let city: &City = case.concrete();
    Some(keeping_first(city, way % 2 == 1, |&shop| total(city, &[shop])))
}

fn by_votes(case: &AnyCase, way: usize) -> Option<i64> {
    let city: &City = case.concrete();
    let shops = shops(city);
    let mut votes: Vec<Point> = Vec::new();
    for house in city.map.find(|cell| cell == HOUSE) {
        let least = distance_to_nearest(house, &shops);
        let mut tied = shops.iter().filter(|&&shop| distance_to_nearest(house, &[shop]) == least);
        // Of several nearest shops, a house votes for the first, for the last, or for all.
        match way / 2 {
            0 => votes.extend(tied.next()),
            1 => votes.extend(tied.next_back()),
            _ => votes.extend(tied),
        }
    }
    let rank = |shop: &Point| Reverse(votes.iter().filter(|&vote| vote == shop).count());
    Some(keeping_first(city, way % 2 == 1, rank))
}

/// Shops of one rank stay in reading order, or in the opposite one.
fn keeping_first<Rank: Ord>(city: &City, is_backward: bool, rank: impl Fn(&Point) -> Rank) -> i64 {
    let mut shops = shops(city);
    if is_backward {
        shops.reverse();
    }
    shops.sort_by_key(rank);
    shops.truncate(city.keep);
    total(city, &shops)
}

fn shops(city: &City) -> Vec<Point> {
    city.map.find(|cell| cell == SHOP)
}

fn total(city: &City, kept: &[Point]) -> i64 {
    let houses = city.map.find(|cell| cell == HOUSE);
    houses.into_iter().map(|house| i64::from(distance_to_nearest(house, kept))).sum()
}
