//! `unread`: the program does the same on every probe, and does not touch its input.

use crate::files::decoded;
use crate::folder::Folder;
use crate::interface::mistakes::{check, Pitfall};
use crate::judge::diagnose::clue::{worded, Clue};
use crate::judge::diagnose::lab::Lab;
use crate::judge::messages::contains;
use crate::judge::process::Run;
use std::fs::{self, File};
use std::io::Seek;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Longer than a tick of the clock that stamps files.
const TICK: Duration = Duration::from_millis(25);
const NO_CLASS: [&str; 3] =
    ["ClassNotFoundException", "NoClassDefFoundError", "Could not find or load main"];
/// How Python, Java, Node and Rust say that a file could not be opened.
const NO_FILE: [&str; 3] = ["FileNotFound", "NoSuchFile", "No such file or directory"];

pub fn clue(lab: &Lab) -> Option<Clue> {
    let found = &lab.found.trial;
    let is_constant = lab.probes.iter().all(|probe| is_same_run(&probe.trial.run, &found.run));
    if !is_constant || reads_its_input(lab) == Some(true) {
        return None;
    }
    let finding = "your program does the same on every input, and seems not to read it";
    let text = match cause(lab) {
        Some(cause) => format!("{finding}. {cause}"),
        // Without a cause in plain sight it must be certain, and an error message would say more.
        None if reads_its_input(lab).is_none() => return None,
        None if found.ended_well() => {
            format!("{finding}. Check that it reads standard input, and gets as far as that")
        }
        None if !found.run.stderr.is_empty() => return None,
        None => {
            let advice = check("that it reads its sizes before it uses them, and opens no file")
                .beware(Pitfall::MissingFile);
            let advice = worded(advice, &lab.tips());
            format!("your program crashes before it reads standard input. {advice}")
        }
    };
    Some(Clue { wants_picture: false, ..Clue::unshrunk("unread", text) })
}

/// Reading moves the shared position in the file. Opening `/dev/stdin` or mapping the file does
/// not, but changes its time of access. `None` on a file system that keeps no such time.
pub fn reads_its_input(lab: &Lab) -> Option<bool> {
    *lab.reads.get_or_init(|| {
        let found = &lab.found.trial;
        let folder = lab.runner.program.folder.inner().ok()?;
        let path = folder.write("probe", &found.test.input).ok()?;
        let mut file = File::open(&path).ok()?;
        let (run, is_touched) = run_watching(lab, &folder, file.try_clone().ok()?, &path)?;
        let has_moved = file.stream_position().ok()? > 0 || run.ending != found.run.ending;
        // Windows has no `/dev/stdin`.
        (has_moved || cfg!(windows)).then_some(has_moved).or(is_touched)
    })
}

/// Also tells whether the run read `watched`, where that can be told.
fn run_watching(
    lab: &Lab,
    folder: &Folder,
    stdin: File,
    watched: &Path,
) -> Option<(Run, Option<bool>)> {
    let accessed = || fs::metadata(watched).and_then(|file| file.accessed()).ok();
    let before = accessed();
    thread::sleep(TICK);
    let run = lab.run_again_in(folder, stdin)?.trial.run;
    let is_touched = accessed() != before;
    fs::read(watched).ok()?;
    // On Windows a virus scan may be what read the file.
    let can_tell = accessed() != before && cfg!(unix);
    Some((run, can_tell.then_some(is_touched)))
}

fn is_same_run(one: &Run, other: &Run) -> bool {
    one.ending == other.ending && one.stdout == other.stdout
}

fn cause(lab: &Lab) -> Option<String> {
    let stderr = &lab.found.trial.run.stderr;
    if NO_CLASS.iter().any(|words| contains(stderr, words)) {
        let check =
            "check its name, its package line and the folder, or hand in the .java file itself";
        return Some(format!("Java did not find the class: {check}"));
    }
    if let Some(script) = missing_script(lab) {
        return Some(format!(
            "There is no file {script:?}: check its name and the folder that you are in"
        ));
    }
    let messages = decoded(stderr);
    let says_no_file =
        |line: &&str| NO_FILE.iter().any(|words| line.contains(words)) || line.contains("ENOENT");
    let tried_input = messages.lines().filter(says_no_file).any(|line| line.contains("input.txt"));
    let cause = "It opens input.txt: remove that line, and read standard input instead";
    (tried_input || opens_input_file(lab) == Some(true)).then(|| cause.into())
}

fn missing_script<'a>(lab: &'a Lab) -> Option<&'a Path> {
    let program = lab.runner.program;
    let is_missing = |file: &&Path| {
        let is_named = || contains(&lab.found.trial.run.stderr, &file.to_string_lossy());
        program.source.is_none() && file.extension().is_some() && !file.exists() && is_named()
    };
    program.launch.words.iter().skip(1).map(Path::new).find(is_missing)
}

/// C's `freopen` fails in silence, so lay the file out, and see whether that makes a difference.
fn opens_input_file(lab: &Lab) -> Option<bool> {
    let (program, found) = (lab.runner.program, &lab.found.trial);
    program.source.as_ref()?;
    let folder = program.folder.inner().ok()?;
    let stdin = folder.as_stdin(&found.test.input).ok()?;
    let laid_out = folder.write("input.txt", &found.test.input).ok()?;
    let (run, is_touched) = run_watching(lab, &folder, stdin, &laid_out)?;
    is_touched.or(Some(!is_same_run(&run, &found.run)))
}
