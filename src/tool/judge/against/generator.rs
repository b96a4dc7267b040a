//! The user's generator, which prints one input for the seed in its only argument.

mod arguments;

use super::store::Store;
use crate::failure::Failure;
use crate::files::{read_tidy, tidy_text_of};
use crate::hash::hash;
use crate::judge::cases::files::FileCase;
use crate::judge::cases::test::Origin;
use crate::judge::doubt::Doubt;
use crate::judge::helper::Helper;
use crate::judge::parallel;
use crate::judge::process::Run;
use crate::judge::submission::entry::SourceFile;
use crate::judge::submission::languages::Role;
use crate::terminal::Progress;
use crate::wording::one_step;
use std::collections::BTreeSet;
use std::path::PathBuf;

/// Among few inputs, one may come back by chance. This many different ones hardly do.
const MOST_SEEDS_REPEATED: usize = 4;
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
    /// For one that has few inputs, and seems to ignore its seed.
    pub doubt: Option<Doubt>,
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
        let hashes = saved.iter().map(|case| Ok(hash(&read_tidy(&case.input)?)));
        let seen = hashes.collect::<Result<BTreeSet<u64>, String>>()?;
        Ok(Generator { helper, seen, is_checked: false, note: None, doubt: None })
    }

    /// The inputs that are new, from the shortest to the longest.
    pub fn cases(
        &mut self,
        seeds: &[u64],
        store: &Store,
        progress: &Progress,
    ) -> Result<Vec<FileCase>, Failure> {
        let generate =
            |&seed: &u64, is_needless: &dyn Fn() -> bool| -> Result<Generated, Failure> {
                let input = self.run(seed, is_needless)?.input;
                let file = store.keep(&input, &self.helper)?;
                Ok(Generated { seed, file, length: input.len(), hash: hash(&input) })
            };
        let mut batch: Vec<Generated> = Vec::new();
        parallel::try_each(seeds, generate, |one| {
            batch.push(one);
            progress.show(&format!("generating inputs: {} of {}", batch.len(), seeds.len()));
        })?;
        if !self.is_checked {
            self.check_use_of_seeds(&batch)?;
            self.is_checked = true;
        }
        batch.retain(|one| self.seen.insert(one.hash));
        batch.sort_by_key(|one| one.length);
        let case = |Generated { seed, file, .. }| {
            let origin = Origin::Seeded { generator: self.helper.file.clone(), seed };
            FileCase { input: file, origin, answer: None, _copy: None }
        };
        Ok(batch.into_iter().map(case).collect())
    }

    /// A generator in doubt may have printed no input at all, and so have crashed the reference.
    pub fn share_blame(&self, failure: Failure) -> Failure {
        match (&self.doubt, &failure) {
            (Some(doubt), Failure::Error(error) | Failure::WithStep { error, .. }) => {
                let step = one_step([Some(doubt.step.clone()), failure.step().map(String::from)]);
                let error = format!("{}\nand then {error}", doubt.finding);
                Failure::with_step(&error, &step.unwrap_or_default())
            }
            _ => failure,
        }
    }

    /// A generator that ignores its seed is in doubt if its inputs are few, and else gets a note.
    fn check_use_of_seeds(&mut self, batch: &[Generated]) -> Result<(), Failure> {
        let (helper, count) = (&self.helper, batch.len());
        let mut hashes: BTreeSet<u64> = BTreeSet::new();
        let distinct = Vec::from_iter(batch.iter().filter(|one| hashes.insert(one.hash)));
        if distinct.len() == 1 && count > 1 {
            let what = format!("printed the same input for all of {count} seeds");
            let Printed { input, run } = self.run_again(&batch[0])?;
            let step = format!("{USE_STDOUT}. If this is the input, {USE_THE_SEED}");
            self.doubt = Some(Doubt { finding: helper.error(&what, &run, &input), step });
            return Ok(());
        }

        let is_mostly_repeats = 2 * distinct.len() < count;
        for one in distinct.iter().take(if is_mostly_repeats { MOST_SEEDS_REPEATED } else { 1 }) {
            if hash(&self.run_again(one)?.input) == one.hash {
                continue;
            }
            let seed = one.seed;
            let finding = format!("{helper} printed another input when it got seed {seed} again");
            let risk = "so this report may not repeat";
            if is_mostly_repeats {
                let few = format!("only {} inputs for {count} seeds", distinct.len());
                let finding = format!("{finding}, {risk}. It gave {few}");
                self.doubt = Some(Doubt { finding, step: USE_THE_SEED.into() });
            } else {
                self.note = Some(format!("{finding}, {risk}: {USE_THE_SEED}"));
            }
            break;
        }
        Ok(())
    }

    fn run_again(&self, generated: &Generated) -> Result<Printed, Failure> {
        self.run(generated.seed, &|| false)
    }

    fn run(&self, seed: u64, is_needless: &dyn Fn() -> bool) -> Result<Printed, Failure> {
        let run = arguments::run(&self.helper, seed, 0, is_needless)?;
        if let Err(error) = self.helper.check_ending(&run, &format!("seed {seed}"), "") {
            return Err(match arguments::may_explain(&run, &self.helper, seed, is_needless) {
                true => Failure::with_step(&error, arguments::ONLY_THE_SEED),
                false => error.into(),
            });
        }
        let input = tidy_text_of(&run.stdout);
        if input.trim().is_empty() {
            let error = self.helper.error(&format!("printed nothing on seed {seed}"), &run, "");
            return Err(Failure::with_step(&error, USE_STDOUT));
        }
        Ok(Printed { input, run })
    }
}
