//! The user's checker, which is called as testlib's are: `checker INPUT OUTPUT ANSWER`.

mod hearing;
mod reply;

use super::ruling::Ruling;
use super::text::Texts;
use crate::failure::Failure;
use crate::judge::cases::test::Test;
use crate::judge::helper::Helper;
use crate::judge::submission::entry::SourceFile;
use crate::judge::submission::languages::Role;
use crate::terminal::Progress;
use hearing::Hearing;
use reply::Reply;
use std::fmt::{self, Display};
use std::sync::OnceLock;

pub struct Checker {
    source: SourceFile,
    /// It is built when the first output differs from the expected text.
    helper: OnceLock<Result<Helper, Failure>>,
    first_usual: OnceLock<Reply>,
}

impl Checker {
    pub fn new(source: SourceFile) -> Checker {
        Checker { source, helper: OnceLock::new(), first_usual: OnceLock::new() }
    }

    pub fn rule_on(
        &self,
        test: &Test,
        output: &[u8],
        author: &str,
        progress: &Progress,
    ) -> Result<Ruling, Failure> {
        let Texts { expected, actual } = Texts::new(&test.expected, output);
        if expected == actual {
            return Ok(Ruling::Right);
        }
        let built =
            self.helper.get_or_init(|| Helper::build(Role::Checker, &self.source, progress));
        let checker = built.as_ref().map_err(Failure::clone)?;
        let first_usual = &self.first_usual;
        Hearing { checker, test, output: &actual, answer: &expected, author, first_usual }.ruling()
    }
}

impl Display for Checker {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the checker {:?}", self.source.path)
    }
}
