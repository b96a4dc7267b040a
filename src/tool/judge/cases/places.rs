//! Where the cases of a problem lie, and the file that says how its answers are compared.

use crate::case_files::is_rule;
use crate::checkout::{is_root, Checkout};
use crate::judge::cargo_test;
use crate::paths::{entries, name_of};
use gridsim::run::report;
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

const INPUTS: &str = "inputs";

pub struct Places {
    id: String,
    /// The value of `--input`.
    named: Option<PathBuf>,
    /// Each `inputs/<id>` that there is, in the current folder and in the checkout.
    usual: Vec<PathBuf>,
}

impl Places {
    pub fn new(id: &str, named: Option<PathBuf>) -> Places {
        let here = Path::new(INPUTS).join(id);
        let in_checkout = Checkout::here().map(|checkout| checkout.root.join(&here));
        let mut usual: Vec<PathBuf> = [here].into_iter().chain(in_checkout).collect();
        usual.retain(|folder| folder.is_dir());
        // No case is to run twice.
        if let [near, far] = &usual[..] {
            if is_inside(far, near) {
                usual.remove(1);
            } else if is_inside(near, far) {
                usual.remove(0);
            }
        }
        Places { id: id.into(), named, usual }
    }

    /// A file or folders. There may be none.
    pub fn of_cases(&self) -> &[PathBuf] {
        match &self.named {
            Some(path) => std::slice::from_ref(path),
            None => &self.usual,
        }
    }

    /// What a report calls the place of the cases.
    pub fn name(&self) -> String {
        match (&self.named, &self.usual[..]) {
            (Some(_), _) => "--input".into(),
            (None, [_, _]) => format!("{INPUTS}/{} here and in the checkout", self.id),
            (None, _) => format!("{INPUTS}/{}", self.id),
        }
    }

    /// Where the user is told to save a tolerance or a checker.
    pub fn home(&self) -> PathBuf {
        let known = self.named_folders().into_iter().next().or(self.usual.last().cloned());
        known.or_else(|| self.around_here()).unwrap_or(Path::new(INPUTS).join(&self.id))
    }

    /// The tolerance or the checker. One that comes with `--input` goes before the usual one.
    pub fn rule_file(&self) -> Result<Option<PathBuf>, String> {
        let named = self.named_folders().into_iter().map(|folder| vec![folder]);
        for folders in named.chain([self.usual.clone(), Vec::from_iter(self.around_here())]) {
            if let Some(file) = only_rule(&folders)? {
                return Ok(Some(file));
            }
        }
        self.warn_of_a_rule_beside_the_input();
        Ok(None)
    }

    /// The folder that `--input` names, and any in its path that is named for the problem.
    fn named_folders(&self) -> Vec<PathBuf> {
        let counts =
            |path: &&Path| Some(*path) == self.named.as_deref() || name_of(path) == self.id;
        let folders = self.named.iter().flat_map(|path| path.ancestors()).filter(counts);
        folders.filter(|it| it.is_dir()).map(PathBuf::from).collect()
    }

    /// The folder that is named for the problem, if the user stands inside it.
    fn around_here(&self) -> Option<PathBuf> {
        env::current_dir().ok()?.ancestors().find(|it| name_of(it) == self.id).map(PathBuf::from)
    }

    /// A single input may lie anywhere, so a script beside it is not run unasked.
    fn warn_of_a_rule_beside_the_input(&self) {
        let folder = self.named.as_deref().filter(|path| path.is_file()).and_then(Path::parent);
        for file in folder.and_then(|folder| rules_in(folder).ok()).unwrap_or_default() {
            let or =
                if cargo_test::is_the_caller() { "" } else { "give its folder to --input, or " };
            report("warning", &format!("{file:?} is not used: {or}move it to {:?}", self.home()));
        }
    }
}

fn only_rule(folders: &[PathBuf]) -> Result<Option<PathBuf>, String> {
    let mut files: Vec<PathBuf> = Vec::new();
    for folder in folders {
        files.extend(rules_in(folder)?);
    }
    if let [one, other, ..] = &files[..] {
        return Err(format!("both {one:?} and {other:?} say how answers are compared: keep one"));
    }
    Ok(files.pop())
}

fn rules_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
    Ok(entries(folder)?.into_iter().filter(|path| is_rule(path)).collect())
}

/// Whether a file, which need not exist, is below the `inputs` of the current folder or a checkout.
pub fn is_below_inputs(file: &Path) -> bool {
    let here = env::current_dir().unwrap_or_default();
    let mut path = here.clone();
    for part in file.components() {
        match part {
            Component::ParentDir => drop(path.pop()),
            part => path.push(part),
        }
    }
    let mut owners = path.ancestors().filter(|it| it.ends_with(INPUTS)).filter_map(Path::parent);
    owners.any(|owner| is_root(owner) || is_inside(owner, &here) && is_inside(&here, owner))
}

/// A folder counts as inside itself.
fn is_inside(inner: &Path, outer: &Path) -> bool {
    match (fs::canonicalize(inner), fs::canonicalize(outer)) {
        (Ok(inner), Ok(outer)) => inner.starts_with(outer),
        _ => false,
    }
}
