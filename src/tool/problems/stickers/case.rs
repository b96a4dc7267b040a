//! A laptop and its stickers, as the commands handle them.

use super::laptop::{self, Laptop, MAX_SIZE, MAX_STICKERS};
use super::{picture, shape};
use crate::interface::{any, AnyCase, Case, Cases};
use crate::picture::Picture;
use crate::problems::simplify::{fewer_pieces, lower, smaller_rectangles, spans};
use crate::wording::counted;
use gridsim::input::{Input, InputError};
use std::fmt;

pub fn parse(input: &mut Input) -> Result<AnyCase, InputError> {
    laptop::parse(input).map(any)
}

impl Case for Laptop {
    fn solve(&self) -> u32 {
        laptop::solve(self)
    }

    fn draw(&self, picture: &mut Picture) -> u32 {
        picture::draw(self, picture)
    }

    fn is_legal(&self) -> bool {
        [self.height, self.width].iter().all(|side| (1..=MAX_SIZE).contains(side))
            && (1..=MAX_STICKERS).contains(&self.stickers.len())
            && self.stickers.iter().all(shape::is_legal)
    }

    fn summary(&self) -> String {
        let stickers = counted(self.stickers.len(), "sticker");
        format!("N = {}, M = {}, {stickers}", self.height, self.width)
    }

    fn simpler(&self) -> Cases<'_> {
        let edited = |edit: &dyn Fn(&mut Laptop)| {
            let mut laptop = self.clone();
            edit(&mut laptop);
            any(laptop)
        };
        let fewer = spans(self.stickers.len())
            .map(move |span| edited(&|laptop| drop(laptop.stickers.drain(span.clone()))));
        let shorter = lower(self.height).map(|height| any(Laptop { height, ..self.clone() }));
        let narrower = lower(self.width).map(|width| any(Laptop { width, ..self.clone() }));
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
}

impl fmt::Display for Laptop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{} {} {}", self.height, self.width, self.stickers.len())?;
        self.stickers.iter().try_for_each(|sticker| {
            writeln!(formatter, "{} {}", sticker.height(), sticker.width())?;
            writeln!(formatter, "{sticker}")
        })
    }
}
