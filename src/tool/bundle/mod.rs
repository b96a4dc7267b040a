//! The single file to submit: a solution as written, and then the library.

mod check;
mod item;
mod library;
mod mark;
pub mod rustc;
mod solution;

pub use mark::is_unedited;
pub use solution::needs_library;

use crate::checkout::Checkout;
use crate::files::{read_text, text_of};
use crate::interface::{Problem, Setting};
use gridsim::run::report;
use library::Library;
use std::path::{Path, PathBuf};

const HEADING: &str = "\
/// The gridsim library, with each file folded onto one line.
#[doc(hidden)]
#[rustfmt::skip]
";
/// The line below the heading.
pub const LIBRARY_OPENING: &str = "pub mod gridsim {";

/// A solution, and the library that goes with it.
pub struct Bundle {
    pub text: String,
    /// `None` for a copy that this command carries.
    pub file: Option<PathBuf>,
    library: Library,
}

impl Bundle {
    /// The library is that of the checkout around the file, or else around the current folder.
    pub fn new(file: &Path, text: String) -> Bundle {
        let checkout = Checkout::around(file).or_else(Checkout::here);
        let library = checkout.map_or(Library::Embedded, |it| Library::Folder(it.sources()));
        Bundle { text, file: Some(file.into()), library }
    }

    pub fn of_file(file: &Path) -> Result<Bundle, String> {
        Ok(Bundle::new(file, read_text(file)?))
    }

    pub fn of_problem(problem: &Problem) -> Result<Bundle, String> {
        let Some(checkout) = Checkout::here() else { return Bundle::embedded(problem) };
        if let Some(file) = checkout.solution(problem.id) {
            return Bundle::of_file(&file);
        }
        let id = problem.solution.id;
        let file =
            checkout.solution(id).ok_or(format!("this checkout has no src/bin/boj{id}.rs"))?;
        Bundle::of_file(&file)?.with(problem.solution.setting)
    }

    fn embedded(problem: &Problem) -> Result<Bundle, String> {
        let text = text_of(problem.solution.bytes);
        Bundle { text, file: None, library: Library::Embedded }.with(problem.solution.setting)
    }

    fn with(self, setting: Option<Setting>) -> Result<Bundle, String> {
        let Some(setting) = setting else { return Ok(self) };
        Ok(Bundle { text: solution::with_setting(&self.text, setting)?, ..self })
    }

    /// A source that does not use the library, or already holds it, only gets the mark.
    pub fn single_file(&self) -> Result<String, String> {
        solution::check_is_one_file(&self.text)?;
        if !needs_library(&self.text) {
            return Ok(mark::marked(&self.text));
        }
        let library = self.library.folded()?;
        let local = solution::with_local_paths(&self.text, library.has_macros);
        let local = local.strip_suffix('\n').unwrap_or(&local);
        let given_back = solution::macros_given_back(&self.text);
        let module = format!("{HEADING}{LIBRARY_OPENING}\n{}}}", library.text);
        Ok(mark::marked(&format!("{local}\n\n{given_back}{module}")))
    }

    /// `rustc` checks whatever came from the disk. `problem` is the one that it solves, if known.
    pub fn check(&self, single: &str, problem: Option<&Problem>) -> Result<(), String> {
        let Some(file) = &self.file else { return Ok(()) };
        if check::has_rustc() {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            return check::builds(single, &name, self.text.lines().count());
        }
        let carried = problem.and_then(|it| Bundle::embedded(it).ok()?.single_file().ok());
        if carried.as_deref() != Some(single) {
            report("warning", "the single file was not checked, as there is no rustc on the PATH");
        }
        Ok(())
    }
}
