//! The single file to submit: a solution as written, then the library modules that it uses.

/// How to declare each module, and its text. A module imports only modules further down.
const LIBRARY: [(&str, &str, &str); 7] = [
    ("pub mod", "run", include_str!("../run.rs")),
    ("pub mod", "direction", include_str!("../direction.rs")),
    ("pub mod", "grid", include_str!("../grid.rs")),
    ("mod", "pasted", include_str!("../pasted.rs")),
    ("pub mod", "input", include_str!("../input.rs")),
    ("mod", "text", include_str!("../text.rs")),
    ("mod", "encoding", include_str!("../encoding.rs")),
];

const HEADING: &str = "
/// The parts of the gridsim library that this solution uses, each folded onto one line.
#[rustfmt::skip]
pub mod gridsim {
";

/// A source that does not use the library, or already holds it, stays as it is.
pub fn single_file(source: &str) -> Result<String, String> {
    let is_other_file = |line: &&str| {
        line.trim_start_matches("pub ").starts_with("mod ")
            && line.ends_with(';')
            && !line.contains('{')
    };
    if let Some(line) = code_lines(source).find(is_other_file) {
        return Err(format!("{line:?} needs another file: paste that module into this one"));
    }
    let mut names: Vec<&str> = code_lines(source).flat_map(words).collect();
    if !names.contains(&"gridsim") || names.windows(2).any(|pair| pair == ["mod", "gridsim"]) {
        return Ok(source.into());
    }
    let has_modules = names.contains(&"mod");
    // `lines` also drops the CR of a checkout with CRLF line ends.
    let mut file: String =
        source.lines().map(|line| with_local_paths(line, has_modules) + "\n").collect();
    file += HEADING;
    for (declaration, name, module) in LIBRARY {
        if names.contains(&name) || name != "direction" {
            let folded = code_lines(module).collect::<Vec<&str>>().join(" ");
            file += &format!("    {declaration} {name} {{ {folded} }}\n");
            names.extend(
                module.lines().filter(|line| line.starts_with("use super")).flat_map(words),
            );
        }
    }
    Ok(file + "}\n")
}

fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|next: char| !is_in_name(next))
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The library turns from a crate into a module of the file. `gridsim::…` still finds it from the
/// top level, but `::gridsim`, `extern crate` and a path in an inner module need `crate::gridsim`.
fn with_local_paths(line: &str, has_modules: bool) -> String {
    if let Some(rest) =
        ["extern crate gridsim;", "use gridsim;"].iter().find_map(|it| line.strip_prefix(it))
    {
        return rest.into();
    }
    let line = line.replace("extern crate gridsim", "use gridsim");
    let mut local = line.clone();
    for (at, name) in line.rmatch_indices("gridsim") {
        let (before, after) = (&line[..at], &line[at + name.len()..]);
        let quotes = before.replace("\\\"", "").replace("'\"'", "").matches('"').count();
        let is_path = quotes % 2 == 0 && ["::", " as ", ";"].iter().any(|it| after.starts_with(it));
        let root = before.trim_end_matches("::");
        if is_path && !root.ends_with(is_in_name) && (has_modules || root != before) {
            local.replace_range(root.len()..at, "crate::");
        }
    }
    local
}

#[test]
fn folding_keeps_the_meaning_of_the_library() {
    for (_, name, module) in LIBRARY {
        for line in code_lines(module) {
            assert!(!line.contains("//"), "{name}: a comment would hide the rest: {line}");
            assert!(line.matches('"').count() % 2 == 0, "{name}: a string wraps: {line}");
        }
    }
}
