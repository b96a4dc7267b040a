//! What a generator is given, and whether it has crashed for want of more.

use crate::failure::Failure;
use crate::judge::helper::{Given, Helper};
use crate::judge::process::{Ending, Run};

pub const ONLY_THE_SEED: &str = "the seed is the generator's only argument, so it must draw its \
                                 sizes itself. It gets nothing on standard input";
/// The first two ask for an option by name. The others follow if the seed is taken for a size.
const TELLING_WORDS: [&str; 4] = ["usage:", "opts:", "memoryerror", "bad_alloc"];
/// A generator may insist on the very count of its arguments, so each is tried.
const MOST_SIZES: usize = 3;
const SIZE: &str = "3";

/// Only `may_explain` gives it any `sizes`, after the seed and on standard input.
pub fn run(
    generator: &Helper,
    seed: u64,
    sizes: usize,
    is_needless: &dyn Fn() -> bool,
) -> Result<Run, Failure> {
    let arguments = &[vec![seed.to_string()], vec![SIZE.into(); sizes]].concat();
    let stdin = &format!("{SIZE}\n").repeat(sizes);
    generator.run(Given { arguments, stdin, files: &[] }, is_needless)
}

/// No message tells that in every language, so it tries whether sizes change a steady crash.
pub fn may_explain(
    crash: &Run,
    generator: &Helper,
    seed: u64,
    is_needless: &dyn Fn() -> bool,
) -> bool {
    if !matches!(crash.ending, Ending::Exited(_)) {
        return false;
    }
    let message = gist(crash);
    let changes_with = |sizes: usize| {
        let again = run(generator, seed, sizes, is_needless);
        again.is_ok_and(|it| it.ending != crash.ending || gist(&it) != message)
    };
    TELLING_WORDS.iter().any(|word| message.contains(word))
        || !changes_with(0) && (1..=MOST_SIZES).any(changes_with)
}

/// Without digits, as the number of a thread or a process is new on each run.
fn gist(run: &Run) -> String {
    String::from_utf8_lossy(&run.stderr).to_lowercase().replace(char::is_numeric, "")
}
