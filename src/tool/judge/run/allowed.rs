//! The outputs that differed from the expected text, and passed only by the checker.

use super::runner::Trial;

pub struct Allowed {
    pub count: usize,
    /// The one in which a slip of the checker is most easily seen.
    pub example: Trial,
    rank: Rank,
}

/// The least is shown. A path that is too long has more words than the answer.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    has_as_many_words: bool,
    output_length: usize,
    input_length: usize,
}

impl Allowed {
    pub fn with(earlier: Option<Allowed>, trial: &Trial) -> Allowed {
        let (count, rank) = (earlier.as_ref().map_or(0, |it| it.count) + 1, Rank::of(trial));
        match earlier {
            Some(earlier) if earlier.rank <= rank => Allowed { count, ..earlier },
            _ => Allowed { count, example: trial.clone(), rank },
        }
    }
}

impl Rank {
    fn of(Trial { test, run, .. }: &Trial) -> Rank {
        let output = String::from_utf8_lossy(&run.stdout);
        let words = |text: &str| text.split_ascii_whitespace().count();
        Rank {
            has_as_many_words: words(&output) == words(&test.expected),
            output_length: output.len(),
            input_length: test.input.len(),
        }
    }
}
