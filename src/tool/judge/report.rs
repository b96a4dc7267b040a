//! An outcome in words, with what is needed to find the fault.

use super::excerpt::excerpt;
use super::language::{JAVA, PYTHON};
use super::outcome::{Outcome, Rejection, Verdict};
use super::process::{MAX_OUTPUT_BYTES, MOST_MEGABYTES};
use super::runner::Fault;
use super::suite::Suite;
use crate::interface::MEGABYTES;
use crate::picture::Picture;
use crate::system::{self, Usage};
use std::time::Duration;

/// A longer input is cut to half as many lines, and a longer picture is left out.
const MOST_INPUT_LINES: usize = 22;
const MOST_PICTURE_LINES: usize = 40;

/// `saving` tells what became of the failing input.
pub fn text(outcome: &Outcome, suite: &Suite, saving: Option<String>) -> Result<String, String> {
    let report = Report { outcome, suite };
    let lines = match &outcome.verdict {
        Verdict::Accepted => report.accepted(),
        Verdict::CompileError { messages } => report.compile_error(messages),
        Verdict::Rejected(rejection) => report.rejected(rejection, saving)?,
    };
    Ok(lines.join("\n") + "\n")
}

/// The words that open a verdict. Scripts rely on them.
pub fn verdict_words(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepted",
        Verdict::CompileError { .. } => "compile error",
        Verdict::Rejected(rejection) => match rejection.trial.fault {
            None | Some(Fault::WrongAnswer) => "wrong answer",
            Some(Fault::RuntimeError(_)) => "runtime error",
            Some(Fault::TooMuchOutput) => "too much output",
            Some(Fault::TimeLimit) => "time limit",
            Some(Fault::TooSlow) => "too slow",
            Some(Fault::OutOfMemory | Fault::TooLarge) => "memory limit",
        },
    }
}

pub fn memory(usage: Usage) -> String {
    let bound = if usage.peak_is_a_bound { "at most " } else { "" };
    usage.megabytes().map_or("not measured".into(), |megabytes| format!("{bound}{megabytes} MB"))
}

struct Report<'a> {
    outcome: &'a Outcome,
    suite: &'a Suite,
}

