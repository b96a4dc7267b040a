//! What a comparison has found.

use super::mismatch::Mismatch;
use crate::judge::doubt::Doubt;
use crate::judge::messages::names_an_error;

#[derive(Clone)]
pub enum Ruling {
    Right,
    /// Right, with a space in place of a line break, or the other way round.
    Swapped,
    /// Right by a checker's word alone, which counts once that has been seen to reject.
    Allowed,
    /// Only close fractions differ. Nothing tells whether the problem allows that.
    Close(Mismatch),
    Differs(Mismatch),
    /// By a checker, with the lines of its message.
    Refused(Vec<String>),
    /// The judge cannot tell, so it stops here with no verdict.
    Unclear(Doubt),
    /// The input has no answer, so only a crash or the costs can give a verdict.
    Unchecked,
    /// It is not the one number that a problem of ours asks for.
    WrongNumber,
}

impl Ruling {
    pub fn is_right(&self) -> bool {
        matches!(self, Ruling::Right | Ruling::Swapped | Ruling::Allowed)
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self, Ruling::Differs(_) | Ruling::Refused(_) | Ruling::WrongNumber)
    }

    pub fn mismatch(&self) -> Option<&Mismatch> {
        match self {
            Ruling::Close(mismatch) | Ruling::Differs(mismatch) => Some(mismatch),
            _ => None,
        }
    }

    /// What is amiss, in a few words that follow the name of the input.
    pub fn detail(&self) -> String {
        let Ruling::Refused(message) = self else {
            return self.mismatch().map_or(String::new(), |mismatch| format!(", {mismatch}"));
        };
        // A traceback may name its error at either end, and Python's shows the code first.
        let error = message.iter().rposition(|line| names_an_error(line.as_bytes()));
        let mut lines = message[error.unwrap_or(0)..].iter().map(|line| line.trim());
        // Rust and Node announce a failed assertion, and give its words on a later line.
        let gist = lines.clone().find(|it| !it.is_empty() && !it.ends_with(':')).or(lines.next());
        gist.map_or(String::new(), |line| format!(", where the checker says: {line}"))
    }
}
