//! Where `-o` writes. Each command replaces only the kind of file that it writes itself.

use crate::failure::Failure;
use crate::files::{self, is_descriptor, is_same};
use gridsim::run::print;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

pub enum Output {
    Screen,
    File(PathBuf),
}

/// The files that a command may replace.
pub struct Replaceable<'a> {
    pub words: &'static str,
    /// It is given the real file, behind any link.
    pub test: &'a dyn Fn(&Path) -> bool,
}

impl Output {
    /// The user's `program` is never replaced, whatever its files are named.
    pub fn new(name: &OsStr, kind: Replaceable, program: &[&Path]) -> Result<Output, Failure> {
        let (file, stdout) = (Path::new(name), Path::new("/dev/stdout"));
        if name == "-" || file == stdout || is_same(file, stdout) {
            return Ok(Output::Screen);
        }
        let old = fs::canonicalize(file).ok().filter(|real| real.is_file() && !is_descriptor(file));
        let cause = match old {
            Some(_) if program.iter().any(|own| is_same(own, file)) => "your program".into(),
            Some(real) if !(kind.test)(&real) => format!("not {}", kind.words),
            _ => return Ok(Output::File(file.into())),
        };
        let step = "name another file, or move that one away";
        Err(Failure::WrongCall(format!("-o would overwrite {file:?}, which is {cause}: {step}")))
    }

    pub fn write(&self, text: &str) -> Result<(), String> {
        match self {
            Output::Screen => print(text),
            Output::File(file) => files::save(file, text),
        }
    }
}