impl Report<'_> {
    fn compile_error(&self, messages: &[u8]) -> Vec<String> {
        vec![indented("compile error\n", &excerpt(messages, &self.outcome.echo, 20, 0))]
    }

    fn accepted(&self) -> Vec<String> {
        let mut lines = vec![format!("accepted: {}", self.suite.summary())];
        if let Some(cost) = &self.outcome.slowest {
            let kind = match cost.usage.processor_time {
                Some(_) => "of processor time",
                None => "on the clock (processor time not measured)",
            };
            let seconds = cost.time.as_secs_f64();
            lines.push(format!(
                "slowest: {seconds:.3} s {kind}, on {}{}",
                cost.origin,
                self.time_rule()
            ));
        }
        if let Some(cost) = &self.outcome.largest {
            let case =
                cost.usage.megabytes().map_or(String::new(), |_| format!(", on {}", cost.origin));
            lines.push(format!("memory: {}{case}{}", memory(cost.usage), self.memory_rule()));
        }
        [lines, self.warnings(), self.notes()].concat()
    }

    /// A command is in no known language, so it is only told of the statement's limits.
    fn warnings(&self) -> Vec<String> {
        let Outcome { language: None, slowest: Some(slowest), largest: Some(largest), .. } =
            self.outcome
        else {
            return Vec::new();
        };
        let mut warnings: Vec<String> = Vec::new();
        let stated = self.suite.problem.seconds;
        if slowest.time > Duration::from_secs(stated) {
            let (java, python) = (JAVA.seconds(stated), PYTHON.seconds(stated));
            warnings.push(format!(
                "warning: the slowest case is over the statement's time limit; \
                 BOJ gave Java {java} s and Python {python} s"
            ));
        }
        if largest.usage.megabytes() > Some(MEGABYTES) {
            let (java, python) = (JAVA.megabytes, PYTHON.megabytes);
            warnings.push(format!(
                "warning: that is over the statement's memory limit; \
                 BOJ gave Java {java} MB and Python {python} MB"
            ));
        }
        warnings
    }

    fn notes(&self) -> Vec<String> {
        self.outcome.notes.iter().map(|note| format!("note: {note}")).collect()
    }

    fn time_rule(&self) -> String {
        let limits = self.outcome.limits;
        let time = limits.time.unwrap_or(Duration::from_secs(self.suite.problem.seconds));
        let whose = match limits.time.and(limits.asked) {
            Some(_) => "--time-limit allows".into(),
            None => self.who_allows(),
        };
        format!("; {whose} {} s", time.as_secs_f64())
    }

    fn memory_rule(&self) -> String {
        format!("; {} {} MB", self.who_allows(), self.outcome.limits.megabytes.unwrap_or(MEGABYTES))
    }

    fn who_allows(&self) -> String {
        let language = self.outcome.language;
        language.map_or("the statement allows".into(), |it| format!("BOJ allowed {}", it.name))
    }

    fn rejected(
        &self,
        rejection: &Rejection,
        saving: Option<String>,
    ) -> Result<Vec<String>, String> {
        let mut lines = vec![self.headline(rejection)];
        lines.extend(rejection.spread.clone());
        lines.extend(rejection.clue.iter().map(|it| format!("clue ({}): {}.", it.kind, it.text)));
        lines.extend(rejection.found_by.iter().map(|origin| format!("found by: {origin}")));
        if matches!(rejection.trial.fault, Some(Fault::TooSlow | Fault::TooLarge)) {
            let note =
                "note: every answer was right. This machine and our hardest cases are not BOJ's";
            lines.push(note.into());
        }
        lines.extend(self.notes());
        lines.extend(saving);
        Ok([lines, self.input(rejection), self.output(rejection), self.picture(rejection)?]
            .concat())
    }

    fn headline(&self, Rejection { trial, .. }: &Rejection) -> String {
        let (words, limits) = (verdict_words(&self.outcome.verdict), self.outcome.limits);
        let detail = match trial.fault {
            None | Some(Fault::WrongAnswer) => return words.into(),
            Some(Fault::RuntimeError(status)) => system::describe(status),
            Some(Fault::TooMuchOutput) => format!("over {} MiB", MAX_OUTPUT_BYTES >> 20),
            Some(Fault::TimeLimit) => {
                format!("over {} s", limits.asked.unwrap_or(limits.stop).as_secs_f64())
            }
            Some(Fault::OutOfMemory) => {
                format!("stopped at {MOST_MEGABYTES} MB{}", self.memory_rule())
            }
            Some(Fault::TooSlow) => {
                format!("{:.3} s{}", trial.run.time().as_secs_f64(), self.time_rule())
            }
            Some(Fault::TooLarge) => memory(trial.run.usage) + &self.memory_rule(),
        };
        format!("{words} ({detail})")
    }

    fn input(&self, Rejection { trial, is_shrunk, .. }: &Rejection) -> Vec<String> {
        let mut lines: Vec<String> = trial.test.input.lines().map(String::from).collect();
        if lines.len() > MOST_INPUT_LINES {
            let cut = lines.drain(MOST_INPUT_LINES / 2..).count();
            lines.push(format!("... ({cut} more lines: {})", self.pointer()));
        }
        let size = trial.test.case.iter().map(|case| format!("\nsize: {}", case.summary()));
        let title = if *is_shrunk { "input (shrunk):" } else { "input:" };
        size.chain([title.into()]).chain(lines).collect()
    }

    fn output(&self, Rejection { trial, .. }: &Rejection) -> Vec<String> {
        let (run, expected) = (&trial.run, &trial.test.expected);
        let mut lines = vec![format!("\nexpected: {expected}")];
        let looks_right =
            |line: &str| line.replace(|next: char| !next.is_ascii(), "").trim() == expected;
        match &excerpt(&run.stdout, &self.outcome.echo, 6, 3)[..] {
            _ if trial.printed_right() => lines[0] += ", which your program printed",
            [] => lines.push("actual:   (no output)".into()),
            // Whatever stands beside the right digits must show, even if it prints as nothing.
            [only] if looks_right(only) => {
                lines.push(format!("actual:   {}", only.escape_default()))
            }
            [only] => lines.push(format!("actual:   {only}")),
            several => lines.push(indented("actual:", several)),
        }
        let stderr = excerpt(&run.stderr, &self.outcome.echo, 7, 4);
        lines.extend((!stderr.is_empty()).then(|| indented("\nstandard error:", &stderr)));
        lines
    }

    /// Only a wrong number, worked out from the input, calls for the reason why ours is right.
    fn picture(&self, Rejection { trial, clue, .. }: &Rejection) -> Result<Vec<String>, String> {
        let is_wanted = trial.answer().is_some() && clue.iter().all(|clue| clue.wants_picture);
        let Some(case) = trial.test.case.as_ref().filter(|_| is_wanted) else {
            return Ok(Vec::new());
        };
        let mut picture = Picture::for_stdout();
        case.explain(&mut picture)?;
        let drawn = picture.side_by_side();
        let why = match drawn.lines().count() {
            ..=MOST_PICTURE_LINES => format!("\nwhy:\n{drawn}"),
            _ => format!("\nThe picture is too long for this report: {}.", self.pointer()),
        };
        let step = format!("\nnext: {}.", self.suite.problem.mistakes.next_step);
        Ok([why].into_iter().chain(clue.is_none().then_some(step)).collect())
    }

    fn pointer(&self) -> String {
        let id = self.suite.problem.id;
        format!("`-o FILE` saves the input, and `gridsim explain {id} FILE` draws it")
    }
}

fn indented(title: &str, lines: &[String]) -> String {
    format!("{title}\n  {}", lines.join("\n  "))
}
