//! Unix: a process group, `wait4`, and small shells that clean up however the judge dies.

use super::procfs;
use super::usage::{Snapshot, Usage};
use std::ffi::{c_int, c_long};
use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::os::unix::fs::{symlink, DirBuilderExt, MetadataExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

/// `rlim_t`. Only these keep it to 32 bits on a 32-bit processor.
#[cfg(any(target_env = "gnu", target_env = "uclibc", target_os = "android"))]
type Limit = std::ffi::c_ulong;
#[cfg(not(any(target_env = "gnu", target_env = "uclibc", target_os = "android")))]
type Limit = u64;

/// BOJ lets the stack grow as large as the memory limit.
const STACK_BYTES: Limit = 512 << 20;
const RLIMIT_STACK: c_int = 3;
const RUSAGE_SELF: c_int = 0;
const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;

#[derive(Default)]
#[repr(C)]
struct Rusage {
    /// Seconds and microseconds, in user mode and in the kernel.
    times: [[c_long; 2]; 2],
    peak: c_long,
    other: [c_long; 13],
}

extern "C" {
    fn getpgid(process: c_int) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: &mut [Limit; 2]) -> c_int;
    fn getrusage(who: c_int, usage: &mut Rusage) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: &[Limit; 2]) -> c_int;
    fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
}

/// A shell that runs a script when its pipe from the judge closes: on drop, or when the judge dies.
pub struct Watchdog(Child);

impl Watchdog {
    fn start(script: &str, argument: &Path) -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("read -r _; {script}")]).arg(argument).env_clear();
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it outlives the Ctrl-C that ends the judge.
        shell.process_group(0).spawn().map(Watchdog)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // `wait` closes the pipe first.
        let _ = self.0.wait();
    }
}

