//! A learner's folder, in which sources are judged.

use super::support::*;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

/// 치킨, in CP949.
const CP949: &[u8] = b"\xc4\xa1\xc5\xb2";

/// A folder of sources that must stay as they are, and one for the judge that must end up empty.
pub struct Desk {
    pub folder: PathBuf,
    pub temporary: PathBuf,
    /// Variables for the judge.
    pub settings: Vec<(&'static str, OsString)>,
}

impl Desk {
    pub fn new() -> Self {
        let name = test_name();
        Desk {
            folder: scratch(&format!("내 {name}")),
            temporary: scratch(&format!("임시 {name}")),
            settings: Vec::new(),
        }
    }

    /// A `@` in the text stands for Korean in CP949.
    pub fn save(&self, name: &str, text: &str) -> Vec<u8> {
        let bytes = Vec::from_iter(text.split('@').map(str::as_bytes)).join(CP949);
        fs::write(self.folder.join(name), &bytes).unwrap();
        bytes
    }

    pub fn call(&self, words: &[&str]) -> Outcome {
        let files = self.folder.read_dir().unwrap().count();
        let mut judge = gridsim(&["judge", "15686"]);
        judge.args(words).current_dir(&self.folder).envs(temporary_folder(&self.temporary));
        let outcome = judge.env("LC_ALL", "C").envs(self.settings.clone()).feed("");
        assert_eq!(self.folder.read_dir().unwrap().count(), files);
        assert_eq!(self.temporary.read_dir().unwrap().count(), 0);
        outcome
    }

    /// Judges a source on the first sample, whose answer is 7.
    pub fn judge(&self, name: &str, text: &str, flags: &[&str]) -> String {
        let saved = self.save(name, text);
        let outcome = self.call(&[&[name, "--input", CITY], flags].concat());
        assert_eq!(fs::read(self.folder.join(name)).unwrap(), saved);
        let status = i32::from(!outcome.stdout.starts_with("accepted: "));
        assert_eq!((outcome.status, &*outcome.stderr), (Some(status), ""), "{}", outcome.stdout);
        outcome.stdout
    }

    /// Judges a source on the stored cases, which gives a clue.
    pub fn examine(&self, name: &str, text: &str) -> String {
        self.save(name, text);
        self.call(&[name, "--cases", "0"]).stdout
    }
}

/// A desk on whose PATH a shell script stands before the tool of that name.
#[cfg(unix)]
pub fn with_tool(name: &str, script: &str) -> Desk {
    use std::{env, os::unix::fs::PermissionsExt};
    let (tools, mut desk) = (scratch(&format!("tools-{}", test_name())), Desk::new());
    // Another thread may start a program while this one writes, and so keep the file busy.
    let write = r#"printf '#!/bin/sh\n%s\n' "$1" >"$0""#;
    command("sh", &["-c", write]).arg(tools.join(name)).arg(script).feed("").success();
    fs::set_permissions(tools.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", tools.display(), env::var("PATH").unwrap());
    desk.settings.push(("PATH", path.into()));
    desk
}
