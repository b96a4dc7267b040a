//! Several sources, with one row each.

use super::text::{memory, verdict_words};
use crate::failure::Failure;
use crate::judge::build::entry::{Batch, SourceFile, Submission};
use crate::judge::outcome::{Exam, Outcome, Verdict};
use crate::system;
use crate::terminal::{columns, escaped, padded, Progress};
use gridsim::run::print;

struct Row {
    verdict: &'static str,
    time: String,
    memory: String,
    remarks: String,
}

pub fn judge_all(exam: Exam, batch: &Batch) -> Result<(), Failure> {
    let files = &batch.files;
    let name = |file: &SourceFile| escaped(&file.path.to_string_lossy());
    let width = files.iter().map(|file| columns(&name(file))).fold("file".len(), usize::max);
    let print_row = |name: &str, Row { verdict, time, memory, remarks }: Row| {
        let name = padded(name, width);
        let row = format!("{name}  {verdict:15}  {time:>8}  {memory:>13}  {remarks}");
        print(&format!("{}\n", row.trim_end()))
    };
    let (time, memory, remarks) = ("time".into(), "memory".into(), "clue".into());
    print_row("file", Row { verdict: "verdict", time, memory, remarks })?;

    let mut accepted = 0;
    for (nth, file) in files.iter().enumerate().take_while(|_| !system::was_interrupted()) {
        let progress = Progress { prefix: format!("file {} of {}: ", nth + 1, files.len()) };
        let outcome = exam.outcome(&Submission::Source(file.clone()), &progress);
        drop(progress);
        let row = match outcome {
            Ok(outcome) => {
                accepted += usize::from(matches!(outcome.verdict, Verdict::Accepted));
                Row::of(outcome, exam)
            }
            Err(Failure::WrongCall(cause) | Failure::Error(cause)) => Row::not_judged(cause),
            Err(other) => return Err(other),
        };
        print_row(&name(file), row)?;
    }
    batch.passed_over().iter().try_for_each(|line| print(&format!("{line}\n")))?;
    print(&format!("{accepted} of {} accepted\n", files.len()))?;
    (accepted == files.len()).then_some(()).ok_or(Failure::Rejected)
}

impl Row {
    /// The time and the memory are the most of any case that ran.
    fn of(outcome: Outcome, exam: Exam) -> Row {
        let mut remarks: Vec<String> = Vec::new();
        if let Verdict::Rejected(rejection) = &outcome.verdict {
            remarks.extend(rejection.clue.iter().map(|clue| clue.kind.into()));
            if exam.suite.problem.is_none() {
                remarks.push(format!("fails {}", rejection.trial.test.origin));
            }
        }
        remarks.extend(outcome.notes.iter().map(|note| format!("note: {note}")));
        Row {
            verdict: verdict_words(&outcome.verdict),
            time: outcome
                .slowest
                .map_or("-".into(), |it| format!("{:.3} s", it.time.as_secs_f64())),
            memory: outcome.largest.map_or("-".into(), |it| memory(it.usage)),
            remarks: remarks.join("; "),
        }
    }

    fn not_judged(cause: String) -> Row {
        Row { verdict: "not judged", time: "-".into(), memory: "-".into(), remarks: cause }
    }
}
