//! Bytes, however they were saved or pasted, to lines of words with spaces between them.

use std::io::{self, ErrorKind, Read};

const MAX_BYTES: usize = 1 << 20;
/// Ctrl-Z, which ends its line and the text.
const END: &str = "\u{1a}";

pub struct Text<'a> {
    source: Box<dyn Read + 'a>,
    /// Has room for the longest input, so one read takes all that has arrived.
    bytes: Vec<u8>,
    filled: usize,
    ended: bool,
    plain: String,
    next_line: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let bytes = vec![0; MAX_BYTES];
        Text { source, bytes, filled: 0, ended: false, plain: String::new(), next_line: 0 }
    }

    /// Waits for the next line, and puts its words, each with a space, in `line`. False at the end.
    pub fn next_line(&mut self, line: &mut String) -> io::Result<bool> {
        line.clear();
        while let Some(rest) = self.plain.get(self.next_line..).filter(|it| !it.starts_with(END)) {
            if let Some(length) = rest.find('\n').or(self.ended.then_some(rest.len())) {
                line.push_str(rest[..length].trim());
                line.extend((!line.is_empty()).then_some(' '));
                self.next_line += length + 1;
                return Ok(true);
            }
            self.read()?;
        }
        Ok(false)
    }

    /// All that has arrived, and the part of it that is yet to be given.
    pub fn arrived(&self) -> (&str, String) {
        (&self.plain, self.plain.get(self.next_line..).unwrap_or("").replace(END, ""))
    }

    /// Decodes all bytes anew, so a character or a CRLF that two reads share needs no care.
    fn read(&mut self) -> io::Result<()> {
        if self.filled == MAX_BYTES {
            let message = "expected the input to be complete within 1 MiB, found it incomplete";
            return Err(io::Error::new(ErrorKind::InvalidData, message));
        }
        let count = match self.source.read(&mut self.bytes[self.filled..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            other => other?,
        };
        self.filled += count;
        self.ended = count == 0;
        let text = decode(&self.bytes[..self.filled]);
        let is_plain = |byte: u8| byte.is_ascii_digit() | (byte == b' ') | (byte == b'\n');
        let is_ready = text.bytes().fold(true, |all, byte| all & is_plain(byte));
        self.plain = if is_ready { text } else { plain(&text) };
        Ok(())
    }
}

/// UTF-16 if a byte order mark, or ASCII with a zero byte, comes before two bytes of ASCII.
fn decode(bytes: &[u8]) -> String {
    let mut pairs = bytes.chunks(2).take_while(|pair| !matches!(pair, [1..=127, 1..=127]));
    let shifts = pairs.find_map(|pair| match pair {
        [0xff, 0xfe] | [1..=127, 0] => Some([0, 8]),
        [0xfe, 0xff] | [0, 1..=127] => Some([8, 0]),
        _ => None,
    });
    let Some(shifts) = shifts else {
        return String::from_utf8(bytes.into())
            .unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
    };
    let unit = |pair: &[u8]| pair.iter().zip(shifts).map(|(&byte, by)| u16::from(byte) << by).sum();
    String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<u16>>())
}

fn plain(text: &str) -> String {
    let plain = |character: char| match character {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        ',' | ';' | '[' | ']' => Some(' '),
        // Zero-width marks are dropped: what is read is what a person sees.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(if character.is_whitespace() { ' ' } else { character }),
    };
    text.replace("\r\n", "\n").replace(END, "\n\u{1a}").chars().filter_map(plain).collect()
}
