//! `moves` and the named rules: one wrong rule, and no other, gives every output.

use super::{Clue, Lab};
use crate::interface::{AnyCase, Method, Problem, Rule, Size};
use crate::judge::trial::Trial;
use crate::picture::counted;
use crate::random::Random;
use std::time::{Duration, Instant};

/// The probes tell all numbers of moves apart up to this one, which stands for any more.
const MOST_MOVES: usize = 12;
/// So many further cases on which the rule is wrong must match too, if they are found in time.
const FURTHER_CASES: usize = 16;
const FURTHER_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum Suspect {
    Moves(usize),
    Rule(&'static Rule, usize),
}

impl Suspect {
    pub fn all(problem: &Problem) -> Vec<Suspect> {
        let ways = |rule: &'static Rule| (0..rule.1).map(move |way| Suspect::Rule(rule, way));
        let moves =
            (0..=MOST_MOVES).filter(|&moves| problem.moves.is_some_and(|stated| moves != stated));
        problem.mistakes.rules.iter().flat_map(ways).chain(moves.map(Suspect::Moves)).collect()
    }

    pub fn answer(self, case: &AnyCase) -> Option<i64> {
        match self {
            Suspect::Moves(moves) => Some(case.with_moves(moves)?.solve(Method::Tuned).into()),
            Suspect::Rule(rule, way) => case.answer_by(rule.0, way),
        }
    }

    /// The ways to write one rule are one mistake.
    pub fn is_like(self, other: Suspect) -> bool {
        match (self, other) {
            (Suspect::Moves(one), Suspect::Moves(other)) => one == other,
            (Suspect::Rule(one, _), Suspect::Rule(other, _)) => one.0 == other.0,
            _ => false,
        }
    }

    fn explains(self, trial: &Trial) -> bool {
        trial.answer().is_some() && self.answer(&trial.case) == trial.answer()
    }

    fn is_wrong_on(self, case: &AnyCase) -> bool {
        self.answer(case).is_some_and(|answer| answer != case.solve(Method::Tuned).into())
    }
}

pub fn clue(lab: &Lab) -> Option<Clue> {
    let mut suspects = Suspect::all(lab.problem);
    suspects
        .retain(|suspect| lab.observed().all(|trial| lab.has_time() && suspect.explains(trial)));
    let first = *suspects.first()?;
    if !suspects.iter().all(|other| first.is_like(*other)) || lab.failing_probes().count() < 2 {
        return None;
    }
    // A fault that follows the rule only at times, say in one direction, differs on some of these.
    let until = Instant::now() + FURTHER_TIME;
    let seeds = (1_000_000..1_001_000).take_while(|_| Instant::now() < until);
    let cases = seeds.map(|seed| (lab.problem.generate)(&mut Random::new(seed), Size::Small));
    let further =
        lab.run(cases.filter(|case| first.is_wrong_on(case)).take(FURTHER_CASES).collect());
    let suspect = suspects.into_iter().find(|suspect| {
        further.iter().flatten().all(|trial| suspect.explains(trial))
            && !lab
                .passed()
                .take_while(|_| lab.has_time())
                .any(|case| case.numbers() < 100 && suspect.is_wrong_on(&case))
    })?;
    let (kind, text) = match suspect {
        Suspect::Moves(MOST_MOVES) => return None,
        Suspect::Moves(moves) => {
            let (played, stated) = (counted(moves, "move"), lab.problem.moves?);
            let text = format!(
                "every answer is the best tile after {played}, and the statement allows {stated}. \
                 Check the depth at which your search stops"
            );
            ("moves", text)
        }
        Suspect::Rule(Rule(name, _, behaviour, check), _) => {
            (*name, format!("every answer is as if {behaviour}. {check}"))
        }
    };
    Some(Clue::new(kind, text, move |trial| suspect.explains(trial)))
}
