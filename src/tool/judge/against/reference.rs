//! The user's reference: its answers, and the checks of those against saved ones and its own.

use super::trust::Trust;
use crate::failure::Failure;
use crate::files::tidy_text_of;
use crate::judge::cases::files::FileCase;
use crate::judge::cases::test::{Origin, Test};
use crate::judge::comparison::{Comparison, Mismatch, Ruling};
use crate::judge::doubt::Doubt;
use crate::judge::excerpt::{indented, text_excerpt};
use crate::judge::helper::{Given, Helper};
use crate::judge::parallel;
use crate::judge::process::Ending;
use crate::terminal::Progress;
use crate::wording::one_step;
use gridsim::run::report;

/// A reference that is wrong on one run in ten repeats that this often once in a thousand.
const REPEATS: usize = 3;
const EITHER_IS_WRONG: &str = "either may be wrong: check the saved answer, and the reference";
const WHY_IT_CHANGES: &str =
    "look in the reference for a variable that is never set, for chance, or for a printed time";

pub struct Reference<'a> {
    pub helper: Helper,
    pub comparison: &'a Comparison,
}

/// What the reference made of a case with a saved answer.
struct Checked {
    answer: String,
    doubt: Option<Doubt>,
}

impl Reference<'_> {
    pub fn answer(
        &self,
        input: &str,
        origin: &Origin,
        is_needless: &dyn Fn() -> bool,
    ) -> Result<String, Failure> {
        let run = self.helper.run(Given { stdin: input, ..Given::default() }, is_needless)?;
        self.helper.check_ending(&run, &origin.to_string(), origin.if_unseen(input))?;
        Ok(tidy_text_of(&run.stdout))
    }

    /// Holds it to each saved answer. The doubt is about the first close fraction, if there is any.
    pub fn check_on(
        &self,
        saved: &[FileCase],
        trust: &mut Trust,
        progress: &Progress,
    ) -> Result<Option<Doubt>, Failure> {
        let answered = Vec::from_iter(saved.iter().filter(|case| case.answer.is_some()));
        let mut first_doubt: Option<Doubt> = None;
        let mut done = 0;
        let check = |&case: &&FileCase, is_needless: &dyn Fn() -> bool| {
            self.check_on_one(case, is_needless, progress)
        };
        parallel::try_each(&answered, check, |checked| {
            if let Some(Checked { answer, doubt }) = checked {
                trust.count(&answer);
                first_doubt = first_doubt.take().or(doubt);
            } else {
                // A saved case may be too large for a simple program.
                progress.show("");
                let finding =
                    format!("{} had to be stopped on {}", self.helper, answered[done].origin);
                report("warning", &format!("{finding}, so it was not checked there"));
            }
            done += 1;
            progress.show(&format!("checking the reference: {done} of {}", answered.len()));
        })?;
        self.check_the_checker()?;
        Ok(first_doubt)
    }

    /// For when the checker may have allowed an answer of the reference.
    fn check_the_checker(&self) -> Result<(), Failure> {
        self.comparison.doubt_on_the_checker().map_or(Ok(()), |doubt| Err(doubt.error()))
    }

    /// `None` if it had to be stopped.
    fn check_on_one(
        &self,
        case: &FileCase,
        is_needless: &dyn Fn() -> bool,
        progress: &Progress,
    ) -> Result<Option<Checked>, Failure> {
        let Reference { helper, comparison } = self;
        let (test, occasion) = (case.test()?, case.origin.to_string());
        let run = helper.run(Given { stdin: &test.input, ..Given::default() }, is_needless)?;
        if matches!(run.ending, Ending::TimedOut | Ending::OutOfMemory) {
            return Ok(None);
        }
        helper.check_ending(&run, &occasion, "")?;
        let answer = tidy_text_of(&run.stdout);
        let doubt = match self.ruling(&test, &answer, progress)? {
            Ruling::Close(pair) => Some(comparison.doubt_on(&pair, &helper.to_string(), &occasion)),
            ruling if ruling.is_right() => None,
            ruling => {
                let file = case.answer.clone().unwrap_or_default();
                let what =
                    format!("gives another answer than {file:?} on {occasion}{}", ruling.detail());
                let step = self.or_a_checker(EITHER_IS_WRONG);
                return Err(Failure::with_step(&helper.error(&what, &run, ""), &step));
            }
        };
        Ok(Some(Checked { answer, doubt }))
    }

    /// Fails unless it gives the answer of this test again and again.
    pub fn confirm(&self, test: &Test, progress: &Progress) -> Result<(), Failure> {
        progress.show("confirming the reference's answer");
        let repeat = |_: &(), is_needless: &dyn Fn() -> bool| {
            let again = self.answer(&test.input, &test.origin, is_needless)?;
            match self.ruling(test, &again, progress)? {
                Ruling::Allowed => self.check_the_checker(),
                ruling if ruling.is_right() => Ok(()),
                _ => Err(self.has_changed(test, &again)),
            }
        };
        parallel::try_each(&[(); REPEATS], repeat, drop)
    }

    fn ruling(&self, test: &Test, answer: &str, progress: &Progress) -> Result<Ruling, Failure> {
        let author = self.helper.to_string();
        match self.comparison.rule_on(test, answer.as_bytes(), &author, progress)? {
            Ruling::Unclear(doubt) => Err(doubt.error()),
            ruling => Ok(ruling),
        }
    }

    fn or_a_checker(&self, step: &str) -> String {
        one_step([Some(step.into()), self.comparison.step_to_a_checker()]).unwrap_or_default()
    }

    fn has_changed(&self, test: &Test, again: &str) -> Failure {
        // A long answer is cut, perhaps just where it has changed.
        let place = match self.comparison.at_a_glance(test, again.as_bytes()).mismatch() {
            Some(Mismatch { line, expected, actual }) => {
                format!(", line {line}: {expected} and {actual}")
            }
            None => String::new(),
        };
        let error = [
            format!("{} gave two different answers to {}{place}", self.helper, test.origin),
            indented("input:", &text_excerpt(&test.input)),
            indented("one answer:", &text_excerpt(&test.expected)),
            indented("another:", &text_excerpt(again)),
        ];
        Failure::with_step(&error.join("\n"), &self.or_a_checker(WHY_IT_CHANGES))
    }
}
