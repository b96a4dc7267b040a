//! The verdict in words, with what is needed to find the fault, on one screen.

use super::clues::Diagnosis;
use super::excerpt::excerpt;
use super::language::{JAVA, PYTHON};
use super::program::{Program, MAX_OUTPUT_BYTES, MOST_MEGABYTES};
use super::search::{Cost, Search};
use super::suite::Origin;
use super::trial::{Fault, Trial};
use crate::interface::MEGABYTES;
use crate::picture::Picture;
use crate::system;
use std::time::Duration;

/// A longer input is cut to half as many lines, and a longer picture is left out.
const MOST_INPUT_LINES: usize = 22;
const MOST_PICTURE_LINES: usize = 40;

/// The words that open a verdict.
pub fn verdict(fault: Option<Fault>) -> &'static str {
    match fault {
        None => "accepted",
        Some(Fault::WrongAnswer) => "wrong answer",
        Some(Fault::RuntimeError(_)) => "runtime error",
        Some(Fault::TooMuchOutput) => "too much output",
        Some(Fault::TimeLimit) => "time limit",
        Some(Fault::TooSlow) => "too slow",
        Some(Fault::OutOfMemory | Fault::TooLarge) => "memory limit",
    }
}

pub fn memory(cost: &Cost) -> String {
    let bound = if cost.usage.peak_is_a_bound { "at most " } else { "" };
    cost.megabytes().map_or("not measured".into(), |megabytes| format!("{bound}{megabytes} MB"))
}

pub fn notes(search: &Search) -> Vec<String> {
    let mut refused = search.program.source.as_ref().map_or(Vec::new(), |it| it.refused.clone());
    refused.extend(search.has_leading_blanks.then_some("the white space before the answer"));
    let refused = (!refused.is_empty())
        .then(|| format!("note: BOJ would have refused {}", refused.join(" and ")));
    let unsteady = "note: a failure did not repeat alone, so the rest ran one case at a time";
    refused.into_iter().chain(search.is_unsteady.then(|| unsteady.into())).collect()
}

pub fn compile_error(program: &Program, messages: &[u8]) -> String {
    format!("compile error\n\n  {}\n", excerpt(messages, program, 20, 0).join("\n  "))
}

pub fn accepted(search: &Search) -> String {
    let mut lines = vec![format!("accepted: {}", search.suite.summary())];
    let (stated, (time_rule, memory_rule)) = (search.suite.problem.seconds, allowances(search));
    let mut warnings: Vec<String> = Vec::new();
    if let Some((nth, cost)) = search.costliest(|cost| cost.time) {
        let kind = match cost.usage.processor_time {
            Some(_) => "of processor time",
            None => "on the clock (processor time not measured)",
        };
        let (seconds, origin) = (cost.time.as_secs_f64(), search.suite.test(nth).origin);
        lines.push(format!("slowest: {seconds:.3} s {kind}, on {origin}; {time_rule}"));
        if cost.time > Duration::from_secs(stated) {
            let extra =
                format!("Java {} s and Python {} s", JAVA.seconds(stated), PYTHON.seconds(stated));
            warnings.push(format!(
                "the slowest case is over the statement's time limit; BOJ gave {extra}"
            ));
        }
    }
    if let Some((nth, cost)) = search.costliest(Cost::megabytes) {
        let case = cost.megabytes().map(|_| format!(", on {}", search.suite.test(nth).origin));
        lines.push(format!("memory: {}{}; {memory_rule}", memory(&cost), case.unwrap_or_default()));
        if cost.megabytes() > Some(MEGABYTES) {
            let extra = format!("Java {} MB and Python {} MB", JAVA.megabytes, PYTHON.megabytes);
            warnings.push(format!("that is over the statement's memory limit; BOJ gave {extra}"));
        }
    }
    if search.allowed().is_none() {
        lines.extend(warnings.iter().map(|warning| format!("warning: {warning}")));
    }
    [lines, notes(search)].concat().join("\n") + "\n"
}

/// The limits on time and on memory, and whose they are.
fn allowances(search: &Search) -> (String, String) {
    let stated = (Duration::from_secs(search.suite.problem.seconds), MEGABYTES);
    let (time, megabytes) = search.allowed().unwrap_or(stated);
    let source = search.program.source.as_ref();
    let rule = source
        .map_or("the statement allows".into(), |it| format!("BOJ allowed {}", it.language.name));
    let time_rule =
        if source.and(search.time_limit).is_some() { "--time-limit allows" } else { &rule };
    (format!("{time_rule} {} s", time.as_secs_f64()), format!("{rule} {megabytes} MB"))
}

