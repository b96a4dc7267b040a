//! One run of a program on one input, in bounded time and memory whatever it does.

use super::language::Language;
use super::source::Source;
use crate::failure::Failure;
use crate::folder::{unique, Folder};
use crate::system::{self, Tree, Usage};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

pub const MAX_OUTPUT_BYTES: usize = 1 << 20;
/// A program is stopped past this. It is above the heap that BOJ gave Java.
pub const MOST_MEGABYTES: u64 = 2048;
const MEMORY_CHECK: Duration = Duration::from_millis(40);
/// A longer gap between two looks at the program is a pause of the judge, as by Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// How long a process that escaped from the tree may keep the pipes open.
const PIPE_GRACE: Duration = Duration::from_secs(1);

pub struct Program {
    pub words: Vec<OsString>,
    /// Holds the inputs. A program that was built from a source also runs in it.
    pub folder: Folder,
    pub source: Option<Source>,
}

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    /// How many runs share the machine's memory.
    pub workers: usize,
    /// Ends the run early, as if its time were up.
    pub is_needless: &'a dyn Fn() -> bool,
}

impl Limits<'_> {
    pub fn alone(time: Duration) -> Self {
        Limits { time, workers: 1, is_needless: &|| false }
    }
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
    pub elapsed: Duration,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    /// Processor time, or the time on the clock where that is not measured.
    pub fn time(&self) -> Duration {
        self.usage.processor_time.unwrap_or(self.elapsed)
    }
}

impl Program {
    /// The input is a real file, as fast-input templates ask for its size or map it.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Run, Failure> {
        let file = self.folder.write(&unique(), input)?;
        let stdin = File::open(&file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
        let run = self.run_on(stdin, limits);
        let _ = fs::remove_file(file);
        run
    }

    pub fn run_on(&self, stdin: File, limits: Limits) -> Result<Run, Failure> {
        let name = &self.words[0];
        let mut command = Command::new(name);
        command.args(&self.words[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        if self.source.is_some() {
            // Without a UTF-8 locale, Java cannot find a class with a Korean name.
            command
                .current_dir(&self.folder.path)
                .env("TMPDIR", &self.folder.path)
                .env("LC_ALL", "C.UTF-8");
        }
        let trouble = |error: io::Error| Failure::Error(format!("cannot run {name:?}: {error}"));
        let mut tree = Tree::new().map_err(trouble)?;
        let mut child = tree.spawn(&mut command).map_err(|error| cannot_start(name, &error))?;
        let (is_open, closed) = mpsc::channel();
        let stdout = collect(child.stdout.take(), is_open.clone());
        let stderr = collect(child.stderr.take(), is_open);
        let is_flooded = || stdout.lock().is_ok_and(|bytes| bytes.len() > MAX_OUTPUT_BYTES);
        let (ending, elapsed) =
            watch(&mut tree, &mut child, limits, is_flooded).map_err(trouble)?;
        let usage = tree.end();
        let _ = closed.recv_timeout(PIPE_GRACE);
        let ending = if is_flooded() { Ending::Flooded } else { ending };
        let [stdout, stderr] =
            [stdout, stderr].map(|bytes| bytes.lock().map_or(Vec::new(), |it| it.clone()));
        Ok(Run { ending, elapsed, usage, stdout, stderr })
    }
}

/// Waits until the program ends or must be ended, and tells how long that took.
fn watch(
    tree: &mut Tree,
    child: &mut Child,
    limits: Limits,
    is_flooded: impl Fn() -> bool,
) -> io::Result<(Ending, Duration)> {
    // Each of many runs may still fill the stack that the statement allows.
    let most_bytes = (2 * MOST_MEGABYTES / limits.workers as u64).clamp(640, MOST_MEGABYTES) << 20;
    let (mut elapsed, mut checked, mut last_look) =
        (Duration::ZERO, Duration::ZERO, Instant::now());
    loop {
        let status = tree.try_wait(child)?;
        elapsed += last_look.elapsed().min(LONGEST_GAP);
        last_look = Instant::now();
        let is_check_due = elapsed - checked > MEMORY_CHECK;
        let ending = match status {
            _ if system::was_interrupted() => return Err(ErrorKind::Interrupted.into()),
            _ if elapsed > limits.time => Ending::TimedOut,
            Some(status) => Ending::Exited(status),
            None if is_flooded() => Ending::Flooded,
            None if (limits.is_needless)() => Ending::TimedOut,
            None if is_check_due && tree.bytes_held() > most_bytes => Ending::OutOfMemory,
            None => {
                checked = if is_check_due { elapsed } else { checked };
                thread::sleep((elapsed / 8).min(Duration::from_millis(2)));
                continue;
            }
        };
        return Ok((ending, elapsed));
    }
}

/// Reads a pipe in the background, and drops `is_open` at its end. A flood loses its middle.
fn collect(pipe: Option<impl Read + Send + 'static>, is_open: Sender<()>) -> Arc<Mutex<Vec<u8>>> {
    let collected: Arc<Mutex<Vec<u8>>> = Arc::default();
    let shared = Arc::clone(&collected);
    thread::spawn(move || {
        let (mut pipe, _is_open, mut buffer) = (pipe?, is_open, [0; 1 << 14]);
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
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

fn cannot_start(program: &OsStr, error: &io::Error) -> Failure {
    let path = Path::new(program);
    let hint = if Language::of(path).is_some() {
        "; for a source file, leave out `--`: gridsim judge ID SOURCE"
    } else if !path.is_file() {
        ""
    } else if error.kind() == ErrorKind::NotFound && path.components().count() == 1 {
        "; write ./ before a program in this folder, or its interpreter before a script"
    } else {
        "; a script needs its interpreter before it, and a source file must be built"
    };
    Failure::WrongCall(format!("cannot start {program:?}: {error}{hint}"))
}
