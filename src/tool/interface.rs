//! What the commands need from a problem.

use crate::picture::Picture;
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::input::{Input, InputError};
use std::fmt::Display;
use std::ops::RangeInclusive;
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
    pub solution: Solution,
    /// In English and in Korean, with marks where the sample goes.
    pub statements: fn() -> [String; 2],
    pub methods: &'static [Method],
    pub parse: fn(&mut Input) -> Result<AnyCase, InputError>,
    pub generate: fn(&mut Random, Size) -> AnyCase,
    pub stored: Stored,
    pub mistakes: &'static Mistakes,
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

/// What the judge needs to tell why a program fails.
pub struct Mistakes {
    /// Cases that are quick in any language, and tell each rule from all others.
    pub probes: fn(&Problem) -> Vec<AnyCase>,
    pub rules: &'static [Rule],
    pub quantities: &'static [Quantity],
    /// What to check if the output never passes one number.
    pub cap_advice: &'static str,
    /// The step that splits a fault which gives no clue.
    pub next_step: &'static str,
}

/// A wrong rule: its name, how many ways there are to write it, how it behaves, and what to check.
pub struct Rule(pub &'static str, pub usize, pub &'static str, pub &'static str);

/// A size or a count that a program may have too little room for: its name, its values, and a
/// quick legal case with one of them, whose answer depends on its last part.
pub struct Quantity(pub &'static str, pub Values, pub fn(&mut Random, usize) -> AnyCase);

/// From the lowest limit that would say anything, up to what the statement allows.
pub enum Values {
    Counts(RangeInclusive<usize>),
    /// These stand for powers of two.
    Exponents(RangeInclusive<usize>),
}

/// A case with less of one quantity, its value in words, and the choices that a search must try.
pub type Step = (AnyCase, String, usize);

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

    /// What a program that follows one way of a wrong rule prints, unless that takes too long.
    fn answer_by(&self, rule: &str, way: usize) -> Option<i64>;

    /// Its value of each of the problem's quantities.
    fn measures(&self) -> Vec<usize>;

    /// For each quantity that makes a search explode, the steps that lead up to this case.
    fn ramps(&self) -> Vec<Vec<Step>> {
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

impl Quantity {
    pub fn values(&self) -> RangeInclusive<usize> {
        let (Values::Counts(values) | Values::Exponents(values)) = &self.1;
        values.clone()
    }
}

impl Problem {
    pub fn build(&self, quantity: &Quantity, value: usize, seed: u64) -> AnyCase {
        let case = (quantity.2)(&mut Random::new(seed), value);
        self.moves.and_then(|moves| case.with_moves(moves)).unwrap_or(case)
    }

    /// The cases of these seeds, which a search found to tell the rules apart, and then any others.
    pub fn small_cases(&self, chosen: &[u64], count: usize) -> Vec<AnyCase> {
        let seeds = chosen.iter().copied().chain(10_000..).take(count);
        seeds.map(|seed| (self.generate)(&mut Random::new(seed), Size::Small)).collect()
    }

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