/// Makes a private folder, which the watchdog removes if the judge dies.
pub fn create_folder(folder: &Path) -> io::Result<Watchdog> {
    DirBuilder::new().mode(0o700).create(folder)?;
    // The first `rm` can fail while a compiler is still writing, so there is a second.
    Watchdog::start(r#"rm -rf -- "$0" || { sleep 1; rm -rf -- "$0"; }"#, folder)
}

/// At BOJ, `dev/stdin` is standard input too. If this fails, only that path does.
pub fn link_stdin(folder: &Path) {
    let dev = folder.join("dev");
    let _ = fs::create_dir(&dev).and_then(|()| symlink("/dev/stdin", dev.join("stdin")));
}

/// Raises the limit that children inherit as far as the system allows, and returns it.
fn raise_stack() -> Limit {
    let mut limits: [Limit; 2] = [8 << 20; 2];
    // SAFETY: both calls get the two numbers of an `rlimit`, and keep no pointer.
    unsafe {
        getrlimit(RLIMIT_STACK, &mut limits);
        let [soft, hard] = limits;
        let raised = soft.max(STACK_BYTES).min(hard);
        if setrlimit(RLIMIT_STACK, &[raised, hard]) == 0 {
            raised
        } else {
            soft
        }
    }
}

/// The stack that an interpreter gets.
#[allow(clippy::useless_conversion)]
pub fn stack_bytes() -> u64 {
    raise_stack().into()
}

/// A program and all that it starts. Dropping it ends them.
pub struct Tree {
    /// It makes the group that the program starts in, so the program is never without a watchdog.
    watchdog: Watchdog,
    /// The program's id, until it has been waited for. After that, the id may be another's.
    program: Option<c_int>,
    usage: Rusage,
}

impl Tree {
    pub fn new() -> io::Result<Self> {
        raise_stack();
        let watchdog = Watchdog::start(r#"kill -9 "-$$""#, "sh".as_ref())?;
        Ok(Tree { watchdog, program: None, usage: Rusage::default() })
    }

    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        let child = command.process_group(self.group()).spawn()?;
        self.program = Some(child.id() as c_int);
        Ok(child)
    }

    pub fn try_wait(&mut self, _child: &mut Child) -> io::Result<Option<ExitStatus>> {
        self.wait(WNOHANG)
    }

    pub fn shows_activity() -> bool {
        procfs::exists()
    }

    /// A program such as `timeout` makes itself the leader of a new group, which counts too.
    pub fn snapshot(&mut self) -> Snapshot {
        // SAFETY: the call takes and returns plain numbers.
        let group_of = |process: c_int| unsafe { getpgid(process) };
        procfs::snapshot(|process| {
            [Some(self.group()), self.program].contains(&Some(group_of(process)))
        })
    }

    pub fn end(&mut self, _child: &mut Child) -> Usage {
        let mut own = Rusage::default();
        // SAFETY: neither id has been waited for, so both are still ours. `own` is an `rusage`.
        unsafe {
            kill(-self.group(), SIGKILL);
            if let Some(process) = self.program {
                kill(-process, SIGKILL);
                kill(process, SIGKILL);
            }
            getrusage(RUSAGE_SELF, &mut own);
        }
        let _ = self.wait(0);
        // On macOS the microseconds have 32 bits, and the peak is in bytes.
        let time = |[whole, micro]: [c_long; 2]| Duration::new(whole as u64, micro as u32 * 1000);
        let unit: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };
        Usage {
            processor_time: Some(self.usage.times.map(time).iter().sum()),
            peak_bytes: Some(self.usage.peak as u64 * unit).filter(|&bytes| bytes > 0),
            peak_is_a_bound: self.usage.peak <= own.peak,
        }
    }

    fn group(&self) -> c_int {
        self.watchdog.0.id() as c_int
    }

    fn wait(&mut self, options: c_int) -> io::Result<Option<ExitStatus>> {
        let (Some(process), mut status) = (self.program, 0) else { return Ok(None) };
        // SAFETY: the call fills in a number and an `rusage`, and keeps no pointer.
        match unsafe { wait4(process, &mut status, options, &mut self.usage) } {
            0 => Ok(None),
            -1 => Err(io::Error::last_os_error()),
            _ => Ok(self.program.take().map(|_| ExitStatus::from_raw(status))),
        }
    }
}

pub fn describe(status: ExitStatus) -> String {
    let cause = match status.signal() {
        None => return format!("exit status {}", status.code().unwrap_or(-1)),
        Some(4 | 5) => "an illegal instruction: often a function that returns no value",
        Some(6) => "SIGABRT, aborted: a failed assertion, an uncaught exception or damaged memory",
        Some(8) => "SIGFPE, an arithmetic error: usually a division by zero",
        Some(9) => "SIGKILL, killed: often for using too much memory",
        Some(11) => "SIGSEGV, a segmentation fault: a bad memory access or a stack overflow",
        Some(_) => return format!("killed by {status}"),
    };
    cause.to_string()
}

/// What tells a file from all others, whatever its name.
pub fn file_id(file: &Path) -> Option<[u64; 2]> {
    fs::metadata(file).ok().map(|file| [file.dev(), file.ino()])
}

pub fn from_cp949(bytes: &[u8]) -> Option<String> {
    let mut iconv = Command::new("iconv");
    iconv.args(["-f", "CP949", "-t", "UTF-8"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = iconv.stderr(Stdio::null()).spawn().ok()?;
    let (mut pipe, bytes) = (child.stdin.take()?, bytes.to_vec());
    thread::spawn(move || pipe.write_all(&bytes));
    let output = child.wait_with_output().ok().filter(|output| output.status.success())?;
    String::from_utf8(output.stdout).ok()
}

/// Ctrl-C simply ends the judge here, and the watchdogs clean up.
pub fn was_interrupted() -> bool {
    false
}

pub fn enable_colour() -> bool {
    true
}

/// Here only the locale's variables can say so.
pub fn speaks_korean() -> bool {
    false
}
