//! Short ways to write the steps of a ladder.

use crate::interface::{AnyCase, Parse, Part, Step};
use gridsim::input::Input;

/// Cases from their text, in which `/` ends a line.
pub fn cases(parse: Parse, texts: &[&str]) -> Vec<AnyCase> {
    let read = |text: &&str| {
        let lines = text.replace('/', "\n");
        let case = parse(&mut Input::new(lines.as_bytes()));
        case.expect("a test reads every case of every ladder")
    };
    texts.iter().map(read).collect()
}

/// Each case in its four turns, without repeats.
pub fn turned(parse: Parse, texts: &[&str]) -> Vec<AnyCase> {
    let mut all: Vec<AnyCase> = Vec::new();
    for turn in cases(parse, texts).iter().flat_map(|case| case.images().into_iter().take(4)) {
        if all.iter().all(|other| other.to_string() != turn.to_string()) {
            all.push(turn);
        }
    }
    all
}

pub fn part(label: &'static str, cases: Vec<AnyCase>) -> Part {
    Part { label, cases }
}

/// A step that tries one thing in one way.
pub fn step(topic: &'static str, cases: Vec<AnyCase>, advice: &'static str) -> Step {
    Step { topic, noun: None, parts: vec![part("", cases)], advice, advice_if_mostly_wrong: None }
}
