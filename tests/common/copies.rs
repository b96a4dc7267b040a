//! Copies of the crate, for a test to edit as their owner would.

use super::support::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().flatten() {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

pub fn checkout(name: &str, parts: &[&str]) -> PathBuf {
    let root = scratch(name);
    parts.iter().for_each(|part| copy(&in_project(part), &root.join(part)));
    root
}

pub fn save(root: &Path, file: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
    fs::write(root.join(file), bytes).unwrap();
}

pub fn append(root: &Path, file: &str, text: &str) {
    save(root, file, fs::read_to_string(root.join(file)).unwrap() + text);
}

/// It stands in for the four solutions, which are their owner's to change.
pub const SOLUTION: &str = "const MOVES: usize = 5;
fn main() { println!(\"{}\", gridsim::grid::Grid::new(1, MOVES)) }\n";

/// An empty folder in a checkout. The command does not carry a module that the owner has added.
pub fn in_checkout(name: &str) -> PathBuf {
    let root = checkout(name, &["Cargo.toml"]);
    fs::create_dir(root.join("src")).unwrap();
    // Only the library is needed, which is a small part of the files.
    for entry in in_project("src").read_dir().unwrap().flatten() {
        if !["bin", "plain", "tool"].iter().any(|folder| entry.file_name() == *folder) {
            copy(&entry.path(), &root.join("src").join(entry.file_name()));
        }
    }
    IDS[..4].iter().for_each(|id| save(&root, &format!("src/bin/boj{id}.rs"), SOLUTION));
    fs::create_dir(root.join("desk")).unwrap();
    root.join("desk")
}

/// With no rustc on the PATH, `bundle` spends no time on a check.
pub fn unchecked_bundle(folder: &Path, operand: &str) -> String {
    let outcome = gridsim(&["bundle", operand]).current_dir(folder).env("PATH", "").feed("");
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    outcome.stdout
}

pub fn whole_checkout(name: &str) -> PathBuf {
    checkout(name, &["Cargo.toml", "Cargo.lock", "src", "inputs", "tests"])
}

#[track_caller]
pub fn replace(root: &Path, file: &str, old: &str, new: &str) {
    let text = fs::read_to_string(root.join(file)).unwrap();
    assert_holds(&text, &[old]);
    save(root, file, text.replace(old, new));
}

pub fn cargo(root: &Path, arguments: &[&str]) -> Command {
    let mut cargo = command(env!("CARGO"), arguments);
    cargo.env_remove("CARGO_TARGET_DIR").env_remove("GRIDSIM_CASES").current_dir(root);
    cargo
}

pub fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}
