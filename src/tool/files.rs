//! Reading what a user saved, and saving a file without ever losing the old one.

use crate::encoding::{as_seen, from_utf16, utf16_order};
use crate::folder::unique;
use crate::system;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Some editors end a file with it.
const CTRL_Z: char = '\x1a';

/// The text of a file in UTF-8, UTF-16 or CP949, with plain line ends.
pub fn read_text(file: &Path) -> Result<String, String> {
    let bytes = fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    Ok(text_of(&bytes))
}

/// As the library would see it. It is for an input or an answer, which may have been pasted.
pub fn read_tidy(file: &Path) -> Result<String, String> {
    read_text(file).map(tidied)
}

/// What a program has printed, as it would be read from a saved case.
pub fn tidy_text_of(bytes: &[u8]) -> String {
    tidied(text_of(bytes))
}

fn tidied(text: String) -> String {
    if text.is_ascii() && !text.contains(CTRL_Z) {
        return text;
    }
    text.chars().filter(|&next| next != CTRL_Z).filter_map(as_seen).collect()
}

pub fn text_of(bytes: &[u8]) -> String {
    let text = match utf16_order(bytes) {
        Some(order) => from_utf16(bytes, order),
        None => decoded(bytes),
    };
    with_plain_line_ends(text.trim_start_matches('\u{feff}'))
}

/// A line may end in CR, or in an LF after any CRs: a script on Windows may write CR CR LF.
pub fn with_plain_line_ends(text: &str) -> String {
    if !text.contains('\r') {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match line.strip_suffix('\n') {
            Some(start) => plain.extend([start.trim_end_matches('\r'), "\n"]),
            None => plain.push_str(line),
        }
    }
    plain.replace('\r', "\n")
}

/// UTF-8, or else CP949, in which Korean Windows saves files and writes messages.
pub fn decoded(bytes: &[u8]) -> String {
    let text = String::from_utf8(bytes.to_vec()).ok().or_else(|| system::from_cp949(bytes));
    text.unwrap_or_else(|| String::from_utf8_lossy(bytes).into())
}

/// Whether two paths lead to one file, through any kind of link.
pub fn is_same(one: &Path, other: &Path) -> bool {
    system::file_id(one).is_some_and(|id| system::file_id(other) == Some(id))
}

pub fn save(file: &Path, text: &str) -> Result<(), String> {
    let saved = match fs::canonicalize(file) {
        // It may lead to a regular file, which the shell holds open and may be adding to.
        _ if is_descriptor(file) => OpenOptions::new()
            .append(true)
            .open(file)
            .and_then(|mut opened| opened.write_all(text.as_bytes())),
        Ok(real) if real.is_file() => replace(&real, text),
        _ if file.symlink_metadata().is_ok() => fs::write(file, text),
        _ => replace(file, text),
    };
    saved.map_err(|error| format!("cannot write {file:?}: {error}"))
}

/// Saves a new file, unless the name is taken. Of two calls at once, only one can get it.
pub fn create(file: &Path, text: &str) -> Result<bool, String> {
    let cannot_write = |error: io::Error| format!("cannot write {file:?}: {error}");
    let mut opened = match OpenOptions::new().write(true).create_new(true).open(file) {
        Ok(opened) => opened,
        Err(_) if file.symlink_metadata().is_ok() => return Ok(false),
        Err(error) => return Err(cannot_write(error)),
    };
    if let Err(error) = opened.write_all(text.as_bytes()).and_then(|()| opened.sync_all()) {
        drop(opened);
        let _ = fs::remove_file(file);
        return Err(cannot_write(error));
    }
    Ok(true)
}

/// Such a file is added to, and never replaced.
pub fn is_descriptor(file: &Path) -> bool {
    ["/dev/stderr", "/dev/fd", "/proc"].iter().any(|start| file.starts_with(start))
}

/// Writes beside the file and then renames, so a full disk leaves the old file whole.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let permissions = fs::metadata(file).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    let draft = file.with_file_name(format!(".gridsim-{}", unique()));
    let write = || {
        let mut opened = File::create(&draft)?;
        // A disk that keeps no permissions, such as a Windows one under WSL, may refuse this.
        let _ = permissions.map(|old| opened.set_permissions(old));
        opened.write_all(text.as_bytes())?;
        opened.sync_all()
    };
    let saved = write().and_then(|()| fs::rename(&draft, file));
    if saved.is_err() {
        let _ = fs::remove_file(&draft);
    }
    saved
}
