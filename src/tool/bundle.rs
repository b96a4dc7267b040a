//! The single file to submit: a solution as written, then the library modules that it uses.

/// How to declare each module, and its text. A module imports only modules further down.
const LIBRARY: [(&str, &str, &str); 5] = [
    ("pub mod", "run", include_str!("../run.rs")),
    ("pub mod", "direction", include_str!("../direction.rs")),
    ("pub mod", "grid", include_str!("../grid.rs")),
    ("pub mod", "input", include_str!("../input.rs")),
    ("mod", "text", include_str!("../text.rs")),
];

const HEADING: &str = "
/// The parts of the gridsim library that this solution uses, each folded onto one line.
#[rustfmt::skip]
pub mod gridsim {
";

/// A source that does not use the library, or already holds it, stays as it is.
pub fn single_file(source: &str) -> Result<String, String> {
    // `lines` also drops the CR of a checkout with CRLF line ends.
    let lines = || source.trim_start_matches('\u{feff}').lines();
    let mut words: Vec<&str> = lines().flat_map(code_words).collect();
    let is_module = |line: &&str| code_words(line).any(|word| word == "mod");
    if let Some(line) = lines().filter(is_module).find(|line| line.trim_end().ends_with(';')) {
        return Err(format!(
            "{:?} needs another file: paste that module into this one",
            line.trim()
        ));
    }
    if !words.contains(&"gridsim") || words.windows(2).any(|pair| pair == ["mod", "gridsim"]) {
        return Ok(lines().map(|line| format!("{line}\n")).collect::<Vec<String>>().concat());
    }

    let has_modules = words.contains(&"mod");
    let mut file: String = lines().map(|line| with_local_paths(line, has_modules) + "\n").collect();
    file += HEADING;
    for (declaration, name, module) in LIBRARY {
        if words.contains(&name) {
            file += &format!("    {declaration} {name} {{ {} }}\n", folded(module));
            words.extend(
                module.lines().filter(|line| line.contains("super::")).flat_map(code_words),
            );
        }
    }
    Ok(file + "}\n")
}

/// The words of a line before any comment and outside strings, as far as one line can tell.
fn code_words(line: &str) -> impl Iterator<Item = &str> {
    code_parts(line)
        .flat_map(|(_, part)| part.split(|next: char| !is_in_name(next)))
        .filter(|word| !word.is_empty())
}

/// Each stretch of code in a line, after its place.
fn code_parts(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let code = line.split("//").next().unwrap_or(line);
    let mut start = 0;
    let placed = code.split('"').map(move |part| {
        start += part.len() + 1;
        (start - part.len() - 1, part)
    });
    placed.step_by(2)
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The library turns from a crate into a module of the file. `gridsim::…` still finds it from the
/// top level, but `::gridsim`, `extern crate` and a path in an inner module need `crate::gridsim`.
fn with_local_paths(line: &str, has_modules: bool) -> String {
    let mut local = line.replace("extern crate gridsim as", "use gridsim as");
    if ["extern crate gridsim;", "use gridsim;"].iter().any(|import| line.starts_with(import)) {
        return line.split_once(';').map_or("", |(_, rest)| rest).into();
    }
    let places = |(start, part): (usize, &str)| {
        Vec::from_iter(part.match_indices("gridsim").map(|(at, _)| start + at))
    };
    for at in code_parts(&local).flat_map(places).collect::<Vec<usize>>().into_iter().rev() {
        let (before, after) = (&local[..at], &local[at + "gridsim".len()..]);
        let is_path = ["::", " as ", ";"].iter().any(|next| after.starts_with(next));
        let root = before.trim_end_matches("::");
        if is_path && !root.ends_with(is_in_name) && (has_modules || root != before) {
            local.replace_range(root.len()..at, "crate::");
        }
    }
    local
}

fn folded(module: &str) -> String {
    let code =
        module.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    code.collect::<Vec<&str>>().join(" ")
}

#[test]
fn folding_keeps_the_meaning_of_the_library() {
    for (_, name, module) in LIBRARY {
        for line in module.lines().filter(|line| !line.trim().starts_with("//")) {
            assert!(!line.contains("//"), "{name}: a comment would hide the rest: {line}");
            assert!(line.matches('"').count() % 2 == 0, "{name}: a string wraps: {line}");
        }
    }
}
