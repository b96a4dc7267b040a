//! Takes what has arrived in a pipe without waiting for its end, which a grandchild may hold open.

#[cfg(unix)]
pub use nonblocking::Pipe;
#[cfg(not(unix))]
pub use threaded::Pipe;

/// No pipe holds more, so one call empties it, and yet an endless writer cannot keep the caller.
const MOST_BYTES_A_CALL: usize = 1 << 21;

#[cfg(unix)]
mod nonblocking {
    use std::fs::File;
    use std::io::{self, Read};
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;

    pub struct Pipe(File);

    impl Pipe {
        pub fn new(source: impl Into<OwnedFd>) -> io::Result<Self> {
            // Safe std offers this switch only on sockets, but it works on any descriptor.
            let socket = UnixStream::from(source.into());
            socket.set_nonblocking(true)?;
            Ok(Pipe(OwnedFd::from(socket).into()))
        }

        /// Appends to `bytes`, and returns how many came.
        pub fn take(&mut self, bytes: &mut Vec<u8>, _writer_has_ended: bool) -> usize {
            let before = bytes.len();
            // "Would block" is the usual way for this to end, and keeps what was read.
            let _ = (&self.0).take(super::MOST_BYTES_A_CALL as u64).read_to_end(bytes);
            bytes.len() - before
        }
    }
}

#[cfg(any(not(unix), test))]
mod threaded {
    use std::io::{self, Read};
    use std::sync::mpsc::{self, Receiver};
    use std::thread;
    use std::time::{Duration, Instant};

    /// How long the thread gets to pass on the last bytes, if the pipe stays open.
    const GRACE: Duration = Duration::from_millis(250);

    pub struct Pipe(Receiver<Vec<u8>>);

    impl Pipe {
        pub fn new(mut source: impl Read + Send + 'static) -> io::Result<Self> {
            let (sender, receiver) = mpsc::sync_channel(16);
            thread::Builder::new().spawn(move || {
                let mut buffer = [0; 1 << 14];
                while let Ok(count @ 1..) = source.read(&mut buffer) {
                    if sender.send(buffer[..count].to_vec()).is_err() {
                        break;
                    }
                }
            })?;
            Ok(Pipe(receiver))
        }

        /// Appends to `bytes`, and returns how many came.
        pub fn take(&mut self, bytes: &mut Vec<u8>, writer_has_ended: bool) -> usize {
            let before = bytes.len();
            let end = Instant::now() + if writer_has_ended { GRACE } else { Duration::ZERO };
            while bytes.len() - before < super::MOST_BYTES_A_CALL {
                let patience = end.saturating_duration_since(Instant::now());
                let Ok(chunk) = self.0.recv_timeout(patience) else { break };
                bytes.extend(chunk);
            }
            bytes.len() - before
        }
    }

    #[test]
    fn takes_all_of_a_short_stream_and_a_bounded_part_of_an_endless_one() {
        let mut bytes = Vec::new();
        let mut short = Pipe::new(&b"42\r\n"[..]).unwrap();
        while short.take(&mut bytes, true) == 0 {}
        assert_eq!(bytes, b"42\r\n");
        let count = Pipe::new(io::repeat(b'x')).unwrap().take(&mut bytes, true);
        assert!(count < 2 * super::MOST_BYTES_A_CALL);
    }
}
