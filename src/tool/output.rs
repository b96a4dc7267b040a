//! Where `-o` writes, and what it must not write over.

use crate::checkout::Checkout;
use crate::failure::Failure;
use crate::files::{self, has_ending, is_same, is_source};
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

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// It may replace a Rust file, as `-o Main.rs` does each time.
    SingleFile,
    FailingInput,
}

impl Output {
    /// Refuses the command's `own` files, this crate's code, a program and a source.
    pub fn new(name: &OsStr, content: Content, own: &[&Path]) -> Result<Output, Failure> {
        if name == "-" {
            return Ok(Output::Screen);
        }
        let file = Path::new(name);
        if own.iter().any(|own| own.is_file() && is_same(own, file)) || is_precious(file, content) {
            return Err(refusal(file));
        }
        Ok(Output::File(file.into()))
    }

    pub fn write(&self, text: &str) -> Result<(), String> {
        match self {
            Output::Screen => print(text),
            Output::File(file) => files::save(file, text),
        }
    }
}

pub fn refusal(file: &Path) -> Failure {
    let what = "a source file or a program";
    Failure::WrongCall(format!("-o would overwrite {file:?}, {what}: name another file"))
}

fn is_precious(file: &Path, content: Content) -> bool {
    let Some(real) = fs::canonicalize(file).ok().filter(|real| real.is_file()) else {
        return false;
    };
    let is_code = |name: &Path| is_source(name) || ENDINGS.iter().any(|it| has_ending(name, it));
    if content == Content::SingleFile && has_ending(&real, "rs") {
        return is_part_of_crate(&real);
    }
    is_code(file) || is_code(&real) || SIGNATURES.iter().any(|it| begins_with(&real, it))
}

/// `Main.rs` is what `bundle` left there before, when it was called from inside `src`.
fn is_part_of_crate(real: &Path) -> bool {
    let is_single_file = || files::read_text(real).is_ok_and(|it| it.contains("pub mod gridsim {"));
    Checkout::around(real).is_some_and(|checkout| real.starts_with(checkout.sources()))
        && !(real.ends_with("Main.rs") && is_single_file())
}

fn begins_with(file: &Path, signature: &[u8]) -> bool {
    let mut start = signature.to_vec();
    File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == signature
}
