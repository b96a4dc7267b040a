//! A temporary folder that does not outlast the command.

use crate::system::{self, Watchdog};
use std::collections::hash_map::RandomState;
use std::fmt::Display;
use std::fs::{self, File};
use std::hash::{BuildHasher, Hasher};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, io, thread};

/// More than the linker needs for a Rust program.
const ROOM_TO_BUILD: usize = 8 << 20;

pub struct Folder {
    pub path: PathBuf,
    /// An inner folder goes with the one around it, and needs none.
    _watchdog: Option<Watchdog>,
}

impl Folder {
    pub fn new() -> Result<Self, String> {
        let temporary = env::current_dir().unwrap_or_default().join(env::temp_dir());
        // Tracebacks name the real folder, which on macOS lies behind a link.
        let real = fs::canonicalize(&temporary).ok().filter(|_| cfg!(unix));
        let path = real.unwrap_or(temporary).join(format!("gridsim-{}", unique()));
        match system::create_folder(&path) {
            Ok(watchdog) => Ok(Folder { path, _watchdog: Some(watchdog) }),
            Err(error) => Err(format!("cannot make the temporary folder {path:?}: {error}")),
        }
    }

    pub fn inner(&self) -> Result<Folder, String> {
        let path = self.path.join(unique());
        fs::create_dir(&path).map_err(|error| self.unwritable(error))?;
        Ok(Folder { path, _watchdog: None })
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, String> {
        let file = self.path.join(name);
        fs::write(&file, text).map_err(|error| self.unwritable(error))?;
        Ok(file)
    }

    /// Standard input is a real file, as fast-input templates ask for its size or map it.
    pub fn as_stdin(&self, text: &str) -> Result<File, String> {
        let file = self.write(&unique(), text)?;
        File::open(&file).map_err(|error| format!("cannot read {file:?}: {error}"))
    }

    /// For when a compiler has failed, which it may have done for lack of room.
    pub fn check_room(&self) -> Result<(), String> {
        let file = self.write(&unique(), &" ".repeat(ROOM_TO_BUILD))?;
        fs::remove_file(file).map_err(|error| self.unwritable(error))
    }

    pub fn unwritable(&self, cause: io::Error) -> String {
        self.fault("cannot be written to", &cause)
    }

    /// The message for trouble that is the machine's, and not the program's.
    pub fn fault(&self, what: &str, cause: &dyn Display) -> String {
        let folder = self.path.parent().unwrap_or(&self.path);
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        format!("the temporary folder {folder:?} {what}: {cause}. Set {variable} to another one")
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
