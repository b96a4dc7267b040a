//! The user's generator, which prints one input for the seed in its only argument.

use super::helper::{self, each, hash, output_of, with_step, Helper};
use super::store::Store;
use crate::failure::Failure;
use crate::files::read_text;
use crate::judge::cases::files::FileCase;
use crate::judge::cases::test::Origin;
use crate::judge::process::{Run, Stops};
use crate::judge::submission::entry::SourceFile;
use crate::judge::submission::languages::Role;
use crate::terminal::Progress;
use std::collections::BTreeSet;
use std::path::PathBuf;

const USE_THE_SEED: &str =
    "the generator must seed its random numbers with its first argument, and not with the clock";
const USE_STDOUT: &str = "the input goes to standard output, and not to a file";

pub struct Generator {
    helper: Helper,
    /// The hashes of the inputs so far, saved or generated.
    seen: BTreeSet<u64>,
    is_checked: bool,
    /// For a generator whose inputs vary, but not by the seed.
    pub note: Option<String>,
}

struct Generated {
    seed: u64,
    file: PathBuf,
    length: usize,
    hash: u64,
}

/// A run that ended well, and the input that it printed.
struct Printed {
    input: String,
    run: Run,
}

impl Generator {
    pub fn build(
        source: &SourceFile,
        saved: &[FileCase],
        progress: &Progress,
    ) -> Result<Generator, Failure> {
        let helper = Helper::build(Role::Generator, source, progress)?;
        let hashes = saved.iter().map(|case| Ok(hash(&read_text(&case.input)?)));
        let seen = hashes.collect::<Result<BTreeSet<u64>, String>>()?;
        Ok(Generator { helper, seen, is_checked: false, note: None })
    }

    /// The inputs that are new, from the shortest to the longest.
    pub fn cases(
        &mut self,
        seeds: &[u64],
        store: &Store,
        progress: &Progress,
    ) -> Result<Vec<FileCase>, Failure> {
        let mut batch = each("generating inputs", seeds, progress, |&seed, stops| {
            let input = self.run(seed, stops)?.input;
            let file = store.keep(&input, &self.helper)?;
            Ok(Generated { seed, file, length: input.len(), hash: hash(&input) })
        })?;
        if !self.is_checked {
            self.note = self.check_use_of_seeds(&batch)?;
            self.is_checked = true;
        }
        batch.retain(|one| self.seen.insert(one.hash));
        batch.sort_by_key(|one| one.length);
        let case = |Generated { seed, file, .. }| {
            let origin = Origin::Seeded { generator: self.helper.file.clone(), seed };
            FileCase { input: file, origin, answer: None }
        };
        Ok(batch.into_iter().map(case).collect())
    }

    /// A generator that ignores its seed is an error if its inputs are few, and else gets a note.
    fn check_use_of_seeds(&self, batch: &[Generated]) -> Result<Option<String>, Failure> {
        let (helper, first, count) = (&self.helper, &batch[0], batch.len());
        let distinct = BTreeSet::from_iter(batch.iter().map(|one| one.hash)).len();
        if distinct == 1 && count > 1 {
            let what = format!("printed the same input for all of {count} seeds");
            let run = self.run(first.seed, helper::stops())?.run;
            let error = helper.error(&what, &run, &read_text(&first.file)?);
            let step = format!("{USE_STDOUT}. If this is the input, {USE_THE_SEED}");
            return Err(with_step(&error, &step));
        }

        // Among few inputs, the first may come back by chance. But then a different one cannot.
        let is_mostly_repeats = 2 * distinct < count;
        let different = batch.iter().find(|one| is_mostly_repeats && one.hash != first.hash);
        for &Generated { seed, hash: before, .. } in [first].into_iter().chain(different) {
            if hash(&self.run(seed, helper::stops())?.input) == before {
                continue;
            }
            let finding = format!("{helper} printed another input when it got seed {seed} again");
            if is_mostly_repeats {
                let error = format!("{finding}, and only {distinct} inputs for {count} seeds");
                return Err(with_step(&error, USE_THE_SEED));
            }
            return Ok(Some(format!("{finding}. For a report that repeats, {USE_THE_SEED}")));
        }
        Ok(None)
    }

    fn run(&self, seed: u64, stops: Stops) -> Result<Printed, Failure> {
        let run = self.helper.run("", &[seed.to_string()], stops)?;
        self.helper.check_ending(&run, &format!("seed {seed}"), "")?;
        let input = output_of(&run);
        if input.trim().is_empty() {
            let error = self.helper.error(&format!("printed nothing on seed {seed}"), &run, "");
            return Err(with_step(&error, USE_STDOUT));
        }
        Ok(Printed { input, run })
    }
}
