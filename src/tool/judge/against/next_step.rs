//! The line that ends a report, when a reference was given.

use super::seeds::Seeds;
use super::trust::{Commonest, Trust};
use crate::judge::cases::test::{Origin, Test};

const MANY_SEEDS: u64 = 5000;

pub fn after_failure(test: &Test) -> &'static str {
    match (&test.origin, &test.answered_by) {
        (Origin::Seeded { .. }, _) => {
            "check that the input is legal and the reference right. For a smaller input, lower \
             the generator's ranges"
        }
        (_, Some(_)) => "check that the input is legal and the reference right",
        (_, None) => {
            "mend the program. If a generator made this case, first check its input and its answer"
        }
    }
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
