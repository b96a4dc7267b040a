//! What the commands need from a problem.

use crate::picture::Picture;
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::input::{Input, InputError};
use std::fmt::Display;
use std::time::Duration;

pub type Parsed = Result<Box<dyn Case>, InputError>;
/// The names and bytes of the legal cases in `inputs/` that the command carries.
pub type Stored = &'static [(&'static str, &'static [u8])];
pub type NamedCase = (&'static str, Box<dyn Case>);
pub type Cases<'a> = Box<dyn Iterator<Item = Box<dyn Case>> + Send + 'a>;

pub struct Problem {
    pub id: &'static str,
    pub name: &'static str,
    /// As the statement gives it.
    pub time_limit: Duration,
    /// The text of the solution.
    pub source: &'static str,
    pub methods: &'static [Method],
    pub parse: fn(&mut Input) -> Parsed,
    pub generate: fn(&mut Random, Size) -> Box<dyn Case>,
    pub stored: Stored,
    pub game: Option<Game>,
}

/// What a problem that is played in moves adds.
pub struct Game {
    pub moves: usize,
    /// Reads a case that allows another number of moves.
    pub parse: fn(&mut Input, usize) -> Parsed,
    /// Reads a case that allows so many moves, and draws the user's own moves on it.
    pub play: fn(&mut Input, usize, &[Direction], &mut Picture) -> Result<(), InputError>,
}

/// One input. It displays in the statement's clean form.
pub trait Case: Display + Send + Sync {
    fn solve(&self, method: Method) -> u32;

    /// Draws the best plan, and returns what it comes to under the plain rules.
    fn draw(&self, picture: &mut Picture) -> u32;

    /// Whether the statement promises such an input. The solvers answer more than that.
    fn is_legal(&self) -> bool;

    /// Cases that are one step simpler, legal or not, with the boldest steps first.
    fn simpler(&self) -> Cases<'_>;

    /// The case turned and mirrored in the ways that keep its answer.
    fn images(&self) -> Vec<Box<dyn Case>>;

    /// How many numbers the input holds.
    fn numbers(&self) -> usize {
        self.to_string().split_whitespace().count()
    }

    fn explain(&self, picture: &mut Picture) -> Result<(), String> {
        let (drawn, answer) = (self.draw(picture), self.solve(Method::Tuned));
        if drawn != answer {
            return Err(format!("a bug in gridsim: the plan gives {drawn}, the solver {answer}"));
        }
        picture.line(&format!("\nanswer: {answer}"));
        Ok(())
    }
}

pub fn boxed(case: impl Case + 'static) -> Box<dyn Case> {
    Box::new(case)
}

impl Problem {
    pub fn stored_cases(&self) -> Result<Vec<NamedCase>, String> {
        let parse = |&(name, bytes): &(&'static str, &[u8])| {
            let case = (self.parse)(&mut Input::new(bytes));
            Ok((name, case.map_err(|error| format!("stored case {name}: {error}"))?))
        };
        self.stored.iter().map(parse).collect()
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
