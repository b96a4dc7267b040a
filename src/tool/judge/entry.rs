//! What is handed in: a command, one source, or several.

use super::language::{Language, LANGUAGES};
use crate::failure::Failure;
use crate::files::entries;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

pub enum Entry {
    One(Submission),
    Several(Vec<SourceFile>),
}

pub enum Submission {
    Command(Vec<OsString>),
    Source(SourceFile),
}

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub language: &'static Language,
}

impl Submission {
    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Submission::Command(_) => None,
            Submission::Source(file) => Some(file.language),
        }
    }
}

impl Entry {
    pub fn new(operands: &[OsString], command: &[OsString]) -> Result<Self, Failure> {
        let entry = match (operands, command.first()) {
            ([], None) => Err(format!("expected a source file, or {COMMAND_FORM}")),
            ([], Some(_)) => Ok(Entry::One(Submission::Command(command.to_vec()))),
            ([extra, ..], Some(_)) => Err(format!("unexpected argument {extra:?} before `--`")),
            ([only], None) if Path::new(only).is_file() => {
                source(only.into()).map(Submission::Source).map(Entry::One)
            }
            (several, None) => {
                let lists: Result<Vec<_>, String> =
                    several.iter().map(Path::new).map(sources).collect();
                lists.map(|lists| Entry::Several(lists.concat()))
            }
        };
        entry.map_err(Failure::WrongCall)
    }
}

const COMMAND_FORM: &str = "`--` and then the command that runs your program";

fn source(file: PathBuf) -> Result<SourceFile, String> {
    let Some(language) = Language::of(&file) else {
        let endings: Vec<&str> = LANGUAGES.iter().map(|language| language.endings[0]).collect();
        return Err(format!(
            "{file:?} ends in none of .{}: expected {COMMAND_FORM}",
            endings.join(" .")
        ));
    };
    fs::metadata(&file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    Ok(SourceFile { path: file, language })
}

/// A file, a folder's sources, or those that match a `*`, which Windows shells leave to us.
fn sources(path: &Path) -> Result<Vec<SourceFile>, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (folder, (start, end)) = match name.split_once('*') {
        _ if path.is_dir() => (path, ("", "")),
        Some(pattern) if !path.exists() => (path.parent().unwrap_or(path), pattern),
        _ => return Ok(vec![source(path.into())?]),
    };
    let mut files = entries(folder)?;
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        file.is_file() && name.starts_with(start) && name.ends_with(end)
    });
    let found: Vec<SourceFile> = files.into_iter().flat_map(source).collect();
    Some(found).filter(|found| !found.is_empty()).ok_or(format!("found no source file in {path:?}"))
}
