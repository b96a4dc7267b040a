//! What a problem knows of the ways in which programs get it wrong. The clues are made of this.

use super::case::AnyCase;
use crate::random::Random;
use std::cmp::Ordering;
use std::ops::RangeInclusive;

pub struct Mistakes {
    /// Cases that are quick in any language, and tell each rule from all others.
    pub probes: fn() -> Vec<AnyCase>,
    pub rules: &'static [Rule],
    pub quantities: &'static [Quantity],
    /// For an output that never passes one number.
    pub cap_advice: Advice,
    /// For a case that is right only when it is turned or mirrored, if that keeps its answer.
    pub direction_advice: Option<Advice>,
    /// What a wrong answer to a basic step tells, if anything. It follows "your answer 7".
    pub telling: fn(&AnyCase, i64) -> Option<&'static str>,
    /// From the simplest step up. Each relies only on what the steps before it have shown.
    pub basics: fn() -> Vec<Step>,
    /// For a program that passes every step.
    pub search_advice: Advice,
    /// `None` for a problem with no search.
    pub too_good: Option<TooGood>,
}

/// For a program whose wrong answers are all better than the best.
pub struct TooGood {
    /// How such an answer compares with the right one.
    pub side: Ordering,
    /// It takes the place of any advice on missed choices.
    pub advice: Advice,
}

/// What to check. A sentence on the pitfall is added, if the program's source shows it.
#[derive(Clone, Copy)]
pub struct Advice {
    /// It follows the word "Check".
    pub text: &'static str,
    pub pitfall: Option<Pitfall>,
    /// Whether an input has what the advice speaks of. Beside any other, it is left out.
    pub suits: fn(&AnyCase) -> bool,
    /// Whether it suspects the search of leaving choices out.
    pub is_on_missed_choices: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pitfall {
    /// The copy of a grid shares its rows with the original.
    ShallowCopy,
    /// All rows of a new grid are one and the same.
    RepeatedRow,
    /// Numbers are compared as objects.
    BoxedNumbers,
    /// The largest row is taken for the row with the largest cell.
    LargestRow,
    /// Opening a file fails in silence.
    MissingFile,
}

pub const fn check(text: &'static str) -> Advice {
    Advice { text, pitfall: None, suits: |_| true, is_on_missed_choices: false }
}

impl Advice {
    pub const fn only_if(self, suits: fn(&AnyCase) -> bool) -> Advice {
        Advice { suits, ..self }
    }

    pub const fn on_missed_choices(self) -> Advice {
        Advice { is_on_missed_choices: true, ..self }
    }

    pub const fn beware(self, pitfall: Pitfall) -> Advice {
        Advice { pitfall: Some(pitfall), ..self }
    }
}

/// A few tiny cases that try one thing.
pub struct Step {
    /// It follows "you are wrong", as "with a single camera" does.
    pub topic: &'static str,
    pub parts: Vec<Part>,
    pub advice: Advice,
    /// A fault that shows in most parts lies in what they share.
    pub advice_if_mostly_wrong: Advice,
}

pub struct Part {
    pub label: &'static str,
    pub cases: Vec<AnyCase>,
}

/// A wrong rule that programs often follow.
pub struct Rule {
    pub name: &'static str,
    /// How many ways there are to write it, which differ on some cases.
    pub ways: usize,
    /// What a program that follows one way prints, unless that takes too long to work out.
    pub answer: fn(&AnyCase, usize) -> Option<i64>,
    /// Ends the sentence "every answer is as if".
    pub behaviour: &'static str,
    pub advice: Advice,
}

/// A size or a count that a program may have too little room for.
pub struct Quantity {
    pub name: &'static str,
    /// From the lowest limit that would say anything, up to what the statement allows.
    pub values: RangeInclusive<usize>,
    /// Whether the values stand for powers of two.
    pub is_exponent: bool,
    pub measure: fn(&AnyCase) -> usize,
    /// A quick legal case with one of the values, whose answer depends on its last part.
    pub build: fn(&mut Random, usize) -> AnyCase,
}
