//! One input, as people save it and paste it.

use super::support::{solver, Feed, Outcome};

pub fn assert_every_form_gives(answer: &str, id: &str, clean: &str) {
    for form in forms(clean) {
        assert_eq!(solver(id).feed(&form), Outcome::new(0, answer, ""), "{form:?}");
    }
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn forms(clean: &str) -> Vec<Vec<u8>> {
    let texts = [
        clean.to_string(),
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\r\r\n"),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\u{3000}"),
        clean.replace(' ', "\u{200b} \u{200b}"),
        format!("\n\n {}", clean.replace('\n', "  \n \n  ")),
        clean.trim_end().to_string(),
        format!("{clean}\u{1a}"),
        format!("{}\u{1a}\r\n", clean.trim_end()),
        clean.replace('\n', " "),
        clean.replace(' ', ","),
        clean.replace(' ', "; "),
        clean.lines().map(|line| ["[", &line.replace(' ', ", "), "],\n"].concat()).collect(),
    ];
    texts.iter().flat_map(|text| encodings(text)).collect()
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)];
    let unmarked = marked.clone().map(|bytes| bytes[2..].to_vec());
    [&marked[..], &unmarked, &[text.into()]].concat()
}
