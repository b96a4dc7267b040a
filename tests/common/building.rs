//! Builds one file with rustc, and keeps the program, so that the next `cargo test` need not wait.

use super::hash::hash;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::Mutex;
use std::{fs, io};

/// The program that this text and these flags give. The error holds the compiler's messages.
pub fn built(text: &str, flags: &[&str]) -> io::Result<PathBuf> {
    // Cargo gives the tests another file name for each version of Rust.
    let key = hash(&format!("{:?} {flags:?} {text}", env::current_exe()?));
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("built-{key:x}{EXE_SUFFIX}"));
    if !program.exists() {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock();
        // Another test may have built it during the wait.
        if !program.exists() {
            build(text, flags, &program)?;
        }
    }
    Ok(program)
}

/// It builds in a folder of its own, as `cargo nextest` runs several tests at once.
fn build(text: &str, flags: &[&str], program: &Path) -> io::Result<()> {
    let folder = program.with_file_name(format!("building-{}", process::id()));
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("Main.rs"), text)?;
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let output =
        rustc.args(flags).args(["-o", "Main.exe", "Main.rs"]).current_dir(&folder).output()?;
    let moved = fs::rename(folder.join("Main.exe"), program);
    fs::remove_dir_all(&folder)?;
    if !output.status.success() {
        return Err(io::Error::new(io::ErrorKind::Other, String::from_utf8_lossy(&output.stderr)));
    }
    // Windows does not replace the program that another process has just built and started.
    moved.or_else(|error| program.exists().then_some(()).ok_or(error))
}
