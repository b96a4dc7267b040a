//! Where `-o` writes, and what it must not write over.

use crate::checkout::Checkout;
use crate::failure::Failure;
use crate::files::{self, is_same};
use crate::paths::{has_ending, is_source};
use gridsim::run::print;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// The endings of headers and programs.
const ENDINGS: [&str; 9] = ["h", "hpp", "bat", "cmd", "exe", "dll", "jar", "class", "pyc"];
/// How a script, and a program for Linux, Windows, macOS or Java, begins.
const SIGNATURES: [&[u8]; 5] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

pub enum Output {
    Screen,
    File(PathBuf),
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// It may replace a Rust file, as `-o Main.rs` does each time. A file that holds just this
    /// solution is spared, as it may be the user's only copy.
    SingleFile {
        solution: Option<&'a str>,
    },
    FailingInput,
}

impl Output {
    /// Refuses the command's `own` files, a part of this crate, a program and a source.
    pub fn new(name: &OsStr, content: Content, own: &[&Path]) -> Result<Output, Failure> {
        let (file, stdout) = (Path::new(name), Path::new("/dev/stdout"));
        if name == "-" || file == stdout || is_same(file, stdout) {
            return Ok(Output::Screen);
        }
        let Some(real) = fs::canonicalize(file).ok().filter(|real| real.is_file()) else {
            return Ok(Output::File(file.into()));
        };
        let what = if is_part_of_crate(&real, content) {
            "a part of this crate"
        } else if own.iter().any(|own| own.is_file() && is_same(own, file))
            || is_code(file, &real, content)
        {
            "a source file or a program"
        } else {
            return Ok(Output::File(file.into()));
        };
        Err(Failure::WrongCall(format!("-o would overwrite {file:?}, {what}: name another file")))
    }

    pub fn write(&self, text: &str) -> Result<(), String> {
        match self {
            Output::Screen => print(text),
            Output::File(file) => files::save(file, text),
        }
    }
}

fn is_part_of_crate(real: &Path, content: Content) -> bool {
    let Some(checkout) = Checkout::around(real) else { return false };
    let is_an_earlier_output = match content {
        // `bundle` left it there, when it was called from inside `src`.
        Content::SingleFile { .. } => {
            real.ends_with("Main.rs") && text_of(real).contains("pub mod gridsim {")
        }
        Content::FailingInput => {
            real.starts_with(checkout.root.join("inputs")) && has_ending(real, "in")
        }
    };
    checkout.owns(real) && !is_an_earlier_output
}

fn is_code(file: &Path, real: &Path, content: Content) -> bool {
    if let (Content::SingleFile { solution }, true) = (content, has_ending(real, "rs")) {
        return solution == Some(&text_of(real));
    }
    let tells = |name: &Path| is_source(name) || ENDINGS.iter().any(|it| has_ending(name, it));
    tells(file) || tells(real) || SIGNATURES.iter().any(|it| begins_with(real, it))
}

fn text_of(file: &Path) -> String {
    files::read_text(file).unwrap_or_default()
}

fn begins_with(file: &Path, signature: &[u8]) -> bool {
    let mut start = signature.to_vec();
    File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == signature
}
