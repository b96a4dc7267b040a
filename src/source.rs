//! Bytes to text, in whole lines, so that no character is ever cut. The command mounts it too.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Take};

/// Waits for a line, and adds it with all whole lines that came along. False at the end.
pub fn add_lines(source: &mut BufReader<Take<impl Read>>, text: &mut String) -> io::Result<bool> {
    let mut line: Vec<u8> = Vec::new();
    source.read_until(b'\n', &mut line)?;
    if text == "\n" {
        let start: Vec<u8> = line.iter().chain(source.buffer()).take(2).copied().collect();
        line = from_utf16(&start, line.chain(&mut *source))?.map_or(line, String::into_bytes);
    }
    if source.get_ref().limit() == 0 && !line.ends_with(b"\n") {
        return Err(io::Error::new(ErrorKind::Other, "the input goes on past 32 MiB"));
    }
    let whole = source.buffer().iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    add(text, &line);
    add(text, &source.buffer()[..whole]);
    source.consume(whole);
    Ok(line.ends_with(b"\n"))
}

/// The whole text, if its first two bytes show UTF-16, which Windows PowerShell's `>` saves.
pub fn from_utf16(start: &[u8], mut all: impl Read) -> io::Result<Option<String>> {
    let join = match start {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
        _ => return Ok(None),
    };
    let mut bytes: Vec<u8> = Vec::new();
    all.read_to_end(&mut bytes)?;
    let unit = |pair: &[u8]| join([pair[0], *pair.get(1).unwrap_or(&0)]);
    Ok(Some(String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<u16>>())))
}

/// Adds what a person would see: plain spaces, an LF for each line, no hidden mark or last Ctrl-Z.
pub fn add(text: &mut String, bytes: &[u8]) {
    if bytes.is_ascii() && bytes.ends_with(b"\n") {
        return text.push_str(std::str::from_utf8(bytes).unwrap_or_default());
    }
    let seen = String::from_utf8_lossy(bytes).trim_end_matches('\x1a').replace(is_invisible, "");
    let seen = seen.replace(|it: char| it.is_whitespace() && !it.is_ascii(), " ");
    *text += &if seen.contains('\n') { seen } else { seen.replace('\r', "\n") };
}

/// A character of no width, which comes along when text is copied from a web page.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

#[inline]
pub fn is_space(byte: u8) -> bool {
    byte <= b' '
}
