//! What the generators share: where pieces go, the sides of a grid, and seeds for small cases.

use crate::interface::{AnyCase, Size};
use crate::random::Random;
use gridsim::grid::{Grid, Point};

/// All points of a grid, in an order whose beginning makes a pattern. The end of the order is the
/// opposite of that pattern, such as the far corner.
pub fn spots(random: &mut Random, height: usize, width: usize) -> Vec<Point> {
    let (bottom, right) = (height - 1, width - 1);
    let corner = (random.pick(&[0, bottom]), random.pick(&[0, right]));
    let centre = (random.toward_top(30, 0..=bottom), random.toward_top(30, 0..=right));
    let distance = |from: Point, to: Point| from.0.abs_diff(to.0) + from.1.abs_diff(to.1);
    let pattern = random.within(0..=11);
    let mut spots: Vec<Point> = Grid::new(height, width).points().collect();
    random.shuffle(&mut spots);
    spots.sort_by_key(|&point @ (row, column)| match pattern {
        0 => distance(point, corner),
        // Two opposite corners.
        1 => distance(point, corner).min(bottom + right - distance(point, corner)),
        2 => row.abs_diff(centre.0),
        3 => column.abs_diff(centre.1),
        // The border.
        4 => row.min(column).min(bottom - row).min(right - column),
        // A lattice, which is full of ties.
        5 => row % 2 + column % 2,
        _ => 0,
    });
    spots
}

/// A height and a width up to `most`. The one that `which` picks (0 or 1) is `side`. With `None`,
/// the longer one is.
pub fn sides(random: &mut Random, side: usize, which: Option<usize>, most: usize) -> [usize; 2] {
    let mut sides = [random.within(2..=which.map_or(side, |_| most)); 2];
    sides[which.unwrap_or_else(|| random.within(0..=1))] = side;
    sides
}

/// This many small cases. The `chosen` seeds come first, as their cases tell the wrong rules apart.
pub fn small_cases(
    chosen: &[u64],
    count: usize,
    generate: fn(&mut Random, Size) -> AnyCase,
) -> Vec<AnyCase> {
    let seeds = chosen.iter().copied().chain(10_000..).take(count);
    seeds.map(|seed| generate(&mut Random::new(seed), Size::Small)).collect()
}
