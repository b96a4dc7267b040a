//! The cases that a program is judged on, each with its origin.

use super::test::{Origin, Test};
use crate::files::{entries, has_ending};
use crate::interface::{AnyCase, Method, Problem, Size};
use crate::picture::counted;
use crate::random::Random;
use gridsim::input::Input;
use gridsim::run::{read, report};
use std::fs::File;
use std::path::{Path, PathBuf};

/// A stored case of more numbers runs after the generated ones.
const MOST_NUMBERS_EARLY: usize = 150;

/// A case that has not been solved yet.
#[derive(Clone)]
struct Item {
    case: AnyCase,
    origin: Origin,
}

pub struct Suite {
    pub problem: &'static Problem,
    early: Vec<Item>,
    /// So many are generated as they are needed, from this seed on.
    generated: usize,
    first_seed: u64,
    late: Vec<Item>,
}

impl Suite {
    /// Small cases come first, so that a wrong answer shows before a slow case does.
    pub fn standard(
        problem: &'static Problem,
        generated: usize,
        seed: u64,
    ) -> Result<Self, String> {
        let mut stored: Vec<(bool, Item)> = Vec::new();
        for (name, case) in problem.stored_cases(|_| true)? {
            let is_worst = name.starts_with("worst-");
            // One direction or end decides a tight case. Its images let each of the others decide.
            let images = if name.starts_with("tight-") { case.images() } else { Vec::new() };
            // Whoever builds this command may have edited a case.
            for case in images.into_iter().chain([case]).filter(|case| case.is_legal()) {
                stored.push((is_worst, Item { case, origin: Origin::Stored(name) }));
            }
        }
        stored.sort_by_cached_key(|(is_worst, test)| {
            (*is_worst, test.case.numbers(), test.case.to_string())
        });
        stored.dedup_by_key(|(_, test)| test.case.to_string());
        let early_count = stored.partition_point(|(is_worst, test)| {
            !is_worst && test.case.numbers() <= MOST_NUMBERS_EARLY
        });
        let mut early: Vec<Item> = stored.into_iter().map(|(_, test)| test).collect();
        let (late, first_seed) = (early.split_off(early_count), Random::new(seed).bits() >> 32);
        Ok(Suite { problem, early, generated, first_seed, late })
    }

    /// The user's own file, or the `*.in` files of a folder.
    pub fn from_files(problem: &'static Problem, path: &Path) -> Result<Self, String> {
        let mut files = vec![path.to_path_buf()];
        if path.is_dir() {
            files = entries(path)?;
            files.retain(|file| file.is_file() && has_ending(file, "in"));
        }
        if files.is_empty() {
            return Err(format!("found no *.in file in {path:?}"));
        }
        let early =
            files.into_iter().map(|file| users_test(problem, file)).collect::<Result<_, _>>()?;
        Ok(Suite { problem, early, generated: 0, first_seed: 0, late: Vec::new() })
    }

    /// The user's own files that the cases come from.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> + '_ {
        self.early.iter().flat_map(|test| match &test.origin {
            Origin::File(file) => vec![file.clone(), file.with_extension("out")],
            _ => Vec::new(),
        })
    }

    pub fn count(&self) -> usize {
        self.early.len() + self.generated + self.late.len()
    }

    pub fn test(&self, nth: usize) -> Result<Test, String> {
        let Item { case, origin } = self.item(nth);
        Ok(Test::of(case, origin))
    }

    pub fn case(&self, nth: usize) -> Option<AnyCase> {
        Some(self.item(nth).case)
    }

    fn item(&self, nth: usize) -> Item {
        let Some(nth) = nth.checked_sub(self.early.len()) else { return self.early[nth].clone() };
        if nth >= self.generated {
            return self.late[nth - self.generated].clone();
        }
        // Most are small, as those are quick in any language.
        let size = match (nth as u64 + 1) * 100 / self.generated as u64 {
            0..=55 => Size::Small,
            56..=92 => Size::Medium,
            _ => Size::Max,
        };
        let (id, seed) = (self.problem.id, self.first_seed + nth as u64);
        let case = (self.problem.generate)(&mut Random::new(seed), size);
        Item { case, origin: Origin::Generated { id, seed, size } }
    }

    pub fn summary(&self) -> String {
        let (all, stored) = (counted(self.count(), "case"), self.count() - self.generated);
        match self.item(0).origin {
            Origin::File(_) => format!("{all} from --input"),
            _ => format!("{all} ({stored} stored, {} generated)", self.generated),
        }
    }
}

fn users_test(problem: &Problem, file: PathBuf) -> Result<Item, String> {
    let case =
        read(Some(file.as_ref()), problem.parse).map_err(|error| format!("{file:?}: {error}"))?;
    if !case.is_legal() {
        let risk = "so a right program may fail on it";
        report("warning", &format!("{file:?}: the statement does not allow this input, {risk}"));
    }
    let answer_file = file.with_extension("out");
    if let Some(opened) = File::open(&answer_file).ok().filter(|_| answer_file != file) {
        let (given, ours) =
            (Input::new(opened).number("", 0..=usize::MAX), case.solve(Method::Tuned));
        let given = given.map_or("no number".into(), |number| number.to_string());
        if given != ours.to_string() {
            report(
                "warning",
                &format!(
                    "{answer_file:?} holds {given}, but the answer is {ours}: judging by {ours}"
                ),
            );
        }
    }
    Ok(Item { case, origin: Origin::File(file) })
}
