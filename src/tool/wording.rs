//! Counts and steps in words.

/// Such as "1 row" and "3 rows".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A report has only one line on what to do next.
pub fn one_step(steps: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    steps.into_iter().flatten().reduce(|first, second| format!("{first}. Also, {second}"))
}