pub struct Rejection<'a> {
    pub search: &'a Search<'a>,
    pub trial: Trial,
    pub origin: Option<Origin>,
    pub is_shrunk: bool,
    pub diagnosis: Diagnosis,
}

impl Rejection<'_> {
    pub fn text(&self, saving: Option<String>) -> Result<String, String> {
        let mut lines = vec![self.headline(), self.diagnosis.spread.clone()];
        let clue = self.diagnosis.clue.iter();
        lines.extend(clue.map(|clue| format!("clue ({}): {}.", clue.kind, clue.text)));
        lines.extend(self.origin.iter().map(|origin| format!("found by: {origin}")));
        if matches!(self.trial.fault, Some(Fault::TooSlow | Fault::TooLarge)) {
            lines.push(
                "note: every answer was right. This machine and our hardest cases are not BOJ's"
                    .into(),
            );
        }
        lines.extend(notes(self.search));
        lines.extend(saving);
        Ok([lines, self.input(), self.output(), self.picture()?].concat().join("\n") + "\n")
    }

    fn headline(&self) -> String {
        let (cost, (time_rule, memory_rule)) = (Cost::of(&self.trial.run), allowances(self.search));
        let stop = self.search.time_limit.unwrap_or(self.search.stop());
        let detail = match self.trial.fault {
            None | Some(Fault::WrongAnswer) => return verdict(self.trial.fault).into(),
            Some(Fault::RuntimeError(status)) => system::describe(status),
            Some(Fault::TooMuchOutput) => format!("over {} MiB", MAX_OUTPUT_BYTES >> 20),
            Some(Fault::TimeLimit) => format!("over {} s", stop.as_secs_f64()),
            Some(Fault::OutOfMemory) => format!("stopped at {MOST_MEGABYTES} MB; {memory_rule}"),
            Some(Fault::TooSlow) => format!("{:.3} s; {time_rule}", cost.time.as_secs_f64()),
            Some(Fault::TooLarge) => format!("{}; {memory_rule}", memory(&cost)),
        };
        format!("{} ({detail})", verdict(self.trial.fault))
    }

    fn input(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            self.trial.case.to_string().lines().map(String::from).collect();
        if lines.len() > MOST_INPUT_LINES {
            let cut = lines.drain(MOST_INPUT_LINES / 2..).count();
            lines.push(format!("... ({cut} more lines: {})", self.pointer()));
        }
        let title = if self.is_shrunk { "input (shrunk):" } else { "input:" };
        [vec![format!("\nsize: {}", self.trial.case.summary()), title.into()], lines].concat()
    }

    fn output(&self) -> Vec<String> {
        let (run, expected) = (&self.trial.run, self.trial.expected);
        let indented = |title: &str, lines: &[String]| format!("{title}\n  {}", lines.join("\n  "));
        let mut lines = vec![format!("\nexpected: {expected}")];
        match &excerpt(&run.stdout, self.search.program, 6, 3)[..] {
            _ if self.trial.number() == Some(expected.into()) => {
                lines[0] += ", which your program printed"
            }
            [] => lines.push("actual:   (no output)".into()),
            // Whatever stands beside the right digits must show, even if it prints as nothing.
            [only]
                if only.replace(|next: char| !next.is_ascii(), "").trim()
                    == expected.to_string() =>
            {
                lines.push(format!("actual:   {}", only.escape_default()));
            }
            [only] => lines.push(format!("actual:   {only}")),
            several => lines.push(indented("actual:", several)),
        }
        let stderr = excerpt(&run.stderr, self.search.program, 7, 4);
        lines.extend((!stderr.is_empty()).then(|| indented("\nstandard error:", &stderr)));
        lines
    }

    /// Only a wrong number, worked out from the input, calls for the reason why ours is right.
    fn picture(&self) -> Result<Vec<String>, String> {
        let is_unread = self.diagnosis.clue.as_ref().is_some_and(|clue| clue.kind == "unread");
        if self.trial.answer().is_none() || is_unread {
            return Ok(Vec::new());
        }
        let mut picture = Picture::for_stdout();
        self.trial.case.explain(&mut picture)?;
        let drawn = picture.side_by_side();
        let why = match drawn.lines().count() {
            ..=MOST_PICTURE_LINES => format!("\nwhy:\n{drawn}"),
            _ => format!("\nThe picture is too long for this report: {}.", self.pointer()),
        };
        let step = format!("\nnext: {}.", self.search.suite.problem.mistakes.next_step);
        Ok([why].into_iter().chain(self.diagnosis.clue.is_none().then_some(step)).collect())
    }

    fn pointer(&self) -> String {
        let id = self.search.suite.problem.id;
        format!("`-o FILE` saves the input, and `gridsim explain {id} FILE` draws it")
    }
}
