//! `unread`: the program does the same on every probe, and does not touch its input.

use super::lab::{Clue, Lab};
use crate::judge::excerpt::contains;
use crate::judge::process::Stops;
use std::fs::{self, File};
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// Longer than a tick of the clock that stamps files.
const TICK: Duration = Duration::from_millis(25);

pub fn clue(lab: &Lab) -> Option<Clue> {
    let first = &lab.found.trial.run;
    let is_constant = lab
        .probes
        .iter()
        .all(|it| it.trial.run.ending == first.ending && it.trial.run.stdout == first.stdout);
    if !is_constant {
        return None;
    }
    let cause = cause(lab);
    // Where the system cannot tell, only a cause in plain sight will do.
    if reads_its_input(lab).unwrap_or(cause.is_none()) {
        return None;
    }
    let cause =
        cause.unwrap_or("Check that it reads standard input, and gets as far as that".into());
    let text =
        format!("your program does the same on every input, and seems not to read it. {cause}");
    Some(Clue { wants_picture: false, ..Clue::new("unread", text, |_| true) })
}

/// Reading moves the shared position in the file. Opening `/dev/stdin` or mapping the file does
/// not, but changes its time of access, on a file system that keeps one.
fn reads_its_input(lab: &Lab) -> Option<bool> {
    let program = lab.runner.program;
    let path = program.folder.write("probe", &lab.found.case.to_string()).ok()?;
    let accessed = || fs::metadata(&path).and_then(|file| file.accessed()).ok();
    let (mut file, before) = (File::open(&path).ok()?, accessed());
    thread::sleep(TICK);
    let run = program.run_on(file.try_clone().ok()?, Stops::after(lab.runner.limits.stop)).ok()?;
    let has_moved = file.stream_position().ok()? > 0 || run.ending != lab.found.trial.run.ending;
    // Windows has no `/dev/stdin`, and a virus scan may be what read the file.
    if has_moved || cfg!(windows) {
        return Some(has_moved);
    }
    let is_touched = accessed() != before;
    fs::read(&path).ok()?;
    (accessed() != before).then_some(is_touched)
}

fn cause(lab: &Lab) -> Option<String> {
    let (program, stderr) = (lab.runner.program, &lab.found.trial.run.stderr);
    let said = |phrases: &[&str]| phrases.iter().any(|phrase| contains(stderr, phrase));
    let words = program.launch.words.iter().map(Path::new);
    let is_missing = |file: &&Path| {
        file.extension().is_some() && !file.exists() && said(&[&file.to_string_lossy()])
    };
    if said(&["ClassNotFoundException", "NoClassDefFoundError", "Could not find or load main"]) {
        let cause =
            "Java did not find the class: check its name, its package line and the folder, \
                     or hand in the .java file itself";
        return Some(cause.into());
    }
    let files: Vec<PathBuf> = match &program.source {
        Some(source) => vec![program.folder.path.join(&source.draft.copy)],
        None => {
            if let Some(script) = words.clone().skip(1).find(is_missing) {
                let check = "check its name and the folder that you are in";
                return Some(format!("There is no file {script:?}: {check}"));
            }
            words.flat_map(|file| [file.into(), file.with_extension("class")]).collect()
        }
    };
    let names_input = |file| fs::read(file).is_ok_and(|bytes| contains(&bytes, "input.txt"));
    let cause = "It mentions input.txt: check for a line that opens that file, \
                 and read standard input instead";
    (said(&["input.txt"]) || files.iter().any(names_input)).then(|| cause.into())
}
