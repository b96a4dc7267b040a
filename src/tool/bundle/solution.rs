//! The few changes that a solution needs when the library turns from a crate into its module.

use super::item::Item;
use crate::interface::Setting;
use crate::tokens::{is_name, Syntax, Tokens};
use std::collections::BTreeMap;
use std::ops::Range;

/// After one of these, `::` starts a path. After any other name, it goes on with one.
const KEYWORDS: &str =
    "as break const dyn else for if impl in let match mut pub return use where while";

/// New text for some of the tokens, by their places. What lies between tokens is never touched.
type Edits = BTreeMap<usize, String>;

const MACRO_IMPORT: &str = "#[allow(unused_imports)] use crate::gridsim::exported_macros::*;";

/// Whether the source uses the library, and does not hold it already.
pub fn needs_library(source: &str) -> bool {
    let words = Tokens::of(source, Syntax::Rust).words;
    let is_used = (0..words.len()).any(|at| words[at] == "gridsim" && names_library(&words, at));
    is_used && !words.windows(3).any(|words| words == ["mod", "gridsim", "{"])
}

/// Fails for a module in another file. One under a `cfg` may not be needed, as `rustc` will tell.
pub fn check_is_one_file(source: &str) -> Result<(), String> {
    let tokens = Tokens::of(source, Syntax::Rust);
    let mut at = 0;
    while at < tokens.words.len() {
        let item = Item::at(&tokens, at);
        match tokens.words[item.keyword..] {
            ["mod", name, ";", ..] if !item.has("cfg") => {
                return Err(format!("`mod {name};` needs another file: paste it into this one"));
            }
            _ => at = item.keyword + 1,
        }
    }
    Ok(())
}

/// The source of a solution that needs the library, which may export macros.
pub fn with_local_paths(source: &str, library_has_macros: bool) -> String {
    let tokens = Tokens::of(source, Syntax::Rust);
    let words = &tokens.words[..];
    let mut edits = Edits::new();
    let mut uses_its_macros = false;
    let mut module_ends: Vec<usize> = Vec::new();
    // Up to here the code is in a module, or in a macro that a module may call.
    let mut inner_end = 0;
    let mut at = 0;
    while at < words.len() {
        let item = Item::at(&tokens, at);
        let keyword = item.keyword;
        match words[keyword..] {
            ["mod", _, "{", ..] => {
                module_ends.push(tokens.group_end(keyword + 2));
                inner_end = inner_end.max(tokens.group_end(keyword + 2));
            }
            ["macro_rules", "!", ..] => inner_end = inner_end.max(tokens.group_end(keyword + 3)),
            ["extern", "crate", "gridsim", ..] if item.has("macro_use") => {
                uses_its_macros = library_has_macros;
                edits.extend(removed(at..item.visibility.start));
                edits.insert(at, "#[allow(unused_imports)]".into());
            }
            ["gridsim", ..] if names_library(words, keyword) => {
                make_local(&tokens, keyword, keyword < inner_end, &mut edits);
            }
            _ => {}
        }
        at = keyword + 1;
    }
    if uses_its_macros {
        // `#[macro_use]` reached every module, and an import reaches only its own.
        edits.extend(module_ends.iter().map(|end| (end - 1, format!("{MACRO_IMPORT} }}"))));
    }
    let ending = if uses_its_macros { format!("\n{MACRO_IMPORT}") } else { String::new() };
    apply(source, &tokens, &edits) + &ending
}

/// A `macro_rules!` reaches every module below it, so a solution's own `write!` would rewrite the
/// library. These lines go just above the library, and give each such name back to `std`.
pub fn macros_given_back(source: &str) -> String {
    let mut lines = String::new();
    for words in Tokens::of(source, Syntax::Rust).words.windows(3) {
        if let ["macro_rules", "!", name] = words {
            let rule = format!("($($words:tt)*) => {{ ::std::{name}! {{ $($words)* }} }}");
            if is_name(name) && !name.starts_with('$') {
                lines += &format!("#[allow(unused_macros)] macro_rules! {name} {{ {rule} }}\n");
            }
        }
    }
    lines
}

fn removed(places: Range<usize>) -> impl Iterator<Item = (usize, String)> {
    places.map(|place| (place, String::new()))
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
    let mut set = |place: usize, text: &str| drop(edits.insert(place, text.into()));
    match words[..at] {
        [.., "extern", "crate"] => {
            set(at - 2, "use");
            set(at - 1, "crate::");
        }
        [.., "::"] => set(at - 1, "crate::"),
        _ if is_inner => set(at, "crate::gridsim"),
        _ => {}
    }
    match words[at + 1..] {
        _ if is_inner => {}
        [";", ..] => edits.extend(removed(import_start(tokens, at)..at + 2)),
        [",", ..] => edits.extend(removed(at..at + 2)),
        ["}", ..] => edits.extend(removed(at..at + 1)),
        ["::", "{", ..] => edits.extend(bare_self(tokens, at + 2).into_iter().flat_map(removed)),
        _ => {}
    }
}

/// Where the import of the name at `at` starts, with its attributes.
fn import_start(tokens: &Tokens, at: usize) -> usize {
    let is_keyword = |&place: &usize| matches!(tokens.words[place], "use" | "extern");
    let keyword = (0..at).rfind(is_keyword).filter(|keyword| keyword + 3 >= at).unwrap_or(at);
    (0..keyword).find(|&start| Item::at(tokens, start).keyword == keyword).unwrap_or(keyword)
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
    Ok(apply(source, &tokens, &Edits::from([(at + 5, value.into())])))
}
