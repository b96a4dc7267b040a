//! A problem's statement, with a sample worked.

use crate::files::with_plain_line_ends;
use crate::interface::Problem;
use crate::picture::Picture;
use crate::system;
use crate::terminal::setting;

#[derive(Clone, Copy)]
pub enum Tongue {
    English,
    Korean,
}

impl Tongue {
    pub const ALL: [Tongue; 2] = [Tongue::English, Tongue::Korean];

    pub fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    pub fn of_locale() -> Self {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting);
        let is_korean = |locale: String| locale.split(['_', '-', '.']).next() == Some("ko");
        Self::ALL[usize::from(locale.map_or_else(system::speaks_korean, is_korean))]
    }
}

pub fn statement(problem: &Problem, tongue: Tongue) -> Result<String, String> {
    let text = with_plain_line_ends(&(problem.statements)()[tongue as usize]);
    let mark = |name: &str| format!("{{{name}}}");
    let marked = problem.stored.iter().find(|files| text.contains(&mark(files.name)));
    let files = marked.ok_or("a bug in gridsim: the statement's sample is not stored")?;
    let sample = problem.stored_case(files)?;
    let mut picture = Picture::without_words();
    sample.draw(&mut picture);
    Ok(text
        .replace(&mark(files.name), sample.to_string().trim_end())
        .replace("{answer}", &sample.answer().to_string())
        .replace("{picture}", &picture.side_by_side()))
}
