//! What Linux shows of running processes, in `/proc`.

use super::usage::{Activity, Snapshot};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// The unit of the times in `stat`.
const TICK: Duration = Duration::from_millis(10);

pub fn exists() -> bool {
    Path::new("/proc/self/stat").exists()
}

/// Adds up the processes whose ids pass `is_member`.
pub fn snapshot(is_member: impl Fn(i32) -> bool) -> Snapshot {
    let Ok(entries) = fs::read_dir("/proc") else { return Snapshot::default() };
    let id = |entry: &fs::DirEntry| entry.file_name().to_str()?.parse().ok();
    let mut activity = Activity { processor_time: Duration::ZERO, is_runnable: false };
    let mut bytes_held = 0;
    for entry in entries.flatten().filter(|entry| id(entry).is_some_and(&is_member)) {
        let process = entry.path();
        bytes_held += kilobytes_held(&process).unwrap_or(0) << 10;
        activity.processor_time += TICK * ticks(&process);
        activity.is_runnable = activity.is_runnable || has_runnable_thread(&process);
    }
    Snapshot { bytes_held, activity: Some(activity) }
}

fn kilobytes_held(process: &Path) -> Option<u64> {
    let status = read(&process.join("status"));
    status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()
}

/// In user mode and in the kernel, for the process and for the children that it has waited for.
fn ticks(process: &Path) -> u32 {
    let fields = stat(process);
    fields.split(' ').skip(11).take(4).flat_map(str::parse::<u32>).sum()
}

fn has_runnable_thread(process: &Path) -> bool {
    let mut threads = fs::read_dir(process.join("task")).into_iter().flatten().flatten();
    threads.any(|thread| stat(&thread.path()).starts_with(['R', 'D']))
}

/// The fields from the state on. The name before them may hold anything.
fn stat(folder: &Path) -> String {
    read(&folder.join("stat")).rsplit(") ").next().unwrap_or_default().into()
}

/// Empty for a process that has just ended.
fn read(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into()
}
