//! An outcome in words, with what is needed to find the fault.

use super::output::{both_numbers, both_texts, example_of, output_alone, visible};
use super::output::{MOST_LINES, UNCHECKED};
use crate::failure::Failure;
use crate::interface::{Problem, MEGABYTES};
use crate::judge::cargo_test;
use crate::judge::cases::test::Origin;
use crate::judge::diagnose::Diagnosis;
use crate::judge::excerpt::{compiler_excerpt, excerpt, indented, stderr_excerpt};
use crate::judge::messages::shortened;
use crate::judge::outcome::{Coverage, Outcome, Reason, Rejection, Verdict, NOT_JUDGED};
use crate::judge::process::MOST_MEGABYTES;
use crate::judge::run::runner::{Fault, Trial};
use crate::system;
use crate::terminal::escaped;
use crate::wording::{one_step, seconds};
use std::time::Duration;

/// A debug build is slow to search more moves than this on a large board.
const MOST_MOVES_IN_DEBUG: usize = 5;

/// `saving` tells what became of the failing input. For a doubt there is only an error.
pub fn text(
    outcome: &Outcome,
    coverage: &Coverage,
    saving: Option<String>,
) -> Result<String, Failure> {
    let report = Report { outcome, coverage };
    let mut lines = match &outcome.verdict {
        Verdict::Accepted => report.accepted(),
        Verdict::CompileError { messages } => report.compile_error(messages),
        Verdict::Rejected(rejection) => report.rejected(rejection, saving),
        Verdict::OnlyTimed => report.only_timed(),
        Verdict::Withheld(doubt) => return Err(doubt.error()),
    };
    let next_step = one_step([coverage.next_step.clone(), outcome.next_step.clone()]);
    lines.extend(next_step.map(|step| format!("next: {step}")));
    Ok(lines.join("\n") + "\n")
}

struct Report<'a> {
    outcome: &'a Outcome,
    coverage: &'a Coverage,
}

