//! The head of an item in Rust: its attributes and its visibility, up to a keyword such as `mod`.

use crate::tokens::Tokens;
use std::ops::Range;

pub struct Item<'a> {
    tokens: &'a Tokens<'a>,
    pub attributes: Vec<Range<usize>>,
    pub visibility: Range<usize>,
    /// The place of the first word after the head.
    pub keyword: usize,
}

impl<'a> Item<'a> {
    /// Where no item starts, the head is empty.
    pub fn at(tokens: &'a Tokens, mut at: usize) -> Self {
        let mut attributes: Vec<Range<usize>> = Vec::new();
        while let ["#", "[", ..] = tokens.words[at..] {
            let end = tokens.group_end(at + 1);
            attributes.push(at..end);
            at = end;
        }
        let keyword = match tokens.words[at..] {
            ["pub", "(", ..] => tokens.group_end(at + 1),
            ["pub", ..] => at + 1,
            _ => at,
        };
        Item { tokens, attributes, visibility: at..keyword, keyword }
    }

    /// For each attribute of this name, the words from its name to its closing bracket.
    pub fn named(&self, name: &'a str) -> impl Iterator<Item = &'a [&'a str]> + '_ {
        let words = self.attributes.iter().map(|it| &self.tokens.words[it.start + 2..it.end]);
        words.filter(move |words| words.first() == Some(&name))
    }

    pub fn has(&self, name: &'a str) -> bool {
        self.named(name).next().is_some()
    }

    pub fn is_for_tests(&self) -> bool {
        self.named("cfg").any(|words| {
            matches!(words, [_, "(", "test", ")", ..] | [_, "(", "all", "(", "test", ..])
        })
    }

    /// Its `cfg` attributes, for another item that must exist just when this one does.
    pub fn conditions(&self) -> String {
        self.named("cfg").flat_map(|words| ["#[".into(), words.concat(), " ".into()]).collect()
    }
}
