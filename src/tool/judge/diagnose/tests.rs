//! What the clues and the shrinker take for granted of each problem.

use super::clue::worded;
use super::clues::basics::{failed_step, PASSED_ALL};
use super::clues::direction;
use super::clues::rules::Suspect;
use super::shrinker::shrink;
use crate::interface::{AnyCase, Orientation, Problem, Size};
use crate::judge::LANGUAGES;
use crate::problems::PROBLEMS;
use crate::random::Random;

fn assert_probes_tell_the_rules_apart(problem: &Problem) {
    let probes =
        Vec::from_iter((problem.mistakes.probes)().into_iter().map(|it| problem.as_stated(it)));
    let suspects = Suspect::all(problem);
    assert!(probes.len() == 60 && probes.iter().all(|case| case.is_legal()));
    let right = Vec::from_iter(probes.iter().map(|case| Some(case.answer().into())));
    let outputs = |suspect: &Suspect| Vec::from_iter(probes.iter().map(|it| suspect.answer(it)));
    let outputs = Vec::from_iter(suspects.iter().map(outputs));
    let differences =
        |one: &[_], other: &[_]| one.iter().zip(other).filter(|(a, b)| a != b).count();
    for (nth, one) in outputs.iter().enumerate() {
        assert!(!one.contains(&None) && differences(one, &right) >= 3, "{}: {nth}", problem.id);
        for other in (0..nth).filter(|&other| !suspects[nth].is_like(suspects[other])) {
            assert!(differences(one, &outputs[other]) >= 2, "{}: {nth}, {other}", problem.id);
        }
    }
}

#[test]
#[ignore = "long"]
fn the_probes_tell_every_rule_from_the_answer_and_from_every_other() {
    PROBLEMS.iter().for_each(assert_probes_tell_the_rules_apart);
}

#[test]
#[ignore = "long"]
fn the_case_built_for_a_value_is_legal_and_has_that_value() {
    for problem in &PROBLEMS {
        for quantity in problem.mistakes.quantities {
            for value in quantity.values.clone() {
                let cases = (0..11).map(|seed| (quantity.build)(&mut Random::new(seed), value));
                for case in cases.map(|case| problem.as_stated(case)) {
                    assert!(case.is_legal() && (quantity.measure)(&case) == value, "{}", &*case);
                }
            }
        }
    }
}

#[test]
fn every_basic_step_has_legal_cases() {
    for problem in &PROBLEMS {
        for part in (problem.mistakes.basics)().iter().flat_map(|step| &step.parts) {
            assert!(!part.cases.is_empty());
            part.cases.iter().for_each(|case| assert!(case.is_legal(), "{}", &**case));
        }
    }
}

/// A program that passes every step is sent to its search, so no wrong rule may pass them all.
#[test]
#[ignore = "long"]
fn the_basic_steps_catch_the_wrong_rules() {
    let elsewhere = ["sixteen-bits", "best-m-by-own-total", "most-popular-m"];
    for problem in &PROBLEMS[..4] {
        let parts = (problem.mistakes.basics)().into_iter().flat_map(|step| step.parts);
        let cases = Vec::from_iter(parts.flat_map(|it| it.cases).map(|it| problem.as_stated(it)));
        for rule in problem.mistakes.rules.iter().filter(|it| !elsewhere.contains(&it.name)) {
            for way in 0..rule.ways {
                let shows = |case: &AnyCase| (rule.answer)(case, way) != Some(case.answer().into());
                assert!(cases.iter().any(shows), "{}: {}, {way}", problem.id, rule.name);
            }
        }
    }
}

