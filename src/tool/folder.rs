//! A temporary folder that does not outlast the judge.

use crate::system::{self, Watchdog};
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs, thread};

pub struct Folder {
    pub path: PathBuf,
    _watchdog: Watchdog,
}

impl Folder {
    pub fn new() -> Result<Self, String> {
        let temporary = env::current_dir().unwrap_or_default().join(env::temp_dir());
        let path = temporary.join(format!("gridsim-{}", unique()));
        match system::create_folder(&path) {
            Ok(watchdog) => Ok(Folder { path, _watchdog: watchdog }),
            Err(error) => Err(format!("cannot make the temporary folder {path:?}: {error}")),
        }
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, String> {
        let file = self.path.join(name);
        fs::write(&file, text).map_err(|error| format!("cannot write {file:?}: {error}"))?;
        Ok(file)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Windows keeps a program's file locked for a moment after it has ended.
        for _ in 0..20 {
            if fs::remove_dir_all(&self.path).is_ok() || !self.path.exists() {
                break;
            }
            thread::sleep(Duration::from_millis(100));
        }
    }
}

/// A name that no other file has.
pub fn unique() -> String {
    format!("{:016x}", RandomState::new().build_hasher().finish())
}
