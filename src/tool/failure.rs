//! How a command can fail.

#[derive(Clone)]
pub enum Failure {
    /// Status 2. All others have status 1.
    WrongCall(String),
    /// Bad input, or trouble that is not the caller's fault.
    Error(String),
    /// A program was stopped on a machine so busy that it may never have had its time.
    TooBusy,
    /// The verdict has been printed already.
    Rejected,
}

impl Failure {
    /// An error that ends with the next step, as a report does.
    pub fn with_step(error: &str, step: &str) -> Failure {
        Failure::Error(format!("{error}\nnext: {step}"))
    }

    pub fn message(&self) -> Option<&str> {
        match self {
            Failure::WrongCall(message) | Failure::Error(message) => Some(message),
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
