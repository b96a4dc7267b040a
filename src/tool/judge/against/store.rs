//! Keeps the inputs and the answers of one round on the disk. In the judge's own memory they would
//! raise the peak that each program starts from.

use super::seeds::BATCH;
use crate::folder::{unique, Folder};
use crate::judge::helper::Helper;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

const MOST_GIBIBYTES: usize = 1;

pub struct Store {
    folder: Folder,
    bytes: AtomicUsize,
}

impl Store {
    pub fn new() -> Result<Store, String> {
        Ok(Store { folder: Folder::new()?, bytes: AtomicUsize::new(0) })
    }

    /// Returns the file that now holds what `author` has printed.
    pub fn keep(&self, text: &str, author: &Helper) -> Result<PathBuf, String> {
        let total = self.bytes.fetch_add(text.len(), SeqCst) + text.len();
        if total > MOST_GIBIBYTES << 30 {
            return Err(format!(
                "with the output of {author}, one batch of inputs and answers passes the limit \
                 of {MOST_GIBIBYTES} GiB: make the inputs smaller, or lower --cases below {BATCH}"
            ));
        }
        self.folder.write(&unique(), text)
    }
}
