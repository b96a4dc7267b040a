//! What `-o` writes, and what it must not write over.

use crate::failure::Failure;
use crate::judge::{read_source, Language};
use gridsim::run::print;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// Sources and programs, beyond the languages that the judge builds.
const OTHER_ENDINGS: &str = "h hpp cs kt kts go rb swift ts mjs php pl lua hs scala d dart pas ml \
                             zig nim r jl vb fs sh ps1 bat cmd exe dll jar class pyc pyw ipynb";
/// How a script, and a program for Linux, Windows, macOS or Java, begins.
const SIGNATURES: [&[u8]; 5] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

pub fn save(file: &OsStr, text: &str) -> Result<(), String> {
    if file == "-" {
        return print(text);
    }
    fs::write(file, text).map_err(|error| format!("cannot write {file:?}: {error}"))
}

/// Refuses a source file, a program, and any file that the command names.
pub fn spare_programs(file: &Path, command: &[OsString]) -> Result<(), Failure> {
    let Some(real) = existing(file) else {
        return Ok(());
    };
    let is_named = command.iter().flat_map(fs::canonicalize).any(|other| other == real);
    let is_signed = SIGNATURES.iter().any(|signature| begins_with(&real, signature));
    refuse(file, is_named || is_signed || is_source(file) || is_source(&real))
}

/// Refuses the file that is being bundled: by its text, whatever link leads to it, or by its name.
pub fn spare_own_source(file: &Path, id: &OsStr, source: &str) -> Result<(), Failure> {
    let Some(real) = existing(file) else {
        return Ok(());
    };
    let has_text = read_source(&real).is_ok_and(|text| text.lines().eq(source.lines()));
    refuse(file, has_text || real.ends_with(format!("bin/boj{}.rs", id.to_string_lossy())))
}

/// The file that a path leads to, if there is one to lose.
fn existing(file: &Path) -> Option<PathBuf> {
    fs::canonicalize(file).ok().filter(|real| real.is_file())
}

fn is_source(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default();
    Language::of(file).is_some()
        || OTHER_ENDINGS.split(' ').any(|other| ending.eq_ignore_ascii_case(other))
}

fn begins_with(file: &Path, signature: &[u8]) -> bool {
    let mut start = signature.to_vec();
    File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == signature
}

fn refuse(file: &Path, is_precious: bool) -> Result<(), Failure> {
    let message =
        format!("-o would overwrite {file:?}, a source file or a program: name another file");
    if is_precious {
        Err(Failure::WrongCall(message))
    } else {
        Ok(())
    }
}
