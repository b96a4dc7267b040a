//! An outcome in words, with what is needed to find the fault.

use super::excerpt::{excerpt, shortened};
use super::mismatch::{visible, Mismatch};
use crate::interface::MEGABYTES;
use crate::judge::build::languages::{JAVA, PYTHON};
use crate::judge::cases::suite::Suite;
use crate::judge::outcome::{Outcome, Rejection, Verdict};
use crate::judge::run::process::MOST_MEGABYTES;
use crate::judge::run::runner::{Fault, Trial};
use crate::picture::Picture;
use crate::system::{self, Usage};
use crate::terminal::escaped;
use std::time::Duration;

/// A longer input is cut to half as many lines, and a longer picture is left out.
const MOST_INPUT_LINES: usize = 22;
const MOST_PICTURE_LINES: usize = 40;
/// The plan for a larger case would take long to find, and then be left out.
const MOST_NUMBERS_DRAWN: usize = 400;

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
            Some(Fault::TimeLimit | Fault::Untimed) => "time limit",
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
        let messages = indented("compile error\n", &excerpt(messages, &self.outcome.echo, 20, 0));
        [vec![messages, String::new()], self.notes(), vec!["compile error".into()]].concat()
    }

    fn accepted(&self) -> Vec<String> {
        let mut lines = vec![format!("accepted: {}", self.suite.summary)];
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
        let Some(stated) = self.suite.problem.map(|it| it.seconds) else { return warnings };
        if slowest.time > Duration::from_secs(stated) {
            let (java, python) = (JAVA.allowance.seconds(stated), PYTHON.allowance.seconds(stated));
            warnings.push(format!(
                "warning: the slowest case is over the statement's time limit; \
                 BOJ gives Java {java} s and Python {python} s"
            ));
        }
        if largest.usage.megabytes() > Some(MEGABYTES) {
            let (java, python) = (JAVA.allowance.megabytes, PYTHON.allowance.megabytes);
            warnings.push(format!(
                "warning: that is over the statement's memory limit; \
                 BOJ gives Java {java} MB and Python {python} MB"
            ));
        }
        warnings
    }

    fn notes(&self) -> Vec<String> {
        self.outcome.notes.iter().map(|note| format!("note: {note}")).collect()
    }

    /// It follows a measured time, and is empty if no limit is known.
    fn time_rule(&self) -> String {
        let limits = self.outcome.limits;
        let stated = self.suite.problem.map(|problem| Duration::from_secs(problem.seconds));
        let whose = match limits.time.and(limits.asked) {
            Some(_) => "--time-limit allows".into(),
            None => self.who_allows(),
        };
        limits
            .time
            .or(stated)
            .map_or(String::new(), |it| format!("; {whose} {} s", it.as_secs_f64()))
    }

    fn memory_rule(&self) -> String {
        let most = self.outcome.limits.megabytes.or(self.suite.problem.and(Some(MEGABYTES)));
        most.map_or(String::new(), |most| format!("; {} {most} MB", self.who_allows()))
    }

    fn who_allows(&self) -> String {
        let language = self.outcome.language;
        language.map_or("the statement allows".into(), |it| format!("BOJ allows {}", it.name))
    }

    fn rejected(
        &self,
        rejection: &Rejection,
        saving: Option<String>,
    ) -> Result<Vec<String>, String> {
        let mut lines = vec![self.headline(rejection)];
        lines.extend(rejection.spread.clone());
        lines.extend(rejection.found_by.iter().map(|origin| format!("found by: {origin}")));
        lines.extend(self.input(rejection));
        lines.extend(self.output(&rejection.trial));
        lines.extend(self.picture(rejection)?);

        // On a small screen only the end is left, so all that matters most stands there.
        lines.push(String::new());
        lines.extend(saving);
        lines.extend(self.notes());
        let is_only_costly =
            matches!(rejection.trial.fault, Some(Fault::TooSlow | Fault::TooLarge));
        if is_only_costly && self.suite.problem.is_some() {
            let note =
                "note: every answer was right. This machine and our hardest cases are not BOJ's";
            lines.push(note.into());
        }
        lines.extend(rejection.remark.map(|remark| format!("note: {remark}")));
        lines.push(self.summary(rejection));
        lines.extend(rejection.clue.iter().map(|it| format!("clue ({}): {}.", it.kind, it.text)));
        Ok(lines)
    }

    /// The verdict again, with both answers.
    fn summary(&self, rejection: &Rejection) -> String {
        let (trial, headline) = (&rejection.trial, self.headline(rejection));
        let Trial { test, run, .. } = trial;
        if test.case.is_some() {
            return match &excerpt(&run.stdout, &self.outcome.echo, 2, 0)[..] {
                [] => format!("{headline}: expected {}, and got no output", test.expected),
                [only] => format!(
                    "{headline}: expected {}, actual {}",
                    test.expected,
                    visible(only, &test.expected)
                ),
                _ => format!("{headline}: expected {}, and got several lines", test.expected),
            };
        }
        let place = format!("{headline} on {}", test.origin);
        let Some(difference) = Mismatch::of(trial).filter(|_| trial.ended_well()) else {
            return place;
        };
        let Mismatch { line, expected, actual } = difference;
        format!("{place}, line {line}: expected {expected}, actual {actual}")
    }

    fn headline(&self, Rejection { trial, .. }: &Rejection) -> String {
        let (words, limits) = (verdict_words(&self.outcome.verdict), self.outcome.limits);
        let detail = match trial.fault {
            None | Some(Fault::WrongAnswer) => return words.into(),
            Some(Fault::RuntimeError(status)) => system::describe(status),
            Some(Fault::TooMuchOutput) => {
                format!("over {} MiB", trial.test.room_for_output() >> 20)
            }
            Some(Fault::TimeLimit | Fault::Untimed) => {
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
        let mut lines = vec![String::new()];
        lines.extend(trial.test.case.iter().map(|case| format!("size: {}", case.summary())));
        lines.push(if *is_shrunk { "input (shrunk):" } else { "input:" }.into());
        let count = trial.test.input.lines().count();
        let kept = if count > MOST_INPUT_LINES { MOST_INPUT_LINES / 2 } else { count };
        lines.extend(trial.test.input.lines().take(kept).map(|line| escaped(&shortened(line))));
        if kept < count {
            lines.push(format!("... ({} more lines{})", count - kept, self.pointer()));
        }
        lines
    }

    fn output(&self, trial: &Trial) -> Vec<String> {
        let mut lines = match (&trial.test.case, Mismatch::of(trial)) {
            (Some(_), _) => self.both_numbers(trial),
            (None, Some(Mismatch { line, expected, actual })) => vec![
                format!("\nThe output first differs at line {line}."),
                format!("expected: {expected}"),
                format!("actual:   {actual}"),
            ],
            (None, None) => vec!["\nYour program printed the expected text.".into()],
        };
        let stderr = excerpt(&trial.run.stderr, &self.outcome.echo, 7, 4);
        lines.extend((!stderr.is_empty()).then(|| indented("\nstandard error:", &stderr)));
        lines
    }

    fn both_numbers(&self, trial: &Trial) -> Vec<String> {
        let expected = &trial.test.expected;
        if trial.printed_right() {
            return vec![format!("\nexpected: {expected}, which your program printed")];
        }
        let actual = match &excerpt(&trial.run.stdout, &self.outcome.echo, 6, 3)[..] {
            [] => "actual:   (no output)".into(),
            [only] => format!("actual:   {}", visible(only, expected)),
            several => indented("actual:", several),
        };
        vec![format!("\nexpected: {expected}"), actual]
    }

    /// Only a wrong number, worked out from the input, calls for the reason why ours is right.
    fn picture(&self, Rejection { trial, clue, .. }: &Rejection) -> Result<Vec<String>, String> {
        let is_wanted = trial.answer().is_some() && clue.iter().all(|clue| clue.wants_picture);
        let Some(case) = trial.test.case.as_ref().filter(|_| is_wanted) else {
            return Ok(Vec::new());
        };
        let too_long = format!("\nThe picture is too long for this report{}.", self.pointer());
        if case.numbers() > MOST_NUMBERS_DRAWN {
            return Ok(vec![too_long]);
        }
        let mut picture = Picture::for_stdout();
        let (answer, expected) = (case.draw(&mut picture), &trial.test.expected);
        if answer.to_string() != *expected {
            let origin = &trial.test.origin;
            return Err(format!("{origin} has the answer {answer}, but its .out holds {expected}"));
        }
        picture.line(&format!("\nanswer: {answer}"));
        let drawn = picture.side_by_side();
        let why = match drawn.lines().count() {
            ..=MOST_PICTURE_LINES => format!("\nwhy:\n{drawn}"),
            _ => too_long,
        };
        Ok(vec![why])
    }

    fn pointer(&self) -> String {
        self.suite.problem.map_or(String::new(), |problem| {
            format!(
                ": `-o FILE` saves the input, and `gridsim explain {} FILE` draws it",
                problem.id
            )
        })
    }
}

fn indented(title: &str, lines: &[String]) -> String {
    format!("{title}\n  {}", lines.join("\n  "))
}
