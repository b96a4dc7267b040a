//! A reference, a generator or a checker. A fault of its own is an error, and never a verdict.

mod errors;
mod stops;

use super::parallel;
use super::process::{Ending, Run};
use super::submission::compile::{compile, Built};
use super::submission::entry::SourceFile;
use super::submission::languages::{Role, Trace};
use super::submission::program::Program;
use crate::failure::Failure;
use crate::terminal::Progress;
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::sync::Mutex;

pub struct Helper {
    /// Such as `the reference "slow.py"`.
    title: String,
    pub file: PathBuf,
    pub program: Program,
    /// One run at a time may take more than its share of the memory.
    large_run: Mutex<()>,
}

/// What a run works on.
#[derive(Clone, Copy, Default)]
pub struct Given<'a> {
    pub stdin: &'a str,
    pub arguments: &'a [String],
    /// Each is saved in the folder of the run, and its name is a further argument.
    pub files: &'a [NamedText<'a>],
}

pub struct NamedText<'a> {
    pub name: &'static str,
    pub text: &'a str,
}

impl Helper {
    pub fn build(role: Role, source: &SourceFile, progress: &Progress) -> Result<Helper, Failure> {
        progress.show(&format!("building the {}", role.name()));
        let file = source.path.clone();
        let title = format!("the {} {file:?}", role.name());
        match compile(source, role)? {
            Built::Program(program) => {
                Ok(Helper { title, file, program: *program, large_run: Mutex::default() })
            }
            Built::Refused(refusal) => Err(errors::does_not_build(&title, &refusal).into()),
        }
    }

    /// Other runs may go on beside it. It ends early once it `is_needless`.
    pub fn run(&self, given: Given, is_needless: &dyn Fn() -> bool) -> Result<Run, Failure> {
        let workers = parallel::cores();
        let run = self.run_among(workers, given, is_needless)?;
        if run.ending == Ending::OutOfMemory && workers > 1 {
            let _turn = self.large_run.lock();
            return self.run_among(1, given, is_needless);
        }
        Ok(run)
    }

    fn run_among(
        &self,
        workers: usize,
        given: Given,
        is_needless: &dyn Fn() -> bool,
    ) -> Result<Run, Failure> {
        let folder = self.program.folder.inner()?;
        let mut arguments = given.arguments.to_vec();
        for &NamedText { name, text } in given.files {
            folder.write(name, text)?;
            arguments.push(name.into());
        }
        let stops = stops::among(workers, is_needless);
        self.program.run(&folder, folder.as_stdin(given.stdin)?, &arguments, stops)
    }

    /// A `catch` may print a trace to either stream.
    pub fn trace(&self, run: &Run) -> Option<Trace> {
        self.program.trace_in(&run.stderr).or_else(|| self.program.trace_in(&run.stdout))
    }

    /// How it crashed or was stopped, in words. `None` for a run that ended well.
    pub fn bad_ending(&self, run: &Run) -> Option<String> {
        errors::bad_ending(run, self.trace(run).is_some())
    }

    /// Fails unless the run ended well. `occasion` names its seed or its case.
    pub fn check_ending(&self, run: &Run, occasion: &str, input: &str) -> Result<(), String> {
        match self.bad_ending(run) {
            Some(what) => Err(self.error(&format!("{what} on {occasion}"), run, input)),
            None => Ok(()),
        }
    }

    /// For a run that missed a file which lies beside the source.
    pub fn note_on(&self, run: &Run) -> Option<String> {
        errors::note_on(run, &self.program)
    }

    /// Says `what` it did, and shows its own message, below the `input` if there is any.
    pub fn error(&self, what: &str, run: &Run, input: &str) -> String {
        errors::with_evidence(format!("{self} {what}"), &self.program, run, input)
    }
}

impl Display for Helper {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.title)
    }
}
