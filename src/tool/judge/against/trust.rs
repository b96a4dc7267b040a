//! Whether a reference may be believed: it must have given two different answers.

use crate::failure::Failure;
use crate::hash::hash;
use crate::judge::messages::quoted_start;
use std::collections::BTreeMap;
use std::fmt::Display;

/// On fewer inputs than this, a right reference often has only one answer.
const FEWEST_INPUTS_TO_REFUSE: usize = 5;
const USUAL_CAUSES: &str = "It may read a file such as input.txt or a pasted sample in place of \
                            standard input, or never call its function or print its result. Or \
                            all of these inputs have the same answer";

/// The reference's answers, to saved inputs and to generated ones alike.
#[derive(Default)]
pub struct Trust {
    /// How often each answer was given, by its hash.
    counts: BTreeMap<u64, usize>,
    pub commonest: Commonest,
}

#[derive(Default)]
pub struct Commonest {
    /// In quotes, and cut short.
    pub shown: String,
    pub count: usize,
}

impl Trust {
    pub fn count(&mut self, answer: &str) {
        let answer = answer.trim_end();
        let count = self.counts.entry(hash(answer)).or_default();
        *count += 1;
        if *count > self.commonest.count {
            self.commonest = Commonest { shown: quoted_start(answer), count: *count };
        }
    }

    pub fn total(&self) -> usize {
        self.counts.values().sum()
    }

    pub fn is_earned(&self) -> bool {
        self.counts.len() > 1
    }

    /// Fails for a reference that is not believed, or gives a note if it has had too few inputs.
    /// `folder` is where the saved cases are.
    pub fn check(&self, reference: &dyn Display, folder: &str) -> Result<Option<String>, Failure> {
        if self.is_earned() {
            return Ok(None);
        }
        let total = self.total();
        let is_silent = self.counts.contains_key(&hash(""));
        let answer = if is_silent { "nothing" } else { &self.commonest.shown };
        let inputs = match total {
            1 => "its only input".into(),
            _ => format!("all {total} inputs"),
        };
        let finding = format!("{reference} printed {answer} on {inputs}");
        if total < FEWEST_INPUTS_TO_REFUSE && !is_silent {
            return Ok(Some(format!("{finding}, so nothing shows that it reads its input")));
        }
        let error = format!("{finding}, so it has only ever given one answer.\n{USUAL_CAUSES}.");
        let step = format!(
            "a saved case with another answer settles it: add its .in and its .out to the cases \
             from {folder}"
        );
        Err(Failure::with_step(&error, &step))
    }
}

#[test]
fn two_answers_earn_belief_and_one_is_an_error_from_five_inputs_on() {
    let outcome = |answers: &[&str]| {
        let mut trust = Trust::default();
        answers.iter().for_each(|answer| trust.count(answer));
        match trust.check(&"it", "") {
            Ok(note) => note.map_or("believed".into(), |note| format!("note: {note}")),
            Err(failure) => format!("error: {}", failure.message().unwrap()),
        }
    };
    for (answers, start) in [
        (&["6", "6", "6", "6", "7"][..], "believed"),
        (&["", "6"], "believed"),
        (&["6"], "note: it printed \"6\" on its only input"),
        (&["6", "6\n", "6 ", "6"], "note: it printed \"6\" on all 4 inputs"),
        (&["6"; 5], "error: it printed \"6\" on all 5 inputs"),
        (&["\n"], "error: it printed nothing on its only input"),
    ] {
        assert!(outcome(answers).starts_with(start), "{}", outcome(answers));
    }
}
