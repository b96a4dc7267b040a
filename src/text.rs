//! Bytes to text: each byte once, as it arrives.

use super::encoding::Encoding;
use super::wording::is_invisible;
use std::cell::Cell;
use std::io::{self, ErrorKind, Read};
use std::str;

const MAX_BYTES: usize = 32 << 20;
/// One read takes a whole input of the usual size, and so any text below its data too.
const BUFFER_BYTES: usize = 256 << 10;
/// So many bytes with no sign of UTF-16 are taken for UTF-8.
const TELLING_BYTES: usize = 256;
/// It ends the input of a Windows console, and old editors save it at the end of a file.
const CTRL_Z: u8 = 0x1a;

/// All that a source has sent so far. Its white space is ASCII, and it has no invisible marks.
pub struct Text<'a> {
    source: Box<dyn Read + 'a>,
    bytes_read: usize,
    /// Starts with the `undecoded` bytes, such as the first half of a character.
    buffer: Vec<u8>,
    undecoded: usize,
    encoding: Option<Encoding>,
    decoded: String,
    /// The length of the whole lines in `decoded`.
    whole: usize,
    has_ended: bool,
    /// Whether some bytes could not be decoded.
    pub is_damaged: bool,
    /// Lines are counted only for a message, and the next count goes on from here.
    counted: Cell<LineCount>,
}

#[derive(Clone, Copy, Default)]
struct LineCount {
    offset: usize,
    lines_above: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Text {
            source,
            bytes_read: 0,
            buffer: vec![0; BUFFER_BYTES],
            undecoded: 0,
            encoding: None,
            decoded: String::new(),
            whole: 0,
            has_ended: false,
            is_damaged: false,
            counted: Cell::default(),
        }
    }

    /// The lines that have arrived whole.
    #[inline]
    pub fn whole_lines(&self) -> &[u8] {
        &self.decoded.as_bytes()[..self.whole]
    }

    /// The whole lines, and whatever has arrived after them.
    #[inline]
    pub fn arrived(&self) -> &str {
        &self.decoded
    }

    /// The number of the line that holds `offset`, counted from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        let from = Some(self.counted.get()).filter(|it| it.offset <= offset).unwrap_or_default();
        let bytes = self.decoded.as_bytes();
        // A CRLF is counted at its CR, as the LF may not have arrived.
        let ends_line = |&at: &usize| is_line_end(bytes[at]) && !bytes[..=at].ends_with(b"\r\n");
        let lines_above = from.lines_above + (from.offset..offset).filter(ends_line).count();
        self.counted.set(LineCount { offset, lines_above });
        lines_above + 1
    }

    /// Waits for at least one more whole line. False if none is left.
    pub fn read_on(&mut self) -> io::Result<bool> {
        let before = self.whole;
        while self.whole == before && !self.has_ended {
            self.read()?;
            self.decode();
        }
        Ok(self.whole > before)
    }

    fn read(&mut self) -> io::Result<()> {
        // At the limit, one more byte shows whether the input goes past it.
        let room = MAX_BYTES.saturating_sub(self.bytes_read).max(1);
        let end = BUFFER_BYTES.min(self.undecoded + room);
        let count = match self.source.read(&mut self.buffer[self.undecoded..end]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            other => other?,
        };
        self.bytes_read += count;
        if self.bytes_read > MAX_BYTES {
            let message = "expected the input to be complete within 32 MiB, found it incomplete";
            return Err(io::Error::new(ErrorKind::InvalidData, message));
        }
        self.undecoded += count;
        self.has_ended = count == 0;
        Ok(())
    }

    fn decode(&mut self) {
        let bytes = &self.buffer[..self.undecoded];
        self.encoding = self.encoding.or_else(|| choose_encoding(bytes, self.has_ended));
        let Some(encoding) = self.encoding else { return };
        let ready = if self.has_ended { bytes.len() } else { whole_characters(bytes, encoding) };
        let piece = encoding.decode(&bytes[..ready]);
        let start = self.decoded.len();
        // With no early exit, this looks at many bytes at once.
        let is_plain =
            piece.bytes().fold(true, |all, byte| all & byte.is_ascii() & (byte != CTRL_Z));
        if is_plain {
            self.decoded.push_str(&piece);
        } else {
            push_as_seen(&mut self.decoded, &piece);
            self.is_damaged |= piece.contains(char::REPLACEMENT_CHARACTER);
        }
        self.buffer.copy_within(ready..self.undecoded, 0);
        self.undecoded -= ready;
        self.find_whole_lines(start);
        if !is_plain {
            self.end_at_ctrl_z(start);
        }
    }

    /// Looks only at the new text, which begins at `start`.
    fn find_whole_lines(&mut self, start: usize) {
        if self.has_ended {
            self.whole = self.decoded.len();
        } else if let Some(last) = self.decoded[start..].bytes().rposition(is_line_end) {
            self.whole = start + last + 1;
        }
    }

    /// What follows a Ctrl-Z is kept only for the warning about text below the data.
    fn end_at_ctrl_z(&mut self, start: usize) {
        let Some(length) = self.decoded[start..].find(char::from(CTRL_Z)) else { return };
        self.whole = start + length;
        self.has_ended = true;
        let below = self.decoded.split_off(self.whole);
        self.decoded.push_str(&below.replace(char::from(CTRL_Z), "\n"));
    }
}

