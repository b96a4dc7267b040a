//! The saved cases, or one batch of generated ones, with the reference to answer them.

use super::reference::Reference;
use super::store::Store;
use crate::failure::Failure;
use crate::files::read_tidy;
use crate::judge::cases::files::FileCase;
use crate::judge::cases::test::{Answerer, Test, Tests};
use crate::judge::parallel;
use std::path::PathBuf;
use std::sync::OnceLock;

pub struct Round<'a> {
    cases: Vec<FileCase>,
    /// For each case, the file with the reference's answer, once that has been asked for.
    answers: Vec<OnceLock<PathBuf>>,
    reference: &'a Reference<'a>,
    store: Store,
    /// Whether an answer that one program no longer needs may serve the next.
    pub is_shared: bool,
}

impl<'a> Round<'a> {
    pub fn new(cases: Vec<FileCase>, reference: &'a Reference<'a>, store: Store) -> Self {
        let answers = vec![OnceLock::new(); cases.len()];
        Round { cases, answers, reference, store, is_shared: false }
    }

    /// Hands on the answers of the reference in their order, until there are `enough`.
    pub fn read_answers(&self, mut enough: impl FnMut(&str) -> bool) -> Result<(), Failure> {
        let open = (0..self.cases.len()).filter(|&nth| self.cases[nth].answer.is_none());
        let read = |nth: usize, is_needless: &dyn Fn() -> bool| -> Result<String, Failure> {
            Ok(read_tidy(self.answer(nth, is_needless)?)?)
        };
        let end = parallel::find_map(parallel::cores(), open, read, |answer| match answer {
            Ok(answer) => enough(&answer).then_some(Ok(())),
            Err(failure) => Some(Err(failure)),
        });
        end.unwrap_or(Ok(()))
    }

    fn answer(&self, nth: usize, is_needless: &dyn Fn() -> bool) -> Result<&PathBuf, Failure> {
        if let Some(file) = self.answers[nth].get() {
            return Ok(file);
        }
        let FileCase { input, origin, .. } = &self.cases[nth];
        let answer = self.reference.answer(&read_tidy(input)?, origin, is_needless)?;
        let file = self.store.keep(&answer, &self.reference.helper)?;
        Ok(self.answers[nth].get_or_init(|| file))
    }
}

impl Tests for Round<'_> {
    fn count(&self) -> usize {
        self.cases.len()
    }

    fn test(&self, nth: usize, is_needless: &dyn Fn() -> bool) -> Result<Test, Failure> {
        let case = &self.cases[nth];
        if case.answer.is_some() {
            return Ok(case.test()?);
        }
        let answer = self.answer(nth, &|| !self.is_shared && is_needless())?;
        let test = FileCase { answer: Some(answer.clone()), ..case.clone() }.test()?;
        Ok(Test { answered_by: Answerer::Reference(self.reference.helper.file.clone()), ..test })
    }
}
