//! Reads the file that `--input` names once, as a pipe would be empty for its second reader.

use crate::folder::Folder;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 256 << 20;

/// It lies on the disk. In the judge's own memory it would raise the peak of each program.
pub struct InputCopy {
    pub file: PathBuf,
    _folder: Folder,
}

impl InputCopy {
    pub fn of(input: &Path) -> Result<InputCopy, String> {
        let mut original = opened(input)?.take(MOST_BYTES + 1);
        let folder = Folder::new()?;
        let file = folder.path.join("input");
        let copied = File::create(&file).and_then(|mut copy| io::copy(&mut original, &mut copy));
        let cannot_copy = |error: io::Error| format!("cannot copy {input:?} to {file:?}: {error}");
        check_length(input, copied.map_err(cannot_copy)?)?;
        Ok(InputCopy { file, _folder: folder })
    }
}

/// Fails for an input that cannot be read, or whose known length is too great.
pub fn opened(input: &Path) -> Result<File, String> {
    let file = File::open(input).map_err(|error| format!("cannot read {input:?}: {error}"))?;
    check_length(input, file.metadata().map_or(0, |it| it.len()))?;
    Ok(file)
}

fn check_length(input: &Path, bytes: u64) -> Result<(), String> {
    if bytes > MOST_BYTES {
        return Err(format!("{input:?} passes the limit of {} MiB for an input", MOST_BYTES >> 20));
    }
    Ok(())
}
