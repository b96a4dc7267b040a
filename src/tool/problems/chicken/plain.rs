//! The textbook method: backtracking over the combinations of M shops.

use crate::boj15686::{City, HOUSE, SHOP};
use gridsim::grid::Point;

/// The least total, and the shops to keep for it.
pub fn best_plan(city: &City) -> (u32, Vec<Point>) {
    let houses = city.map.find(|cell| cell == HOUSE);
    let shops = city.map.find(|cell| cell == SHOP);
    let mut best: (u32, Vec<Point>) = (u32::MAX, Vec::new());
    combinations(&shops, city.keep.min(shops.len()), &mut Vec::new(), &mut |kept| {
        let total: u32 = houses.iter().map(|&house| nearest(house, kept).0).sum();
        if total < best.0 {
            best = (total, kept.to_vec());
        }
    });
    best
}

/// Visits each way to add `more` of `shops` to `kept`.
fn combinations(
    shops: &[Point],
    more: usize,
    kept: &mut Vec<Point>,
    visit: &mut impl FnMut(&[Point]),
) {
    if more == 0 {
        return visit(kept);
    }
    for (nth, &shop) in shops.iter().enumerate() {
        kept.push(shop);
        combinations(&shops[nth + 1..], more - 1, kept, visit);
        kept.pop();
    }
}

/// The distance to the nearest of `shops`, and which of them it is.
pub fn nearest(house: Point, shops: &[Point]) -> (u32, usize) {
    let distance = |shop: &Point| (house.0.abs_diff(shop.0) + house.1.abs_diff(shop.1)) as u32;
    shops.iter().map(distance).zip(0..).min().unwrap_or((u32::MAX, 0))
}
