//! One run of a compiler or a solution, in bounded time and memory whatever it does.

mod stopwatch;

use crate::failure::Failure;
use crate::folder::{unique, Folder};
use crate::system::{self, Tree, Usage};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;
use stopwatch::Stopwatch;

pub const MAX_OUTPUT_BYTES: usize = 1 << 20;
/// A run is stopped after this long, unless `--time-limit` says otherwise.
pub const DEFAULT_STOP: Duration = Duration::from_secs(10);
/// A program is stopped past this. It is above the heap that BOJ gives Java.
pub const MOST_MEGABYTES: u64 = 2048;
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// How long a process that escaped from the tree may keep standard error open.
const PIPE_GRACE: Duration = Duration::from_secs(1);

/// Without these, Java cannot find a class with a Korean name, nor Python name a Korean path.
const IN_UTF8: [(&str, &str); 2] = [("LC_ALL", "C.UTF-8"), ("PYTHONUTF8", "1")];

/// How to start a process.
pub struct Launch {
    pub words: Vec<OsString>,
    /// The variables to leave out. `None` for a command of the user's, which runs where and how
    /// the user would run it.
    pub unset: Option<&'static [&'static str]>,
}

/// When a run is ended.
#[derive(Clone, Copy)]
pub struct Stops<'a> {
    pub time: Duration,
    pub output_bytes: usize,
    /// How many runs share the machine's memory.
    pub workers: usize,
    /// Ends the run early, as if its time were up, once nobody waits for its result.
    pub is_needless: &'a dyn Fn() -> bool,
    /// Whether its standard error is passed on until then.
    pub shows_stderr: bool,
}

impl Stops<'_> {
    pub fn after(time: Duration) -> Self {
        Stops {
            time,
            output_bytes: MAX_OUTPUT_BYTES,
            workers: 1,
            is_needless: &|| false,
            shows_stderr: false,
        }
    }
}

pub enum Trouble {
    CannotStart(io::Error),
    Other(Failure),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    OutOfMemory,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    /// What it computed, slept or blocked, without what it waited for a processor.
    pub own_time: Duration,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    /// Processor time, or the time on the clock where that is not measured.
    pub fn time(&self) -> Duration {
        self.usage.processor_time.unwrap_or(self.own_time)
    }
}

/// Standard output is a file in `folder`, as Node drops what a pipe has not taken when it exits.
pub fn run(
    mut command: Command,
    folder: &Folder,
    stdin: Stdio,
    stops: Stops,
) -> Result<Run, Trouble> {
    let name = command.get_program().to_owned();
    let trouble = |error: io::Error| Trouble::Other(format!("cannot run {name:?}: {error}").into());
    let unwritable = |error: io::Error| Trouble::Other(folder.unwritable(error).into());
    let path = folder.path.join(unique());
    let mut output =
        File::options().read(true).write(true).create_new(true).open(&path).map_err(unwritable)?;
    command.stdin(stdin).stdout(output.try_clone().map_err(trouble)?).stderr(Stdio::piped());

    let mut tree = Tree::new().map_err(trouble)?;
    let mut child = tree.spawn(&mut command).map_err(Trouble::CannotStart)?;
    let (is_open, closed) = mpsc::channel();
    let stderr = collect(child.stderr.take(), is_open, stops.shows_stderr);
    let is_flooded = || output.metadata().is_ok_and(|it| it.len() > stops.output_bytes as u64);
    let mut stopwatch = Stopwatch::start(Tree::shows_activity());
    let ending = watch(&mut tree, &mut child, &mut stopwatch, stops, is_flooded);
    let usage = tree.end(&mut child);
    wait_for_pipe(&closed);

    let own_time = stopwatch.own_time(usage.processor_time);
    let is_in_doubt = || stopwatch.is_in_doubt(usage.processor_time, stops.time);
    let ending = match ending.map_err(trouble)? {
        _ if is_flooded() => Ending::Flooded,
        Some(ending) if own_time <= stops.time => ending,
        Some(_) if !is_in_doubt() => Ending::TimedOut,
        _ => return Err(Trouble::Other(Failure::TooBusy)),
    };
    let mut stdout: Vec<u8> = Vec::new();
    output.rewind().map_err(trouble)?;
    (&output).take(stops.output_bytes as u64).read_to_end(&mut stdout).map_err(trouble)?;
    // If no further block fits, a full disk may have cut the output short.
    output.write_all(&[0; 4096]).map_err(unwritable)?;
    let stderr = stderr.lock().map_or(Vec::new(), |it| it.clone());
    Ok(Run { ending, own_time, usage, stdout, stderr })
}

