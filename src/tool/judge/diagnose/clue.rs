//! A clue, and the words that all kinds of clue share.

use super::lab::Lab;
use super::probe::Probe;
use crate::interface::mistakes::{Advice, Pitfall};
use crate::judge::messages::names_an_error;
use crate::judge::submission::languages::Language;

/// For a command, whose language is not known.
const NEUTRAL: &[(Pitfall, &str)] =
    &[(Pitfall::ShallowCopy, "A copy of a grid must copy its rows too")];

/// Whether a failure shows what a clue describes.
pub type Fits = Box<dyn Fn(&Probe, &Lab) -> bool>;

pub struct Clue {
    pub kind: &'static str,
    /// What was observed, and then what to check.
    pub text: String,
    /// It joins the text once the failure to show is known, as it must suit that.
    pub advice: Option<Advice>,
    /// `None` if the failure must be shown as it is, and not shrunk.
    pub fits: Option<Fits>,
    /// A failure to show in place of the first one, if that does not fit.
    pub witness: Option<Probe>,
    /// Whether the reason for the right answer would help.
    pub wants_picture: bool,
}

impl Clue {
    pub fn new(kind: &'static str, text: String, fits: impl Fn(&Probe) -> bool + 'static) -> Self {
        Clue { fits: Some(Box::new(move |probe, _| fits(probe))), ..Clue::unshrunk(kind, text) }
    }

    pub fn unshrunk(kind: &'static str, text: String) -> Self {
        Clue { kind, text, advice: None, fits: None, witness: None, wants_picture: true }
    }

    pub fn with(self, advice: Advice) -> Self {
        Clue { advice: Some(advice), ..self }
    }

    /// An error message says more than any advice could.
    pub fn add_advice(&mut self, Probe { case, trial }: &Probe, language: Option<&Language>) {
        let Some(advice) = self.advice.take() else { return };
        if !trial.ended_well() && names_an_error(&trial.run.stderr) {
            self.text += ", so start at the error above";
        } else if (advice.suits)(case) {
            self.text += &format!(". {}", worded(advice, language));
        }
    }
}

/// The advice in sentences that speak only of this language.
pub fn worded(advice: Advice, language: Option<&Language>) -> String {
    let pitfalls = language.map_or(NEUTRAL, |it| it.hints.pitfalls);
    match pitfalls.iter().find(|(pitfall, _)| advice.pitfall == Some(*pitfall)) {
        Some((_, sentence)) => format!("Check {}. {sentence}", advice.text),
        None => format!("Check {}", advice.text),
    }
}
