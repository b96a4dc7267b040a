//! Windows: job objects, and the console's and the user's settings.

use super::usage::{Snapshot, Usage};
use std::ffi::c_void;
use std::mem::size_of_val;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io, ptr, thread};

/// The classes of job information.
const ACCOUNTING: i32 = 1;
const PROCESS_IDS: i32 = 3;
const LIMITS: i32 = 9;
const KILL_ON_CLOSE: u32 = 0x2000;
/// A crash or a missing DLL must not open a window that waits for a click.
const NO_ERROR_WINDOWS: u32 = 0x0003;
const QUERY_AND_READ: u32 = 0x0410;
const VIRTUAL_TERMINAL: u32 = 0x0004;
const REFUSE_INVALID: u32 = 0x0008;
const KOREAN: u16 = 0x0412;

#[derive(Default)]
#[repr(C)]
struct Limits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io: [u64; 6],
    memory: [usize; 3],
    peak_of_job: usize,
}

#[derive(Default)]
#[repr(C)]
struct MemoryCounters {
    size_and_faults: [u32; 2],
    peak: usize,
    held: usize,
    other: [usize; 6],
}

#[derive(Default)]
#[repr(C)]
struct ProcessIds {
    counts: [u32; 2],
    ids: [usize; 32],
}

#[derive(Default)]
#[repr(C)]
struct FileInformation {
    attributes_and_times: [u32; 7],
    volume: u32,
    size_and_links: [u32; 3],
    index: [u32; 2],
}

#[link(name = "kernel32")]
extern "system" {
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> HandleOrNull;
    fn GetConsoleMode(console: RawHandle, mode: &mut u32) -> i32;
    fn GetCurrentProcess() -> RawHandle;
    fn GetFileInformationByHandle(file: RawHandle, info: &mut FileInformation) -> i32;
    fn GetUserDefaultUILanguage() -> u16;
    fn K32GetProcessMemoryInfo(process: RawHandle, info: &mut MemoryCounters, size: u32) -> i32;
    fn MultiByteToWideChar(
        page: u32,
        flags: u32,
        from: *const u8,
        count: i32,
        to: *mut u16,
        room: i32,
    ) -> i32;
    fn OpenProcess(access: u32, inherit: i32, id: u32) -> HandleOrNull;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        info: *mut c_void,
        size: u32,
        filled: *mut u32,
    ) -> i32;
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    fn SetErrorMode(mode: u32) -> u32;
    fn SetInformationJobObject(job: RawHandle, class: i32, info: &Limits, size: u32) -> i32;
    fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Gives the judge a moment to remove its folder, and then lets Ctrl-C end it as usual.
extern "system" fn on_interrupt(_event: u32) -> i32 {
    INTERRUPTED.store(true, SeqCst);
    thread::sleep(Duration::from_secs(3));
    0
}

pub fn was_interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// A handler for Ctrl-C stands in for the shell that Unix has.
pub struct Watchdog;

pub fn create_folder(folder: &Path) -> io::Result<Watchdog> {
    static OWN_JOB: OnceLock<Option<OwnedHandle>> = OnceLock::new();
    // A program runs for an instant before it joins its job. The judge's own job covers that.
    // SAFETY: the job stays open until the judge ends, and the handler is a plain function.
    OWN_JOB.get_or_init(|| unsafe {
        SetErrorMode(NO_ERROR_WINDOWS);
        SetConsoleCtrlHandler(on_interrupt, 1);
        let job = job().ok()?;
        AssignProcessToJobObject(job.as_raw_handle(), GetCurrentProcess());
        Some(job)
    });
    fs::create_dir(folder).map(|()| Watchdog)
}

/// Windows has no `/dev/stdin` to link to.
pub fn link_stdin(_folder: &Path) {}

/// The stack that an interpreter gets. It is fixed in the program, and node.exe has 8 MiB.
pub fn stack_bytes() -> u64 {
    8_000 << 10
}

/// A job whose processes end when it is closed, as it is when the judge dies.
fn job() -> io::Result<OwnedHandle> {
    let limits = Limits { flags: KILL_ON_CLOSE, ..Limits::default() };
    // SAFETY: null asks for the defaults, and `limits` has the size that is given with it.
    unsafe {
        let job = OwnedHandle::try_from(CreateJobObjectW(ptr::null(), ptr::null())).ok();
        let size = size_of_val(&limits) as u32;
        job.filter(|job| SetInformationJobObject(job.as_raw_handle(), LIMITS, &limits, size) != 0)
            .ok_or_else(io::Error::last_os_error)
    }
}

/// A program and all that it starts. Dropping it ends them.
pub struct Tree {
    job: OwnedHandle,
    /// Of memory in use. The job's own peak counts memory that is only promised, such as Java's.
    peak_bytes: usize,
}