#[test]
fn a_tip_needs_its_text_in_the_source_and_no_remedy() {
    for (key, source, sentence) in [
        ("python", "go(board[ : ], 1)", Some("board[:]")),
        ("pypy", "new = board.copy()", Some("board[:]")),
        ("python", "new = deepcopy(board); line = a[:]", None),
        ("python", "new = [r[:] for r in board]", None),
        ("python", "new = [list(r) for r in board]", None),
        ("python", "a = [[0] * m] * n\nfor _ in range(k): pass", Some("all one list")),
        ("python", "a = [[0] * m for _ in range(n)]; b = [0] * n", None),
        ("python", "print(max(max(board)))", Some("one row only")),
        ("python", "print(max(max(row) for row in board))", None),
        ("java", "int[][] copy = board.clone();", Some("clone()")),
        ("java", "copy[i] = board[i].clone();", None),
        ("java", "Deque<Integer> a; a.peek() == b.peek()", Some("past 127")),
        ("java", "Deque<Integer> a; a.peek().equals(b.peek())", None),
        ("java", "int n = Integer.parseInt(line); n == 1", None),
        ("javascript", "go([...board])", Some("[...board]")),
        ("javascript", "go(board.map((row) => [...row]))", None),
        ("javascript", "go(board.map(row => row.slice()))", None),
        ("javascript", "Array(n).fill(new Array(m).fill(0))", Some("the same array")),
        ("javascript", "Array.from({ length: n }, () => Array(m).fill(0))", None),
        ("c++17", "freopen(name, mode, stdin);", Some("freopen")),
        ("c", "#ifndef ONLINE_JUDGE\nfreopen(name, mode, stdin);\n#endif", None),
        ("c", "int a[n]; scanf(form, &n);", None),
    ] {
        let language = LANGUAGES.into_iter().find(|it| it.key == key).unwrap();
        let tips = Vec::from_iter(language.hints.tips.iter().filter(|tip| tip.fits(source)));
        assert_eq!(tips.len(), usize::from(sentence.is_some()), "{source}");
        assert!(tips.iter().zip(sentence).all(|(tip, part)| tip.sentence.contains(part)));
    }
}

#[test]
fn a_clue_with_its_advice_fits_four_lines() {
    for mistakes in PROBLEMS.iter().map(|problem| problem.mistakes) {
        let turned = direction::finding(Orientation::ThreeQuarterTurn);
        let mut clues = vec![("basics", PASSED_ALL.into(), Some(mistakes.search_advice))];
        clues.push(("direction", turned, mistakes.direction_advice));
        for step in (mistakes.basics)() {
            let mut labels = Vec::from_iter(step.parts.iter().map(|part| part.label));
            labels.sort_by_key(|label| usize::MAX - label.len());
            let failed = (1..=labels.len()).map(|count| failed_step(&step, &labels[..count], true));
            clues.extend(failed.map(|clue| (clue.kind, clue.text, clue.advice)));
        }
        for (kind, finding, advice) in clues.clone() {
            if advice.is_some_and(|it| it.is_on_missed_choices) {
                clues.push((kind, finding, mistakes.too_good.as_ref().map(|it| it.advice)));
            }
        }
        for (kind, finding, advice) in clues {
            for language in LANGUAGES {
                let tips = Vec::from_iter(language.hints.tips);
                let advice = advice.map_or(String::new(), |advice| worded(advice, &tips));
                let text = format!("clue ({kind}): {finding}. {advice}.");
                assert!(text.len() <= 320, "{text}");
            }
        }
    }
}

#[test]
#[ignore = "long"]
fn the_largest_cases_shrink_to_small_ones_that_still_fail() {
    // An answer to reach, and a size that leaves room for a few more pieces than it needs.
    let goals: [_; 5] = [(2048, 26), (5, 10), (2, 9), (3, 18), (2048, 26)];
    assert_eq!(goals.len(), PROBLEMS.len());
    for (problem, (answer, numbers)) in PROBLEMS.iter().zip(goals) {
        let fails = |case: &AnyCase| case.answer() >= answer;
        let largest = (0..).map(|seed| (problem.generate)(&mut Random::new(seed), Size::Max));
        for case in largest.filter(|case| fails(case) && case.numbers() > 60).take(3) {
            let small = shrink(case, |case| Some(fails(case)));
            assert!(fails(&small) && small.is_legal() && small.numbers() <= numbers, "{}", &*small);
        }
    }
}
