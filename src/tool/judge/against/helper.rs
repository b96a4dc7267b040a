//! A reference or a generator. A fault of its own is an error of the call, and never a verdict.

use crate::failure::Failure;
use crate::files::text_of;
use crate::judge::messages::Renaming;
use crate::judge::process::{Ending, Run, Stops, MOST_MEGABYTES};
use crate::judge::report::excerpt::{compiler_excerpt, excerpt, indented, stderr_excerpt};
use crate::judge::run::limits::DEFAULT_STOP;
use crate::judge::run::parallel;
use crate::judge::submission::compile::{compile, Built, Refusal};
use crate::judge::submission::entry::SourceFile;
use crate::judge::submission::languages::Role;
use crate::judge::submission::program::Program;
use crate::system;
use crate::terminal::Progress;
use std::collections::hash_map::DefaultHasher;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::sync::Mutex;

/// For one generated input, and for one answer. The library reads no more than this either.
const MOST_MEBIBYTES: usize = 32;

pub struct Helper {
    role: Role,
    pub file: PathBuf,
    program: Program,
    /// One run at a time may take more than its share of the memory.
    large_run: Mutex<()>,
}

impl Helper {
    pub fn build(role: Role, source: &SourceFile, progress: &Progress) -> Result<Helper, Failure> {
        progress.show(&format!("building the {}", role.name()));
        let file = source.path.clone();
        match compile(source, role)? {
            Built::Program(program) => {
                Ok(Helper { role, file, program: *program, large_run: Mutex::default() })
            }
            Built::Refused(Refusal { messages, renaming, notes }) => {
                let title = format!("the {} {file:?} does not build:", role.name());
                let mut lines = vec![indented(&title, &compiler_excerpt(&messages, &renaming))];
                lines.extend(notes.iter().map(|note| format!("note: {note}")));
                Err(lines.join("\n").into())
            }
        }
    }

    pub fn run(&self, input: &str, arguments: &[String], stops: Stops) -> Result<Run, Failure> {
        let folder = self.program.folder.inner()?;
        let run = self.program.run(&folder, folder.as_stdin(input)?, arguments, stops)?;
        if run.ending == Ending::OutOfMemory && stops.workers > 1 {
            let _turn = self.large_run.lock();
            return self.run(input, arguments, Stops { workers: 1, ..stops });
        }
        Ok(run)
    }

    /// Fails unless the run ended well. `occasion` names its seed or its case.
    pub fn check_ending(&self, run: &Run, occasion: &str, input: &str) -> Result<(), Failure> {
        let what = match run.ending {
            Ending::Exited(status) if status.success() => return Ok(()),
            Ending::Exited(status) => format!("crashed ({})", system::describe(status)),
            Ending::TimedOut => format!("had to be stopped after {} s", DEFAULT_STOP.as_secs()),
            Ending::OutOfMemory => format!("had to be stopped at {MOST_MEGABYTES} MB"),
            Ending::Flooded => format!("printed more than the limit of {MOST_MEBIBYTES} MiB"),
        };
        Err(self.error(&format!("{what} on {occasion}"), run, input).into())
    }

    /// Says `what` it did, and shows its own message, below the `input` if there is any.
    pub fn error(&self, what: &str, run: &Run, input: &str) -> String {
        let input = excerpt(input.as_bytes(), &Renaming::default(), 12, 2);
        let stderr = stderr_excerpt(&run.stderr, &self.program.renaming());
        let mut parts = vec![format!("{self} {what}")];
        for (title, lines) in [("input:", input), ("standard error:", stderr)] {
            parts.extend((!lines.is_empty()).then(|| indented(title, &lines)));
        }
        let source = self.program.source.iter();
        let notes = source.filter_map(|source| source.file_left_behind(&run.stderr));
        parts.extend(notes.map(|note| format!("note: {note}")));
        parts.join("\n")
    }
}

impl Display for Helper {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the {} {:?}", self.role.name(), self.file)
    }
}

/// An error that ends with the next step, as a report does.
pub fn with_step(error: &str, step: &str) -> Failure {
    format!("{error}\nnext: {step}").into()
}

/// Stands for an input or an answer, which is too large to keep.
pub fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// As it would be read from a saved file, so it is the same on every system.
pub fn output_of(run: &Run) -> String {
    text_of(&run.stdout)
}

/// Neither `--time-limit` nor a language's allowance is for a helper.
pub fn stops() -> Stops<'static> {
    Stops { output_bytes: MOST_MEBIBYTES << 20, ..Stops::after(DEFAULT_STOP) }
}

/// For a run that has one beside it on each other core.
pub fn parallel_stops(is_needless: &dyn Fn() -> bool) -> Stops<'_> {
    Stops { workers: parallel::cores(), is_needless, ..stops() }
}

/// Works on all items in parallel. An error is that of the first item that has one.
pub fn each<'a, Item: Sync, Done: Send>(
    stage: &str,
    items: &'a [Item],
    progress: &Progress,
    work: impl Fn(&'a Item, Stops) -> Result<Done, Failure> + Sync,
) -> Result<Vec<Done>, Failure> {
    let work =
        |item: &'a Item, is_needless: &dyn Fn() -> bool| work(item, parallel_stops(is_needless));
    let mut done: Vec<Done> = Vec::new();
    let show = |count: usize| progress.show(&format!("{stage}: {count} of {}", items.len()));
    show(0);
    let failure = parallel::find_map(parallel::cores(), items.iter(), work, |result| {
        show(done.len() + 1);
        result.map(|one| done.push(one)).err()
    });
    failure.map_or(Ok(done), Err)
}
