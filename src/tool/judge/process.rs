//! One run of a compiler or a solution, in bounded time and memory whatever it does.

use crate::system::{self, Tree, Usage};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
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

/// How to start a process.
pub struct Launch {
    pub words: Vec<OsString>,
    /// The judge's folder, to run in. A command of the user's runs where the user is.
    pub home: Option<PathBuf>,
}

/// When a run is ended.
#[derive(Clone, Copy)]
pub struct Stops<'a> {
    pub time: Duration,
    pub output_bytes: usize,
    /// How many runs share the machine's memory.
    pub workers: usize,
    /// Ends the run early, as if its time were up.
    pub is_needless: &'a dyn Fn() -> bool,
}

impl Stops<'_> {
    pub fn after(time: Duration) -> Self {
        Stops { time, output_bytes: MAX_OUTPUT_BYTES, workers: 1, is_needless: &|| false }
    }
}

pub enum Trouble {
    CannotStart(io::Error),
    Other(String),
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

impl Launch {
    pub fn run(&self, stdin: Stdio, stops: Stops) -> Result<Run, Trouble> {
        let trouble =
            |error: io::Error| Trouble::Other(format!("cannot run {:?}: {error}", self.words[0]));
        let mut tree = Tree::new().map_err(trouble)?;
        let mut child = tree.spawn(self.command().stdin(stdin)).map_err(Trouble::CannotStart)?;
        let (is_open, closed) = mpsc::channel();
        let stdout = collect(child.stdout.take(), stops.output_bytes, is_open.clone());
        let stderr = collect(child.stderr.take(), MAX_OUTPUT_BYTES, is_open);
        let is_flooded = || stdout.lock().is_ok_and(|bytes| bytes.len() > stops.output_bytes);
        let (ending, elapsed) = watch(&mut tree, &mut child, stops, is_flooded).map_err(trouble)?;
        let usage = tree.end();
        let _ = closed.recv_timeout(PIPE_GRACE);
        let ending = if is_flooded() { Ending::Flooded } else { ending };
        let copy = |bytes: &Mutex<Vec<u8>>| bytes.lock().map_or(Vec::new(), |it| it.clone());
        Ok(Run { ending, elapsed, usage, stdout: copy(&stdout), stderr: copy(&stderr) })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(home) = &self.home {
            // Without a UTF-8 locale, Java cannot find a class with a Korean name.
            command.current_dir(home).env("TMPDIR", home).env("LC_ALL", "C.UTF-8");
        }
        command
    }
}

/// Waits until the program ends or must be ended, and tells how long that took.
fn watch(
    tree: &mut Tree,
    child: &mut Child,
    stops: Stops,
    is_flooded: impl Fn() -> bool,
) -> io::Result<(Ending, Duration)> {
    // Each of many runs may still fill the stack that the statement allows.
    let most_bytes = (2 * MOST_MEGABYTES / stops.workers as u64).clamp(640, MOST_MEGABYTES) << 20;
    let (mut elapsed, mut checked, mut last_look) =
        (Duration::ZERO, Duration::ZERO, Instant::now());
    loop {
        let status = tree.try_wait(child)?;
        elapsed += last_look.elapsed().min(LONGEST_GAP);
        last_look = Instant::now();
        let is_check_due = elapsed - checked > MEMORY_CHECK;
        let ending = match status {
            _ if system::was_interrupted() => return Err(ErrorKind::Interrupted.into()),
            _ if elapsed > stops.time => Ending::TimedOut,
            Some(status) => Ending::Exited(status),
            None if is_flooded() => Ending::Flooded,
            None if (stops.is_needless)() => Ending::TimedOut,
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
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    most: usize,
    is_open: Sender<()>,
) -> Arc<Mutex<Vec<u8>>> {
    let collected: Arc<Mutex<Vec<u8>>> = Arc::default();
    let shared = Arc::clone(&collected);
    thread::spawn(move || {
        let (mut pipe, _is_open, mut buffer) = (pipe?, is_open, [0; 1 << 14]);
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            let mut bytes = shared.lock().ok()?;
            bytes.extend(&buffer[..count]);
            if bytes.len() > 2 * most {
                bytes.drain(most / 2..most);
            }
        }
        Some(())
    });
    collected
}
