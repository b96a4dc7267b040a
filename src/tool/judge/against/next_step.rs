//! The line that ends a report, when a reference was given.

use super::seeds::Seeds;
use super::trust::{Commonest, Trust};
use crate::judge::run::runner::Fault;
use crate::judge::run::search::Failed;

const MANY_SEEDS: u64 = 5000;

pub fn after_failure(Failed { fault, trial }: &Failed) -> String {
    let test = &trial.test;
    let step = match fault {
        Fault::TooSlow => return "make the program faster, if the input is legal".into(),
        Fault::TooLarge => return "make the program use less memory, if the input is legal".into(),
        Fault::TimeLimit => {
            "check that the input is legal. Then look for a loop that never ends, or make the \
             program faster"
        }
        Fault::RuntimeError(_) | Fault::TooMuchOutput | Fault::OutOfMemory => {
            "check that the input is legal, and then mend the program"
        }
        Fault::WrongAnswer if test.reference().is_some() => {
            "check that the input is legal and the reference right"
        }
        Fault::WrongAnswer => {
            "mend the program. If a generator made this case, first check its input and its answer"
        }
    };
    // A program that is only slow passes a smaller input.
    if test.origin.is_seeded() && *fault != Fault::TimeLimit {
        return format!("{step}. For a smaller input, lower the generator's ranges");
    }
    step.into()
}

pub fn after_acceptance(seeds: Seeds, trust: &Trust) -> String {
    let more = match seeds.count {
        0 => return "more inputs may find more, as from a generator with --gen".into(),
        count if count < MANY_SEEDS => format!("--cases {MANY_SEEDS}"),
        _ => format!("--seed {}", (seeds.block + 1) % (Seeds::LAST_BLOCK + 1)),
    };
    let step = format!("more seeds may find more, as with {more}");
    let (Commonest { shown, count }, total) = (&trust.commonest, trust.total());
    if *count > 1 && 2 * count > total {
        return format!(
            "{step}. But {count} of the {total} answers were {shown}, so the generator tests little"
        );
    }
    step
}
