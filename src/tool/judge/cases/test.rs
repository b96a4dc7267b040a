//! An input, the text that is expected for it, and where it comes from.

use crate::failure::Failure;
use crate::interface::{AnyCase, Size};
use std::fmt;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Test {
    pub input: String,
    pub expected: String,
    pub origin: Origin,
    /// The reference that gave the expected text, if one did.
    pub answered_by: Option<PathBuf>,
    /// What clues, shrinking and pictures need. Only the problems that gridsim knows have it.
    pub case: Option<AnyCase>,
}

impl Test {
    pub fn of(case: AnyCase, origin: Origin) -> Test {
        let expected = case.answer().to_string();
        Test { input: case.to_string(), expected, origin, answered_by: None, case: Some(case) }
    }

    /// For a problem of the user's own.
    pub fn of_texts(input: String, expected: String, origin: Origin) -> Test {
        Test { input, expected, origin, answered_by: None, case: None }
    }
}

/// Tests in their order, each of which is made when its turn has come.
pub trait Tests: Sync {
    fn count(&self) -> usize;

    /// It may give up once the test `is_needless`.
    fn test(&self, nth: usize, is_needless: &dyn Fn() -> bool) -> Result<Test, Failure>;
}

#[derive(Clone)]
pub enum Origin {
    Stored(&'static str),
    Generated {
        id: &'static str,
        seed: u64,
        size: Size,
    },
    File(PathBuf),
    /// Printed by the user's generator.
    Seeded {
        generator: PathBuf,
        seed: u64,
    },
    /// Made in the search for a clue, or by shrinking.
    Made,
}

impl Origin {
    /// What an error shows of an input. Only a generated one is nowhere else to be seen.
    pub fn if_unseen<'a>(&self, input: &'a str) -> &'a str {
        if self.is_seeded() {
            input
        } else {
            ""
        }
    }

    pub fn is_seeded(&self) -> bool {
        matches!(self, Origin::Seeded { .. })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Origin::Stored(name) => write!(formatter, "the stored case {name}"),
            Origin::Generated { id, seed, size } => {
                write!(formatter, "gridsim gen {id} --seed {seed} --size {}", size.name())
            }
            Origin::File(file) => write!(formatter, "the input {file:?}"),
            Origin::Seeded { generator, seed } => write!(formatter, "seed {seed} of {generator:?}"),
            Origin::Made => write!(formatter, "a case that the judge made"),
        }
    }
}
