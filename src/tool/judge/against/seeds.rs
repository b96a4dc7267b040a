//! The numbers that a generator is run on.

/// The inputs of a batch are all made, and sorted, before the first of them runs.
pub const BATCH: u64 = 200;
/// Every seed fits an `int`.
const SEED_BITS: u32 = 31;
/// It is odd, so no two places have the same seed.
const SCATTER: u64 = 2_654_435_761;

#[derive(Clone, Copy)]
pub struct Seeds {
    pub count: u64,
    /// The value of `--seed`. Each has a block of places to itself, so it brings only new seeds.
    pub block: u64,
}

impl Seeds {
    pub const USUAL_COUNT: u64 = BATCH;
    pub const MOST: u64 = 100_000;
    pub const LAST_BLOCK: u64 = (1 << SEED_BITS) / Seeds::MOST - 1;

    pub(super) fn batches(self) -> impl Iterator<Item = Vec<u64>> {
        (0..self.count).step_by(BATCH as usize).map(move |start| {
            let end = self.count.min(start + BATCH);
            (start..end).map(|nth| self.seed(nth)).collect()
        })
    }

    /// Small seeds in a row give Java's `Random` and C++'s default engine the same first draw.
    fn seed(self, nth: u64) -> u64 {
        let place = self.block * Seeds::MOST + nth + 1;
        place * SCATTER % (1 << SEED_BITS)
    }
}
