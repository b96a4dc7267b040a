//! The tests that a program is judged on, in their order.

use super::stored;
use super::test::{Origin, Test};
use crate::case_files::{self, answer_to, CaseFile, Role, NAMING};
use crate::encoding::is_invisible;
use crate::failure::Failure;
use crate::files::read_text;
use crate::interface::{AnyCase, Problem, Size, StoredCase};
use crate::paths::has_ending;
use crate::random::Random;
use crate::wording::counted;
use gridsim::run::{read, report};
use std::fs::File;
use std::path::{Path, PathBuf};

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
    Saved { input: PathBuf, answer: PathBuf },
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
        let generated = Generated { problem, count, first_seed: Random::new(seed).bits() >> 32 };
        Suite { problem: Some(problem), summary, early, generated: Some(generated), late }
    }

    /// The user's own file, or the cases below a folder. The summary calls them by `name`.
    pub fn from_files(
        problem: Option<&'static Problem>,
        path: &Path,
        name: &str,
    ) -> Result<Self, Failure> {
        let files = if path.is_dir() { inputs_below(path, problem)? } else { vec![path.into()] };
        if files.is_empty() {
            return Err(Failure::WrongCall(format!("{path:?} holds no case: {NAMING}")));
        }
        let summary = format!("{} from {name}", counted(files.len(), "case"));
        let item = |file: PathBuf| match problem {
            Some(problem) => parsed_item(problem, file),
            None => saved_item(file),
        };
        let early = files.into_iter().map(item).collect::<Result<Vec<Item>, String>>()?;
        Ok(Suite { problem, summary, early, generated: None, late: Vec::new() })
    }

    /// The user's own inputs that the tests come from.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.early.iter().filter_map(|item| match item {
            Item::Case(_, Origin::File(input)) | Item::Saved { input, .. } => Some(input),
            _ => None,
        })
    }

    pub fn count(&self) -> usize {
        self.early.len() + self.generated_count() + self.late.len()
    }

    pub fn test(&self, nth: usize) -> Result<Test, String> {
        match self.item(nth) {
            Item::Case(case, origin) => Ok(Test::of(case, origin)),
            Item::Saved { input, answer } => Ok(Test {
                input: read_text(&input)?,
                expected: saved_answer(&answer)?,
                origin: Origin::File(input),
                case: None,
            }),
        }
    }

    pub fn case(&self, nth: usize) -> Option<AnyCase> {
        match self.item(nth) {
            Item::Case(case, _) => Some(case),
            Item::Saved { .. } => None,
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

/// The judge works out the answers to its own problems. So there an input needs no answer, and
/// the folder may be any, even one with an `a.out` from gcc in it.
fn inputs_below(folder: &Path, problem: Option<&Problem>) -> Result<Vec<PathBuf>, String> {
    let mut inputs: Vec<PathBuf> = Vec::new();
    let mut misnamed: Option<String> = None;
    for CaseFile { path, role } in case_files::below(folder)? {
        if role == Role::Input || problem.is_some() && has_ending(&path, "in") {
            inputs.push(path);
        } else if role == Role::Misnamed && problem.is_none() && misnamed.is_none() {
            misnamed = Some(format!("{path:?} cannot be run: {NAMING}"));
        } else {
            report("warning", &format!("not run: {path:?}"));
        }
    }
    misnamed.map_or(Ok(inputs), Err)
}

/// The one reader of a saved answer. It drops a Ctrl-Z, and any other mark that an editor hides.
fn saved_answer(file: &Path) -> Result<String, String> {
    Ok(read_text(file)?.replace(|mark: char| mark == '\x1a' || is_invisible(mark), ""))
}

fn saved_item(input: PathBuf) -> Result<Item, String> {
    File::open(&input).map_err(|error| format!("cannot read {input:?}: {error}"))?;
    let answer = answer_to(&input).ok_or(format!("{input:?} has no answer beside it: {NAMING}"))?;
    Ok(Item::Saved { input, answer })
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
        if saved_answer(&file)?.trim().parse() != Ok(right) {
            return Err(format!(
                "{file:?} must hold just {right}, which is the answer to {input:?}"
            ));
        }
    }
    Ok(Item::Case(case, Origin::File(input)))
}
