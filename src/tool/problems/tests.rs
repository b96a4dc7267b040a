//! What holds for every problem, on its stored cases and on seeded ones.

use super::PROBLEMS;
use crate::interface::{AnyCase, Orientation, Problem, Size, StoredCase};
use crate::picture::Picture;
use crate::random::Random;
use gridsim::input::Input;
use std::io::{self, Read};

/// This many small, medium and largest cases.
fn cases(problem: &Problem, counts: [u64; 3]) -> impl Iterator<Item = AnyCase> + '_ {
    let of_size = move |(size, count)| {
        (0..count).map(move |seed| (problem.generate)(&mut Random::new(seed), size))
    };
    Size::ALL.into_iter().zip(counts).flat_map(of_size)
}

#[test]
fn every_stored_case_is_legal_and_in_its_clean_form() {
    for problem in &PROBLEMS {
        let text = problem.stored.replace('\r', "");
        for StoredCase { name, case } in problem.stored_cases() {
            let entry = format!("# {name} = {}\n{}", case.answer(), &*case);
            assert!(case.is_legal() && text.contains(&entry), "{}: {name}", problem.id);
        }
    }
}

#[test]
#[ignore = "long"]
fn the_textbook_programs_give_every_stored_answer() {
    for StoredCase { name, case } in PROBLEMS.iter().flat_map(Problem::stored_cases) {
        assert_eq!(case.solve(), case.answer(), "{name}");
    }
}

#[test]
#[ignore = "long"]
fn the_drawn_plan_gives_the_answer() {
    for problem in &PROBLEMS {
        for case in cases(problem, [300, 50, 8]) {
            let mut picture = Picture::default();
            assert_eq!(case.draw(&mut picture), case.answer(), "{}", &*case);
            assert!(picture.text.is_ascii(), "{}", picture.text);
            let fits = picture.text.lines().all(|line| line.len() <= 80);
            assert!(fits || (problem.moves.is_some() && case.numbers() > 145), "{}", picture.text);
        }
    }
}

#[test]
#[ignore = "long"]
fn a_case_reads_back_as_it_was_written() {
    for problem in &PROBLEMS {
        for case in cases(problem, [200, 50, 10]) {
            let text = case.to_string();
            let read = (problem.parse)(&mut Input::new(text.as_bytes())).unwrap();
            assert_eq!(read.to_string(), text);
            assert!(read.is_legal(), "{text}");
        }
    }
}

#[test]
#[ignore = "long"]
fn turning_and_mirroring_keep_the_answer() {
    for problem in &PROBLEMS {
        for case in cases(problem, [100, 20, 0]) {
            let answer = case.answer();
            assert!(Orientation::all()
                .flat_map(|it| case.oriented(it))
                .all(|turned| turned.solve() == answer));
        }
    }
}

#[test]
#[ignore = "long"]
fn every_legal_shrinking_step_is_smaller() {
    let weight = |case: &AnyCase| {
        let text = case.to_string();
        let sum: u32 = text.split_whitespace().map(|word| word.parse::<u32>().unwrap()).sum();
        (case.numbers(), sum)
    };
    for problem in &PROBLEMS {
        for case in cases(problem, [100, 5, 0]) {
            for step in case.simpler().filter(|step| step.is_legal()) {
                assert!(weight(&step) < weight(&case), "{}\nbecame\n{}", &*case, &*step);
            }
        }
    }
}

/// Hands over one byte a read, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let words = ["0", "1", "2", "6", "13", "-1", "0.5", "1048576", "4294967296", " ", "\n", "\r"];
    let marks = ["\u{feff}", "\u{3000}", "\u{200b}", ",", "\u{1a}", "\u{1b}", "\u{2028}", "예"];
    let start = random.within(0..=bytes.len());
    let end = bytes.len().min(start + random.pick(&[0, 1, 1, 2, 9]));
    let replacement = match random.within(0..=6) {
        0 => Vec::new(),
        1 => vec![random.bits() as u8],
        2 => bytes[start..end].repeat(2),
        3 => random.pick(&marks).into(),
        _ => random.pick(&words).into(),
    };
    bytes.splice(start..end, replacement);
}

/// The fast path takes only single spaces, so tabs in their place force the slow one.
#[test]
#[ignore = "long"]
fn mutated_input_gets_an_answer_or_a_one_line_error() {
    let mut random = Random::new(1);
    for problem in &PROBLEMS[..4] {
        let outcome = |mut input: Input| match (problem.parse)(&mut input) {
            Ok(case) => Ok(case.to_string()),
            Err(error) => Err(error.to_string()),
        };
        let (mut answers, mut errors) = (0, 0);
        for case in cases(problem, [5000, 500, 20]) {
            let mut bytes = case.to_string().into_bytes();
            (0..random.within(1..=3)).for_each(|_| mutate(&mut bytes, &mut random));
            let whole = outcome(Input::new(&bytes[..]));
            let trickled = outcome(Input::new(Trickle(&bytes)));
            assert_eq!(whole, trickled, "{bytes:?}");
            let tabbed =
                Vec::from_iter(bytes.iter().map(|&it| if it == b' ' { b'\t' } else { it }));
            assert_eq!(whole, outcome(Input::new(&tabbed[..])), "{bytes:?}");
            if let Err(message) = whole {
                assert!(message.starts_with("line ") && !message.contains(char::is_control));
                errors += 1;
            } else {
                answers += 1;
            }
        }
        assert!(answers > 100 && errors > 100, "{answers} answers, {errors} errors");
    }
}
