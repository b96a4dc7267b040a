//! One input, run through its solution and compared with its `.out`.

use crate::comparison::{first_difference, saved_text};
use crate::encoding::Encoding;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// No right run comes near these, even on a busy machine.
const MOST_TIME: Duration = Duration::from_secs(240);
const MOST_BYTES: u64 = 256 << 20;

pub struct Case {
    pub input: PathBuf,
    /// With its arguments.
    pub program: Vec<PathBuf>,
    /// Whether it is for one of the crate's own problems, whose answer is one number.
    pub is_ours: bool,
}

impl Case {
    pub fn check(&self) -> Result<(), String> {
        let Case { input, .. } = self;
        let stdin = File::open(input).map_err(|error| format!("cannot read {input:?}: {error}"))?;
        let expected = self.expected()?;
        let output = self.run(stdin).map_err(|cause| format!("{input:?}: {cause}"))?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            return Err(format!("{input:?}: the solution failed, {}\n{stderr}", output.status));
        }
        if let Some(difference) = first_difference(&expected, &output.stdout) {
            let shown =
                |line: Option<String>| line.map_or("no line".into(), |it| format!("{it:?}"));
            return Err(format!(
                "{input:?}: line {} differs\nexpected: {}\nactual:   {}\n{stderr}",
                difference.line,
                shown(difference.expected),
                shown(difference.actual),
            ));
        }
        if !stderr.lines().all(|line| line.starts_with("warning: ")) {
            let cause = "the answer is right, but BOJ may refuse output on standard error";
            return Err(format!("{input:?}: {cause}\n{stderr}"));
        }
        Ok(())
    }

    fn expected(&self) -> Result<String, String> {
        let file = self.input.with_extension("out");
        let bytes = fs::read(&file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
        let text = saved_text(&Encoding::of(&bytes).unwrap_or(Encoding::Utf8).decode(&bytes));
        // In another problem, the zeros of `007` may be part of the answer.
        let number = text.trim().parse::<u64>().ok().filter(|_| self.is_ours);
        Ok(number.map_or(text, |number| number.to_string()))
    }

    fn run(&self, stdin: File) -> Result<Output, String> {
        let mut command = Command::new(&self.program[0]);
        command.args(&self.program[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|error| format!("cannot start it: {error}"))?;
        let stdout = collect(child.stdout.take().unwrap());
        let stderr = collect(child.stderr.take().unwrap());
        let began = Instant::now();
        while child.try_wait().unwrap().is_none() {
            if began.elapsed() > MOST_TIME {
                let _ = child.kill().and(child.wait());
                return Err(format!("the solution was stopped after {MOST_TIME:?}"));
            }
            thread::sleep(Duration::from_millis(1));
        }
        let status = child.wait().unwrap();
        Ok(Output { status, stdout: stdout.join().unwrap(), stderr: stderr.join().unwrap() })
    }
}

fn collect(pipe: impl Read + Send + 'static) -> JoinHandle<Vec<u8>> {
    thread::spawn(move || {
        let mut bytes: Vec<u8> = Vec::new();
        let _ = pipe.take(MOST_BYTES).read_to_end(&mut bytes);
        bytes
    })
}
