//! What is handed in: a command, one source, or several.

use super::languages::{self, Language, LANGUAGES, RUST};
use crate::failure::Failure;
use crate::paths::{entries, is_source, name_of};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

const COMMAND_FORM: &str = "`--` and then the command that runs your program";

pub enum Entry {
    One(Submission),
    Several(Batch),
}

pub enum Submission {
    Command(Vec<OsString>),
    Source(SourceFile),
}

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub language: &'static Language,
    /// What to build in place of the file's own text.
    pub text: Option<String>,
}

#[derive(Default)]
pub struct Batch {
    pub files: Vec<SourceFile>,
    /// What lies in the folders, and is not judged.
    pub subfolders: Vec<PathBuf>,
    pub other_sources: Vec<PathBuf>,
}

impl Entry {
    /// `chosen` is the value of `--as`.
    pub fn new(
        operands: &[OsString],
        command: &[OsString],
        chosen: Option<&'static Language>,
    ) -> Result<Self, Failure> {
        let entry = match (operands, command.first()) {
            ([], None) => Err(format!("expected a source file, or {COMMAND_FORM}")),
            ([], Some(_)) if chosen.is_some() => Err("--as is for a source, not a command".into()),
            ([], Some(_)) => Ok(Entry::One(Submission::Command(command.to_vec()))),
            ([extra, ..], Some(_)) => Err(format!("unexpected argument {extra:?} before `--`")),
            ([only], None) if Path::new(only).is_file() => {
                source(only.as_ref(), chosen).map(Submission::Source).map(Entry::One)
            }
            (several, None) => Batch::of(several, chosen).map(Entry::Several),
        };
        entry.map_err(Failure::WrongCall)
    }
}

impl Submission {
    /// The Rust that `bundle` has found for an ID.
    pub fn of_solution(path: PathBuf, text: String) -> Self {
        Submission::Source(SourceFile { path, language: &RUST, text: Some(text) })
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Submission::Command(_) => None,
            Submission::Source(file) => Some(file.language),
        }
    }
}

impl Batch {
    fn of(operands: &[OsString], chosen: Option<&'static Language>) -> Result<Batch, String> {
        let mut batch = Batch::default();
        for path in operands.iter().map(Path::new) {
            let count_before = batch.files.len();
            if path.is_dir() {
                batch.add_folder(path, chosen)?;
            } else if let Some(matches) = matching(path)? {
                batch.files.extend(matches.iter().flat_map(|file| source(file, chosen)));
            } else {
                batch.files.push(source(path, chosen)?);
            }
            if batch.files.len() == count_before {
                let lines =
                    [vec![format!("found no source file in {path:?}")], batch.passed_over()];
                return Err(lines.concat().join("\n"));
            }
        }
        Ok(batch)
    }

    /// With `--as`, it takes the files that have that language's endings.
    fn add_folder(
        &mut self,
        folder: &Path,
        chosen: Option<&'static Language>,
    ) -> Result<(), String> {
        for path in entries(folder)? {
            let language = match chosen {
                Some(chosen) => chosen.has_ending_of(&path).then_some(chosen),
                None => languages::of_file(&path),
            };
            match language {
                _ if path.is_dir() => self.subfolders.push(path),
                Some(language) => self.files.push(SourceFile { path, language, text: None }),
                // A source that is not judged is named, and other files are not.
                None if is_source(&path) => self.other_sources.push(path),
                None => {}
            }
        }
        Ok(())
    }

    pub fn passed_over(&self) -> Vec<String> {
        let line = |what: &str, paths: &[PathBuf]| {
            let names: Vec<String> = paths.iter().map(|path| format!("{path:?}")).collect();
            (!names.is_empty()).then(|| format!("not judged, {what}: {}", names.join(", ")))
        };
        let subfolders = line("as subfolders are not opened", &self.subfolders);
        subfolders
            .into_iter()
            .chain(line("as they are in other languages", &self.other_sources))
            .collect()
    }
}

impl SourceFile {
    /// The value of a flag, whose language only its ending can tell.
    pub fn of_flag(flag: &str, file: &Path) -> Result<SourceFile, Failure> {
        let source = match languages::of_file(file) {
            None => Err(unknown_ending(file)),
            language => source(file, language),
        };
        source.map_err(|cause| Failure::WrongCall(format!("{flag}: {cause}")))
    }
}

fn source(file: &Path, chosen: Option<&'static Language>) -> Result<SourceFile, String> {
    let Some(language) = chosen.or(languages::of_file(file)) else {
        return Err(format!("{}: expected {COMMAND_FORM}, or --as", unknown_ending(file)));
    };
    fs::metadata(file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    Ok(SourceFile { path: file.into(), language, text: None })
}

fn unknown_ending(file: &Path) -> String {
    let mut endings: Vec<&str> = LANGUAGES.iter().map(|language| language.endings[0]).collect();
    endings.dedup();
    format!("{file:?} ends in none of .{}", endings.join(" ."))
}

/// The files that match a name with a `*`, which Windows shells leave to us.
fn matching(path: &Path) -> Result<Option<Vec<PathBuf>>, String> {
    let pattern = name_of(path);
    let Some((start, end)) = pattern.split_once('*').filter(|_| !path.exists()) else {
        return Ok(None);
    };
    let mut files = entries(path.parent().unwrap_or(path))?;
    files.retain(|file| {
        file.is_file() && name_of(file).starts_with(start) && name_of(file).ends_with(end)
    });
    Ok(Some(files))
}
