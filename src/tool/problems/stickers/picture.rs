//! What becomes of each sticker, and the laptop with a letter for each.

use super::plain::{first_fit, Placement};
use crate::boj18808::Laptop;
use crate::picture::{counted, place, Ink, Picture};
use gridsim::direction::Direction;
use gridsim::grid::Grid;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/// Up to so many stickers on a laptop up to this size, the laptop is drawn after each.
const FEW_STICKERS: usize = 8;
const SMALL_SIDE: usize = 12;

/// Returns the number of covered cells drawn.
pub fn draw(laptop: &Laptop, picture: &mut Picture) -> u32 {
    let step_by_step =
        laptop.stickers.len() <= FEW_STICKERS && laptop.height.max(laptop.width) <= SMALL_SIDE;
    picture.line("legend: . free   A, B, ... one sticker each; neighbours never share a letter");
    picture.line("Turns are clockwise. A position is the top left corner of the turned paper.");
    // A cell holds 0 while it is free, and then its letter, counted from 1.
    let mut surface = Grid::new(laptop.height, laptop.width);
    for (nth, sticker) in laptop.stickers.iter().enumerate() {
        if step_by_step || nth == 0 {
            picture.line("");
        }
        let title = format!("sticker {} ({} by {})", nth + 1, sticker.height(), sticker.width());
        let Some(placement) = first_fit(&surface, sticker) else {
            picture.line(&format!("{title}: fits nowhere, thrown away"));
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
        if step_by_step {
            draw_surface(&surface, picture);
        }
    }
    let covered = surface.find(|cell| cell != 0).len();
    if !step_by_step || covered == 0 {
        picture.line("");
        draw_surface(&surface, picture);
    }
    covered as u32
}

/// There are more stickers than letters, so late ones take a letter that no neighbour has.
fn free_letter(surface: &Grid, placement: &Placement, nth: usize) -> usize {
    let neighbours: Vec<u32> = (placement.cells.iter())
        .flat_map(|&cell| Direction::ALL.map(|direction| direction.step(cell, surface)))
        .flatten()
        .map(|point| surface[point])
        .collect();
    let mut letters = (nth..nth + LETTERS.len()).map(|letter| letter % LETTERS.len());
    letters.find(|&letter| !neighbours.contains(&(letter as u32 + 1))).unwrap_or(0)
}

fn draw_surface(surface: &Grid, picture: &mut Picture) {
    picture.grid(surface, |point| match (surface[point] as usize).checked_sub(1) {
        None => (".".to_string(), Ink::Faint),
        Some(letter) => (char::from(LETTERS[letter]).to_string(), Ink::Nth(letter)),
    });
}
