//! The examples in the docs, so that a test runs what a reader would copy.

use super::copies::read;
use super::support::in_project;

/// A page of the docs, from this heading on.
pub fn below(heading: &str, page: &str) -> String {
    read(&in_project(""), page).split_once(heading).unwrap().1.into()
}

/// The rest of the first block of code that begins with `opening`.
pub fn code_block<'a>(text: &'a str, opening: &str) -> &'a str {
    let (_, rest) = text.split_once(opening).unwrap();
    rest.split_once("```").unwrap().0
}
