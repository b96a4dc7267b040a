//! 15683, CCTV.

mod generate;
mod ladder;
mod mistakes;
mod picture;
mod plain;
mod rules;
mod stored;

use super::grids::{self, cells};
use super::simplify::{fewer_pieces, smaller_rectangles, with};
use crate::boj15683::{self, is_camera, MAX_CAMERAS, MAX_SIZE, WALL};
use crate::interface::{any, AnyCase, Case, Cases, Method, Problem, Solution, Stage};
use crate::picture::{counted, Picture};
use gridsim::grid::Grid;
use std::any::Any;
use std::fmt;

pub const PROBLEM: Problem = Problem {
    id: "15683",
    name: "CCTV",
    seconds: 1,
    moves: None,
    solution: Solution {
        id: "15683",
        text: include_str!("../../../bin/boj15683.rs"),
        setting: None,
    },
    statements: || {
        [include_str!("statement.en.txt").into(), include_str!("statement.ko.txt").into()]
    },
    methods: &[Method::Tuned, Method::Plain],
    parse: |input| boj15683::parse(input).map(Office).map(any),
    generate: |random, size| any(Office(generate::office(random, size))),
    stored: stored::CASES,
    mistakes: &mistakes::MISTAKES,
};

struct Office(Grid);

impl Case for Office {
    fn as_any(&self) -> &dyn Any {
        self
    }

    fn solve(&self, method: Method) -> u32 {
        match method {
            Method::Tuned => boj15683::solve(&self.0),
            _ => plain::best_plan(&self.0).0,
        }
    }

    fn draw(&self, picture: &mut Picture) -> u32 {
        picture::draw(&self.0, picture)
    }

    fn is_legal(&self) -> bool {
        [self.0.height(), self.0.width()].iter().all(|side| (1..=MAX_SIZE).contains(side))
            && cells(&self.0).filter(|&cell| is_camera(cell)).count() <= MAX_CAMERAS
    }

    fn summary(&self) -> String {
        let cameras = counted(self.0.find(is_camera).len(), "camera");
        format!("N = {}, M = {}, {cameras}", self.0.height(), self.0.width())
    }

    fn ramps(&self) -> Vec<Vec<Stage>> {
        mistakes::ramps(&self.0)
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

    fn images(&self) -> Vec<AnyCase> {
        grids::images(&self.0).map(Office).map(any).collect()
    }
}

impl fmt::Display for Office {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{} {}", self.0.height(), self.0.width())?;
        writeln!(formatter, "{}", self.0)
    }
}
