//! What the commands need from a problem.

use crate::picture::Picture;
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::input::{Input, InputError};
use std::fmt::Display;
use std::sync::Arc;

/// What every statement allows.
pub const MEGABYTES: u64 = 512;

pub type AnyCase = Arc<dyn Case>;
pub type Cases<'a> = Box<dyn Iterator<Item = AnyCase> + Send + 'a>;
/// The names and bytes of the legal cases in `inputs/` that the command carries.
pub type Stored = &'static [(&'static str, &'static [u8])];

pub struct Problem {
    pub id: &'static str,
    pub name: &'static str,
    /// The statement's time limit.
    pub seconds: u64,
    /// The statement's number of moves, if the problem is played in moves.
    pub moves: Option<usize>,
    /// The text of the solution.
    pub source: fn() -> String,
    /// In English and in Korean, with marks where the sample goes.
    pub statements: fn() -> [String; 2],
    pub methods: &'static [Method],
    pub parse: fn(&mut Input) -> Result<AnyCase, InputError>,
    pub generate: fn(&mut Random, Size) -> AnyCase,
    pub stored: Stored,
}

/// One input. It displays in the statement's clean form.
pub trait Case: Display + Send + Sync {
    fn solve(&self, method: Method) -> u32;

    /// Draws the best plan, and returns what it comes to under the plain rules.
    fn draw(&self, picture: &mut Picture) -> u32;

    /// Whether the statement promises such an input. The solvers answer more than that.
    fn is_legal(&self) -> bool;

    /// Its sizes and counts, in a line.
    fn summary(&self) -> String;

    /// Cases that are one step simpler, legal or not, with the boldest steps first.
    fn simpler(&self) -> Cases<'_>;

    /// The case turned and mirrored, in the order of `grids::images`, if that keeps its answer.
    fn images(&self) -> Vec<AnyCase> {
        Vec::new()
    }

    /// The same case with another number of moves, if it is played in moves.
    fn with_moves(&self, _moves: usize) -> Option<AnyCase> {
        None
    }

    /// Draws the user's own moves, if it is played in moves.
    fn play(&self, _plan: &[Direction], _picture: &mut Picture) {}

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

pub fn any(case: impl Case + 'static) -> AnyCase {
    Arc::new(case)
}

impl Problem {
    /// The stored cases whose names pass `test`.
    pub fn stored_cases(
        &self,
        test: impl Fn(&str) -> bool,
    ) -> Result<Vec<(&'static str, AnyCase)>, String> {
        let parse = |&(name, bytes): &(&'static str, &[u8])| {
            let case = (self.parse)(&mut Input::new(bytes));
            Ok((name, case.map_err(|error| format!("stored case {name}: {error}"))?))
        };
        self.stored.iter().filter(|(name, _)| test(name)).map(parse).collect()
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
