//! The tests that a program is judged on, in their order.

use super::stored;
use super::test::{Origin, Test};
use crate::case_files::{self, CaseFile, Role};
use crate::comparison::saved_text;
use crate::files::read_text;
use crate::interface::{AnyCase, Problem, Size, StoredCase};
use crate::random::Random;
use crate::wording::counted;
use gridsim::input::Input;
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

/// Where the answers to the user's own files come from.
#[derive(Clone, Copy)]
pub enum Answers {
    Solved(&'static Problem),
    /// The `.out` beside each input.
    SavedText,
    /// The same, for a problem whose answer is one number. It may be saved with zeros before it.
    SavedNumber,
}

/// A test that has not been solved or read yet.
#[derive(Clone)]
enum Item {
    Case(AnyCase, Origin),
    Saved(PathBuf, Answers),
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
        let mut stored = stored::with_images(problem);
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

    /// The user's own file, or the `*.in` files of a folder. The summary calls them by `name`.
    pub fn from_files(answers: Answers, path: &Path, name: &str) -> Result<Self, String> {
        let problem = match answers {
            Answers::Solved(problem) => Some(problem),
            _ => None,
        };
        let files = if path.is_dir() { inputs_in(path, answers)? } else { vec![path.into()] };
        if files.is_empty() {
            return Err(format!("found no *.in file in {path:?}"));
        }
        let summary = format!("{} from {name}", counted(files.len(), "case"));
        let item = |file: PathBuf| match problem {
            Some(problem) => parsed_item(problem, file),
            None => saved_item(file, answers),
        };
        let early = files.into_iter().map(item).collect::<Result<Vec<Item>, String>>()?;
        Ok(Suite { problem, summary, early, generated: None, late: Vec::new() })
    }

    /// The user's own files that the tests come from.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> + '_ {
        self.early.iter().flat_map(|item| match item {
            Item::Case(_, Origin::File(file)) | Item::Saved(file, _) => {
                vec![file.clone(), file.with_extension("out")]
            }
            _ => Vec::new(),
        })
    }

    pub fn count(&self) -> usize {
        self.early.len() + self.generated_count() + self.late.len()
    }

    pub fn test(&self, nth: usize) -> Result<Test, String> {
        match self.item(nth) {
            Item::Case(case, origin) => Ok(Test::of(case, origin)),
            Item::Saved(file, answers) => Ok(Test {
                input: read_text(&file)?,
                expected: saved_answer(&file, answers)?,
                origin: Origin::File(file),
                case: None,
            }),
        }
    }

    pub fn case(&self, nth: usize) -> Option<AnyCase> {
        match self.item(nth) {
            Item::Case(case, _) => Some(case),
            Item::Saved(..) => None,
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

fn inputs_in(folder: &Path, answers: Answers) -> Result<Vec<PathBuf>, String> {
    let mut inputs: Vec<PathBuf> = Vec::new();
    for CaseFile { path, role } in case_files::in_folder(folder)? {
        match (role, answers) {
            (Role::Input, _) => inputs.push(path),
            // These need no `.out`, so the folder may be any, with an `a.out` from gcc in it.
            (Role::Misplaced(cause), Answers::Solved(_)) => {
                report("warning", &format!("not judged: {cause}"))
            }
            (Role::Misplaced(cause), _) => return Err(cause),
            (Role::Other, _) => {}
        }
    }
    Ok(inputs)
}

fn saved_answer(input: &Path, answers: Answers) -> Result<String, String> {
    let text = saved_text(&read_text(&input.with_extension("out"))?);
    match (answers, text.trim().parse::<u64>()) {
        (Answers::SavedNumber, Ok(number)) => Ok(number.to_string()),
        _ => Ok(text),
    }
}

fn saved_item(file: PathBuf, answers: Answers) -> Result<Item, String> {
    File::open(&file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    let answer_file = file.with_extension("out");
    if answer_file == file {
        return Err(format!("{file:?} is an answer: name its input"));
    }
    if !answer_file.is_file() {
        return Err(format!("{answer_file:?} is missing: it must hold the answer to {file:?}"));
    }
    Ok(Item::Saved(file, answers))
}

fn parsed_item(problem: &Problem, file: PathBuf) -> Result<Item, String> {
    let case =
        read(Some(file.as_ref()), problem.parse).map_err(|error| format!("{file:?}: {error}"))?;
    if !case.is_legal() {
        let risk = "so a right program may fail on it";
        report("warning", &format!("{file:?}: the statement does not allow this input, {risk}"));
    }
    let answer_file = file.with_extension("out");
    if let Some(opened) = File::open(&answer_file).ok().filter(|_| answer_file != file) {
        let given = Input::new(opened).number("", 0..=usize::MAX);
        let given = given.map_or("no number".into(), |number| number.to_string());
        let ours = case.answer().to_string();
        if given != ours {
            let clash = format!("{answer_file:?} holds {given}, but the answer is {ours}");
            report("warning", &format!("{clash}: judging by {ours}"));
        }
    }
    Ok(Item::Case(case, Origin::File(file)))
}
