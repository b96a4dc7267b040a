//! Legal laptops, mostly crowded: a misplaced sticker shows only when it keeps a later one out.

use super::shape::trimmed;
use crate::boj18808::{Laptop, MAX_SIZE, MAX_STICKERS, MAX_STICKER_SIZE};
use crate::problem::Size;
use crate::problems::grids::from_fn;
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::grid::{Grid, Point};

pub fn laptop(random: &mut Random, size: Size) -> Laptop {
    let (mut sides, count, longest) = match size {
        Size::Small => {
            let sides = [random.within(1..=5), random.within(3..=6)];
            (sides, random.within(2..=7), random.within(2..=4))
        }
        Size::Medium => {
            let sides = [random.within(3..=12), random.within(6..=18)];
            (sides, random.within(8..=30), random.within(3..=MAX_STICKER_SIZE))
        }
        Size::Max => {
            let sides = [MAX_SIZE, random.toward_top(60, 1..=MAX_SIZE)];
            let count = random.toward_top(80, 1..=MAX_STICKERS);
            (sides, count, random.toward_top(70, 1..=MAX_STICKER_SIZE))
        }
    };
    random.shuffle(&mut sides);
    let repeat_percent = random.pick(&[0, 0, 20, 70]);
    let full_size_percent = random.pick(&[0, 0, 30, 90]);
    let mut stickers: Vec<Grid> = Vec::new();
    for made in 0..count {
        stickers.push(if made > 0 && random.chance(repeat_percent) {
            let earlier = stickers[random.within(0..=made - 1)].clone();
            (0..random.within(0..=3)).fold(earlier, |sticker, _| sticker.rotated())
        } else {
            let height = random.toward_top(full_size_percent, 1..=longest);
            let width = random.toward_top(full_size_percent, 1..=longest);
            sticker(random, height, width)
        });
    }
    Laptop { height: sides[0], width: sides[1], stickers }
}

/// A block, a frame, or a piece that grows from one cell: into a blob, or into thin branches.
fn sticker(random: &mut Random, height: usize, width: usize) -> Grid {
    let is_edge =
        |(row, column): Point| row % (height - 1).max(1) * (column % (width - 1).max(1)) == 0;
    let most_neighbours = match random.within(0..=9) {
        0 => return from_fn(height, width, |_| 1),
        1 => return from_fn(height, width, |point| u32::from(is_edge(point))),
        2..=5 => 1,
        _ => 4,
    };
    let mut sticker = Grid::new(height, width);
    let mut cells = vec![(random.within(0..=height - 1), random.within(0..=width - 1))];
    sticker[cells[0]] = 1;
    let area = height * width;
    for _ in 0..random.within(2 * area..=8 * area) {
        let Some(next) = random.pick(&Direction::ALL).step(random.pick(&cells), &sticker) else {
            continue;
        };
        let around = Direction::ALL.iter().filter_map(|direction| direction.step(next, &sticker));
        if sticker[next] == 0 && around.map(|point| sticker[point]).sum::<u32>() <= most_neighbours
        {
            sticker[next] = 1;
            cells.push(next);
        }
    }
    trimmed(&sticker)
}
