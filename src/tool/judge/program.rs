//! One run of the user's program, in bounded time and memory whatever it does.

use super::pipe::Pipe;
use super::watchdog::Watchdog;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const MAX_OUTPUT_BYTES: usize = 1 << 20;
const STDERR_TAIL_BYTES: usize = 4096;

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// Stopped because the result no longer matters.
    Dropped,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
}

/// The error is a command that cannot start.
pub fn run(
    words: &[OsString],
    input: String,
    limit: Duration,
    is_needless: impl Fn() -> bool,
) -> Result<Run, String> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut watchdog = Watchdog::start().map_err(|error| format!("cannot start sh: {error}"))?;
    let mut child =
        watchdog.spawn(&mut command).map_err(|error| cannot_start(&words[0], &error))?;
    let run = watch(&mut child, input, limit, is_needless);
    drop(watchdog);
    let _ = child.kill();
    let _ = child.wait();
    run.map_err(|error| format!("cannot run {:?}: {error}", words[0]))
}

fn watch(
    child: &mut Child,
    input: String,
    limit: Duration,
    is_needless: impl Fn() -> bool,
) -> io::Result<Run> {
    let start = Instant::now();
    let (Some(mut stdin), Some(stdout), Some(stderr)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(ErrorKind::BrokenPipe.into());
    };
    // The program may never read, so nothing waits for this thread.
    thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()))?;
    let mut pipes = [Pipe::new(stdout)?, Pipe::new(stderr)?];
    let (mut stdout, mut stderr_tail) = (Vec::new(), Vec::new());
    let mut last_output = start;
    loop {
        // Once the program has ended, all that it wrote is in the pipes: ask first, then read.
        let status = child.try_wait()?;
        let time = start.elapsed();
        let arrived = pipes[0].take(&mut stdout, status.is_some())
            + pipes[1].take(&mut stderr_tail, status.is_some());
        stderr_tail.drain(..stderr_tail.len().saturating_sub(STDERR_TAIL_BYTES));
        let ending = match status {
            _ if stdout.len() > MAX_OUTPUT_BYTES => Ending::Flooded,
            _ if time > limit => Ending::TimedOut,
            Some(status) => Ending::Exited(status),
            None if is_needless() => Ending::Dropped,
            None if arrived > 0 => {
                last_output = Instant::now();
                continue;
            }
            None => {
                // Short naps while a pipe may fill up or the end is near, and longer ones later.
                thread::sleep((last_output.elapsed() / 8).min(Duration::from_millis(2)));
                continue;
            }
        };
        return Ok(Run { ending, time, stdout, stderr_tail });
    }
}

fn cannot_start(program: &OsString, error: &io::Error) -> String {
    let path = Path::new(program);
    let hint = if !path.is_file() {
        ""
    } else if error.kind() == ErrorKind::NotFound && path.components().count() == 1 {
        "; write ./ before a program in this folder, or its interpreter before a script"
    } else {
        "; a script needs its interpreter before it, and a source file must be compiled"
    };
    format!("cannot start {program:?}: {error}{hint}")
}
