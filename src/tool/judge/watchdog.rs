//! Ends all that a program started, when its run is over or the judge itself dies.

use std::io;
use std::process::{Child, Command};

/// Safe std has neither a group kill nor a signal handler. So a shell waits for its pipe from the
/// judge to close, for whatever reason, and then kills the program's process group.
#[cfg(unix)]
pub struct Watchdog(Child);

#[cfg(unix)]
impl Watchdog {
    const SCRIPT: &'static str = r#"read -r group || exit; read -r _; kill -s KILL -- "-$group""#;

    pub fn start() -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", Self::SCRIPT]).env_clear();
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it outlives the Ctrl-C that ends the judge.
        shell.process_group(0).spawn().map(Watchdog)
    }

    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;

        let child = command.process_group(0).spawn()?;
        if let Some(pipe) = &mut self.0.stdin {
            let _ = pipe.write_all(format!("{}\n", child.id()).as_bytes());
        }
        Ok(child)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // `wait` closes the pipe first.
        #[cfg(unix)]
        let _ = self.0.wait();
    }
}

/// Without process groups, the judge ends only the program itself.
#[cfg(not(unix))]
pub struct Watchdog;

#[cfg(not(unix))]
impl Watchdog {
    pub fn start() -> io::Result<Self> {
        Ok(Watchdog)
    }

    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }
}
