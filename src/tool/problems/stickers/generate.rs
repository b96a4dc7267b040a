//! Legal laptops, mostly crowded: a misplaced sticker shows only when it keeps a later one out.

use super::laptop::{Laptop, MAX_SIZE, MAX_STICKERS, MAX_STICKER_SIZE};
use super::shape::trimmed;
use crate::interface::{any, AnyCase, Orientation, Size};
use crate::plain::boj18808::stick;
use crate::problems::grids::{from_rows, to_rows};
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::grid::{Grid, Point};

pub fn case(random: &mut Random, size: Size) -> AnyCase {
    let (mut sides, count, longest) = match size {
        Size::Small => {
            let sides = [random.within(1..=6), random.within(3..=7)];
            (sides, random.within(1..=9), random.within(3..=5))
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
    let [height, width] = sides;
    let repeat_percent = random.pick(&[0, 0, 20, 50]);
    let jigsaw_percent = random.pick(&[0, 70, 90, 100]);
    let full_size_percent = random.pick(&[0, 50, 50, 90]);
    let mut surface = vec![vec![0; width]; height];
    let mut stickers: Vec<Grid> = Vec::new();
    for made in 0..count {
        let mut side = || random.toward_top(full_size_percent, 1..=longest);
        let paper = (side(), side());
        let sticker = if made > 0 && random.chance(repeat_percent) {
            stickers[random.within(0..=made - 1)].clone()
        } else if random.chance(jigsaw_percent) {
            jigsaw_piece(random, &from_rows(&surface), paper)
        } else {
            any_shape(random, paper)
        };
        let sticker = random.pick(&Orientation::TURNS).of(&sticker);
        stick(&mut surface, to_rows(&sticker));
        stickers.push(sticker);
    }
    any(Laptop { height, width, stickers })
}

/// A piece cut from the cells that are still free, so it may fit only if all before it lie right.
fn jigsaw_piece(random: &mut Random, surface: &Grid, paper: (usize, usize)) -> Grid {
    let free = surface.find(|cell| cell == 0);
    if free.is_empty() {
        return any_shape(random, paper);
    }
    let (row, column) = random.pick(&free);
    let (height, width) = (paper.0.min(surface.height()), paper.1.min(surface.width()));
    let top = row.saturating_sub(random.within(0..=height - 1)).min(surface.height() - height);
    let left = column.saturating_sub(random.within(0..=width - 1)).min(surface.width() - width);
    let window = Grid::from_fn(height, width, |(row, column)| surface[(top + row, left + column)]);
    grow(random, &window, (row - top, column - left))
}

/// A block, a frame, or a grown piece.
fn any_shape(random: &mut Random, (height, width): (usize, usize)) -> Grid {
    let is_edge =
        |(row, column): Point| [0, height - 1].contains(&row) || [0, width - 1].contains(&column);
    let start = (random.within(0..=height - 1), random.within(0..=width - 1));
    match random.within(0..=9) {
        0 => Grid::from_fn(height, width, |_| 1),
        1 => Grid::from_fn(height, width, |point| u32::from(is_edge(point))),
        _ => grow(random, &Grid::new(height, width), start),
    }
}

/// Spreads over the 0 cells of a window, into a blob or into thin branches.
fn grow(random: &mut Random, window: &Grid, start: Point) -> Grid {
    let most_neighbours: u32 = random.pick(&[1, 1, 2, 4]);
    let area = window.height() * window.width();
    let mut sticker = Grid::new(window.height(), window.width());
    let mut cells = vec![start];
    sticker[start] = 1;
    for _ in 0..random.within(2 * area..=12 * area) {
        let step = random.pick(&Direction::ALL).step(random.pick(&cells), window);
        let Some(next) = step.filter(|&next| window[next] + sticker[next] == 0) else { continue };
        if window.neighbours(next).map(|point| sticker[point]).sum::<u32>() <= most_neighbours {
            sticker[next] = 1;
            cells.push(next);
        }
    }
    trimmed(&sticker)
}
