//! Bytes to characters. Windows PowerShell saves UTF-16, and everything else saves UTF-8.

use std::borrow::Cow;
use std::str;

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    /// Holds the function that joins two bytes in the right order.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Goes by the first byte order mark or ASCII. `None` if `start` holds neither.
    pub fn of(start: &[u8]) -> Option<Encoding> {
        start.chunks(2).find_map(|pair| match pair {
            [0xff, 0xfe] | [1..=127, 0] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff] | [0, 1..=127] => Some(Encoding::Utf16(u16::from_be_bytes)),
            [1..=127, 1..=127] => Some(Encoding::Utf8),
            _ => None,
        })
    }

    /// What cannot be decoded, such as a title in CP949, becomes U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            // The strict check is many times faster than the lossy one.
            Encoding::Utf8 => match str::from_utf8(bytes) {
                Ok(text) => text.into(),
                Err(_) => String::from_utf8_lossy(bytes),
            },
            Encoding::Utf16(join) => {
                let unit = |pair: &[u8]| join([pair[0], *pair.get(1).unwrap_or(&0)]);
                let units: Vec<u16> = bytes.chunks(2).map(unit).collect();
                String::from_utf16_lossy(&units).into()
            }
        }
    }
}
