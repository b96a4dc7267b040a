//! Starting programs, and building the ones that the tests need.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{mpsc, Mutex};
use std::time::Duration;
use std::{env, fs, thread};

pub const IDS: [&str; 5] = ["12100", "15683", "18808", "15686", "12094"];
pub const GRIDSIM: &str = env!("CARGO_BIN_EXE_gridsim");

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn new(status: i32, stdout: &str, stderr: &str) -> Self {
        Outcome { status: Some(status), stdout: stdout.into(), stderr: stderr.into() }
    }

    pub fn of(child: Child) -> Self {
        let output = without_hanging(|| child.wait_with_output()).unwrap();
        Outcome {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that must succeed, and be silent on standard error.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }
}

/// Turns a hang into a failure. No right run comes near the limit.
pub fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(240)).expect("it hangs")
}

pub fn command(program: impl AsRef<OsStr>, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn gridsim(arguments: &[&str]) -> Command {
    command(GRIDSIM, arguments)
}

/// The program and the arguments that solve a problem. 12094 has no binary of its own.
pub fn solver_words(id: &str) -> &'static [&'static str] {
    match id {
        "12100" => &[env!("CARGO_BIN_EXE_boj12100")],
        "15683" => &[env!("CARGO_BIN_EXE_boj15683")],
        "18808" => &[env!("CARGO_BIN_EXE_boj18808")],
        "15686" => &[env!("CARGO_BIN_EXE_boj15686")],
        "12094" => &[GRIDSIM, "solve", "12094"],
        _ => panic!("no problem {id}"),
    }
}

pub fn solver(id: &str) -> Command {
    command(solver_words(id)[0], &solver_words(id)[1..])
}

pub trait Feed {
    fn feed(&mut self, input: impl AsRef<[u8]>) -> Outcome;
}

impl Feed for Command {
    fn feed(&mut self, input: impl AsRef<[u8]>) -> Outcome {
        let mut child = self.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        thread::spawn(move || stdin.write_all(&input));
        Outcome::of(child)
    }
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// It can name a folder that no other test shares.
pub fn test_name() -> String {
    thread::current().name().unwrap().replace("::", "-")
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Builds one file alone, and returns the path of the program.
pub fn compile(source: &Path, folder: &Path, flags: &[&str]) -> String {
    let program = folder.join("program").with_extension(env::consts::EXE_EXTENSION);
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let outcome = command(rustc, flags).arg("-o").arg(&program).arg(source).feed("");
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    program.to_str().unwrap().to_string()
}

/// A program of `tests/solutions`: built once, or taken from the folder `GRIDSIM_PROGRAMS`.
pub fn user_program(name: &str) -> String {
    static BUILT: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    let build = || {
        if let Ok(folder) = env::var("GRIDSIM_PROGRAMS") {
            return format!("{folder}/{name}{}", env::consts::EXE_SUFFIX);
        }
        // Named for the test that came first, as tests may be separate processes.
        let test = test_name();
        let (source, folder) = (format!("tests/solutions/{name}.rs"), format!("{test}-{name}"));
        let level = if cfg!(debug_assertions) { "-Copt-level=1" } else { "-O" };
        compile(&in_project(&source), &scratch(&folder), &["--edition=2021", level])
    };
    BUILT.lock().unwrap().entry(name.into()).or_insert_with(build).clone()
}

/// The judge on a program of 15686 that behaves badly around a right solver.
pub fn judge_unruly(flags: &[&str], behaviour: &str) -> Command {
    let mut judge = gridsim(&["judge", "15686"]);
    judge.args(flags).args(["--", &user_program("unruly"), behaviour, solver_words("15686")[0]]);
    judge
}

/// A stored case, as the value of `--input`.
pub fn stored(case: &str) -> String {
    in_project(&format!("inputs/{case}.in")).to_str().unwrap().to_string()
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// The failing input in a verdict of the judge.
pub fn counterexample(report: &str) -> String {
    let lines = report.lines().skip_while(|line| !line.starts_with("input")).skip(1);
    lines.take_while(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect()
}

/// The kind of the clue in a verdict.
pub fn clue(report: &str) -> Option<&str> {
    report.split_once("\nclue (")?.1.split(')').next()
}

/// Gives a program another name. A fresh copy may be busy for a moment, and a link is not.
pub fn link_program(program: &str, name: &Path) {
    fs::hard_link(program, name).or_else(|_| fs::copy(program, name).map(drop)).unwrap();
}

/// The variables that tell a program where to put temporary files.
pub fn temporary_folder(folder: &Path) -> [(&str, &Path); 2] {
    [("TMPDIR", folder), ("TMP", folder)]
}

pub fn keeps_access_times() -> bool {
    let file = env::temp_dir().join(format!("gridsim-test-{}", std::process::id()));
    let accessed = || fs::metadata(&file).unwrap().accessed().ok();
    fs::write(&file, "1").unwrap();
    let before = accessed();
    thread::sleep(Duration::from_millis(25));
    fs::read(&file).unwrap();
    let has_changed = accessed() != before;
    fs::remove_file(&file).unwrap();
    has_changed || cfg!(windows)
}

pub fn assert_answers_every_case(id: &str, program: &str) {
    let files = in_project("inputs").join(id).read_dir().unwrap().map(|it| it.unwrap().path());
    for input in files.filter(|file| file.extension().is_some_and(|it| it == "in")) {
        let answer = command(program, &[]).feed(fs::read(&input).unwrap()).stdout;
        let mut saved =
            gridsim::input::Input::new(fs::File::open(input.with_extension("out")).unwrap());
        assert_eq!(answer, format!("{}\n", saved.value::<u32>("the answer").unwrap()), "{input:?}");
    }
}
