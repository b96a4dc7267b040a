//! The one place that decides whether an output is right.

mod checker;
mod fractions;
mod mismatch;
mod ruling;
#[cfg(test)]
mod tests;
mod text;
mod tolerance;
mod words;

pub use mismatch::Mismatch;
pub use ruling::Ruling;

use super::cases::places::Places;
use super::cases::test::{Answerer, Test};
use super::doubt::Doubt;
use super::messages::unpadded;
use super::process::MAX_OUTPUT_BYTES;
use super::submission::entry::SourceFile;
use super::submission::languages;
use crate::case_files::TOLERANCE_FILE;
use crate::failure::Failure;
use crate::terminal::Progress;
use checker::Checker;
use std::path::PathBuf;
use text::Texts;
use tolerance::Tolerance;
use words::Difference;

/// Ten million numbers fit, and some problems ask for as many.
const ROOM_WITH_NO_ANSWER: usize = 128 << 20;

#[derive(Default)]
pub struct Comparison {
    rule: Rule,
    /// Where a tolerance or a checker is to be saved.
    home: PathBuf,
}

#[derive(Default)]
enum Rule {
    #[default]
    Text,
    Tolerance(Tolerance),
    Checker(Box<Checker>),
}

impl Comparison {
    /// For a problem of the user's own. Ours have the default.
    pub fn of(places: &Places) -> Result<Comparison, String> {
        let rule = match places.rule_file()? {
            None => Rule::Text,
            Some(path) => match languages::of_file(&path) {
                Some(language) => {
                    Rule::Checker(Checker::new(SourceFile { path, language, text: None }).into())
                }
                None => Rule::Tolerance(Tolerance::read(path)?),
            },
        };
        Ok(Comparison { rule, home: places.home() })
    }

    /// For the output of a run that ended well. `author` is who has printed it.
    pub fn rule_on(
        &self,
        test: &Test,
        output: &[u8],
        author: &str,
        progress: &Progress,
    ) -> Result<Ruling, Failure> {
        match &self.rule {
            Rule::Checker(checker) if output != test.expected.as_bytes() => {
                checker.rule_on(test, output, author, progress)
            }
            _ => Ok(self.at_a_glance(test, output)),
        }
    }

    /// For a checker that has allowed an output, and so far has rejected nothing.
    pub fn doubt_on_the_checker(&self) -> Option<Doubt> {
        match &self.rule {
            Rule::Checker(checker) => checker.doubt(),
            _ => None,
        }
    }

    /// Without asking a checker, which is enough where the run has failed anyway.
    pub fn at_a_glance(&self, test: &Test, output: &[u8]) -> Ruling {
        if test.case.is_some() {
            // Blanks before the answer to a problem of ours only get a note.
            let is_right = unpadded(output) == Some(&test.expected);
            return if is_right { Ruling::Right } else { Ruling::WrongNumber };
        }
        if output == test.expected.as_bytes() {
            return Ruling::Right;
        }
        let texts = Texts::new(&test.expected, output);
        let Rule::Tolerance(tolerance) = &self.rule else { return with_no_tolerance(&texts) };
        let difference = Difference::first(&texts, |right, given| tolerance.allows(right, given));
        difference.map_or(Ruling::Right, |it| Ruling::Differs(it.as_lines()))
    }

    /// The bytes that a program may print.
    pub fn room_for_output(&self, test: &Test) -> usize {
        if test.answered_by == Answerer::Nobody {
            return ROOM_WITH_NO_ANSWER;
        }
        let factor = match self.rule {
            // A right output may have a space and a CR more on each line, however short.
            Rule::Text => 3,
            // Each `0` may be printed with some thirty decimals.
            Rule::Tolerance(_) | Rule::Checker(_) => 20,
        };
        MAX_OUTPUT_BYTES + factor * test.expected.len()
    }

    /// The line of a report that names the tolerance or the checker.
    pub fn ground(&self) -> Option<String> {
        match &self.rule {
            Rule::Text => None,
            Rule::Tolerance(tolerance) => Some(format!("compared by: {tolerance}")),
            Rule::Checker(checker) => Some(format!("compared by: {checker}")),
        }
    }

    /// `who` has printed the fraction, on the input that `occasion` names.
    pub fn doubt_on(&self, pair: &Mismatch, who: &str, occasion: &str) -> Doubt {
        let file = self.home.join(TOLERANCE_FILE);
        Doubt {
            finding: format!(
                "{who} prints a fraction that is close, but not the same, on {occasion}, {pair}"
            ),
            step: format!(
                "print fractions as the expected text does. Or, if the problem allows an error \
                 such as 1e-6, save that number in {file:?}"
            ),
        }
    }

    /// The step after two answers have differed, which may both be right if there is no rule.
    pub fn step_to_a_checker(&self) -> Option<String> {
        let file = self.home.join("checker.py");
        matches!(self.rule, Rule::Text).then(|| {
            format!(
                "if this problem has several right answers, it needs a checker, saved as exactly \
                 {file:?}, or with another language's ending"
            )
        })
    }

    /// That step, for a wrong output that has several words, and not just the expected ones.
    pub fn step_after_wrong(&self, test: &Test, output: &[u8]) -> Option<String> {
        let step = self.step_to_a_checker().filter(|_| test.case.is_none())?;
        let texts = Texts::new(&test.expected, output);
        let has_several_words = texts.actual.split_ascii_whitespace().nth(1).is_some();
        let has_other_words = Difference::first(&texts, |_, _| false).is_some();
        (has_several_words && has_other_words).then_some(step)
    }
}

/// An output that some tolerance would let pass is neither right nor wrong.
fn with_no_tolerance(texts: &Texts) -> Ruling {
    let as_text = texts.rule();
    if as_text.is_right() {
        return as_text;
    }
    let Some(first) = Difference::first(texts, |_, _| false) else { return as_text };
    match Difference::first(texts, fractions::are_close) {
        None => Ruling::Close(first.as_words()),
        Some(far) if far.nth > first.nth => Ruling::Differs(far.as_lines()),
        Some(_) => as_text,
    }
}
