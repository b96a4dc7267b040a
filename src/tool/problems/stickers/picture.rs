//! What becomes of each sticker, and the laptop with a letter for each.

use super::laptop::Laptop;
use crate::interface::Orientation;
use crate::picture::{place, Ink, Picture};
use crate::plain::boj18808::first_fit;
use crate::problems::grids::to_rows;
use crate::terminal::padded;
use crate::wording::counted;
use gridsim::grid::{Grid, Point};
use std::ops::RangeInclusive;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/// Up to this many stickers on a laptop up to this size, the laptop is drawn after each.
const FEW_STICKERS: usize = 8;
const SMALL_SIDE: usize = 12;

/// Returns the number of covered cells drawn.
pub fn draw(laptop: &Laptop, picture: &mut Picture) -> u32 {
    let step_by_step =
        laptop.stickers.len() <= FEW_STICKERS && laptop.height.max(laptop.width) <= SMALL_SIDE;
    picture.line("legend: # sticker   . free   A, B, ... stuck on; neighbours differ in letter");
    picture.line("Turns are clockwise. A position is the top left corner of the turned paper.");
    // A cell holds 0 while it is free, and then its letter, counted from 1.
    let mut surface = Grid::new(laptop.height, laptop.width);
    for (nth, sticker) in laptop.stickers.iter().enumerate() {
        picture.line("");
        let title = format!("sticker {} ({} by {})", nth + 1, sticker.height(), sticker.width());
        let Some(placement) = placement(&surface, sticker) else {
            picture.line(&format!("{title}: fits nowhere, thrown away"));
            draw_turns(sticker, 0..=3, picture);
            continue;
        };
        let letter = free_letter(&surface, &placement, nth);
        placement.cells.iter().for_each(|&point| surface[point] = letter as u32 + 1);
        picture.line(&format!(
            "{title}: {}, turned {} degrees, at {}, {}",
            char::from(LETTERS[letter]),
            90 * placement.turns,
            place(placement.corner),
            counted(placement.cells.len(), "cell"),
        ));
        draw_turns(sticker, placement.turns..=placement.turns, picture);
        if step_by_step {
            picture.line("on the laptop:");
            draw_surface(&surface, picture);
        }
    }
    let covered = surface.count(|cell| cell != 0);
    if !step_by_step || covered == 0 {
        picture.line("");
        draw_surface(&surface, picture);
    }
    covered as u32
}

struct Placement {
    /// Quarter turns clockwise.
    turns: usize,
    corner: Point,
    cells: Vec<Point>,
}

fn placement(surface: &Grid, sticker: &Grid) -> Option<Placement> {
    Orientation::TURNS.iter().enumerate().find_map(|(turns, orientation)| {
        let paper = orientation.of(sticker);
        let corner @ (top, left) = first_fit(&to_rows(surface), &to_rows(&paper))?;
        let on_laptop = |(row, column): Point| (top + row, left + column);
        let cells = paper.find(|cell| cell == 1).into_iter().map(on_laptop).collect();
        Some(Placement { turns, corner, cells })
    })
}

/// The sticker after each of these numbers of quarter turns, side by side.
fn draw_turns(sticker: &Grid, turns: RangeInclusive<usize>, picture: &mut Picture) {
    // Four turns of the largest stickers fit the screen only without gaps between the cells.
    let is_tight = turns.start() < turns.end() && sticker.height() + sticker.width() > 16;
    let marks = if is_tight { [".", "#"] } else { [". ", "# "] };
    let shapes: Vec<Grid> = Orientation::TURNS[turns].iter().map(|turn| turn.of(sticker)).collect();
    for row in 0..shapes.iter().map(Grid::height).max().unwrap_or(0) {
        let part = |shape: &Grid| {
            let cells = shape.rows().nth(row).unwrap_or_default().iter();
            padded(
                &cells.map(|&cell| marks[cell as usize]).collect::<String>(),
                shape.width() * marks[0].len(),
            )
        };
        picture.line(&format!(
            "     {}",
            shapes.iter().map(part).collect::<Vec<String>>().join("   ")
        ));
    }
}

/// There are more stickers than letters, so late ones take a letter that no neighbour has.
fn free_letter(surface: &Grid, placement: &Placement, nth: usize) -> usize {
    let around = placement.cells.iter().flat_map(|&cell| surface.neighbours(cell));
    let neighbours: Vec<u32> = around.map(|point| surface[point]).collect();
    let mut letters = (nth..nth + LETTERS.len()).map(|letter| letter % LETTERS.len());
    letters.find(|&letter| !neighbours.contains(&(letter as u32 + 1))).unwrap_or(0)
}

fn draw_surface(surface: &Grid, picture: &mut Picture) {
    picture.grid(surface, |point| match (surface[point] as usize).checked_sub(1) {
        None => (".".to_string(), Ink::Faint),
        Some(letter) => (char::from(LETTERS[letter]).to_string(), Ink::Nth(letter)),
    });
}