impl Report<'_> {
    fn compile_error(&self, messages: &[u8]) -> Vec<String> {
        let messages =
            indented("compile error\n", &compiler_excerpt(messages, &self.outcome.renaming));
        [vec![messages, String::new()], self.notes(), vec!["compile error".into()]].concat()
    }

    fn accepted(&self) -> Vec<String> {
        let mut lines = vec![format!("accepted: {}", self.coverage.summary)];
        lines.extend(self.coverage.ground.clone());
        lines.extend(self.costs("slowest"));
        lines.extend(self.outcome.warnings.iter().map(|warning| format!("warning: {warning}")));
        lines.extend(self.outcome.allowed.iter().flat_map(example_of));
        [lines, self.notes()].concat()
    }

    fn only_timed(&self) -> Vec<String> {
        [self.costs(NOT_JUDGED), vec![UNCHECKED.into()], self.notes()].concat()
    }

    /// The time, which follows the `title`, and the memory.
    fn costs(&self, title: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        if let Some(cost) = &self.outcome.slowest {
            let time = cost.usage.shown_time(cost.time);
            lines.push(format!("{title}: {time}, on {}{}", cost.origin, self.time_rule()));
        }
        if let Some(cost) = &self.outcome.largest {
            let case =
                cost.usage.megabytes().map_or(String::new(), |_| format!(", on {}", cost.origin));
            lines.push(format!(
                "memory: {}{case}{}",
                cost.usage.shown_memory(),
                self.memory_rule()
            ));
        }
        lines
    }

    fn notes(&self) -> Vec<String> {
        let notes = [self.outcome.notes.clone(), self.coverage.all_notes()].concat();
        notes.iter().map(|note| format!("note: {note}")).collect()
    }

    /// It follows a measured time, and is empty if no limit is known.
    fn time_rule(&self) -> String {
        let limits = self.outcome.limits;
        let stated = self.outcome.problem.map(|problem| Duration::from_secs(problem.seconds));
        let whose = match limits.time.and(limits.asked) {
            Some(_) => "--time-limit allows".into(),
            None => self.who_allows(),
        };
        limits.time.or(stated).map_or(String::new(), |it| format!("; {whose} {}", seconds(it)))
    }

    fn memory_rule(&self) -> String {
        let most = self.outcome.limits.megabytes.or(self.outcome.problem.and(Some(MEGABYTES)));
        most.map_or(String::new(), |most| format!("; {} {most} MB", self.who_allows()))
    }

    fn who_allows(&self) -> String {
        let language = self.outcome.language;
        language.map_or("the statement allows".into(), |it| format!("BOJ allows {}", it.name))
    }

    fn rejected(&self, rejection: &Rejection, saving: Option<String>) -> Vec<String> {
        let Rejection { fault, diagnosis, reason } = rejection;
        let Diagnosis { trial, found_by, spread, clue, remark, .. } = diagnosis;
        let headline = self.headline(*fault, trial);
        let mut lines = vec![headline.clone()];
        lines.extend(spread.clone());
        lines.extend(found_by.iter().map(|origin| format!("found by: {origin}")));
        let reference = trial.test.reference().filter(|_| self.shows_answer(trial)).into_iter();
        lines.extend(reference.map(|file| format!("expected answer from: the reference {file:?}")));
        lines.extend(self.coverage.ground.clone());
        lines.extend(self.input(diagnosis));
        lines.extend(self.output(trial));
        lines.extend(match reason {
            Reason::NotWanted => None,
            Reason::TooLong => {
                Some(format!("\nThe picture is too long for this report{}.", self.pointer()))
            }
            Reason::Drawn(picture) => Some(format!("\nwhy:\n{picture}")),
        });

        // On a small screen only the end is left, so all that matters most stands there.
        lines.push(String::new());
        lines.extend(saving);
        lines.extend(self.notes());
        lines.extend(remark.iter().map(|remark| format!("note: {remark}")));
        lines.push(self.summary(&headline, trial));
        lines.extend(clue.iter().map(|it| format!("clue ({}): {}.", it.kind, it.text)));
        lines
    }

    /// The verdict again, with both answers.
    fn summary(&self, headline: &str, trial: &Trial) -> String {
        let Trial { test, run, .. } = trial;
        if test.case.is_some() {
            let actual = match &excerpt(&run.stdout, &self.outcome.renaming, 2, 0)[..] {
                [] => "and got no output".into(),
                [only] => format!("actual {}", visible(only, &test.expected)),
                _ => "and got several lines".into(),
            };
            return format!("{headline}: expected {}, {actual}", test.expected);
        }
        let detail = if trial.ended_well() { trial.ruling.detail() } else { String::new() };
        format!("{headline} on {}{detail}", test.origin)
    }

    fn headline(&self, fault: Fault, Trial { run, .. }: &Trial) -> String {
        let limits = self.outcome.limits;
        let detail = match fault {
            Fault::WrongAnswer => return fault.words().into(),
            Fault::RuntimeError(status) => system::describe(status),
            Fault::TooMuchOutput => format!("over {} MiB", run.stdout.len() >> 20),
            Fault::TimeLimit => {
                format!("over {}", seconds(limits.asked.unwrap_or(limits.stop)))
            }
            Fault::OutOfMemory => format!("stopped at {MOST_MEGABYTES} MB{}", self.memory_rule()),
            Fault::TooSlow => format!("{:.3} s{}", run.time().as_secs_f64(), self.time_rule()),
            Fault::TooLarge => run.usage.shown_memory() + &self.memory_rule(),
        };
        format!("{} ({detail})", fault.words())
    }

    fn input(&self, Diagnosis { trial, is_shrunk, .. }: &Diagnosis) -> Vec<String> {
        let mut lines = vec![String::new()];
        lines.extend(trial.test.case.iter().map(|case| format!("size: {}", case.summary())));
        lines.push(if *is_shrunk { "input (shrunk):" } else { "input:" }.into());
        let count = trial.test.input.lines().count();
        let kept = if count > MOST_LINES { MOST_LINES / 2 } else { count };
        lines.extend(trial.test.input.lines().take(kept).map(|line| escaped(&shortened(line))));
        if kept < count {
            let pointer = match trial.test.origin {
                Origin::Seeded { .. } => ": `-o FILE` saves the input".into(),
                _ => self.pointer(),
            };
            lines.push(format!("... ({} more lines{pointer})", count - kept));
        }
        lines
    }

    /// A crash is the verdict with no answer too, and then none is shown that may be wrong.
    fn shows_answer(&self, trial: &Trial) -> bool {
        trial.ended_well() || trial.test.has_sure_answer(self.coverage.doubts_reference)
    }

    fn output(&self, trial: &Trial) -> Vec<String> {
        let mut lines = match trial.test.case {
            Some(_) => both_numbers(trial, &self.outcome.renaming),
            None if self.shows_answer(trial) => both_texts(trial),
            None => output_alone(trial),
        };
        let stderr = stderr_excerpt(&trial.run.stderr, &self.outcome.renaming);
        lines.extend((!stderr.is_empty()).then(|| indented("\nstandard error:", &stderr)));
        lines
    }

    fn pointer(&self) -> String {
        let Some(&Problem { id, moves, .. }) = self.outcome.problem else { return String::new() };
        if cargo_test::is_the_caller() {
            let is_slow = moves.is_some_and(|it| it.stated > MOST_MOVES_IN_DEBUG);
            let flag = if is_slow { " --release" } else { "" };
            return format!(": `cargo run{flag} -- explain {id} FILE` draws a saved input");
        }
        format!(": `-o FILE` saves the input, and `gridsim explain {id} FILE` draws it")
    }
}
