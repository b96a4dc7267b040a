//! The entries of BOJ's language menu. Each file holds all that knows one language.

mod c;
mod java;
mod javascript;
mod language;
mod python;
mod rust;
mod tip;

pub use java::JAVA;
pub use language::{Build, Draft, Language, Role, Template, Trace};
pub use python::PYTHON;
pub use rust::RUST;
pub use tip::Tip;

use std::path::Path;

/// Of several with one ending, the first is the default.
pub static LANGUAGES: [&Language; 9] = [
    &c::C,
    &c::CPP17,
    &c::CPP14,
    &c::CPP20,
    &JAVA,
    &PYTHON,
    &python::PYPY,
    &javascript::JAVASCRIPT,
    &RUST,
];

pub fn of_file(file: &Path) -> Option<&'static Language> {
    LANGUAGES.into_iter().find(|language| language.has_ending_of(file))
}
