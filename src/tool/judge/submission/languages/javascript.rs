//! JavaScript, under Node.js.

use super::language::{Allowance, Build, Companion, Draft, Hints, Language, Role, Tool, Trace};
use super::tip::Tip;
use crate::interface::mistakes::Pitfall;
use crate::interface::MEGABYTES;

const TIPS: &[Tip] = &[
    Tip {
        pitfall: Pitfall::ShallowCopy,
        sentence: "[...board] and slice() do not copy the rows",
        signs: &["[...?]", ".slice()"],
        remedies: &["=>[...", "=>?.slice(", "].slice()", "JSON.parse", "structuredClone"],
    },
    Tip {
        pitfall: Pitfall::RepeatedRow,
        sentence: "Array(N).fill(row) gives every row the same array",
        signs: &[".fill(Array(", ".fill(newArray(", ".fill([", ".fill(row)"],
        remedies: &[".fill([]).map("],
    },
];

/// What Node prints when something is thrown that is no `Error`, and so lists no calls.
const UNCAUGHT: [&str; 3] = ["--trace-uncaught", "triggerUncaughtException", "\nNode.js v"];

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
    run: &["TOOL --stack-size=STACK_KB --require ../as_on_boj.js OPTIONS PATH"],
    // With colour forced, `console.log` would paint a number.
    unset: &["NODE_OPTIONS", "FORCE_COLOR"],
    allowance: Allowance { time_factor: 3, extra_seconds: 2, megabytes: 2 * MEGABYTES },
    trace,
    hints: Hints { missing: &["Cannot find module"], tips: TIPS, ..Hints::NONE },
};

fn trace(printed: &str, _: &Draft) -> Option<Trace> {
    // The second is from `console.assert`, after which the program goes on.
    let is_assertion =
        |line: &str| line.starts_with("AssertionError") || line.starts_with("Assertion failed");
    let is_call = |line: &str| {
        line.starts_with("    at ") && (line.contains(".js:") || line.contains("node:"))
    };
    let is_uncaught = UNCAUGHT.iter().any(|words| printed.contains(words));
    Trace::of(printed.lines().any(is_assertion), is_uncaught || printed.lines().any(is_call))
}

fn prepare(draft: &mut Draft) -> Result<(), String> {
    // A warning names its process, so a checker would say something new on each run.
    draft.options.extend((draft.role != Role::Solution).then(|| "--no-warnings".into()));
    draft.companions.extend([
        Companion { name: "as_on_boj.js", text: include_str!("as_on_boj.js").into() },
        // A package.json in a folder above might make the source a module, which has no `require`.
        Companion { name: "package.json", text: "{}".into() },
    ]);
    Ok(())
}
