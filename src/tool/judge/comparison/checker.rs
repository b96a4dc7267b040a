//! The user's checker, which is called as testlib's are: `checker INPUT OUTPUT ANSWER`.

use super::ruling::Ruling;
use super::text::Texts;
use crate::failure::Failure;
use crate::judge::cases::test::Test;
use crate::judge::excerpt::{indented, stderr_excerpt};
use crate::judge::helper::{Given, Helper, NamedText};
use crate::judge::process::{Ending, Run};
use crate::judge::submission::entry::SourceFile;
use crate::judge::submission::languages::Role;
use crate::terminal::Progress;
use std::fmt::{self, Display};
use std::sync::OnceLock;

const HOW_IT_ENDS: &str = "a checker gets the names of three files: the input, the output and the \
                           answer. It must end with status 0 for a right output, and with status \
                           1 for any other";

pub struct Checker {
    source: SourceFile,
    /// It is built when the first output differs from the expected text.
    helper: OnceLock<Result<Helper, Failure>>,
}

/// The checker at work on one test.
struct Hearing<'a> {
    helper: &'a Helper,
    test: &'a Test,
    answer: &'a str,
}

impl Checker {
    pub fn new(source: SourceFile) -> Checker {
        Checker { source, helper: OnceLock::new() }
    }

    pub fn rule_on(
        &self,
        test: &Test,
        output: &[u8],
        progress: &Progress,
    ) -> Result<Ruling, Failure> {
        let built =
            self.helper.get_or_init(|| Helper::build(Role::Checker, &self.source, progress));
        let helper = built.as_ref().map_err(Failure::clone)?;
        let Texts { expected, actual } = Texts::new(&test.expected, output);
        let hearing = Hearing { helper, test, answer: &expected };
        hearing.check_the_checker()?;
        let run = hearing.run(&actual, "an output")?;
        if !rejects(&run) {
            return Ok(Ruling::Right);
        }
        // A script may well print its message to standard output.
        let message = [run.stdout, run.stderr].concat();
        Ok(Ruling::Refused(stderr_excerpt(&message, &helper.program.renaming())))
    }
}

impl Display for Checker {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the checker {:?}", self.source.path)
    }
}

impl Hearing<'_> {
    /// It is done for each input, as a script that crashes on just one seems to reject its output.
    fn check_the_checker(&self) -> Result<(), Failure> {
        let what = match &self.test.answered_by {
            Some(reference) => format!("the answer of the reference {reference:?}"),
            None => "the saved answer".into(),
        };
        let run = self.run(self.answer, &what)?;
        if rejects(&run) {
            let step = format!("either may be wrong: check that answer. Also, {HOW_IT_ENDS}");
            return Err(Failure::with_step(&self.error(&format!("rejects {what}"), &run), &step));
        }
        if self.answer.is_empty() {
            return Ok(());
        }
        let run = self.run("", "an empty output")?;
        if !rejects(&run) {
            let error = self.error("accepts an empty output", &run);
            return Err(Failure::with_step(&error, HOW_IT_ENDS));
        }
        Ok(())
    }

    /// Fails unless the run accepts the output or rejects it. `what` names the output.
    fn run(&self, output: &str, what: &str) -> Result<Run, Failure> {
        let files = [
            NamedText { name: "input.txt", text: &self.test.input },
            NamedText { name: "output.txt", text: output },
            NamedText { name: "answer.txt", text: self.answer },
        ];
        let run = self.helper.run(Given::Files(&files), &|| false)?;
        if !rejects(&run) {
            let occasion = format!("{what} for {}", self.test.origin);
            let ending = self.helper.check_ending(&run, &occasion, self.unseen_input());
            ending.map_err(|error| Failure::with_step(&error, HOW_IT_ENDS))?;
        }
        Ok(run)
    }

    fn unseen_input(&self) -> &str {
        self.test.origin.if_unseen(&self.test.input)
    }

    fn error(&self, what: &str, run: &Run) -> String {
        let what = format!("{what} for {}", self.test.origin);
        let error = self.helper.error(&what, run, self.unseen_input());
        let printed = stderr_excerpt(&run.stdout, &self.helper.program.renaming());
        if printed.is_empty() {
            return error;
        }
        format!("{error}\n{}", indented("standard output:", &printed))
    }
}

/// To testlib, 1 is a wrong answer and 2 a wrong form.
fn rejects(run: &Run) -> bool {
    matches!(run.ending, Ending::Exited(status) if matches!(status.code(), Some(1 | 2)))
}
