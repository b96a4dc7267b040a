//! # 15686, chicken delivery, by the textbook method
//!
//! Keep at most M of up to 13 shops. Each house pays its Manhattan distance to the nearest kept
//! shop; print the least total.
//!
//! One more shop never makes a house pay more, so keep exactly M, and try every choice by
//! backtracking. Only later shops may follow a shop, so no choice comes up again in another order.
//!
//! Cost: at most C(13, 7) = 1716 choices * 100 houses * 7 shops, or 1.2 million steps.

pub const HOUSE: u32 = 1;
pub const SHOP: u32 = 2;

/// A row and a column.
type Point = (usize, usize);

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (size, keep) = (numbers[0] as usize, numbers[1] as usize);
    let mut houses: Vec<Point> = Vec::new();
    let mut shops: Vec<Point> = Vec::new();
    for (nth, &cell) in numbers[2..].iter().enumerate() {
        if cell == HOUSE {
            houses.push((nth / size, nth % size));
        } else if cell == SHOP {
            shops.push((nth / size, nth % size));
        }
    }
    println!("{}", least_total(&houses, &mut Vec::new(), &shops, keep.min(shops.len())));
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
