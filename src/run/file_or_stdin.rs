//! Where a program's input comes from, and how to get what follows its data without hanging.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// A terminal hands over a paste line by line, and so does a pipe in PowerShell.
const PATIENCE: Duration = Duration::from_millis(100);
/// What follows the data may never end.
const MOST_REST_BYTES: u64 = 1024 * 1024;

pub enum FileOrStdin {
    File(File),
    Stdin,
}

impl FileOrStdin {
    /// Standard input for `None` and `-`.
    pub fn open(name: Option<&OsStr>) -> Result<FileOrStdin, String> {
        let Some(path) = name.filter(|&name| name != "-").map(Path::new) else {
            return Ok(FileOrStdin::Stdin);
        };
        if path.is_dir() {
            return Err(format!("cannot read {path:?}: it is a folder"));
        }
        File::open(path)
            .map(FileOrStdin::File)
            .map_err(|error| format!("cannot read {path:?}: {error}"))
    }

    pub fn reader(&self) -> Box<dyn Read + '_> {
        match self {
            FileOrStdin::File(file) => Box::new(file),
            FileOrStdin::Stdin => Box::new(io::stdin()),
        }
    }

    /// The bytes that have not been read: those of a file, or else those that arrive in a moment.
    /// The data is whole by now, so a failure only ends them.
    pub fn rest(&self) -> Vec<u8> {
        let mut rest: Vec<u8> = Vec::new();
        // A thread would add 130 MB of address space, so BOJ's files get none.
        if self.is_regular_file() {
            let _ = self.reader().take(MOST_REST_BYTES).read_to_end(&mut rest);
            return rest;
        }
        let (sender, receiver) = mpsc::channel();
        let _ = self.forward_in_thread(sender);
        let deadline = Instant::now() + PATIENCE;
        let time_left = || deadline.saturating_duration_since(Instant::now());
        while let Ok(bytes) = receiver.recv_timeout(time_left()) {
            rest.extend(bytes);
        }
        rest
    }

    fn is_regular_file(&self) -> bool {
        let metadata = match self {
            FileOrStdin::File(file) => file.metadata(),
            #[cfg(unix)]
            FileOrStdin::Stdin => std::os::fd::AsFd::as_fd(&io::stdin())
                .try_clone_to_owned()
                .and_then(|stdin| File::from(stdin).metadata()),
            // Windows may call a pipe a file.
            #[cfg(not(unix))]
            FileOrStdin::Stdin => return false,
        };
        metadata.is_ok_and(|metadata| metadata.is_file())
    }

    /// A read cannot be given a time limit, but waiting for a thread that reads can.
    fn forward_in_thread(&self, sender: Sender<Vec<u8>>) -> io::Result<()> {
        let thread = thread::Builder::new();
        match self {
            FileOrStdin::File(file) => {
                let file = BufReader::new(file.try_clone()?);
                thread.spawn(|| forward(file, sender))?
            }
            FileOrStdin::Stdin => thread.spawn(|| forward(io::stdin().lock(), sender))?,
        };
        Ok(())
    }
}

/// Bytes that come too late are not consumed, so the program can still read them itself.
fn forward(reader: impl BufRead, sender: Sender<Vec<u8>>) {
    let mut reader = reader.take(MOST_REST_BYTES);
    while let Ok(bytes) = reader.fill_buf() {
        let length = bytes.len();
        if length == 0 || sender.send(bytes.to_vec()).is_err() {
            return;
        }
        reader.consume(length);
    }
}
