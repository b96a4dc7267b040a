//! The user's checker, which is called as testlib's are: `checker INPUT OUTPUT ANSWER`.

mod hearing;
mod record;
mod reply;
mod spoiled;

use super::ruling::Ruling;
use super::text::Texts;
use crate::failure::Failure;
use crate::judge::cases::test::Test;
use crate::judge::doubt::Doubt;
use crate::judge::helper::Helper;
use crate::judge::submission::entry::SourceFile;
use crate::judge::submission::languages::Role;
use crate::terminal::Progress;
use hearing::Hearing;
use record::Record;
use std::fmt::{self, Display};
use std::sync::OnceLock;

pub struct Checker {
    source: SourceFile,
    /// It is built when the first output differs from the expected text.
    helper: OnceLock<Result<Helper, Failure>>,
    record: Record,
}

impl Checker {
    pub fn new(source: SourceFile) -> Checker {
        Checker { source, helper: OnceLock::new(), record: Record::default() }
    }

    pub fn doubt(&self) -> Option<Doubt> {
        self.record.doubt()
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
        let record = &self.record;
        Hearing { checker, test, output: &actual, answer: &expected, author, record }.ruling()
    }
}

impl Display for Checker {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the checker {:?}", self.source.path)
    }
}
