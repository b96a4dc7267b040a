//! The few changes that a solution needs when the library turns from a crate into its module.

use crate::interface::Setting;
use crate::tokens::{is_name, Syntax, Tokens};
use std::collections::BTreeMap;
use std::ops::Range;

/// After one of these, `::` starts a path. After any other name, it goes on with one.
const KEYWORDS: &str =
    "as break const dyn else for if impl in let match mut pub return use where while";

/// New text for some of the tokens, by their places. What lies between tokens is never touched.
type Edits = BTreeMap<usize, &'static str>;

/// `None` if the source does not use the library, or holds it already.
pub fn with_local_paths(source: &str) -> Result<Option<String>, String> {
    let tokens = Tokens::of(source, Syntax::Rust);
    let words = &tokens.words[..];
    let mut edits = Edits::new();
    let mut uses_library = false;
    // Up to here the code is in a module, or in a macro that a module may call.
    let mut inner_end = 0;
    for at in 0..words.len() {
        match words[at..] {
            ["mod", "gridsim", "{", ..] => return Ok(None),
            ["mod", name, ";", ..] if !is_for_tests(&words[..at]) => {
                return Err(format!("`mod {name};` needs another file: paste it into this one"));
            }
            ["mod", _, "{", ..] => inner_end = inner_end.max(tokens.group_end(at + 2)),
            ["macro_rules", "!", ..] => inner_end = inner_end.max(tokens.group_end(at + 3)),
            ["gridsim", ..] if names_library(words, at) => {
                uses_library = true;
                make_local(&tokens, at, at < inner_end, &mut edits);
            }
            _ => {}
        }
    }
    Ok(uses_library.then(|| apply(source, &tokens, &edits)))
}

fn is_for_tests(before: &[&str]) -> bool {
    before.ends_with(&["#", "[", "cfg", "(", "test", ")", "]"])
}

fn names_library(words: &[&str], at: usize) -> bool {
    let goes_on = |word: &str| is_name(word) && !KEYWORDS.split(' ').any(|it| it == word);
    match (&words[..at], &words[at + 1..]) {
        ([.., parent, "::"], _) if goes_on(parent) => false,
        ([.., "use" | "crate" | "::"], _) | (_, ["::", ..]) => true,
        ([.., "use", "{"], ["," | "}" | "as", ..]) => true,
        _ => false,
    }
}

/// At the top level, `gridsim::…` finds the module as it found the crate, and importing the bare
/// name would define it twice. Everywhere else the path must start at `crate`.
fn make_local(tokens: &Tokens, at: usize, is_inner: bool, edits: &mut Edits) {
    let words = &tokens.words[..];
    let removed = |places: Range<usize>| places.map(|place| (place, ""));
    match words[..at] {
        [.., "extern", "crate"] => edits.extend([(at - 2, "use"), (at - 1, "crate::")]),
        [.., "::"] => edits.extend([(at - 1, "crate::")]),
        _ if is_inner => edits.extend([(at, "crate::gridsim")]),
        _ => {}
    }
    match words[at + 1..] {
        _ if is_inner => {}
        [";", ..] => edits.extend(removed(import_start(words, at)..at + 2)),
        [",", ..] => edits.extend(removed(at..at + 2)),
        ["}", ..] => edits.extend(removed(at..at + 1)),
        ["::", "{", ..] => edits.extend(bare_self(tokens, at + 2).into_iter().flat_map(removed)),
        _ => {}
    }
}

/// Where the import of the name at `at` starts, with an attribute such as `#[macro_use]`.
fn import_start(words: &[&str], mut at: usize) -> usize {
    loop {
        match words[..at] {
            [.., "::" | "use" | "crate" | "extern" | "pub"] => at -= 1,
            [.., "#", "[", _, "]"] => at -= 4,
            _ => return at,
        }
    }
}

/// The `self` among the items in the braces at `open`, with its comma.
fn bare_self(tokens: &Tokens, open: usize) -> Option<Range<usize>> {
    let mut at = open + 1;
    loop {
        match tokens.words[at..] {
            ["self", ",", ..] => return Some(at..at + 2),
            ["self", "}", ..] => return Some(at..at + 1),
            ["{", ..] => at = tokens.group_end(at),
            ["}", ..] | [] => return None,
            _ => at += 1,
        }
    }
}

fn apply(source: &str, tokens: &Tokens, edits: &Edits) -> String {
    let mut text = source.to_string();
    for (&at, new) in edits.iter().rev() {
        text.replace_range(tokens.spans[at].clone(), new);
    }
    text
}

pub fn with_setting(source: &str, Setting { name, value }: Setting) -> Result<String, String> {
    let tokens = Tokens::of(source, Syntax::Rust);
    let sets = |words: &[&str]| matches!(words, ["const", it, ":", _, "=", _, ";"] if *it == name);
    let Some(at) = tokens.words.windows(7).position(sets) else {
        return Err(format!("the solution has no `const {name}` to set to {value}"));
    };
    Ok(apply(source, &tokens, &Edits::from([(at + 5, value)])))
}
