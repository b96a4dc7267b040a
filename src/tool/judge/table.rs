//! Several sources, with one row each.

use super::entry::SourceFile;
use super::report::{memory, notes, verdict};
use super::search::{Cost, Search};
use super::{clues, source, Suite};
use crate::failure::Failure;
use crate::system;
use crate::terminal::{columns, escaped, padded, Progress};
use gridsim::run::print;
use std::time::Duration;

pub fn judge_all(
    files: &[SourceFile],
    suite: &Suite,
    time_limit: Option<Duration>,
) -> Result<(), Failure> {
    let names: Vec<String> =
        files.iter().map(|(file, _)| escaped(&file.to_string_lossy())).collect();
    let width = names.iter().map(|name| columns(name)).fold("file".len(), usize::max);
    let print_row = |name: &str, [verdict, time, memory, remarks]: [String; 4]| {
        let row =
            format!("{}  {verdict:15}  {time:>8}  {memory:>13}  {remarks}", padded(name, width));
        print(&format!("{}\n", row.trim_end()))
    };
    print_row("file", ["verdict", "time", "memory", "clue"].map(String::from))?;
    let mut accepted = 0;
    for (nth, file) in files.iter().enumerate().take_while(|_| !system::was_interrupted()) {
        let progress = Progress { prefix: format!("file {} of {}: ", nth + 1, files.len()) };
        let cells = row(file, suite, time_limit, progress).or_else(|failure| match failure {
            Failure::WrongCall(cause) | Failure::Error(cause) => {
                Ok(["not judged", "-", "-", &cause].map(String::from))
            }
            Failure::Rejected => Err(failure),
        })?;
        accepted += usize::from(cells[0] == verdict(None));
        print_row(&names[nth], cells)?;
    }
    print(&format!("{accepted} of {} accepted\n", files.len()))?;
    if accepted == files.len() {
        Ok(())
    } else {
        Err(Failure::Rejected)
    }
}

/// The time and the memory are the most of any case that ran.
fn row(
    (file, language): &SourceFile,
    suite: &Suite,
    time_limit: Option<Duration>,
    progress: Progress,
) -> Result<[String; 4], Failure> {
    progress.show("building");
    let (program, None) = source::build(file, language)? else {
        return Ok(["compile error", "-", "-", ""].map(String::from));
    };
    let mut search = Search::new(suite, &program, &progress, time_limit);
    let found = search.first_failure()?.map(|(_, trial)| trial);
    let clue = found.as_ref().and_then(|trial| clues::diagnose(&search, trial).clue);
    let remarks = [clue.iter().map(|clue| clue.kind.into()).collect(), notes(&search)].concat();
    search.costs.extend(found.iter().map(|trial| Cost::of(&trial.run)));
    let time = search.costliest(|cost| cost.time).map_or(0.0, |(_, cost)| cost.time.as_secs_f64());
    let memory = search.costliest(Cost::megabytes).map(|(_, cost)| memory(&cost));
    let verdict = verdict(found.and_then(|trial| trial.fault));
    Ok([verdict.into(), format!("{time:.3} s"), memory.unwrap_or_default(), remarks.join("; ")])
}