/// The offset of the first byte from `offset` on that does not belong, or the length of `text`.
#[inline]
pub fn pass(text: &[u8], mut offset: usize, belongs: impl Fn(u8) -> bool) -> usize {
    while offset < text.len() && belongs(text[offset]) {
        offset += 1;
    }
    offset
}

#[inline]
pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[inline]
pub fn is_space(byte: u8) -> bool {
    // This runs for every byte, and a table is quicker than three comparisons.
    const IS_SPACE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte <= b' ' {
            table[byte as usize] = matches!(byte, b' ' | b'\t'..=b'\r');
            byte += 1;
        }
        table
    };
    IS_SPACE[usize::from(byte)]
}

/// `None` while it takes more bytes to tell.
fn choose_encoding(start: &[u8], has_ended: bool) -> Option<Encoding> {
    // A typed line of Korean holds no pair of ASCII, and its reader must not be kept waiting.
    let ends_line = |text: &str| matches!(text.chars().last().and_then(as_seen), Some('\n' | '\r'));
    let is_typed_line = || start.len() > 1 && str::from_utf8(start).is_ok_and(ends_line);
    let is_settled = || has_ended || start.len() >= TELLING_BYTES || is_typed_line();
    Encoding::of(start).or_else(|| is_settled().then_some(Encoding::Utf8))
}

/// The length of `bytes` without a last character of which only a part has arrived.
fn whole_characters(bytes: &[u8], encoding: Encoding) -> usize {
    let length = bytes.len();
    match encoding {
        Encoding::Utf8 => {
            let is_cut = |&start: &usize| match str::from_utf8(&bytes[start..]) {
                Err(error) => error.valid_up_to() == 0 && error.error_len().is_none(),
                Ok(_) => false,
            };
            (length.saturating_sub(3)..length).find(is_cut).unwrap_or(length)
        }
        Encoding::Utf16(join) => {
            let even = length - length % 2;
            match bytes[..even] {
                [.., first, second] if (0xd800..0xdc00).contains(&join([first, second])) => {
                    even - 2
                }
                _ => even,
            }
        }
    }
}

/// Copies whole the stretches that need no change, as most of a text is such.
fn push_as_seen(text: &mut String, piece: &str) {
    let mut copied = 0;
    for (at, character) in piece.char_indices().filter(|&(_, it)| as_seen(it) != Some(it)) {
        text.push_str(&piece[copied..at]);
        text.extend(as_seen(character));
        copied = at + character.len_utf8();
    }
    text.push_str(&piece[copied..]);
}

/// What a person sees of a character that was copied from a web page.
fn as_seen(character: char) -> Option<char> {
    match character {
        _ if is_invisible(character) => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if !character.is_ascii() && character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
