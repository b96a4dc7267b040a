//! What a checker has shown of itself so far, in all the hearings of one call.

use super::reply::{Kind, Reply};
use crate::failure::Failure;
use crate::judge::doubt::Doubt;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock, PoisonError};

#[derive(Default)]
pub struct Record {
    /// How it first accepted an expected answer.
    pub first_usual: OnceLock<Reply>,
    has_rejected: AtomicBool,
    /// Of the vain attempts to make it reject, the shortest, so that their order does not matter.
    vain_attempt: Mutex<Option<Doubt>>,
}

impl Record {
    pub fn note(&self, reply: &Reply) {
        self.has_rejected.fetch_or(reply.kind == Kind::Rejects, SeqCst);
    }

    /// Makes one `attempt` at a time, as a success spares all the others.
    pub fn unless_it_has_rejected(
        &self,
        attempt: impl FnOnce() -> Result<Option<Doubt>, Failure>,
    ) -> Result<(), Failure> {
        let mut shortest = self.vain_attempt.lock().unwrap_or_else(PoisonError::into_inner);
        if !self.has_rejected.load(SeqCst) {
            let both = attempt()?.into_iter().chain(shortest.take());
            *shortest = both.min_by_key(|it| (it.finding.len(), it.finding.clone()));
        }
        Ok(())
    }

    pub fn doubt(&self) -> Option<Doubt> {
        let shortest = self.vain_attempt.lock().unwrap_or_else(PoisonError::into_inner);
        shortest.clone().filter(|_| !self.has_rejected.load(SeqCst))
    }
}
