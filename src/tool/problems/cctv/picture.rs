//! The office with each camera's lines of sight.

use super::office::{best_plan, is_camera, lenses, seen_from, EMPTY, WALL};
use crate::picture::{place, Ink, Picture};
use crate::problems::grids::name;
use crate::wording::counted;
use gridsim::direction::Direction::{self, Left, Right};
use gridsim::grid::Grid;

const ALONG_ROW: u32 = 1;
const ALONG_COLUMN: u32 = 2;

/// Returns the number of blind cells drawn.
pub fn draw(office: &Grid, picture: &mut Picture) -> u32 {
    let mut plan = best_plan(office);
    let mut seen = Grid::new(office.height(), office.width());
    let mut captions: Vec<String> = Vec::new();
    for camera in office.find(is_camera) {
        let directions: Vec<Direction> = lenses(office[camera], plan % 4).collect();
        plan /= 4;
        for &direction in &directions {
            let axis = if matches!(direction, Left | Right) { ALONG_ROW } else { ALONG_COLUMN };
            seen_from(office, camera, direction).into_iter().for_each(|point| seen[point] |= axis);
        }
        let names: Vec<&str> = directions.into_iter().map(name).collect();
        let (kind, names) = (office[camera], names.join(", "));
        captions.push(format!("type {kind} at {} looks {names}", place(camera)));
    }

    picture.line("legend: 1 to 5 camera, by type   # wall   - | + seen   x blind");
    picture.line("");
    picture.grid(office, |point| match (office[point], seen[point]) {
        (WALL, _) => ("#".to_string(), Ink::Normal),
        (EMPTY, 0) => ("x".to_string(), Ink::Red),
        (EMPTY, ALONG_ROW) => ("-".to_string(), Ink::Green),
        (EMPTY, ALONG_COLUMN) => ("|".to_string(), Ink::Green),
        (EMPTY, _) => ("+".to_string(), Ink::Green),
        (kind, _) => (kind.to_string(), Ink::Bold),
    });
    picture.line("");
    captions.iter().for_each(|caption| picture.line(caption));
    let empty = office.find(|cell| cell == EMPTY);
    let blind = empty.iter().filter(|&&point| seen[point] == 0).count();
    let total = counted(empty.len(), "empty cell");
    picture.line(&format!("{total}: {} seen, {blind} blind", empty.len() - blind));
    blind as u32
}
