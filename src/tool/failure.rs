//! How a command can fail.

#[derive(Clone)]
pub enum Failure {
    /// Status 2. All others have status 1.
    WrongCall(String),
    /// Bad input, or trouble that is not the caller's fault.
    Error(String),
    /// An error that ends with the next step, as a report does.
    WithStep { error: String, step: String },
    /// A program was stopped on a machine so busy that it may never have had its time.
    TooBusy,
    /// The verdict has been printed already.
    Rejected,
}

impl Failure {
    pub fn with_step(error: &str, step: &str) -> Failure {
        Failure::WithStep { error: error.into(), step: step.into() }
    }

    pub fn step(&self) -> Option<&str> {
        match self {
            Failure::WithStep { step, .. } => Some(step),
            _ => None,
        }
    }

    /// The first line, fit to stand alone.
    pub fn headline(&self) -> Option<&str> {
        Some(self.message()?.lines().next()?.trim_end_matches(':'))
    }

    /// Without the step.
    pub fn message(&self) -> Option<&str> {
        match self {
            Failure::WrongCall(message) | Failure::Error(message) => Some(message),
            Failure::WithStep { error, .. } => Some(error),
            Failure::TooBusy => Some(
                "the machine was too busy to time your program: try again when less is running",
            ),
            Failure::Rejected => None,
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Failure::Error(message)
    }
}
