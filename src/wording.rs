//! What the library and the command both say and see in text. The command mounts this file too.

/// Such as "1 row" and "3 rows".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A character of no width, which comes along when text is copied from a web page.
#[inline]
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
