//! A solution that is ready to run.

use super::excerpt::Echo;
use super::language::Language;
use super::process::{Launch, Run, Stops, Trouble};
use crate::failure::Failure;
use crate::folder::{unique, Folder};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub struct Program {
    pub launch: Launch,
    /// Holds the inputs. A program that was built from a source also runs in it.
    pub folder: Folder,
    pub source: Option<Source>,
}

pub struct Source {
    pub language: &'static Language,
    /// The user's file.
    pub file: PathBuf,
    /// The name of the copy that is built.
    pub copy: String,
    /// What BOJ refuses in it.
    pub refused: Vec<&'static str>,
}

impl Source {
    pub fn echo(&self, folder: &Folder) -> Echo {
        Echo::renaming(&folder.path, &self.copy, &self.file)
    }
}

impl Program {
    pub fn of_command(words: &[OsString]) -> Result<Program, String> {
        let launch = Launch { words: words.into(), home: None };
        Ok(Program { launch, folder: Folder::new()?, source: None })
    }

    pub fn echo(&self) -> Echo {
        self.source.as_ref().map(|source| source.echo(&self.folder)).unwrap_or_default()
    }

    /// The input is a real file, as fast-input templates ask for its size or map it.
    pub fn run(&self, input: &str, stops: Stops) -> Result<Run, Failure> {
        let file = self.folder.write(&unique(), input)?;
        let stdin = File::open(&file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
        let run = self.run_on(stdin, stops);
        let _ = fs::remove_file(file);
        run
    }

    pub fn run_on(&self, stdin: File, stops: Stops) -> Result<Run, Failure> {
        self.launch.run(stdin.into(), stops).map_err(|trouble| match trouble {
            Trouble::CannotStart(error) => self.cannot_start(&error),
            Trouble::Other(message) => Failure::Error(message),
        })
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let path = Path::new(&self.launch.words[0]);
        if self.source.is_some() && path.starts_with(&self.folder.path) {
            let what = "does not let a program run, as when it is mounted noexec";
            return Failure::Error(self.folder.fault(what, error));
        }
        let hint = if Language::of(path).is_some() {
            "; for a source file, leave out `--`: gridsim judge ID SOURCE"
        } else if !path.is_file() {
            ""
        } else if error.kind() == ErrorKind::NotFound && path.components().count() == 1 {
            "; write ./ before a program in this folder, or its interpreter before a script"
        } else {
            "; a script needs its interpreter before it, and a source file must be built"
        };
        Failure::WrongCall(format!("cannot start {path:?}: {error}{hint}"))
    }
}
