//! The single file to submit: a solution as written, then the library modules that it uses.

use crate::problem::Problem;

/// How to declare each module, and its text. A module imports only modules further down.
const LIBRARY: [(&str, &str, &str); 5] = [
    ("pub mod", "run", include_str!("../run.rs")),
    ("pub mod", "direction", include_str!("../direction.rs")),
    ("pub mod", "grid", include_str!("../grid.rs")),
    ("pub mod", "input", include_str!("../input.rs")),
    ("mod", "text", include_str!("../text.rs")),
];

const MOVES: &str = "const MOVES: usize = ";

pub fn single_file(problem: &Problem) -> String {
    let mut file = String::new();
    // `lines` also drops the CR of a checkout with CRLF line ends.
    for line in problem.source.lines() {
        file += &match &problem.game {
            Some(game) if line.starts_with(MOVES) => format!("{MOVES}{};\n", game.moves),
            _ => format!("{line}\n"),
        };
    }
    file += "\n/// The parts of the gridsim library that this solution uses.\npub mod gridsim {";
    for (declaration, name, source) in LIBRARY {
        let is_imported = |from: &str| file.contains(&format!("use {from}::{name}::"));
        if is_imported("gridsim") || is_imported("super") {
            file += &format!("\n    {declaration} {name} {{\n");
            for line in source.lines() {
                file += format!("        {line}").trim_end();
                file.push('\n');
            }
            file += "    }\n";
        }
    }
    file + "}\n"
}
