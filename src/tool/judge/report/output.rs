//! The part of a report that sets what a program printed beside what was expected.

use crate::files::with_plain_line_ends;
use crate::judge::comparison::{Mismatch, Ruling};
use crate::judge::excerpt::{excerpt, indented, text_excerpt};
use crate::judge::messages::{shortened, Renaming};
use crate::judge::run::allowed::Allowed;
use crate::judge::run::runner::Trial;
use crate::terminal::escaped;
use crate::wording::counted;

/// An input or an output of this many lines is shown whole. It has room for 20 rows and their size.
pub const MOST_LINES: usize = 22;
pub const UNCHECKED: &str = "the input has no answer, so the output was not checked";

/// For a problem of ours.
pub fn both_numbers(trial: &Trial, renaming: &Renaming) -> Vec<String> {
    let expected = &trial.test.expected;
    if trial.ruling.is_right() {
        return vec![format!("\nexpected: {expected}, which your program printed")];
    }
    let actual = match &excerpt(&trial.run.stdout, renaming, 6, 3)[..] {
        [] => "actual:   (no output)".into(),
        [only] => format!("actual:   {}", visible(only, expected)),
        several => indented("actual:", several),
    };
    vec![format!("\nexpected: {expected}"), actual]
}

/// For a problem of the user's own.
pub fn both_texts(trial: &Trial) -> Vec<String> {
    let expected = &trial.test.expected;
    let output = printed(trial);
    let is_silent = output.trim().is_empty();
    match &trial.ruling {
        // The crash or the stop is then all that there is to tell.
        _ if is_silent && !trial.ended_well() => Vec::new(),
        Ruling::Differs(_) | Ruling::Refused(_) if is_silent => {
            vec!["\nYour program printed no answer.".into(), shown("expected:", expected)]
        }
        Ruling::Differs(mismatch) => difference(mismatch, expected, &output),
        Ruling::Refused(message) => vec![
            shown("\none right answer:", expected),
            shown("your output:", &output),
            indented("the checker says:", message),
        ],
        Ruling::Close(_) => vec!["\nThe output differs only in fractions that are close.".into()],
        _ => vec!["\nYour program printed a right answer.".into()],
    }
}

/// For a run with no answer to set beside it. One that was stopped may have printed a flood.
pub fn output_alone(trial: &Trial) -> Vec<String> {
    let printed = if trial.has_ended() { &trial.run.stdout[..] } else { &[] };
    let lines = text_excerpt(&String::from_utf8_lossy(printed));
    Vec::from_iter((!lines.is_empty()).then(|| indented("\nyour output:", &lines)))
}

pub fn count_of(allowed: &Allowed) -> String {
    let outputs = counted(allowed.count, "output");
    format!("{outputs} differed from the expected text and passed only by the checker")
}

/// The judge cannot know that a checker tests too little, but the user may see it here.
pub fn example_of(allowed: &Allowed) -> Vec<String> {
    let trial @ Trial { test, .. } = &allowed.example;
    vec![
        format!("\n{}. Check this one, for {}:", count_of(allowed), test.origin),
        shown("input:", &test.input),
        shown("expected answer:", &test.expected),
        shown("your output:", &printed(trial)),
    ]
}

fn printed(trial: &Trial) -> String {
    with_plain_line_ends(&String::from_utf8_lossy(&trial.run.stdout))
}

/// One row does not show how a grid is wrong, so short texts follow whole.
fn difference(mismatch: &Mismatch, expected: &str, output: &str) -> Vec<String> {
    let mut lines = vec![
        format!("\nThe output first differs at line {}.", mismatch.line),
        format!("expected: {}", mismatch.expected),
        format!("actual:   {}", mismatch.actual),
    ];
    if let (Some(expected), Some(output)) = (whole(expected), whole(output)) {
        if expected.len() > 1 || output.len() > 1 {
            lines.push(indented("\nthe whole expected text:", &expected));
            lines.push(indented("your whole output:", &output));
        }
    }
    lines
}

fn shown(title: &str, text: &str) -> String {
    indented(title, &whole(text).unwrap_or_else(|| text_excerpt(text)))
}

/// The lines of a text, if nothing has to be cut.
fn whole(text: &str) -> Option<Vec<String>> {
    let lines = text.trim_end().lines();
    let fits = lines.clone().count() <= MOST_LINES && lines.clone().all(|it| shortened(it) == it);
    fits.then(|| lines.map(escaped).collect())
}

/// Whatever stands beside the right digits must show, even if it prints as nothing.
pub fn visible(line: &str, expected: &str) -> String {
    let looks_right = line.replace(|next: char| !next.is_ascii(), "").trim() == expected;
    if looks_right {
        line.escape_default().to_string()
    } else {
        line.into()
    }
}
