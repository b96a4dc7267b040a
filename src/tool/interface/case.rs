//! One input of a problem that gridsim knows.

use super::orientation::Orientation;
use crate::picture::Picture;
use std::any::Any;
use std::fmt::Display;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

pub type Cases<'a> = Box<dyn Iterator<Item = AnyCase> + 'a>;

/// What each problem knows of its inputs. A case displays in the statement's clean form.
pub trait Case: Display + Send + Sync {
    /// By a textbook program. [`AnyCase::answer`] remembers it.
    fn solve(&self) -> u32;

    /// Draws the best plan, and returns what it comes to under the plain rules.
    fn draw(&self, picture: &mut Picture) -> u32;

    /// Whether the statement promises such an input. The solvers answer more than that.
    fn is_legal(&self) -> bool;

    /// Its sizes and counts, in a line.
    fn summary(&self) -> String;

    /// Cases that are one step simpler, legal or not, with the boldest steps first.
    fn simpler(&self) -> Cases<'_>;

    /// The case turned or mirrored, if that keeps its answer.
    fn turned(&self, _: Orientation) -> Option<AnyCase> {
        None
    }

    /// For each quantity that makes a search explode, the stages that lead up to this case.
    fn ramps(&self) -> Vec<Vec<Stage>> {
        Vec::new()
    }

    /// Puts cases in the order of their work: large inputs last, and the rest by their search.
    fn effort(&self) -> (bool, usize, usize) {
        let stages = self.ramps().iter().map(Vec::len).sum();
        (self.numbers() > 100, stages, self.numbers())
    }

    /// How many numbers the input holds.
    fn numbers(&self) -> usize {
        self.to_string().split_whitespace().count()
    }
}

/// A case with less of a quantity that makes a search explode.
pub struct Stage {
    pub case: AnyCase,
    /// The quantity's value, in words.
    pub label: String,
    /// How many choices the usual search tries.
    pub choices: usize,
}

/// A case of any problem. Its copies, turned or not, share its answer, which is worked out once.
#[derive(Clone)]
pub struct AnyCase {
    case: Arc<dyn Case>,
    concrete: Arc<dyn Any + Send + Sync>,
    answer: Arc<OnceLock<u32>>,
}

pub fn any(case: impl Case + 'static) -> AnyCase {
    let case = Arc::new(case);
    AnyCase { concrete: case.clone(), case, answer: Arc::default() }
}

impl AnyCase {
    pub fn answer(&self) -> u32 {
        *self.answer.get_or_init(|| self.case.solve())
    }

    /// For a stored case, which is never solved.
    pub fn with_answer(self, answer: u32) -> AnyCase {
        AnyCase { answer: Arc::new(answer.into()), ..self }
    }

    pub fn oriented(&self, orientation: Orientation) -> Option<AnyCase> {
        Some(AnyCase { answer: self.answer.clone(), ..self.case.turned(orientation)? })
    }

    /// Draws the best plan, and below it the answer.
    pub fn explain(&self, picture: &mut Picture) {
        let answer = self.case.draw(picture);
        picture.line(&format!("\nanswer: {answer}"));
    }

    /// The case as its own problem knows it.
    pub fn concrete<T: 'static>(&self) -> &T {
        self.concrete.downcast_ref().expect("a problem is given only its own cases")
    }
}

impl Deref for AnyCase {
    type Target = dyn Case;

    fn deref(&self) -> &Self::Target {
        &*self.case
    }
}
