//! The text that has arrived, as a person would see it, and the line of each place in it.

use super::encoding::as_seen;
use std::ops::Range;

/// Line ends are counted a block at a time. A block is so small that its count fits a `u8`.
const BLOCK_BYTES: usize = 128;

pub struct Text {
    string: String,
    /// Whether any bytes were not UTF-8.
    is_damaged: bool,
    /// The line on which each block starts, so that no error has to count from the top.
    block_lines: Vec<usize>,
}

impl Text {
    pub fn new() -> Self {
        Text { string: String::new(), is_damaged: false, block_lines: vec![1] }
    }

    #[inline]
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// `None` at the end of the text, and for bytes that were not UTF-8, which all look alike.
    #[inline(always)]
    pub fn readable(&self, part: Range<usize>) -> Option<&str> {
        if part.start >= self.string.len() {
            return None;
        }
        let part = self.string.get(part)?;
        if self.is_damaged && part.contains(char::REPLACEMENT_CHARACTER) {
            return None;
        }
        Some(part)
    }

    /// Counted from 1.
    pub fn line_of(&self, at: usize) -> usize {
        let block = at / BLOCK_BYTES;
        self.block_lines[block] + line_ends(&self.string.as_bytes()[block * BLOCK_BYTES..at])
    }

    /// The bytes must not end inside a character.
    pub fn add(&mut self, bytes: &[u8]) {
        match std::str::from_utf8(bytes) {
            Ok(plain) if plain.is_ascii() => self.string.push_str(plain),
            _ => String::from_utf8_lossy(bytes).chars().for_each(|it| self.add_character(it)),
        }
        self.count_lines();
    }

    fn add_character(&mut self, character: char) {
        self.is_damaged |= character == char::REPLACEMENT_CHARACTER;
        self.string.extend(as_seen(character));
    }

    /// Notes the line of each block that the text has newly reached.
    fn count_lines(&mut self) {
        let latest = self.block_lines.len() - 1;
        let mut line = self.block_lines[latest];
        for block in self.string.as_bytes()[latest * BLOCK_BYTES..].chunks_exact(BLOCK_BYTES) {
            line += line_ends(block);
            self.block_lines.push(line);
        }
    }
}

/// For at most a block. A sum of bytes compiles to a few vector instructions.
fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>().into()
}
