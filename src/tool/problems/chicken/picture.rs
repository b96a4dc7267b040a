//! The city with its kept and closed shops, and what each house pays.

use super::city::{solve, City, HOUSE, SHOP};
use crate::picture::{place, Ink, Picture};
use crate::plain::boj15686::{distance_to_nearest, least_total};
use crate::problems::grids::count_of;
use crate::wording::counted;
use gridsim::grid::Point;

/// Returns the sum of the distances listed.
pub fn draw(city: &City, picture: &mut Picture) -> u32 {
    let (map, kept) = (&city.map, best_shops(city));
    let letter = |first: u8, nth: usize| char::from(first + nth as u8).to_string();
    picture.line(&format!("Keep {} of {}.", kept.len(), counted(count_of(map, SHOP), "shop")));
    picture.line("legend: A, B, ... kept shop   a, b, ... its houses   x closed shop   . empty");
    picture.line("");
    picture.grid(map, |point| {
        let (distance, shop) = nearest(point, &kept);
        match map[point] {
            HOUSE => (letter(b'a', shop), Ink::Nth(shop)),
            SHOP if distance == 0 => (letter(b'A', shop), Ink::Bold),
            SHOP => ("x".to_string(), Ink::Normal),
            _ => (".".to_string(), Ink::Faint),
        }
    });

    let houses = map.find(|cell| cell == HOUSE);
    let mut subtotals: Vec<u32> = Vec::new();
    for (nth, &shop) in kept.iter().enumerate() {
        picture.line(&format!("\nshop {} at {}", letter(b'A', nth), place(shop)));
        let mut distances: Vec<u32> = Vec::new();
        for &house in houses.iter().filter(|&&house| nearest(house, &kept).1 == nth) {
            let (distance, _) = nearest(house, &kept);
            picture.line(&format!("  house at {}: distance {distance}", place(house)));
            distances.push(distance);
        }
        match distances.len() {
            0 => picture.line("  no house"),
            1 => {}
            _ => picture.wrapped(&format!("  together: {}", addition(&distances))),
        }
        subtotals.push(distances.iter().sum());
    }
    picture.wrapped(&format!("\nall shops: {}", addition(&subtotals)));
    subtotals.iter().sum()
}

/// The textbook program gives only the total, so keep each shop with which it still reaches that.
fn best_shops(city: &City) -> Vec<Point> {
    let houses = city.map.find(|cell| cell == HOUSE);
    let shops = city.map.find(|cell| cell == SHOP);
    let (least, keep) = (solve(city), city.keep.min(shops.len()));
    let mut kept: Vec<Point> = Vec::new();
    for (nth, &shop) in shops.iter().enumerate() {
        kept.push(shop);
        if kept.len() > keep || least_total(&houses, &mut kept, &shops[nth + 1..], keep) > least {
            kept.pop();
        }
    }
    kept
}

/// The distance to the nearest of `shops`, and which of them it is.
fn nearest(point: Point, shops: &[Point]) -> (u32, usize) {
    let distances = shops.iter().map(|&shop| distance_to_nearest(point, &[shop]));
    distances.zip(0..).min().unwrap_or_default()
}

fn addition(terms: &[u32]) -> String {
    let words: Vec<String> = terms.iter().map(u32::to_string).collect();
    match terms {
        [only] => only.to_string(),
        _ => format!("{} = {}", words.join(" + "), terms.iter().sum::<u32>()),
    }
}
