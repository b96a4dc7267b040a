//! Rust. A source that uses the library is bundled first.

use super::language::{unix_or_windows, Allowance, Draft, Hints, Language, Tool};
use crate::bundle::Source;
use crate::interface::MEGABYTES;

/// Windows sets the stack when it links. Each thread gets as much, so 32 bits allow no more.
const WINDOWS_STACK: &str = match cfg!(target_env = "msvc") {
    true => "-Clink-arg=/STACK:268435456",
    false => "-Clink-arg=-Wl,--stack,268435456",
};

pub static RUST: Language = Language {
    key: "rust",
    name: "Rust",
    endings: &["rs"],
    tool: Tool { names: &["rustc"], check: &["--version"], runtime: |_| None, install: "Rust" },
    prepare,
    build: &["TOOL --edition 2021 -O -o Main.exe FILE", unix_or_windows("", WINDOWS_STACK)],
    run: &["PROGRAM"],
    unset: &[],
    allowance: Allowance { time_factor: 1, extra_seconds: 0, megabytes: MEGABYTES },
    hints: Hints {
        on_compile_error: None,
        on_slowness: None,
        missing: &["couldn't read"],
        mistaken_for: None,
    },
};

fn prepare(draft: &mut Draft) -> Result<(), String> {
    draft.text = Source::of_file(&draft.file)?.single_file()?;
    Ok(())
}
