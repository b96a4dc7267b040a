//! Something that the judge cannot know, and what would settle it.

use crate::failure::Failure;

/// It leaves a failure standing, but with no failure it takes the place of `accepted`.
#[derive(Clone)]
pub struct Doubt {
    /// Its first line stands alone, and any others are evidence.
    pub finding: String,
    pub step: String,
}

impl Doubt {
    pub fn headline(&self) -> &str {
        self.finding.lines().next().unwrap_or_default()
    }

    /// For beside a verdict that stands all the same.
    pub fn note(&self) -> String {
        format!("{}. To settle that: {}", self.headline(), self.step)
    }

    pub fn error(&self) -> Failure {
        Failure::with_step(&self.finding, &self.step)
    }
}
