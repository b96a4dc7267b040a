//! Runs cases on all cores, and finds the failure that one core would have found.

use super::program::{self, Ending, Run};
use crate::problem::{Case, Method};
use std::ffi::OsString;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// More JVMs than this at once would be slowed by memory, and time out unfairly.
const MOST_WORKERS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    WrongAnswer,
    RuntimeError(ExitStatus),
    TimeLimit,
    TooMuchOutput,
}

pub struct Failed {
    pub case: Box<dyn Case>,
    pub expected: u32,
    pub run: Run,
    pub fault: Fault,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub each: Duration,
    /// All runs are dropped at this time.
    pub deadline: Option<Instant>,
}

/// The slowest passing time, and the earliest case with a fault that `counts`, after its index.
pub type Findings = (Duration, Option<(usize, Failed)>);

pub fn first_failure(
    command: &[OsString],
    cases: impl Iterator<Item = Box<dyn Case>> + Send,
    limits: Limits,
    counts: impl Fn(&Fault) -> bool + Sync,
) -> Result<Findings, String> {
    let queue = Mutex::new(cases.enumerate());
    let next = || queue.lock().ok()?.next();
    let earliest = AtomicUsize::new(usize::MAX);
    // Cases before a failure run to their end, as they may fail too. Cases after it are dropped.
    let is_needless = |index: usize| {
        index >= earliest.load(SeqCst) || limits.deadline.is_some_and(|end| Instant::now() > end)
    };
    let work = || -> Result<Findings, String> {
        let mut slowest = Duration::ZERO;
        while let Some((index, case)) = next().filter(|(index, _)| !is_needless(*index)) {
            let expected = case.solve(Method::Tuned);
            let run = program::run(command, case.to_string(), limits.each, || is_needless(index));
            let run = run.map_err(|error| {
                earliest.store(0, SeqCst);
                error
            })?;
            match fault(&run, expected).filter(&counts) {
                None => slowest = slowest.max(run.time),
                Some(fault) => {
                    earliest.fetch_min(index, SeqCst);
                    return Ok((slowest, Some((index, Failed { case, expected, run, fault }))));
                }
            }
        }
        Ok((slowest, None))
    };

    let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        let mut findings: Findings = (Duration::ZERO, None);
        for worker in workers {
            let (slowest, failure) = worker.join().map_err(|_| "a bug in gridsim stopped it")??;
            let failures = findings.1.into_iter().chain(failure);
            findings = (findings.0.max(slowest), failures.min_by_key(|(index, _)| *index));
        }
        Ok(findings)
    })
}

fn fault(run: &Run, expected: u32) -> Option<Fault> {
    let mut tokens = run.stdout.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
    let is_right =
        tokens.next() == Some(expected.to_string().as_bytes()) && tokens.next().is_none();
    match run.ending {
        Ending::Dropped => None,
        Ending::TimedOut => Some(Fault::TimeLimit),
        Ending::Flooded => Some(Fault::TooMuchOutput),
        Ending::Exited(status) if !status.success() => Some(Fault::RuntimeError(status)),
        Ending::Exited(_) => (!is_right).then_some(Fault::WrongAnswer),
    }
}
