//! Chicken delivery as a user might write it. The argument is a mistake, if any.

type Point = (usize, usize);

fn total(houses: &[Point], kept: &[Point]) -> usize {
    let distance = |a: &Point, b: &Point| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
    houses.iter().map(|house| kept.iter().map(|shop| distance(house, shop)).min().unwrap()).sum()
}

fn search(houses: &[Point], shops: &[Point], kept: &[Point], more: usize, mistake: &str) -> usize {
    if more == 0 {
        return total(houses, kept);
    }
    let with = |nth: usize| [kept, &[shops[nth]]].concat();
    let mut choices: Vec<usize> = (0..shops.len()).collect();
    if mistake == "greedy" {
        choices.sort_by_key(|&nth| total(houses, &with(nth)));
        choices.truncate(1);
    }
    let totals = choices.into_iter().map(|nth| {
        let same_row = shops[..nth].iter().position(|shop| shop.0 == shops[nth].0);
        let from = match mistake {
            "permutations" | "greedy" => 0,
            "permutations-in-a-row" => same_row.unwrap_or(nth),
            _ => nth,
        };
        search(
            houses,
            &[&shops[from..nth], &shops[nth + 1..]].concat(),
            &with(nth),
            more - 1,
            mistake,
        )
    });
    totals.min().unwrap_or(usize::MAX)
}

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (size, mut keep) = (numbers[0], numbers[1]);
    let all = |value: usize| -> Vec<Point> {
        let cells = (0..size * size).filter(|at| numbers[2 + at] == value);
        cells.map(|at| (at / size, at % size)).collect()
    };
    let (mut houses, mut shops) = (all(1), all(2));
    let fans = |shop: Point| {
        let is_fan = |house: &&Point| total(&[**house], &[shop]) == total(&[**house], &all(2));
        all(1).iter().filter(is_fan).count()
    };
    match mistake.as_str() {
        "least-own-totals" => shops.sort_by_key(|&shop| total(&houses, &[shop])),
        "most-popular" => shops.sort_by_key(|&shop| usize::MAX - fans(shop)),
        "ignores-m" => keep = shops.len(),
        "keeps-one-more-of-many" if shops.len() > 2 => keep = shops.len().min(keep + 1),
        "room-for-12-shops" => shops.truncate(12),
        "room-for-13-houses" => houses.truncate(13),
        "spills-past-20-houses" if houses.len() > 21 || size % 4 != 0 => houses.truncate(20),
        "skips-the-last-row" => houses.retain(|house| house.0 + 1 < size),
        "hangs-at-9-shops" if shops.len() >= 9 => loop {
            std::hint::spin_loop();
        },
        "room-for-99-houses" => houses.truncate(99),
        _ => {}
    }
    if mistake == "least-own-totals" || mistake == "most-popular" {
        shops.truncate(keep);
    }
    let start = mistake.strip_prefix("starts-at-").map_or(usize::MAX, |at| at.parse().unwrap());
    println!("{}", search(&houses, &shops, &[], keep, &mistake).min(start));
}
