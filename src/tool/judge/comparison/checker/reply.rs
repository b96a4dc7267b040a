//! What one run of a checker has said of an output.

use crate::judge::excerpt::{indented, stderr_excerpt};
use crate::judge::helper::Helper;
use crate::judge::process::{Ending, Run};
use crate::judge::submission::languages::Trace;

#[derive(Clone)]
pub struct Reply {
    pub kind: Kind,
    /// Such as "rejects", or "crashed (exit status 9) on". The name of an output follows it.
    pub verb: String,
    /// The lines that it printed, fit to be shown.
    pub message: Vec<String>,
    run: Run,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Accepts,
    Rejects,
    BlamesTheAnswer,
    Crashed,
    Stopped,
}

impl Reply {
    pub fn of(run: Run, checker: &Helper) -> Reply {
        let kind = Kind::of(run.ending, checker.trace(&run));
        let verb = match kind {
            Kind::Accepts => "accepts".into(),
            Kind::Rejects => "rejects".into(),
            Kind::BlamesTheAnswer => "ends with status 3 on".into(),
            Kind::Crashed | Kind::Stopped => checker.bad_ending(&run).unwrap_or_default() + " on",
        };
        // A script may well print its message to standard output.
        let streams = [&run.stdout, &run.stderr];
        let mut message =
            streams.map(|it| stderr_excerpt(it, &checker.program.renaming())).concat();
        message.extend(checker.note_on(&run));
        Reply { kind, verb, message, run }
    }

    pub fn says(&self, title: &str) -> String {
        indented(title, &self.message)
    }

    /// Whether it differs from the `usual` reply to a right output in more than an `ok`.
    pub fn says_something_new(&self, usual: &Reply) -> bool {
        is_new(&self.run.stdout, &usual.run.stdout) || is_new(&self.run.stderr, &usual.run.stderr)
    }
}

impl Kind {
    /// The statuses are testlib's: 1 is a wrong answer, 2 a wrong form, and 3 no fault of the output.
    fn of(ending: Ending, trace: Option<Trace>) -> Kind {
        let Ending::Exited(status) = ending else { return Kind::Stopped };
        match (trace, status.code()) {
            (Some(Trace::Assertion), _) | (None, Some(1 | 2)) => Kind::Rejects,
            (None, Some(0)) => Kind::Accepts,
            (None, Some(3)) => Kind::BlamesTheAnswer,
            _ => Kind::Crashed,
        }
    }
}

/// Silence counts too, as a checker may print `AC` for a right output and nothing for a wrong one.
fn is_new(said: &[u8], usual: &[u8]) -> bool {
    let said = gist(said);
    said != gist(usual) && said != [b"ok"]
}

/// The lines of a message, without what follows an `ok`. A `WA` may still stand on the next line.
fn gist(message: &[u8]) -> Vec<&[u8]> {
    let is_ok = |line: &[u8]| line.get(..2).is_some_and(|it| it.eq_ignore_ascii_case(b"ok"));
    let lines = message.split(|&byte| byte == b'\n');
    let lines = lines.filter(|line| !line.iter().all(u8::is_ascii_whitespace));
    lines.map(|line| if is_ok(line) { b"ok" } else { line }).collect()
}
