//! What stands below a table, gathered from its rows.

use crate::failure::Failure;
use crate::judge::excerpt::indented;
use crate::judge::outcome::{Coverage, Outcome, Verdict};
use crate::wording::one_step;
use std::collections::BTreeSet;
use std::path::Path;

#[derive(Default)]
pub struct Footer {
    pub accepted: usize,
    /// The errors that are too long for their rows. Rows with the same first line share one.
    errors: Vec<String>,
    headlines: BTreeSet<String>,
    /// What would settle the rows that are not judged. These take the place of the next step.
    settling_steps: Vec<String>,
    ground: Option<String>,
    notes: Vec<String>,
    next_step: Option<String>,
    step_of_a_row: Option<String>,
}

impl Footer {
    pub fn of(coverage: &Coverage) -> Footer {
        Footer {
            ground: coverage.ground.clone(),
            notes: coverage.all_notes(),
            next_step: coverage.next_step.clone(),
            ..Footer::default()
        }
    }

    pub fn add(&mut self, file: &Path, outcome: &Outcome) {
        self.accepted += usize::from(matches!(outcome.verdict, Verdict::Accepted));
        self.step_of_a_row = self.step_of_a_row.take().or(outcome.next_step.clone());
        let Verdict::Withheld(doubt) = &outcome.verdict else { return };
        // Its row and the last line say all that a note would.
        self.notes.retain(|note| *note != doubt.note());
        self.add_error(file, &doubt.error());
    }

    pub fn add_error(&mut self, file: &Path, failure: &Failure) {
        let lines = Vec::from_iter(failure.message().unwrap_or_default().lines().map(String::from));
        if lines.len() > 1 && self.headlines.insert(lines[0].clone()) {
            self.errors.push(indented(&format!("why {file:?} is not judged:"), &lines));
        }
        let Some(step) = failure.step().map(String::from) else { return };
        self.next_step = None;
        if !self.settling_steps.contains(&step) {
            self.settling_steps.push(step);
        }
    }

    pub fn lines(&self, rows: usize) -> Vec<String> {
        let mut lines = self.errors.clone();
        lines.extend(self.ground.clone());
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
        lines.push(format!("{} of {rows} accepted", self.accepted));
        let settling = self.settling_steps.iter().cloned().map(Some);
        let step = one_step(settling.chain([self.next_step.clone(), self.step_of_a_row.clone()]));
        lines.extend(step.map(|step| format!("next: {step}")));
        lines
    }
}
