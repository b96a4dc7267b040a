//! What the commands need from a problem.

mod case;
mod image;
pub mod mistakes;

pub use case::{any, AnyCase, Case, Cases, Stage};
pub use image::Image;

use crate::picture::Picture;
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::input::{Input, InputError};
use mistakes::Mistakes;

/// What every statement allows.
pub const MEGABYTES: u64 = 512;

pub type Parse = fn(&mut Input) -> Result<AnyCase, InputError>;
/// One method, for `solve` and `bench`. Each reads the input with its own `parse`.
pub type Reader = fn(&mut Input) -> Result<Solver, InputError>;
/// Answers an input that has been read. It takes the number of moves, which only 2048 heeds.
pub type Solver = Box<dyn Fn(usize) -> u32>;
/// The legal cases in `inputs/` that the command carries.
pub type Stored = &'static [StoredFiles];

pub struct StoredFiles {
    pub name: &'static str,
    pub input: &'static [u8],
    pub output: &'static [u8],
}

pub struct Problem {
    pub id: &'static str,
    pub name: &'static str,
    /// The statement's time limit.
    pub seconds: u64,
    pub moves: Option<Moves>,
    pub solution: Solution,
    /// In English and in Korean, with marks where the sample goes.
    pub statements: fn() -> [String; 2],
    pub tuned: Reader,
    pub plain: Reader,
    pub memo: Option<Reader>,
    /// That of the plain solution.
    pub parse: Parse,
    pub generate: fn(&mut Random, Size) -> AnyCase,
    pub stored: Stored,
    pub mistakes: &'static Mistakes,
}

/// What only a problem that is played in moves has.
#[derive(Clone, Copy)]
pub struct Moves {
    /// How many the statement allows.
    pub stated: usize,
    /// The same case with another number of moves.
    pub change: fn(&AnyCase, usize) -> AnyCase,
    /// Draws the user's own moves.
    pub play: fn(&AnyCase, &[Direction], &mut Picture),
}

/// The file `src/bin/boj<id>.rs`, as it was when this command was built.
pub struct Solution {
    pub id: &'static str,
    pub text: &'static str,
    /// What makes it solve this problem, if it was written for another.
    pub setting: Option<Setting>,
}

/// A constant of a solution, and a new value for it.
#[derive(Clone, Copy)]
pub struct Setting {
    pub name: &'static str,
    pub value: &'static str,
}

impl Problem {
    /// Gives a case the statement's number of moves, if it is played in moves.
    pub fn as_stated(&self, case: AnyCase) -> AnyCase {
        match self.moves {
            Some(moves) => (moves.change)(&case, moves.stated),
            None => case,
        }
    }

    /// It has the answer of its `.out`.
    pub fn stored_case(&self, files: &StoredFiles) -> Result<AnyCase, String> {
        let named = |error| format!("stored case {}: {error}", files.name);
        let case = (self.parse)(&mut Input::new(files.input)).map_err(named)?;
        Ok(case.with_answer(Input::new(files.output).value("its answer").map_err(named)?))
    }

    pub fn methods(&self) -> &'static [Method] {
        match self.memo {
            Some(_) => &[Method::Tuned, Method::Plain, Method::Memo],
            None => &[Method::Tuned, Method::Plain],
        }
    }

    pub fn reader(&self, method: Method) -> Reader {
        match (method, self.memo) {
            (Method::Tuned, _) => self.tuned,
            (Method::Memo, Some(memo)) => memo,
            _ => self.plain,
        }
    }

    /// What a method says for an input, after so many moves.
    pub fn solve(&self, method: Method, input: &str, moves: usize) -> Result<u32, InputError> {
        Ok(self.reader(method)(&mut Input::new(input.as_bytes()))?(moves))
    }

    pub fn stated_moves(&self) -> usize {
        self.moves.map_or(0, |moves| moves.stated)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Tuned,
    Plain,
    Memo,
}

impl Method {
    pub fn name(self) -> &'static str {
        ["tuned", "plain", "memo"][self as usize]
    }
}

pub fn solver<T: 'static>(case: T, solve: impl Fn(&T) -> u32 + 'static) -> Solver {
    Box::new(move |_| solve(&case))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Small,
    Medium,
    Max,
}

impl Size {
    pub const ALL: [Size; 3] = [Size::Small, Size::Medium, Size::Max];

    pub fn name(self) -> &'static str {
        ["small", "medium", "max"][self as usize]
    }
}
