//! An input, the text that is expected for it, and where it comes from.

use crate::failure::Failure;
use crate::interface::{AnyCase, Size};
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Test {
    pub input: String,
    pub expected: String,
    pub origin: Origin,
    pub answered_by: Answerer,
    /// What clues, shrinking and pictures need. Only the problems that gridsim knows have it.
    pub case: Option<AnyCase>,
}

/// Who has given the expected text.
#[derive(Clone, PartialEq)]
pub enum Answerer {
    JudgeOrFile,
    Reference(PathBuf),
    /// The text is then empty, and stands for nothing.
    Nobody,
}

impl Test {
    pub fn of(case: AnyCase, origin: Origin) -> Test {
        let expected = case.answer().to_string();
        let input = case.to_string();
        Test { case: Some(case), ..Test::of_texts(input, expected, origin) }
    }

    /// For a problem of the user's own.
    pub fn of_texts(input: String, expected: String, origin: Origin) -> Test {
        Test { input, expected, origin, answered_by: Answerer::JudgeOrFile, case: None }
    }

    /// The one that gave the expected text, if one did.
    pub fn reference(&self) -> Option<&Path> {
        match &self.answered_by {
            Answerer::Reference(file) => Some(file),
            _ => None,
        }
    }

    /// Whether the expected text is fit to be shown as the answer, and to be saved.
    pub fn has_sure_answer(&self, doubts_reference: bool) -> bool {
        match self.answered_by {
            Answerer::JudgeOrFile => true,
            Answerer::Reference(_) => !doubts_reference,
            Answerer::Nobody => false,
        }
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

    pub fn file(&self) -> Option<&PathBuf> {
        match self {
            Origin::File(file) => Some(file),
            _ => None,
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
