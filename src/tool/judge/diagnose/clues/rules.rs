//! `moves` and the named rules: one wrong rule, and no other, gives every output.

use crate::interface::mistakes::Rule;
use crate::interface::{AnyCase, Moves, Problem, Size};
use crate::judge::diagnose::clue::{worded, Clue};
use crate::judge::diagnose::lab::Lab;
use crate::judge::diagnose::probe::Probe;
use crate::random::Random;
use crate::wording::counted;
use std::ops::Range;
use std::ptr;

/// The probes cannot tell this number of moves from any larger one.
const MOST_MOVES: usize = 12;
/// To confirm a rule, it must predict the output on this many new cases, on which it is wrong.
const FURTHER_CASES: usize = 16;
const FURTHER_SEEDS: Range<u64> = 1_000_000..1_000_400;
/// A wrong rule takes too long to work out on a passed case with more numbers.
const MOST_NUMBERS: usize = 100;

#[derive(Clone, Copy)]
pub enum Suspect {
    Moves(Moves, usize),
    Rule(&'static Rule, usize),
}

impl Suspect {
    pub fn all(problem: &Problem) -> Vec<Suspect> {
        let ways = |rule: &'static Rule| (0..rule.ways).map(move |way| Suspect::Rule(rule, way));
        let mut suspects: Vec<Suspect> = problem.mistakes.rules.iter().flat_map(ways).collect();
        if let Some(moves) = problem.moves {
            let counts = (0..=MOST_MOVES).filter(|&count| count != moves.stated);
            suspects.extend(counts.map(|count| Suspect::Moves(moves, count)));
        }
        suspects
    }

    pub fn answer(self, case: &AnyCase) -> Option<i64> {
        match self {
            Suspect::Moves(moves, count) => Some((moves.change)(case, count).answer().into()),
            Suspect::Rule(rule, way) => (rule.answer)(case, way),
        }
    }

    /// The ways to write one rule are one mistake.
    pub fn is_like(self, other: Suspect) -> bool {
        match (self, other) {
            (Suspect::Moves(_, one), Suspect::Moves(_, other)) => one == other,
            (Suspect::Rule(one, _), Suspect::Rule(other, _)) => ptr::eq(one, other),
            _ => false,
        }
    }

    fn explains(self, probe: &Probe) -> bool {
        probe.answer().is_some() && self.answer(&probe.case) == probe.answer()
    }

    fn is_wrong_on(self, case: &AnyCase) -> bool {
        self.answer(case).is_some_and(|answer| answer != case.answer().into())
    }
}

pub fn clue(lab: &Lab) -> Option<Clue> {
    let mut suspects = Suspect::all(lab.problem);
    suspects.retain(|suspect| lab.observed().all(|probe| suspect.explains(probe)));
    let first = *suspects.first()?;
    if !suspects.iter().all(|other| first.is_like(*other)) || lab.failing_probes().count() < 2 {
        return None;
    }
    // A fault that follows the rule only at times, say in one direction, differs on some of these.
    let cases =
        FURTHER_SEEDS.map(|seed| (lab.problem.generate)(&mut Random::new(seed), Size::Small));
    let mut further = Vec::from_iter(cases.filter(|it| first.is_wrong_on(it)).take(FURTHER_CASES));
    further.sort_by_cached_key(|case| case.effort());
    let further = lab.run(further);
    let suspect = suspects.into_iter().find(|suspect| {
        further.iter().all(|probe| suspect.explains(probe))
            && !lab
                .passed_cases()
                .any(|case| case.numbers() < MOST_NUMBERS && suspect.is_wrong_on(&case))
    })?;
    let (kind, text) = match suspect {
        Suspect::Moves(_, MOST_MOVES) => return None,
        Suspect::Moves(_, 0) => {
            let text = "every answer is the largest tile of the input, as if no move were made. \
                        Check that your search goes on with the moved board, and does not throw \
                        it away, and that your answer is taken from that board";
            ("moves", text.into())
        }
        Suspect::Moves(moves, count) => {
            let (played, stated) = (counted(count, "move"), moves.stated);
            let text = format!(
                "every answer is the best tile after {played}, and the statement allows {stated}. \
                 Check the depth at which your search stops"
            );
            ("moves", text)
        }
        Suspect::Rule(Rule { name, behaviour, advice, .. }, _) => {
            let advice = worded(*advice, &lab.tips());
            (*name, format!("every answer is as if {behaviour}. {advice}"))
        }
    };
    Some(Clue::new(kind, text, move |probe| suspect.explains(probe)))
}