impl Launch {
    pub fn command(&self, folder: &Folder) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        self.unset.iter().for_each(|unset| set_apart(&mut command, folder, unset));
        command
    }
}

/// Has a command run in the judge's folder, without these variables of the user's.
pub fn set_apart(command: &mut Command, folder: &Folder, unset: &[&str]) {
    command.current_dir(&folder.path).env("TMPDIR", &folder.path).envs(IN_UTF8);
    for name in unset {
        command.env_remove(name);
    }
}

/// Waits until the program ends or must be ended. `None` if the machine never gave it its time.
fn watch(
    tree: &mut Tree,
    child: &mut Child,
    stopwatch: &mut Stopwatch,
    stops: Stops,
    is_flooded: impl Fn() -> bool,
) -> io::Result<Option<Ending>> {
    // Parallel runs share the memory, but each may still fill the stack that the statement allows.
    let most_bytes = (2 * MOST_MEGABYTES / stops.workers as u64).clamp(640, MOST_MEGABYTES) << 20;
    let mut bytes_held = 0;
    loop {
        let status = tree.try_wait(child)?;
        stopwatch.tick();
        if status.is_none() && stopwatch.elapsed - stopwatch.looked_at > TIME_BETWEEN_LOOKS {
            let snapshot = tree.snapshot();
            stopwatch.look(snapshot.activity);
            bytes_held = snapshot.bytes_held;
        }
        return Ok(Some(match status {
            _ if system::was_interrupted() => return Err(ErrorKind::Interrupted.into()),
            Some(status) => Ending::Exited(status),
            None if stopwatch.own_time(None) > stops.time || (stops.is_needless)() => {
                Ending::TimedOut
            }
            None if is_flooded() => Ending::Flooded,
            None if bytes_held > most_bytes => Ending::OutOfMemory,
            None if stopwatch.is_past_backstop(stops.time) => return Ok(None),
            None => {
                thread::sleep((stopwatch.elapsed / 8).min(Duration::from_millis(2)));
                continue;
            }
        }));
    }
}

/// A busy machine slows the thread that reads the pipe. Waiting in many short steps slows us too.
fn wait_for_pipe(closed: &Receiver<()>) {
    for _ in 0..PIPE_GRACE.as_millis() {
        if closed.recv_timeout(Duration::from_millis(1)) != Err(RecvTimeoutError::Timeout) {
            break;
        }
    }
}

/// Reads a pipe in the background, and drops `is_open` at its end. A flood loses its middle.
fn collect(pipe: Option<ChildStderr>, is_open: Sender<()>, passes_on: bool) -> Arc<Mutex<Vec<u8>>> {
    let collected: Arc<Mutex<Vec<u8>>> = Arc::default();
    let shared = Arc::clone(&collected);
    thread::spawn(move || {
        let (mut pipe, _is_open, mut buffer) = (pipe?, is_open, [0; 1 << 14]);
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if passes_on {
                let _ = io::stderr().write_all(&buffer[..count]);
            }
            let mut bytes = shared.lock().ok()?;
            bytes.extend(&buffer[..count]);
            if bytes.len() > 2 * MAX_OUTPUT_BYTES {
                bytes.drain(MAX_OUTPUT_BYTES / 2..MAX_OUTPUT_BYTES);
            }
        }
        Some(())
    });
    collected
}
