//! The single file to submit: a solution as written, and then the library.

mod check;
mod library;
mod solution;

use crate::checkout::Checkout;
use crate::files::read_text;
use crate::interface::{Problem, Setting};
use gridsim::run::report;
use library::Library;
use std::path::{Path, PathBuf};

const HEADING: &str = "
/// The gridsim library, with each module folded onto one line.
#[doc(hidden)]
#[rustfmt::skip]
pub mod gridsim {
";

/// A solution, and the library that goes with it.
pub struct Source {
    pub text: String,
    /// `None` for a copy that this command carries.
    pub file: Option<PathBuf>,
    library: Library,
}

impl Source {
    /// The library is that of the checkout around the file, or else around the current folder.
    pub fn of_file(file: &Path) -> Result<Source, String> {
        let checkout = Checkout::around(file).or_else(Checkout::here);
        let library = checkout.map_or(Library::Embedded, |it| Library::Folder(it.sources()));
        Ok(Source { text: read_text(file)?, file: Some(file.into()), library })
    }

    pub fn of_problem(problem: &Problem) -> Result<Source, String> {
        let Some(checkout) = Checkout::here() else { return Source::embedded(problem) };
        if let Some(file) = checkout.solution(problem.id) {
            return Source::of_file(&file);
        }
        let id = problem.solution.id;
        let file =
            checkout.solution(id).ok_or(format!("this checkout has no src/bin/boj{id}.rs"))?;
        Source::of_file(&file)?.with(problem.solution.setting)
    }

    fn embedded(problem: &Problem) -> Result<Source, String> {
        let text = problem.solution.text.replace("\r\n", "\n");
        Source { text, file: None, library: Library::Embedded }.with(problem.solution.setting)
    }

    fn with(self, setting: Option<Setting>) -> Result<Source, String> {
        let Some(setting) = setting else { return Ok(self) };
        Ok(Source { text: solution::with_setting(&self.text, setting)?, ..self })
    }

    /// A source that does not use the library, or already holds it, stays as it is.
    pub fn single_file(&self) -> Result<String, String> {
        let Some(mut file) = solution::with_local_paths(&self.text)? else {
            return Ok(self.text.clone());
        };
        if !file.ends_with('\n') {
            file.push('\n');
        }
        Ok(file + HEADING + &self.library.folded()? + "}\n")
    }

    /// `rustc` checks whatever came from the disk. `problem` is the one that it solves, if known.
    pub fn checked_file(&self, problem: Option<&Problem>) -> Result<String, String> {
        let single = self.single_file()?;
        let Some(file) = &self.file else { return Ok(single) };
        if check::has_rustc() {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            check::builds(&single, &name, self.text.lines().count())?;
            return Ok(single);
        }
        let carried = problem.and_then(|it| Source::embedded(it).ok()?.single_file().ok());
        if carried.as_ref() != Some(&single) {
            report("warning", "the single file was not checked, as there is no rustc on the PATH");
        }
        Ok(single)
    }
}