impl Tree {
    pub fn new() -> io::Result<Self> {
        Ok(Tree { job: job()?, peak_bytes: 0 })
    }

    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        let child = command.spawn()?;
        // SAFETY: both handles are open. The call fails for a program that has already ended.
        unsafe { AssignProcessToJobObject(self.job.as_raw_handle(), child.as_raw_handle()) };
        Ok(child)
    }

    pub fn try_wait(&mut self, child: &mut Child) -> io::Result<Option<ExitStatus>> {
        let status = child.try_wait()?;
        if status.is_some() {
            self.measure(child.as_raw_handle());
        }
        Ok(status)
    }

    pub fn shows_activity() -> bool {
        false
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let list: ProcessIds = self.query(PROCESS_IDS);
        // SAFETY: the call takes plain numbers, and returns null or a handle that is ours.
        let open = |&id: &usize| {
            OwnedHandle::try_from(unsafe { OpenProcess(QUERY_AND_READ, 0, id as u32) })
        };
        let processes = list.ids.iter().take(list.counts[1] as usize).flat_map(open);
        let bytes_held = processes.map(|process| self.measure(process.as_raw_handle())).sum();
        Snapshot { bytes_held, activity: None }
    }

    pub fn end(&mut self, child: &mut Child) -> Usage {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // It may have failed to join the job.
        let _ = child.kill();
        let [user, kernel, ..]: [u64; 6] = self.query(ACCOUNTING);
        let time = Duration::from_nanos(100 * (user + kernel));
        // A quick program may use no whole tick of 15.6 ms. Only Wine counts no memory either.
        let is_counted = !time.is_zero() || self.query::<Limits>(LIMITS).peak_of_job > 0;
        Usage {
            processor_time: is_counted.then_some(time),
            peak_bytes: Some(self.peak_bytes as u64).filter(|&bytes| bytes > 0),
            peak_is_a_bound: false,
        }
    }

    fn measure(&mut self, process: RawHandle) -> u64 {
        let mut counters = MemoryCounters::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: the handle is open, and `counters` has the size that is given with it.
        unsafe { K32GetProcessMemoryInfo(process, &mut counters, size) };
        self.peak_bytes = self.peak_bytes.max(counters.peak);
        counters.held as u64
    }

    fn query<T: Default>(&self, class: i32) -> T {
        let mut info = T::default();
        let (size, place) = (size_of_val(&info) as u32, ptr::addr_of_mut!(info).cast());
        // SAFETY: the call writes at most `size` bytes, and each `T` here holds only integers.
        unsafe {
            QueryInformationJobObject(self.job.as_raw_handle(), class, place, size, ptr::null_mut())
        };
        info
    }
}

pub fn describe(status: ExitStatus) -> String {
    let code = status.code().unwrap_or(-1) as u32;
    let cause = match code {
        9009 => return "exit status 9009: not installed, or the Store's stand-in for it".into(),
        0xc000_0005 => "a bad memory access",
        0xc000_001d => "an illegal instruction: often a function that returns no value",
        0xc000_0094 => "a division by zero",
        0xc000_00fd => "a stack overflow",
        0xc000_0135 | 0xc000_0139 => "a missing DLL, or the wrong version of one",
        0xc000_0374 | 0xc000_0409 => "aborted: an uncaught error or damaged memory",
        0xc000_0000.. => "a crash",
        _ => return format!("exit status {code}"),
    };
    format!("{code:#x}, {cause}")
}

/// What tells a file from all others, whatever its name.
pub fn file_id(file: &Path) -> Option<[u64; 2]> {
    let file = fs::File::open(file).ok()?;
    let mut info = FileInformation::default();
    // SAFETY: the handle is open, and `info` has the layout that the call fills in.
    let is_filled = unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut info) } != 0;
    let [high, low] = info.index.map(u64::from);
    is_filled.then_some([info.volume.into(), high << 32 | low])
}

pub fn from_cp949(bytes: &[u8]) -> Option<String> {
    let (mut units, count) = (vec![0; bytes.len()], i32::try_from(bytes.len()).ok()?);
    // SAFETY: both buffers hold `count` items.
    let filled = unsafe {
        MultiByteToWideChar(949, REFUSE_INVALID, bytes.as_ptr(), count, units.as_mut_ptr(), count)
    };
    (filled > 0).then(|| String::from_utf16_lossy(&units[..filled as usize]))
}

/// Asks the console to read colour codes. One that is too old refuses.
pub fn enable_colour() -> bool {
    let (console, mut mode) = (io::stdout().as_raw_handle(), 0);
    // SAFETY: both calls check the handle, and keep no pointer.
    unsafe {
        GetConsoleMode(console, &mut mode) != 0
            && SetConsoleMode(console, mode | VIRTUAL_TERMINAL) != 0
    }
}

pub fn speaks_korean() -> bool {
    // SAFETY: the call takes nothing, and returns a number.
    unsafe { GetUserDefaultUILanguage() == KOREAN }
}
