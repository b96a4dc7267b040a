//! A Rust or Java source as tokens, so that comments and strings are never taken for code.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Rust,
    Java,
}

/// The names, whole quotations and signs of a source. Comments are left out, and `::` is one sign.
#[derive(Default)]
pub struct Tokens<'a> {
    pub words: Vec<&'a str>,
    /// Where each word lies in the source.
    pub spans: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    pub fn of(source: &'a str, syntax: Syntax) -> Self {
        let mut tokens = Tokens::default();
        let mut rest = source.trim_start();
        while !rest.is_empty() {
            let start = source.len() - rest.len();
            let comment = comment_length(rest, syntax);
            let length = comment.unwrap_or_else(|| token_length(rest, syntax));
            if comment.is_none() {
                tokens.words.push(&rest[..length]);
                tokens.spans.push(start..start + length);
            }
            rest = rest[length..].trim_start();
        }
        tokens
    }

    /// The place after the bracket that closes the one at `open`.
    pub fn group_end(&self, open: usize) -> usize {
        let mut depth: usize = 0;
        for (at, &word) in self.words.iter().enumerate().skip(open) {
            match word {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth <= 1 => return at + 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
        }
        self.words.len()
    }
}

pub fn is_name(word: &str) -> bool {
    word.chars().all(is_in_name)
}

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

fn comment_length(text: &str, syntax: Syntax) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.strip_prefix("/*")?;
    let mut depth: usize = 1;
    let mut end = 2;
    while depth > 0 && end < text.len() {
        match text.as_bytes()[end..] {
            [b'*', b'/', ..] => (depth, end) = (depth - 1, end + 2),
            [b'/', b'*', ..] if syntax == Syntax::Rust => (depth, end) = (depth + 1, end + 2),
            _ => end += 1,
        }
    }
    Some(end)
}

fn token_length(text: &str, syntax: Syntax) -> usize {
    let name_length = text.find(|next| !is_in_name(next)).unwrap_or(text.len());
    let first: Vec<char> = text.chars().take(3).collect();
    match (syntax, &first[..]) {
        (Syntax::Rust, _) if name_length > 0 => raw_string_length(text).unwrap_or(name_length),
        (Syntax::Java, _) if name_length > 0 => name_length,
        (Syntax::Java, ['"', '"', '"']) => quotation_length(text, "\"\"\""),
        (_, ['"', ..]) => quotation_length(text, "\""),
        // Any other `'` starts a lifetime or a label.
        (_, ['\'', '\\', ..] | ['\'', _, '\'']) => quotation_length(text, "'"),
        (_, [':', ':', ..]) => 2,
        _ => first[0].len_utf8(),
    }
}

fn quotation_length(text: &str, mark: &str) -> usize {
    let bytes = text.as_bytes();
    let mut end = mark.len();
    while end < bytes.len() && !bytes[end..].starts_with(mark.as_bytes()) {
        end += if bytes[end] == b'\\' { 2 } else { 1 };
    }
    text.len().min(end + mark.len())
}

/// For a string such as `r#"…"#`, in which a backslash escapes nothing.
fn raw_string_length(text: &str) -> Option<usize> {
    let fenced = ["r", "br", "cr"].iter().find_map(|prefix| text.strip_prefix(prefix))?;
    let quoted = fenced.trim_start_matches('#');
    let inside = quoted.strip_prefix('"')?;
    let closing = format!("\"{}", &fenced[..fenced.len() - quoted.len()]);
    let after = inside.split_once(&closing).map_or("", |(_, after)| after);
    Some(text.len() - after.len())
}

#[test]
fn comments_vanish_and_quotations_stay_whole() {
    let words = |source, syntax| Tokens::of(source, syntax).words.join("|");
    let rust = r####"a::<'b>/* /* */ x */'"' '\'' br#"\"// "# "가\"" r#c // "d"####;
    assert_eq!(words(rust, Syntax::Rust), r##"a|::|<|'|b|>|'"'|'\''|br#"\"// "#|"가\""|r|#|c"##);
    let java = r#"/* /* */ a$1 """ " """ '\u0041' "open\"#;
    assert_eq!(words(java, Syntax::Java), r#"a$1|""" " """|'\u0041'|"open\"#);
}
