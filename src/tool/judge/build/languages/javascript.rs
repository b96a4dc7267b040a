//! JavaScript, under Node.js.

use super::language::{Allowance, Build, Companion, Draft, Hints, Language, Tool};
use crate::interface::MEGABYTES;

pub static JAVASCRIPT: Language = Language {
    key: "javascript",
    name: "JavaScript",
    endings: &["js", "cjs"],
    tool: Tool {
        names: &["node", "nodejs"],
        check: &["--version"],
        runtime: |_| None,
        install: "Node.js",
    },
    prepare,
    build: Build::Command(&["TOOL --check FILE"]),
    // BOJ gives 65536. Past the real stack, node would die with no trace.
    run: &["TOOL --stack-size=STACK_KB --require ./as_on_boj.js FILE"],
    // With colour forced, `console.log` would paint a number.
    unset: &["NODE_OPTIONS", "FORCE_COLOR"],
    allowance: Allowance { time_factor: 3, extra_seconds: 2, megabytes: 2 * MEGABYTES },
    hints: Hints {
        on_compile_error: None,
        on_slowness: None,
        missing: &["Cannot find module"],
        mistaken_for: None,
    },
};

fn prepare(draft: &mut Draft) -> Result<(), String> {
    draft.companions.extend([
        Companion { name: "as_on_boj.js", text: include_str!("as_on_boj.js").into() },
        // One further up might make the source a module, which has no `require`.
        Companion { name: "package.json", text: "{}".into() },
    ]);
    Ok(())
}
