//! A sentence on a pitfall of one language. It is only for a source that shows the pitfall.

use crate::interface::mistakes::Pitfall;
use crate::tokens::is_in_name;

/// Signs and remedies are written without white space, and `?` stands for any name or number.
pub struct Tip {
    pub pitfall: Pitfall,
    pub sentence: &'static str,
    /// The source must hold one of these, which the sentence speaks of.
    pub signs: &'static [&'static str],
    /// It must hold none of these, which show that its author knows the pitfall.
    pub remedies: &'static [&'static str],
}

impl Tip {
    pub fn fits(&self, source: &str) -> bool {
        let source = source.replace(char::is_whitespace, "");
        let holds_any = |patterns: &[&str]| patterns.iter().any(|it| holds(&source, it));
        holds_any(self.signs) && !holds_any(self.remedies)
    }
}

fn holds(source: &str, pattern: &str) -> bool {
    let mut parts = pattern.split('?');
    let first = parts.next().unwrap_or_default();
    source.match_indices(first).any(|(at, _)| {
        let after = &source[at + first.len()..];
        let rest = parts
            .clone()
            .try_fold(after, |rest, part| rest.trim_start_matches(is_in_name).strip_prefix(part));
        rest.is_some()
    })
}
