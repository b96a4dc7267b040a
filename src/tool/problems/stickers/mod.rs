//! 18808, stickers.

mod generate;
mod picture;
mod plain;
mod shape;
mod stored;

use super::grids;
use super::shrink::{fewer_pieces, lower, smaller_rectangles, spans};
use crate::boj18808::{self, Laptop, MAX_SIZE, MAX_STICKERS};
use crate::picture::Picture;
use crate::problem::{boxed, Case, Cases, Method, Problem};
use std::fmt;
use std::time::Duration;

pub const PROBLEM: Problem = Problem {
    id: "18808",
    name: "stickers",
    time_limit: Duration::from_secs(2),
    source: include_str!("../../../bin/boj18808.rs"),
    methods: &[Method::Tuned, Method::Plain],
    parse: |input| boj18808::parse(input).map(boxed),
    generate: |random, size| boxed(generate::laptop(random, size)),
    stored: stored::CASES,
    game: None,
};

impl Case for Laptop {
    fn solve(&self, method: Method) -> u32 {
        match method {
            Method::Tuned => boj18808::solve(self),
            _ => plain::solve(self),
        }
    }

    fn draw(&self, picture: &mut Picture) -> u32 {
        picture::draw(self, picture)
    }

    fn is_legal(&self) -> bool {
        [self.height, self.width].iter().all(|side| (1..=MAX_SIZE).contains(side))
            && (1..=MAX_STICKERS).contains(&self.stickers.len())
            && self.stickers.iter().all(shape::is_legal)
    }

    fn simpler(&self) -> Cases<'_> {
        let edited = |edit: &dyn Fn(&mut Laptop)| {
            let mut laptop = self.clone();
            edit(&mut laptop);
            boxed(laptop)
        };
        let fewer = spans(self.stickers.len())
            .map(move |span| edited(&|laptop| drop(laptop.stickers.drain(span.clone()))));
        let shorter = lower(self.height).map(|height| boxed(Laptop { height, ..self.clone() }));
        let narrower = lower(self.width).map(|width| boxed(Laptop { width, ..self.clone() }));
        // A tight fit stays tight only if the laptop and the stickers shrink together.
        let cropped = [(1, 0), (0, 1), (1, 1)].into_iter().map(move |(rows, columns)| {
            edited(&|laptop| {
                (laptop.height, laptop.width) = (self.height - rows, self.width - columns);
                laptop.stickers.iter_mut().for_each(|sticker| shape::crop(sticker, rows, columns));
            })
        });
        let reshaped = self.stickers.iter().enumerate().flat_map(move |(nth, sticker)| {
            let shapes = smaller_rectangles(sticker).chain(fewer_pieces(sticker, |cell| cell == 1));
            shapes.map(move |shape| {
                edited(&|laptop| laptop.stickers[nth] = shape::largest_piece(&shape))
            })
        });
        Box::new(fewer.chain(shorter).chain(narrower).chain(cropped).chain(reshaped))
    }

    /// Top comes before left, and clockwise before anticlockwise, so no other image will do.
    fn images(&self) -> Vec<Box<dyn Case>> {
        vec![boxed(self.clone())]
    }
}

impl fmt::Display for Laptop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{} {} {}", self.height, self.width, self.stickers.len())?;
        self.stickers.iter().try_for_each(|sticker| {
            writeln!(formatter, "{} {}", sticker.height(), sticker.width())?;
            grids::write(sticker, formatter)
        })
    }
}
