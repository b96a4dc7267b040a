//! What a case may cost, from the problem, the language and `--time-limit`.

use crate::interface::Problem;
use crate::judge::process::DEFAULT_STOP;
use crate::judge::submission::languages::Language;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    /// When a case is stopped.
    pub stop: Duration,
    /// The value of `--time-limit`.
    pub asked: Option<Duration>,
    /// A program that is right on every case is still rejected past these.
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
}

impl Limits {
    pub fn new(
        problem: Option<&Problem>,
        language: Option<&Language>,
        asked: Option<Duration>,
    ) -> Self {
        let Some(language) = language else {
            let stop = asked.unwrap_or(DEFAULT_STOP);
            return Limits { stop, asked, time: None, megabytes: None };
        };
        let allowed = problem.map(|it| language.allowance.time(Duration::from_secs(it.seconds)));
        Limits {
            // A source may run past its limit, to show whether it is right but slow.
            stop: asked.map_or(DEFAULT_STOP, |limit| 2 * limit + Duration::from_secs(1)),
            asked,
            time: asked.or(allowed),
            megabytes: problem.map(|_| language.allowance.megabytes),
        }
    }
}
