//! Rust. A source that uses the library is bundled first, and any other is built as it stands.

use super::language::{Allowance, Build, Draft, Hints, Language, Tool};
use crate::bundle::{needs_library, Bundle};

pub static RUST: Language = Language {
    key: "rust",
    name: "Rust",
    endings: &["rs"],
    tool: Tool { names: &["rustc"], check: &["--version"], runtime: |_| None, install: "Rust" },
    prepare,
    build: Build::Rustc,
    run: &["PROGRAM"],
    unset: &[],
    allowance: Allowance::AS_STATED,
    hints: Hints { missing: &["couldn't read", "file not found for module"], ..Hints::NONE },
};

fn prepare(draft: &mut Draft) -> Result<(), String> {
    if needs_library(&draft.text) {
        draft.text = Bundle::new(&draft.file, draft.text.clone()).single_file()?;
    }
    Ok(())
}
