//! A clue, and the words that all kinds of clue share.

use super::lab::Lab;
use super::probe::{Probe, Sides};
use crate::interface::mistakes::Advice;
use crate::judge::messages::names_an_error;
use crate::judge::submission::languages::Tip;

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
    pub fn add_advice(&mut self, Probe { case, trial }: &Probe, lab: &Lab, sides: &Sides) {
        let Some(advice) = self.advice.take() else { return };
        if !trial.ended_well() && names_an_error(&trial.run.stderr) {
            self.text += ", so start at the error above";
        } else if (advice.suits)(case) {
            let advice = if trial.ended_well() { for_sides(advice, lab, sides) } else { advice };
            self.text += &format!(". {}", worded(advice, &lab.tips()));
        }
    }
}

/// A search that misses choices gives an answer that is worse than the best, and never better.
fn for_sides(advice: Advice, lab: &Lab, sides: &Sides) -> Advice {
    let Some(too_good) = &lab.problem.mistakes.too_good else { return advice };
    let is_always_too_good = sides.iter().flatten().eq([&too_good.side]);
    if advice.is_on_missed_choices && is_always_too_good {
        return too_good.advice;
    }
    advice
}

/// The advice, and then the tip on its pitfall, if that is among `tips`.
pub fn worded(advice: Advice, tips: &[&Tip]) -> String {
    match tips.iter().find(|tip| advice.pitfall == Some(tip.pitfall)) {
        Some(tip) => format!("Check {}. {}", advice.text, tip.sentence),
        None => format!("Check {}", advice.text),
    }
}
