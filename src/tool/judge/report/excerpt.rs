//! Someone else's text, made short, readable and safe to echo.

use crate::files::decoded;
use crate::terminal::escaped;
use std::collections::HashSet;
use std::path::{Path, MAIN_SEPARATOR};

const MOST_CHARACTERS_A_LINE: usize = 200;
const ERROR_WORDS: &str = "ERROR,Error,error,Exception,panicked,Assertion,terminate called";

/// At most `first` lines of the start and `last` lines of the end, with repeated lines folded.
pub fn excerpt(bytes: &[u8], echo: &Echo, first: usize, last: usize) -> Vec<String> {
    let length = bytes.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |at| at + 1);
    let lines: Vec<&[u8]> = bytes[..length].split_inclusive(|&byte| byte == b'\n').collect();
    // Each line that is shown, and how many repeats of earlier lines follow it.
    let mut folded: Vec<(&[u8], usize)> = Vec::new();
    let mut seen: HashSet<&[u8]> = HashSet::new();
    for &line in &lines {
        let is_repeat = !seen.insert(line);
        match folded.last_mut() {
            Some((_, repeats)) if is_repeat && lines.len() > first + last => *repeats += 1,
            _ => folded.push((line, 0)),
        }
    }
    // Debugging output may push the one line that names the error into the middle.
    let cause = folded.iter().position(|(line, _)| names_an_error(line));
    let mut shown: Vec<String> = Vec::new();
    for (nth, &(line, repeats)) in folded.iter().enumerate() {
        if nth < first || nth + last >= folded.len() || Some(nth) == cause {
            shown.push(echo.line(line));
            shown.extend((repeats > 0).then(|| format!("... ({repeats} repeated)")));
        } else if shown.last().is_some_and(|line| line != "...") {
            shown.push("...".into());
        }
    }
    shown
}

pub fn names_an_error(text: &[u8]) -> bool {
    ERROR_WORDS.split(',').any(|word| contains(text, word))
}

pub fn contains(bytes: &[u8], word: &str) -> bool {
    bytes.windows(word.len()).any(|window| window == word.as_bytes())
}

/// Shows a line as if it came from the user's own file, and not from the judge's copy of it.
#[derive(Default)]
pub struct Echo {
    /// The texts to look for, each with what stands in its place.
    replacements: Vec<[String; 2]>,
}

impl Echo {
    pub fn renaming(folder: &Path, copy: &str, file: &Path) -> Echo {
        let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Echo { replacements: vec![[folder, String::new()], [copy.into(), name.into()]] }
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
