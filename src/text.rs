//! Bytes, however they were saved or pasted, to characters with one kind of space and of line end.

use std::char::REPLACEMENT_CHARACTER;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::str;

/// Ctrl-Z, which also stands for the end of the source.
pub const END: char = '\u{1a}';

const MAX_BYTES: usize = 1 << 20;
/// More than a pipe holds, so one read takes all that has arrived.
const BUFFER_BYTES: usize = 1 << 17;

pub struct Text<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    unread: Range<usize>,
    bytes_read: usize,
    /// The byte order of UTF-16, or `None` for UTF-8.
    utf16: Option<fn([u8; 2]) -> u16>,
    after_cr: bool,
    ended: bool,
    /// Once this is false, the text ends where a read might block.
    pub may_wait: bool,
    pub line: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Text {
            source,
            buffer: vec![0; BUFFER_BYTES],
            unread: 0..0,
            bytes_read: 0,
            utf16: None,
            after_cr: false,
            ended: false,
            may_wait: true,
            line: 1,
        }
    }

    /// Returns the next character, and steps past it if `take` says so.
    pub fn look(&mut self, take: impl Fn(char) -> bool) -> io::Result<char> {
        loop {
            let (raw, length) = match self.ready() {
                [byte, ..] if byte.is_ascii() && self.utf16.is_none() => (char::from(*byte), 1),
                _ => self.decode_or_read()?,
            };
            let plain = match raw {
                '0'..='9' => Some(raw),
                '\n' if self.after_cr => None,
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
                // Zero-width marks are dropped: what is read is what a person sees.
                '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
                END if length > 0 && !self.may_wait => None,
                _ => Some(if raw.is_whitespace() { ' ' } else { raw }),
            };
            if plain.map_or(true, &take) {
                self.unread.start += length;
                self.after_cr = raw == '\r';
                self.line += usize::from(plain == Some('\n'));
            }
            if let Some(character) = plain {
                return Ok(character);
            }
        }
    }

    /// The fast path: fills `cells` if single digits up to `largest` follow, one space apart.
    pub fn take_digits(&mut self, cells: &mut [u32], largest: u32) -> bool {
        let length = 2 * cells.len();
        let Some(bytes) = self.ready().get(..length) else {
            return false;
        };
        let (mut spaces, mut highest) = (0, 0);
        for (cell, pair) in cells.iter_mut().zip(bytes.chunks_exact(2)) {
            *cell = u32::from(pair[0] ^ b'0');
            highest = highest.max(*cell);
            spaces += 2 * usize::from(pair[1] == b' ');
        }
        let ends_line = matches!(bytes.last(), Some(b'\n' | b'\r'));
        let spaced = spaces + 2 * usize::from(ends_line) == length;
        let taken = spaced && highest <= largest.min(9) && self.utf16.is_none();
        if taken {
            self.unread.start += length - 1;
            self.after_cr = false;
        }
        taken
    }

    fn ready(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// The next character and its length in bytes.
    fn decode_or_read(&mut self) -> io::Result<(char, usize)> {
        loop {
            // Only a file fills the buffer, and reading on in a file cannot block.
            let may_read = self.may_wait || self.unread.end == BUFFER_BYTES;
            match self.decode() {
                Some(found) => return Ok(found),
                None if !self.ended && may_read => self.read()?,
                None if !self.ended || self.unread.is_empty() => return Ok((END, 0)),
                None => return Ok((REPLACEMENT_CHARACTER, 1)),
            }
        }
    }

    /// `None` until all bytes of the next character have arrived.
    fn decode(&self) -> Option<(char, usize)> {
        let bytes = self.ready();
        if let Some(unit) = self.utf16 {
            let code = unit([*bytes.first()?, *bytes.get(1)?]);
            return Some((char::from_u32(code.into()).unwrap_or(REPLACEMENT_CHARACTER), 2));
        }
        let length = bytes.first()?.leading_ones().clamp(1, 4) as usize;
        match str::from_utf8(&bytes[..length.min(bytes.len())]) {
            Ok(text) => Some((text.chars().next()?, length)),
            Err(_) if bytes.len() < length && !bytes.iter().any(u8::is_ascii) => None,
            Err(_) => Some((REPLACEMENT_CHARACTER, 1)),
        }
    }

    fn read(&mut self) -> io::Result<()> {
        if self.bytes_read == MAX_BYTES {
            let message = "expected the input to be complete within 1 MiB, found it incomplete";
            return Err(io::Error::new(ErrorKind::InvalidData, message));
        }
        let kept = self.unread.len();
        self.buffer.copy_within(self.unread.clone(), 0);
        let room = (BUFFER_BYTES - kept).min(MAX_BYTES - self.bytes_read);
        self.unread = 0..kept;
        let count = match self.source.read(&mut self.buffer[kept..kept + room]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            other => other?,
        };
        self.unread.end += count;
        self.bytes_read += count;
        self.ended = count == 0;
        match self.ready() {
            all if all.len() < self.bytes_read => {}
            [0xff, 0xfe, ..] => self.utf16 = Some(u16::from_le_bytes),
            [0xfe, 0xff, ..] => self.utf16 = Some(u16::from_be_bytes),
            _ => {}
        }
        Ok(())
    }
}
