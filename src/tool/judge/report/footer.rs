//! What stands below a table, gathered from its rows.

use crate::judge::excerpt::indented;
use crate::judge::outcome::{Coverage, Outcome, Verdict};
use crate::wording::one_step;
use std::path::Path;

#[derive(Default)]
pub struct Footer {
    pub accepted: usize,
    /// For the last row that is not judged, whose step is given.
    evidence: Option<String>,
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
        self.next_step = Some(doubt.step.clone());
        let (title, evidence) = (format!("why {file:?} is not judged:"), doubt.evidence());
        self.evidence = (!evidence.is_empty()).then(|| indented(&title, &evidence));
    }

    pub fn lines(&self, rows: usize) -> Vec<String> {
        let mut lines = Vec::from_iter(self.evidence.clone());
        lines.extend(self.ground.clone());
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
        lines.push(format!("{} of {rows} accepted", self.accepted));
        let step = one_step([self.next_step.clone(), self.step_of_a_row.clone()]);
        lines.extend(step.map(|step| format!("next: {step}")));
        lines
    }
}
