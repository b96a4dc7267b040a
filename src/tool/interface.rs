//! What the commands need from a problem.

mod case;
pub mod mistakes;
mod orientation;

pub use case::{any, AnyCase, Case, Cases, Stage};
pub use orientation::Orientation;

use crate::picture::Picture;
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::input::{Input, InputError};
use mistakes::Mistakes;

/// What every statement allows.
pub const MEGABYTES: u64 = 512;

pub type Parse = fn(&mut Input) -> Result<AnyCase, InputError>;

pub struct Problem {
    pub id: &'static str,
    pub name: &'static str,
    /// The statement's time limit.
    pub seconds: u64,
    pub moves: Option<Moves>,
    pub solution: Solution,
    /// In English and in Korean.
    pub statements: fn() -> [String; 2],
    /// Reads and checks an input.
    pub parse: Parse,
    pub generate: fn(&mut Random, Size) -> AnyCase,
    /// The judge's own cases. Each is a line `# name = answer`, and then its input.
    pub stored: &'static str,
    pub mistakes: &'static Mistakes,
}

/// What only a problem that is played in moves has.
#[derive(Clone, Copy)]
pub struct Moves {
    /// How many the statement allows.
    pub stated: usize,
    /// The same case with another number of moves.
    pub change: fn(&AnyCase, usize) -> AnyCase,
    /// The answer by trying every sequence of moves, which is too slow for the judge.
    pub enumerate: fn(&AnyCase) -> u32,
    /// Draws the user's own moves.
    pub play: fn(&AnyCase, &[Direction], &mut Picture),
}

/// The file `src/bin/boj<id>.rs`, as text, as it was when this command was built.
pub struct Solution {
    pub id: &'static str,
    pub bytes: &'static [u8],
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

    pub fn stored_cases(&self) -> impl Iterator<Item = StoredCase> + '_ {
        let entries = self.stored.split('#').skip(1);
        entries.map(|entry| self.stored_case(entry).expect("a test reads every stored case"))
    }

    /// The stored twin of a case, which knows its answer without solving.
    pub fn stored_twin(&self, case: &AnyCase) -> Option<AnyCase> {
        let input = case.to_string();
        let is_twin = |entry: &&str| entry.trim_end().lines().skip(1).eq(input.lines());
        Some(self.stored_case(self.stored.split('#').find(is_twin)?)?.case)
    }

    fn stored_case(&self, entry: &'static str) -> Option<StoredCase> {
        let (heading, input) = entry.split_once('\n')?;
        let (name, answer) = heading.trim().split_once(" = ")?;
        let case = (self.parse)(&mut Input::new(input.as_bytes())).ok()?;
        Some(StoredCase { name, case: case.with_answer(answer.parse().ok()?) })
    }
}

#[derive(Clone)]
pub struct StoredCase {
    pub name: &'static str,
    pub case: AnyCase,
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
