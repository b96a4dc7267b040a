//! What the commands need from a problem.

use crate::picture::Picture;
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::input::{Input, InputError};
use std::any::Any;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// What every statement allows.
pub const MEGABYTES: u64 = 512;

pub type AnyCase = Arc<dyn Case>;
pub type Cases<'a> = Box<dyn Iterator<Item = AnyCase> + Send + 'a>;
pub type Parse = fn(&mut Input) -> Result<AnyCase, InputError>;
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
    /// The tuned one comes first.
    pub methods: &'static [Method],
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
    pub change: fn(&dyn Case, usize) -> AnyCase,
    /// Draws the user's own moves.
    pub play: fn(&dyn Case, &[Direction], &mut Picture),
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
    /// What to check if a case is right only when it is turned or mirrored, if that keeps its answer.
    pub direction_advice: Option<&'static str>,
    /// From the simplest step up. Each relies only on what the steps before it have shown.
    pub ladder: fn() -> Vec<Step>,
    /// What to check if every step passes.
    pub search_advice: &'static str,
}

/// A few tiny cases that try one thing.
pub struct Step {
    /// Such as "with a single camera".
    pub topic: &'static str,
    /// Stands before the labels of the parts, as in "types 3 and 4".
    pub noun: Option<&'static str>,
    pub parts: Vec<Part>,
    pub advice: &'static str,
    /// A fault that shows in most parts lies in what they share.
    pub advice_if_mostly_wrong: Option<&'static str>,
}

pub struct Part {
    pub label: &'static str,
    pub cases: Vec<AnyCase>,
}

/// A wrong rule that programs often follow.
pub struct Rule {
    pub name: &'static str,
    /// How many ways there are to write it, which differ on some cases.
    pub ways: usize,
    /// What a program that follows one way prints, unless that takes too long to work out.
    pub answer: fn(&dyn Case, usize) -> Option<i64>,
    /// Ends the sentence "every answer is as if".
    pub behaviour: &'static str,
    pub advice: &'static str,
}

/// A size or a count that a program may have too little room for.
pub struct Quantity {
    pub name: &'static str,
    /// From the lowest limit that would say anything, up to what the statement allows.
    pub values: RangeInclusive<usize>,
    /// Whether the values stand for powers of two.
    pub is_exponent: bool,
    pub measure: fn(&dyn Case) -> usize,
    /// A quick legal case with one of the values, whose answer depends on its last part.
    pub build: fn(&mut Random, usize) -> AnyCase,
}

/// A case with less of a quantity that makes a search explode.
pub struct Stage {
    pub case: AnyCase,
    /// The quantity's value, in words.
    pub label: String,
    /// How many choices a search must try.
    pub choices: usize,
}

/// One input. It displays in the statement's clean form.
pub trait Case: Display + Send + Sync {
    fn as_any(&self) -> &dyn Any;

    /// It never comes from `src/bin`.
    fn answer(&self) -> u32;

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

    /// For each quantity that makes a search explode, the stages that lead up to this case.
    fn ramps(&self) -> Vec<Vec<Stage>> {
        Vec::new()
    }

    /// How many numbers the input holds.
    fn numbers(&self) -> usize {
        self.to_string().split_whitespace().count()
    }
}

pub fn any(case: impl Case + 'static) -> AnyCase {
    Arc::new(case)
}

impl dyn Case + '_ {
    /// The case as its own problem knows it.
    pub fn concrete<T: 'static>(&self) -> &T {
        self.as_any().downcast_ref().expect("a problem is given only its own cases")
    }
}

impl Problem {
    /// Gives a case the statement's number of moves, if it is played in moves.
    pub fn as_stated(&self, case: AnyCase) -> AnyCase {
        match self.moves {
            Some(moves) => (moves.change)(&*case, moves.stated),
            None => case,
        }
    }

    pub fn build(&self, quantity: &Quantity, value: usize, seed: u64) -> AnyCase {
        self.as_stated((quantity.build)(&mut Random::new(seed), value))
    }

    /// What a method says for an input, after so many moves.
    pub fn solve(&self, kind: MethodKind, input: &str, moves: usize) -> Result<u32, InputError> {
        let method = self.methods.iter().find(|method| method.kind == kind);
        let read = method.expect("only 2048 is asked for memo").read;
        Ok(read(&mut Input::new(input.as_bytes()))?(moves))
    }

    pub fn stated_moves(&self) -> usize {
        self.moves.map_or(0, |moves| moves.stated)
    }
}

/// A way to solve a problem, for `solve` and `bench`. Each reads the input in its own way.
#[derive(Clone, Copy)]
pub struct Method {
    pub kind: MethodKind,
    pub read: fn(&mut Input) -> Result<Solver, InputError>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MethodKind {
    Tuned,
    Plain,
    Memo,
}

impl MethodKind {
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
