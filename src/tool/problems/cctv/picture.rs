//! The office with each camera's lines of sight.

use crate::picture::{place, Ink, Picture};
use crate::plain::boj15683::{blind_cells, is_camera, watch, EMPTY, LENSES, SEEN, WALL};
use crate::problems::grids::name;
use crate::wording::counted;
use gridsim::direction::Direction::{self, Left, Right};
use gridsim::grid::Grid;

const ALONG_ROW: u32 = 1;
const ALONG_COLUMN: u32 = 2;

/// Returns the number of blind cells drawn.
pub fn draw(office: &Grid, picture: &mut Picture) -> u32 {
    let cameras = office.find(is_camera);
    let plans = 0..4_usize.pow(cameras.len() as u32);
    let mut plan = plans.min_by_key(|&plan| blind_cells(office, &cameras, plan)).unwrap_or(0);
    let mut seen = Grid::new(office.height(), office.width());
    let mut captions: Vec<String> = Vec::new();
    for camera in cameras {
        let lenses = LENSES[office[camera] as usize - 1];
        let directions: Vec<Direction> = lenses.iter().map(|lens| lens.turned(plan % 4)).collect();
        plan /= 4;
        for &direction in &directions {
            let axis = if matches!(direction, Left | Right) { ALONG_ROW } else { ALONG_COLUMN };
            let mut marked = office.clone();
            watch(&mut marked, camera, direction);
            marked.find(|cell| cell == SEEN).into_iter().for_each(|point| seen[point] |= axis);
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
