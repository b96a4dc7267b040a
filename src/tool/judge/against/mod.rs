//! The cases of a user's own problem, with answers from a reference and inputs from a generator.

mod generator;
mod helper;
mod store;

pub use generator::{Generator, Seeds};

use super::cases::files::FileCase;
use super::cases::suite::Suite;
use super::cases::test::Origin;
use super::report::mismatch::Mismatch;
use super::run::process::Ending;
use super::run::runner::Trial;
use super::submission::entry::SourceFile;
use super::submission::languages::Role;
use crate::failure::Failure;
use crate::files::read_text;
use crate::terminal::Progress;
use crate::wording::counted;
use gridsim::run::report;
use helper::{each, Helper};
use std::path::PathBuf;
use store::Store;

/// What `--against` and `--gen` ask for.
pub struct Against {
    pub reference: SourceFile,
    pub generator: Option<SourceFile>,
    pub seeds: Seeds,
    /// With their answers or without.
    pub saved_inputs: Vec<PathBuf>,
    /// What the report calls the place of those.
    pub saved_name: String,
}

impl Against {
    /// The saved cases, and then the generated ones from the shortest up. Every answer is worked
    /// out now, so that a fault of either program shows before any verdict does.
    pub fn suite(&self, progress: &Progress) -> Result<(Suite, Option<Generator>), Failure> {
        let reference = Helper::build(Role::Reference, &self.reference, progress)?;
        let build = |file: &SourceFile| Generator::build(file, progress);
        let generator = self.generator.as_ref().map(build).transpose()?;
        let store = Store::new()?;

        let mut cases = Vec::from_iter(self.saved_inputs.iter().map(|it| FileCase::saved(it)));
        check(&reference, &cases, progress)?;
        if let Some(generator) = &generator {
            let generated = generator.cases(self.seeds, &cases, &store, progress)?;
            cases.extend(generated);
        }
        answer(&reference, &mut cases, &store, progress)?;

        let summary = self.summary(cases.len());
        Ok((Suite::of_file_cases(cases, summary, store.into_folder()), generator))
    }

    fn summary(&self, count: usize) -> String {
        let all = counted(count, "case");
        let saved = self.saved_inputs.len();
        let name = &self.saved_name;
        let generated = format!("{} distinct from {}", count - saved, self.seeds);
        let cases = match self.generator {
            None => format!("{all} from {name}"),
            Some(_) if saved == 0 => format!("{all} ({generated})"),
            Some(_) => format!("{all} ({saved} from {name}, {generated})"),
        };
        format!("{cases}, against {:?}", self.reference.path)
    }
}

/// A reference is believed only once it has given the saved answers.
fn check(reference: &Helper, cases: &[FileCase], progress: &Progress) -> Result<(), Failure> {
    let answered = Vec::from_iter(cases.iter().filter(|case| case.answer.is_some()));
    let stopped = each("checking the reference", &answered, progress, |case, stops| {
        let test = case.test()?;
        let run = reference.run(&test.input, &[], stops)?;
        let trial = Trial::of(test, run);
        if matches!(trial.run.ending, Ending::TimedOut | Ending::OutOfMemory) {
            return Ok(Some(&case.origin));
        }
        reference.check_ending(&trial.run, &case.origin.to_string(), "")?;
        let Some(Mismatch { line, expected, actual }) = Mismatch::of(&trial) else {
            return Ok(None);
        };
        let what = format!(
            "gives another answer than the saved one on {}, line {line}: expected {expected}, \
             actual {actual}",
            case.origin
        );
        Err(reference.error(&what, &trial.run, ""))
    })?;
    // A saved case may be too large for a simple program.
    for origin in stopped.into_iter().flatten() {
        progress.show("");
        report(
            "warning",
            &format!("{reference} had to be stopped on {origin}, so it was not checked there"),
        );
    }
    Ok(())
}

/// Has the reference answer each case that has no answer.
fn answer(
    reference: &Helper,
    cases: &mut [FileCase],
    store: &Store,
    progress: &Progress,
) -> Result<(), Failure> {
    let mut open = Vec::from_iter(cases.iter_mut().filter(|case| case.answer.is_none()));
    let answers = each("running the reference", &open, progress, |case, stops| {
        let input = read_text(&case.input)?;
        let run = reference.run(&input, &[], stops)?;
        // Only a generated input is nowhere to be seen, and it may be what is at fault.
        let shown = if matches!(case.origin, Origin::File(_)) { "" } else { &input };
        reference.check_ending(&run, &case.origin.to_string(), shown)?;
        Ok(store.keep(&helper::output_of(&run), reference)?)
    })?;
    for (case, answer) in open.iter_mut().zip(answers) {
        case.answer = Some(answer);
        case.answered_by = Some(reference.file.clone());
    }
    Ok(())
}
