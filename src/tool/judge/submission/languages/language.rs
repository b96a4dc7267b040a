//! What the judge must know of a language, with BOJ's flags and allowances.

use super::tip::Tip;
use crate::interface::MEGABYTES;
use crate::paths::has_ending;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Language {
    /// The value of `--as`.
    pub key: &'static str,
    pub name: &'static str,
    /// The first is the one that the copy of the source gets.
    pub endings: &'static [&'static str],
    pub tool: Tool,
    /// Turns the source, as a learner saved it, into what is built. An error is a compile error.
    pub prepare: fn(&mut Draft) -> Result<(), String>,
    pub build: Build,
    pub run: Template,
    /// The user's variables that would change how it builds or runs.
    pub unset: &'static [&'static str],
    pub allowance: Allowance,
    /// Looks for the trace of a crash in what a helper has printed to one stream.
    pub trace: fn(&str, &Draft) -> Option<Trace>,
    pub hints: Hints,
}

/// No exit status tells these apart: after either, it may be that of a rejection, or even 0.
#[derive(Clone, Copy)]
pub enum Trace {
    /// One in the helper's own code has failed.
    Assertion,
    Crash,
}

impl Trace {
    /// The words of an assertion are also those of a crash, so they come first.
    pub fn of(is_assertion: bool, is_crash: bool) -> Option<Trace> {
        is_assertion.then_some(Trace::Assertion).or(is_crash.then_some(Trace::Crash))
    }
}

/// A command, in groups of words. `TOOL`, `RUNTIME`, `OPTIONS`, `FILE`, its whole `PATH`,
/// `PROGRAM`, `CLASS` and `STACK_KB` stand for what was found, prepared and built. A run starts one
/// folder below the build.
pub type Template = &'static [&'static str];

pub enum Build {
    Command(Template),
    /// BOJ has an old version of the language. A source that needs a newer one gets the note.
    TwoVersions {
        as_on_boj: Template,
        newest: Template,
        note: &'static str,
    },
    /// A helper never goes to BOJ, so if the usual standard refuses it, it gets a newer one.
    NewerForHelpers {
        usual: Template,
        newer: Template,
    },
    /// As `bundle` checks a single file.
    Rustc,
}

/// The compiler or the interpreter.
pub struct Tool {
    /// The names that it may have.
    pub names: &'static [&'static str],
    /// Arguments with which it succeeds if it works.
    pub check: &'static [&'static str],
    /// Finds the program that runs a solution in all that the check printed.
    pub runtime: fn(&str) -> Option<PathBuf>,
    pub install: &'static str,
}

pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u64,
    pub megabytes: u64,
}

impl Allowance {
    pub const AS_STATED: Allowance =
        Allowance { time_factor: 1, extra_seconds: 0, megabytes: MEGABYTES };

    pub fn time(&self, stated: Duration) -> Duration {
        self.time_factor * stated + Duration::from_secs(self.extra_seconds)
    }
}

pub struct Hints {
    /// Makes a note from the messages of a compile error.
    pub on_compile_error: fn(&[u8]) -> Option<String>,
    pub on_slowness: Option<&'static str>,
    /// The words of a message that names a header, a module or a class as missing.
    pub missing: &'static [&'static str],
    /// A language that a source which does not build may really be in.
    pub mistaken_for: Option<Lookalike>,
    /// What a clue may add, for each pitfall that the language has.
    pub tips: &'static [Tip],
}

impl Hints {
    pub const NONE: Hints = Hints {
        on_compile_error: |_| None,
        on_slowness: None,
        missing: &[],
        mistaken_for: None,
        tips: &[],
    };
}

impl Language {
    pub fn has_ending_of(&self, file: &Path) -> bool {
        self.endings.iter().any(|ending| has_ending(file, ending))
    }
}

pub struct Lookalike {
    pub language: &'static Language,
    /// A source that holds one of these is in that language.
    pub signs: &'static [&'static str],
}

/// What a source is for. Only a solution goes to BOJ, so only that must be one file.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Reference,
    Generator,
    Checker,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Role::Solution => "solution",
            Role::Reference => "reference",
            Role::Generator => "generator",
            Role::Checker => "checker",
        }
    }

    /// Optimising more than doubles the build of a generator or a checker on testlib.
    pub fn is_worth_optimising(self) -> bool {
        matches!(self, Role::Solution | Role::Reference)
    }
}

/// A source on its way to the build folder.
pub struct Draft {
    /// The user's file.
    pub file: PathBuf,
    pub role: Role,
    pub text: String,
    /// The name that it is built under.
    pub copy: String,
    /// For Java, the class to run.
    pub class: String,
    /// The words that its role adds to a command.
    pub options: Vec<OsString>,
    /// What its role sets for each run, by name.
    pub variables: BTreeMap<&'static str, &'static str>,
    /// Files of the judge's own that go beside it.
    pub companions: Vec<Companion>,
    /// What BOJ refuses in it.
    pub refused: Vec<&'static str>,
    pub notes: Vec<String>,
}

pub struct Companion {
    pub name: &'static str,
    pub text: String,
}

impl Draft {
    pub fn new(file: &Path, role: Role, text: String, language: &Language) -> Self {
        Draft {
            file: file.into(),
            role,
            text,
            copy: format!("Main.{}", language.endings[0]),
            class: String::new(),
            options: Vec::new(),
            variables: BTreeMap::new(),
            companions: Vec::new(),
            refused: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Where the user's file lies, as a path that holds from any folder.
    pub fn home(&self) -> PathBuf {
        let mut home = env::current_dir().unwrap_or_default().join(&self.file);
        home.pop();
        home
    }
}

/// Picks words for this system.
pub const fn unix_or_windows<T: Copy>(unix: T, windows: T) -> T {
    if cfg!(windows) {
        windows
    } else {
        unix
    }
}
