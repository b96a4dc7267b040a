//! A working tree of this crate, which its owner may have edited.

use crate::files::read_text;
use crate::paths;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    /// The one that holds the current folder.
    pub fn here() -> Option<Checkout> {
        Checkout::around(".".as_ref())
    }

    /// The one that holds `path`, at any depth.
    pub fn around(path: &Path) -> Option<Checkout> {
        let real = fs::canonicalize(path).ok()?;
        real.ancestors().find(|folder| is_root(folder)).map(|root| Checkout { root: root.into() })
    }

    pub fn sources(&self) -> PathBuf {
        self.root.join("src")
    }

    /// The solution to a problem, if there is one.
    pub fn solution(&self, id: &str) -> Option<PathBuf> {
        paths::solution(&self.root, id)
    }
}

/// A crate that only depends on this one names it too, but in another section.
pub fn is_root(folder: &Path) -> bool {
    let manifest = read_text(&folder.join("Cargo.toml")).unwrap_or_default();
    let lines = manifest.lines().map(|line| line.replace([' ', '\t'], "").replace('\'', "\""));
    let package = lines.skip_while(|line| !line.starts_with("[package]")).skip(1);
    let mut settings = package.take_while(|line| !line.starts_with('['));
    settings.any(|line| line.starts_with("name=\"gridsim\"")) && folder.join("src/lib.rs").is_file()
}
