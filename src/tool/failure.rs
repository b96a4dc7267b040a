//! How a command can fail.

pub enum Failure {
    /// Status 2.
    WrongCall(String),
    /// Status 1: bad input, or trouble that is not the caller's fault.
    Error(String),
    /// Status 1, with the verdict already printed.
    Rejected,
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Failure::Error(message)
    }
}
