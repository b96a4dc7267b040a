//! Legal offices: open or walled in, thin or square, with cameras of one kind or of all.

use super::case::Office;
use super::office::{MAX_CAMERAS, MAX_SIZE, WALL};
use crate::interface::{any, AnyCase, Size};
use crate::problems::layout::spots;
use crate::random::Random;
use gridsim::grid::Grid;

pub fn case(random: &mut Random, size: Size) -> AnyCase {
    // Only the largest size has 7 or 8 cameras, which cost a brute force in Python seconds.
    let (mut sides, cameras) = match size {
        Size::Small => ([random.within(1..=5), random.within(2..=6)], random.within(1..=4)),
        Size::Medium => ([random.within(4..=8), random.within(5..=8)], random.within(3..=6)),
        Size::Max => {
            let other_side = random.toward_top(70, 1..=MAX_SIZE);
            ([MAX_SIZE, other_side], random.toward_top(35, 0..=MAX_CAMERAS))
        }
    };
    random.shuffle(&mut sides);
    let [height, width] = sides;
    let kinds: &[u32] = match random.within(0..=5) {
        0 => &[1],
        1 => &[1, 3],
        2 => &[1, 2, 3, 4],
        _ => &[1, 2, 3, 4, 5],
    };
    let only_kind = random.chance(15).then(|| random.pick(kinds));
    let wall_percent = random.pick(&[0, 0, 10, 10, 20, 20, 30, 60]);
    let mut office = Grid::new(height, width);
    for (nth, point) in spots(random, height, width).into_iter().enumerate() {
        if nth < cameras {
            office[point] = only_kind.unwrap_or_else(|| random.pick(kinds));
        } else if random.chance(wall_percent) {
            office[point] = WALL;
        }
    }
    any(Office(office))
}
