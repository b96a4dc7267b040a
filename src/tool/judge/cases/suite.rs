//! The tests that a program is judged on, in their order.

use super::files::{inputs_at, Answers, FileCase};
use super::places::Places;
use super::stored;
use super::test::{Origin, Test, Tests};
use crate::case_files::{answer_to, NAMING};
use crate::failure::Failure;
use crate::files::read_tidy;
use crate::interface::{AnyCase, Problem, Size, StoredCase};
use crate::random::Random;
use crate::wording::counted;
use gridsim::run::{read, report};
use std::path::PathBuf;

/// A stored case of more numbers runs after the generated ones.
const MOST_NUMBERS_EARLY: usize = 150;

pub struct Suite {
    /// `None` for a problem of the user's own, of which nothing is known but its files.
    pub problem: Option<&'static Problem>,
    /// Such as "3 cases from --input".
    pub summary: String,
    early: Vec<Item>,
    generated: Option<Generated>,
    late: Vec<Item>,
}

/// A test that has not been solved or read yet.
#[derive(Clone)]
enum Item {
    Case(AnyCase, Origin),
    Files(FileCase),
}

/// Cases that are made as they are needed.
struct Generated {
    problem: &'static Problem,
    count: usize,
    first_seed: u64,
}

impl Suite {
    /// Small cases come first, so that a wrong answer shows before a slow case does.
    pub fn standard(problem: &'static Problem, count: usize, seed: u64) -> Self {
        let mut stored = stored::in_all_orientations(problem);
        let is_worst = |it: &StoredCase| it.name.starts_with("worst-");
        stored.sort_by_cached_key(|it| (is_worst(it), it.case.numbers(), it.case.to_string()));
        let all = counted(stored.len() + count, "case");
        let summary = format!("{all} ({} stored, {count} generated)", stored.len());

        let is_early = |it: &StoredCase| !is_worst(it) && it.case.numbers() <= MOST_NUMBERS_EARLY;
        let early_count = stored.partition_point(is_early);
        let items = stored.into_iter().map(|it| Item::Case(it.case, Origin::Stored(it.name)));
        let mut early: Vec<Item> = items.collect();
        let late = early.split_off(early_count);
        let first_seed = Random::new(seed).bits() >> 32;
        let generated = Some(Generated { problem, count, first_seed });
        Suite { problem: Some(problem), summary, early, generated, late }
    }

    /// The user's own file, or the cases below their folders.
    pub fn from_files(problem: Option<&'static Problem>, places: &Places) -> Result<Self, Failure> {
        let paths = places.of_cases();
        let early: Vec<Item> = match problem {
            Some(problem) => {
                let files = inputs_at(paths, Answers::Judge)?.into_iter();
                files.map(|file| parsed_item(problem, file)).collect::<Result<_, String>>()?
            }
            None => FileCase::all_at(paths, Answers::Saved)?.into_iter().map(Item::Files).collect(),
        };
        if early.is_empty() {
            return Err(no_case(places));
        }
        let summary = format!("{} from {}", counted(early.len(), "case"), places.name());
        Ok(Suite { problem, summary, early, generated: None, late: Vec::new() })
    }

    /// The user's own inputs that the tests come from.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.early.iter().filter_map(|item| match item {
            Item::Case(_, origin) | Item::Files(FileCase { origin, .. }) => origin.file(),
        })
    }

    pub fn case(&self, nth: usize) -> Option<AnyCase> {
        match self.item(nth) {
            Item::Case(case, _) => Some(case),
            Item::Files(_) => None,
        }
    }

    fn generated_count(&self) -> usize {
        self.generated.as_ref().map_or(0, |generated| generated.count)
    }

    fn item(&self, nth: usize) -> Item {
        let Some(nth) = nth.checked_sub(self.early.len()) else { return self.early[nth].clone() };
        match &self.generated {
            Some(generated) if nth < generated.count => generated.item(nth),
            _ => self.late[nth - self.generated_count()].clone(),
        }
    }
}

impl Tests for Suite {
    fn count(&self) -> usize {
        self.early.len() + self.generated_count() + self.late.len()
    }

    fn test(&self, nth: usize, _: &dyn Fn() -> bool) -> Result<Test, Failure> {
        match self.item(nth) {
            Item::Case(case, origin) => Ok(Test::of(case, origin)),
            Item::Files(case) => Ok(case.test()?),
        }
    }
}

impl Generated {
    fn item(&self, nth: usize) -> Item {
        // Most are small, as those are quick in any language.
        let size = match (nth as u64 + 1) * 100 / self.count as u64 {
            0..=55 => Size::Small,
            56..=92 => Size::Medium,
            _ => Size::Max,
        };
        let seed = self.first_seed + nth as u64;
        let case = (self.problem.generate)(&mut Random::new(seed), size);
        Item::Case(case, Origin::Generated { id: self.problem.id, seed, size })
    }
}

pub fn no_case(places: &Places) -> Failure {
    Failure::WrongCall(format!("{:?} holds no case: {NAMING}", places.home()))
}

fn parsed_item(problem: &Problem, input: PathBuf) -> Result<Item, String> {
    let case =
        read(Some(input.as_ref()), problem.parse).map_err(|it| format!("{input:?}: {it}"))?;
    let case = problem.stored_twin(&case).unwrap_or(case);
    if !case.is_legal() {
        let risk = "so a right program may fail on it";
        report("warning", &format!("{input:?}: the statement does not allow this input, {risk}"));
    }
    if let Some(file) = answer_to(&input) {
        let right = case.answer();
        if read_tidy(&file)?.trim().parse() != Ok(right) {
            return Err(format!(
                "{file:?} must hold just {right}, which is the answer to {input:?}"
            ));
        }
    }
    Ok(Item::Case(case, Origin::File(input)))
}
