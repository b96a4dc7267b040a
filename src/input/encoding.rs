//! UTF-16, and characters that cannot be seen. The command mounts this file too.

/// How two bytes make one unit of UTF-16.
pub type ByteOrder = fn([u8; 2]) -> u16;

/// Windows PowerShell's `>` saves UTF-16. Its mark shows it, or the zero beside an ASCII byte.
pub fn utf16_order(start: &[u8]) -> Option<ByteOrder> {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

pub fn from_utf16(bytes: &[u8], order: ByteOrder) -> String {
    // An editor may have added a one-byte line end.
    let unit = |pair: &[u8]| order([pair[0], pair.get(1).copied().unwrap_or(0)]);
    let units: Vec<u16> = bytes.chunks(2).map(unit).collect();
    String::from_utf16_lossy(&units)
}

/// Text from a web page brings characters of no width, which go, and odd spaces, which become plain.
pub fn as_seen(character: char) -> Option<char> {
    match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        space if space.is_whitespace() && !space.is_ascii() => Some(' '),
        other => Some(other),
    }
}
