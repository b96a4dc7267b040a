//! An office, as the commands handle it.

use super::office::{self, is_camera, EMPTY, MAX_CAMERAS, MAX_SIZE, WALL};
use super::picture;
use crate::interface::{any, AnyCase, Case, Cases, Orientation, Stage};
use crate::picture::Picture;
use crate::problems::simplify::{fewer_pieces, smaller_rectangles, with};
use crate::wording::counted;
use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};
use std::fmt;

pub fn parse(input: &mut Input) -> Result<AnyCase, InputError> {
    office::parse(input).map(Office).map(any)
}

pub struct Office(pub Grid);

impl Case for Office {
    fn solve(&self) -> u32 {
        office::solve(&self.0)
    }

    fn draw(&self, picture: &mut Picture) -> u32 {
        picture::draw(&self.0, picture)
    }

    fn is_legal(&self) -> bool {
        [self.0.height(), self.0.width()].iter().all(|side| (1..=MAX_SIZE).contains(side))
            && self.0.count(is_camera) <= MAX_CAMERAS
    }

    fn summary(&self) -> String {
        let cameras = counted(self.0.count(is_camera), "camera");
        format!("N = {}, M = {}, {cameras}", self.0.height(), self.0.width())
    }

    fn ramps(&self) -> Vec<Vec<Stage>> {
        ramps(&self.0)
    }

    fn simpler(&self) -> Cases<'_> {
        let office = &self.0;
        let lower_types = office.find(is_camera).into_iter().flat_map(move |camera| {
            (1..office[camera]).map(move |kind| with(office, &[camera], kind))
        });
        // Cameras go first: each one fewer makes a brute force four times as fast.
        let offices = fewer_pieces(office, is_camera)
            .chain(smaller_rectangles(office))
            .chain(fewer_pieces(office, |cell| cell == WALL))
            .chain(lower_types);
        Box::new(offices.map(Office).map(any))
    }

    fn turned(&self, orientation: Orientation) -> Option<AnyCase> {
        Some(any(Office(orientation.of(&self.0))))
    }
}

impl fmt::Display for Office {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{} {}", self.0.height(), self.0.width())?;
        writeln!(formatter, "{}", self.0)
    }
}

fn ramps(office: &Grid) -> Vec<Vec<Stage>> {
    let cameras = office.find(is_camera);
    let stage = |kept: usize| Stage {
        case: any(Office(with(office, &cameras[kept..], EMPTY))),
        label: counted(kept, "camera"),
        choices: 4_usize.pow(kept as u32),
    };
    vec![(1..=cameras.len()).map(stage).collect()]
}
