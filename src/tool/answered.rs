//! Cases whose answer is known already, so that nothing solves them again.

use crate::interface::{any, AnyCase, Case, Cases, Problem, Stage, StoredFiles};
use crate::picture::Picture;
use gridsim::input::Input;
use std::any::Any;
use std::fmt;

pub struct StoredCase {
    pub name: &'static str,
    pub case: AnyCase,
}

/// The stored cases whose names pass `test`. Each has the answer of its `.out`.
pub fn stored_cases(
    problem: &Problem,
    test: impl Fn(&str) -> bool,
) -> Result<Vec<StoredCase>, String> {
    let read = |&StoredFiles { name, input, output }: &StoredFiles| {
        let named = |error| format!("stored case {name}: {error}");
        let case = (problem.parse)(&mut Input::new(input)).map_err(named)?;
        let answer = Input::new(output).number("its answer", 0..=1 << 30).map_err(named)?;
        Ok(StoredCase { name, case: answered(case, answer as u32) })
    };
    problem.stored.iter().filter(|files| test(files.name)).map(read).collect()
}

pub fn answered(case: AnyCase, answer: u32) -> AnyCase {
    any(Answered { case, answer })
}

struct Answered {
    case: AnyCase,
    answer: u32,
}

impl Case for Answered {
    fn answer(&self) -> u32 {
        self.answer
    }

    fn images(&self) -> Vec<AnyCase> {
        self.case.images().into_iter().map(|image| answered(image, self.answer)).collect()
    }

    fn as_any(&self) -> &dyn Any {
        self.case.as_any()
    }

    fn draw(&self, picture: &mut Picture) -> u32 {
        self.case.draw(picture)
    }

    fn is_legal(&self) -> bool {
        self.case.is_legal()
    }

    fn summary(&self) -> String {
        self.case.summary()
    }

    fn simpler(&self) -> Cases<'_> {
        self.case.simpler()
    }

    fn ramps(&self) -> Vec<Vec<Stage>> {
        self.case.ramps()
    }
}

impl fmt::Display for Answered {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.case.fmt(formatter)
    }
}
