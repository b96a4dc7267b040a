//! The one way to run `rustc` as BOJ does, for `bundle` and for the judge.

use crate::folder::Folder;
use std::env;
use std::process::Command;

const USUAL_EDITION: &str = "2021";
/// A solution from a crate of the user's own may be written for one of these.
const OTHER_EDITIONS: [&str; 2] = ["2024", "2018"];
/// Windows sets the stack when it links. Each thread gets as much, so 32 bits allow no more.
const WINDOWS_STACK: &str = match cfg!(target_env = "msvc") {
    true => "-Clink-arg=/STACK:268435456",
    false => "-Clink-arg=-Wl,--stack,268435456",
};

pub enum Compiled {
    /// The note says what BOJ needs in order to build it too.
    Program {
        note: Option<String>,
    },
    Refused {
        messages: Vec<u8>,
    },
}

/// Builds the `Main.rs` of a folder into `Main.exe`. `run` returns the messages of a failure.
pub fn build<E>(
    folder: &Folder,
    run: impl Fn(Command) -> Result<Option<Vec<u8>>, E>,
) -> Result<Compiled, E> {
    let Some(messages) = run(command(folder, USUAL_EDITION))? else {
        return Ok(Compiled::Program { note: None });
    };
    for edition in OTHER_EDITIONS {
        if run(command(folder, edition))?.is_none() {
            let note =
                format!("it does not build as Rust {USUAL_EDITION}: pick Rust {edition} at BOJ");
            return Ok(Compiled::Program { note: Some(note) });
        }
    }
    Ok(Compiled::Refused { messages })
}

fn command(folder: &Folder, edition: &str) -> Command {
    let mut command = Command::new("rustc");
    command.args(["--edition", edition, "-O", "-o", "Main.exe", "Main.rs"]);
    command.args(cfg!(windows).then_some(WINDOWS_STACK)).current_dir(&folder.path);
    // These would let an `env!` or an unstable feature build here that fails at BOJ.
    let is_local = |name: &str| name.starts_with("CARGO") || name == "RUSTC_BOOTSTRAP";
    for (name, _) in env::vars_os() {
        if is_local(&name.to_string_lossy()) && name != "CARGO_HOME" {
            command.env_remove(name);
        }
    }
    command
}
