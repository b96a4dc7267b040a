//! A problem's statement, in English or in Korean.

use crate::files::with_plain_line_ends;
use crate::interface::Problem;
use crate::system;
use crate::terminal::setting;

/// The values of `--lang`.
pub const CODES: [&str; 2] = ["en", "ko"];

/// Without a `code`, the system's language decides.
pub fn statement(problem: &Problem, code: Option<&str>) -> String {
    let locale = || ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting);
    let is_korean = match code.map(String::from).or_else(locale) {
        Some(name) => name.split(['_', '-', '.']).next() == Some("ko"),
        None => system::speaks_korean(),
    };
    let [english, korean] = (problem.statements)();
    with_plain_line_ends(if is_korean { &korean } else { &english })
}
