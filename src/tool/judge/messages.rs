//! What a compiler or a program has printed: what it says, and how a line of it is shown.

use crate::files::decoded;
use crate::terminal::escaped;
use std::path::{Path, MAIN_SEPARATOR};
use std::str;

const MOST_CHARACTERS_A_LINE: usize = 200;
const MOST_CHARACTERS_QUOTED: usize = 40;
const ERROR_WORDS: &str = "ERROR,Error,error,Exception,panicked,Assertion,terminate called";

pub fn names_an_error(text: &[u8]) -> bool {
    ERROR_WORDS.split(',').any(|word| contains(text, word))
}

pub fn contains(bytes: &[u8], word: &str) -> bool {
    bytes.windows(word.len()).any(|window| window == word.as_bytes())
}

/// Shows a line as if it came from the user's own file, and not from the judge's copy of it.
#[derive(Default)]
pub struct Renaming {
    /// The texts to look for, each with what stands in its place.
    replacements: Vec<[String; 2]>,
}

impl Renaming {
    pub fn new(folder: &Path, copy: &str, file: &Path) -> Renaming {
        let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Renaming { replacements: vec![[folder, String::new()], [copy.into(), name.into()]] }
    }

    /// The first that is not blank.
    pub fn first_line(&self, text: &[u8]) -> Option<String> {
        let mut lines = text.split(|&byte| byte == b'\n').map(|line| self.line(line));
        lines.find(|line| !line.trim().is_empty())
    }

    pub fn line(&self, line: &[u8]) -> String {
        let mut line = decoded(line).trim_end_matches(['\n', '\r']).to_string();
        for [ours, theirs] in &self.replacements {
            line = line.replace(ours, theirs);
        }
        escaped(&shortened(&line))
    }
}

/// A long line keeps its beginning and its end.
pub fn shortened(line: &str) -> String {
    let characters: Vec<char> = line.chars().collect();
    if characters.len() <= MOST_CHARACTERS_A_LINE {
        return line.into();
    }
    let half = MOST_CHARACTERS_A_LINE / 2;
    let (head, tail) = (&characters[..half], &characters[characters.len() - half..]);
    format!("{} ... {}", String::from_iter(head), String::from_iter(tail))
}

/// In quotes, and cut short.
pub fn quoted_start(text: &str) -> String {
    let start: String = text.chars().take(MOST_CHARACTERS_QUOTED).collect();
    let rest = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{rest}")
}

/// An output without the white space around it, if it is text.
pub fn unpadded(output: &[u8]) -> Option<&str> {
    Some(str::from_utf8(output).ok()?.trim_matches(|blank: char| blank.is_ascii_whitespace()))
}
