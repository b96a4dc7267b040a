//! Short ways to write the basic steps of a problem.

use crate::interface::mistakes::{Advice, Part, Step};
use crate::interface::{AnyCase, Orientation, Parse};
use gridsim::input::Input;

/// Cases from their text, in which `/` ends a line.
pub fn cases(parse: Parse, texts: &[&str]) -> Vec<AnyCase> {
    let read = |text: &&str| {
        let lines = text.replace('/', "\n");
        let case = parse(&mut Input::new(lines.as_bytes()));
        case.expect("a test reads every case of every step")
    };
    texts.iter().map(read).collect()
}

/// Each case in its four turns, without repeats.
pub fn turned(parse: Parse, texts: &[&str]) -> Vec<AnyCase> {
    let mut all: Vec<AnyCase> = Vec::new();
    for turn in cases(parse, texts)
        .iter()
        .flat_map(|case| Orientation::TURNS.map(|it| case.oriented(it)))
        .flatten()
    {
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
pub fn step(topic: &'static str, cases: Vec<AnyCase>, advice: Advice) -> Step {
    step_in_parts(topic, vec![part("", cases)], advice)
}

/// The clue names the parts that fail, if others pass.
pub fn step_in_parts(topic: &'static str, parts: Vec<Part>, advice: Advice) -> Step {
    Step { topic, parts, advice, advice_if_mostly_wrong: advice }
}
