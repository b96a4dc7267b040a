//! The user's generator, which prints one input for the seed in its only argument.

use super::helper::{self, each, output_of, Helper};
use super::store::Store;
use crate::failure::Failure;
use crate::files::read_text;
use crate::judge::cases::files::FileCase;
use crate::judge::cases::test::{Origin, Test};
use crate::judge::run::process::Stops;
use crate::judge::submission::entry::SourceFile;
use crate::judge::submission::languages::Role;
use crate::terminal::Progress;
use std::collections::hash_map::DefaultHasher;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::path::PathBuf;

const USE_THE_SEED: &str = "it must seed its random numbers with its first argument";

#[derive(Clone, Copy)]
pub struct Seeds {
    first: u64,
    count: u64,
}

impl Seeds {
    pub const USUAL_COUNT: u64 = 200;
    pub const MOST: u64 = 100_000;
    /// Every seed fits an `int`, and no run of seeds has to wrap round.
    const BLOCKS: u64 = (1 << 31) / Seeds::MOST;

    /// Each value of `--seed` has a block of seeds to itself, so it brings only new ones.
    pub fn new(count: u64, block: u64) -> Seeds {
        Seeds { first: 1 + block % Seeds::BLOCKS * Seeds::MOST, count }
    }
}

impl Display for Seeds {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            0 => write!(formatter, "no seed"),
            1 => write!(formatter, "seed {}", self.first),
            count => write!(formatter, "seeds {} to {}", self.first, self.first + count - 1),
        }
    }
}

pub struct Generator(Helper);

struct Generated {
    seed: u64,
    file: PathBuf,
    length: usize,
    hash: u64,
}

impl Generator {
    pub fn build(source: &SourceFile, progress: &Progress) -> Result<Generator, Failure> {
        Helper::build(Role::Generator, source, progress).map(Generator)
    }

    /// The distinct inputs that are not among the `saved`, from the shortest to the longest.
    pub(super) fn cases(
        &self,
        seeds: Seeds,
        saved: &[FileCase],
        store: &Store,
        progress: &Progress,
    ) -> Result<Vec<FileCase>, Failure> {
        let numbers = Vec::from_iter(seeds.first..seeds.first + seeds.count);
        let mut all = each("generating inputs", &numbers, progress, |&seed, stops| {
            let input = self.input(seed, stops)?;
            let file = store.keep(&input, &self.0)?;
            Ok(Generated { seed, file, length: input.len(), hash: hash(&input) })
        })?;
        if all.len() > 1 && all.iter().all(|one| one.hash == all[0].hash) {
            let finding = format!("{} printed the same input for all of {seeds}", self.0);
            return Err(format!("{finding}: {USE_THE_SEED}").into());
        }
        let hashes = saved.iter().map(|case| Ok(hash(&read_text(&case.input)?)));
        let mut seen = hashes.collect::<Result<BTreeSet<u64>, String>>()?;
        all.retain(|one| seen.insert(one.hash));
        all.sort_by_key(|one| (one.length, one.seed));
        let case = |Generated { seed, file, .. }| {
            let origin = Origin::Seeded { generator: self.0.file.clone(), seed };
            FileCase { input: file, origin, answer: None, answered_by: None }
        };
        Ok(all.into_iter().map(case).collect())
    }

    /// A report gives the seed of its input. This note is for a seed that does not bring it back.
    pub fn note_on_seed(&self, test: &Test) -> Option<String> {
        let Origin::Seeded { seed, .. } = test.origin else { return None };
        let again = self.input(seed, helper::stops()).ok()?;
        let finding = format!("{} printed another input when it got seed {seed} again", self.0);
        (again != test.input)
            .then(|| format!("{finding}. For a report that repeats, {USE_THE_SEED}"))
    }

    fn input(&self, seed: u64, stops: Stops) -> Result<String, Failure> {
        let run = self.0.run("", &[seed.to_string()], stops)?;
        self.0.check_ending(&run, &format!("seed {seed}"), "")?;
        let input = output_of(&run);
        if input.trim().is_empty() {
            return Err(self.0.error(&format!("printed nothing on seed {seed}"), &run, ""));
        }
        Ok(input)
    }
}

fn hash(input: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    hasher.finish()
}
