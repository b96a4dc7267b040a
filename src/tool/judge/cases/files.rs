//! The cases of a user's own problem, which stay on the disk until they run.

use super::once::{opened, InputCopy};
use super::test::{Answerer, Origin, Test};
use crate::case_files::{self, answer_to, CaseFile, Role, NAMING, ONLY_FOR_OTHERS};
use crate::files::read_tidy;
use crate::paths::has_ending;
use gridsim::run::report;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub const OR_AGAINST: &str = "Or let a right program answer it, with --against SOURCE";

#[derive(Clone)]
pub struct FileCase {
    pub input: PathBuf,
    pub origin: Origin,
    /// `None` if none is saved, and no reference has given one.
    pub answer: Option<PathBuf>,
    /// Keeps `input` on the disk, if that is a copy.
    pub _copy: Option<Arc<InputCopy>>,
}

impl FileCase {
    /// The cases at `paths`. It fails now for what would fail when one of them runs.
    pub fn all_at(paths: &[PathBuf], answers: Answers) -> Result<Vec<FileCase>, String> {
        let case = |file: &PathBuf| match paths.contains(file) {
            true => FileCase::copied(file),
            false => opened(file).map(|_| FileCase::saved(file)),
        };
        inputs_at(paths, answers)?.iter().map(case).collect()
    }

    fn saved(input: &Path) -> FileCase {
        let origin = Origin::File(input.into());
        FileCase { input: input.into(), origin, answer: answer_to(input), _copy: None }
    }

    fn copied(input: &Path) -> Result<FileCase, String> {
        let copy = InputCopy::of(input)?;
        Ok(FileCase {
            input: copy.file.clone(),
            _copy: Some(copy.into()),
            ..FileCase::saved(input)
        })
    }

    pub fn test(&self) -> Result<Test, String> {
        let (expected, answered_by) = match &self.answer {
            Some(file) => (read_tidy(file)?, Answerer::JudgeOrFile),
            None => (String::new(), Answerer::Nobody),
        };
        let test = Test::of_texts(read_tidy(&self.input)?, expected, self.origin.clone());
        Ok(Test { answered_by, ..test })
    }
}

/// Where the answer to an input comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    Saved,
    SavedOrReference,
    /// For our own problems. The folder may then be any, even one with an `a.out` from gcc in it.
    Judge,
}

/// Each of the `paths` that is a file, and the inputs below each folder.
pub fn inputs_at(paths: &[PathBuf], answers: Answers) -> Result<Vec<PathBuf>, String> {
    let parts: Result<Vec<Vec<PathBuf>>, String> =
        paths.iter().map(|path| inputs_at_one(path, answers)).collect();
    Ok(parts?.concat())
}

fn inputs_at_one(path: &Path, answers: Answers) -> Result<Vec<PathBuf>, String> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut inputs: Vec<PathBuf> = Vec::new();
    let mut misnamed: Option<String> = None;
    for CaseFile { path, role } in case_files::below(path)? {
        let is_in = has_ending(&path, "in");
        if role == Role::Input || is_in && answers != Answers::Saved {
            inputs.push(path);
        } else if role == Role::Misnamed && answers != Answers::Judge && misnamed.is_none() {
            let other_way = if is_in { format!(". {OR_AGAINST}") } else { String::new() };
            misnamed = Some(format!("{path:?} cannot be run: {NAMING}{other_way}"));
        } else if role == Role::Rule && answers == Answers::Judge {
            report("warning", &format!("not run: {path:?}, {ONLY_FOR_OTHERS}"));
        } else if !matches!(role, Role::Rule | Role::Code) {
            report("warning", &format!("not run: {path:?}"));
        }
    }
    misnamed.map_or(Ok(inputs), Err)
}
