//! A solution that is ready to run.

use super::languages::{self, Draft, Language, Role, Trace};
use crate::failure::Failure;
use crate::files::decoded;
use crate::folder::Folder;
use crate::judge::messages::Renaming;
use crate::judge::process::{self, Launch, Run, Stops, Trouble};
use crate::system;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

pub struct Program {
    pub launch: Launch,
    /// Holds what was built, and an inner folder for each run.
    pub folder: Folder,
    pub source: Option<Source>,
}

pub struct Source {
    pub language: &'static Language,
    pub draft: Draft,
}

impl Source {
    pub fn renaming(&self, folder: &Folder) -> Renaming {
        Renaming::new(&folder.path, &self.draft.copy, &self.draft.file)
    }

    /// A note, if `messages` name a header or a module as missing that lies beside the source.
    pub fn file_left_behind(&self, messages: &[u8]) -> Option<String> {
        let Source { language, draft } = self;
        let messages = decoded(messages);
        let says_missing = |line: &&str| language.hints.missing.iter().any(|it| line.contains(it));
        let is_in_path = |next: char| next.is_alphanumeric() || "_-./".contains(next);
        let words =
            messages.lines().filter(says_missing).flat_map(|line| line.split(|it| !is_in_path(it)));
        let named =
            words.filter(|word| word.contains(char::is_alphanumeric) && draft.text.contains(word));
        let files = named.flat_map(|name| [format!("{name}.{}", language.endings[0]), name.into()]);
        let beside = |name: &String| draft.file.with_file_name(name);
        let name = files
            .filter(|name| *name != draft.copy)
            .find(|name| beside(name).exists() && beside(name) != draft.file)?;
        let rule = match draft.role {
            Role::Solution => "BOJ takes one file".into(),
            helper => format!("a {} in {} cannot use it", helper.name(), language.name),
        };
        Some(format!("{name:?} lies beside your source, but {rule}: paste it in"))
    }
}

impl Program {
    pub fn of_command(words: &[OsString]) -> Result<Program, String> {
        let launch = Launch { words: words.into(), unset: None };
        Ok(Program { launch, folder: Folder::new()?, source: None })
    }

    pub fn renaming(&self) -> Renaming {
        self.source.as_ref().map(|source| source.renaming(&self.folder)).unwrap_or_default()
    }

    /// The trace of a crash in what it has printed to one stream.
    pub fn trace_in(&self, printed: &[u8]) -> Option<Trace> {
        let Source { language, draft } = self.source.as_ref()?;
        (language.trace)(&String::from_utf8_lossy(printed), draft)
    }

    /// A program that was built from a source has `folder` to itself.
    pub fn run(
        &self,
        folder: &Folder,
        stdin: File,
        arguments: &[String],
        stops: Stops,
    ) -> Result<Run, Failure> {
        if self.source.is_some() {
            system::link_stdin(&folder.path);
        }
        let mut command = self.launch.command(folder);
        command.args(arguments).envs(self.source.iter().flat_map(|it| &it.draft.variables));
        let run = process::run(command, folder, stdin.into(), stops);
        run.map_err(|trouble| match trouble {
            Trouble::CannotStart(error) => self.cannot_start(&error),
            Trouble::Other(failure) => failure,
        })
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let path = Path::new(&self.launch.words[0]);
        if self.source.is_some() && path.starts_with(&self.folder.path) {
            let what = "does not let a program run, as when it is mounted noexec";
            return Failure::Error(self.folder.fault(what, error));
        }
        let hint = if languages::of_file(path).is_some() {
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
