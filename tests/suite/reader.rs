//! The forms of input that `run` and the commands take, and the errors for the rest.

use crate::bad_inputs::assert_errors;
use crate::forms::{assert_every_form_gives, utf16};
use crate::support::{gridsim, solver, Feed, Outcome};
use std::io::Write;
use std::thread;

/// Both houses are 2 away from the shop.
const CITY: &str = "3 1\n2 0 1\n0 0 0\n1 0 0\n";

#[test]
fn text_above_the_data_is_skipped_with_one_warning() {
    let titles =
        "예제 입력 1|예제|```text|# 1|// N M|Input:|15686 치킨 배달|1번|-----|one\n\ntwo 2";
    let texts = titles.split('|').map(|title| format!("{title}\n{CITY}"));
    let cp949 = [b"\xbf\xb9\xc1\xa6 1\r\n", CITY.as_bytes()].concat();
    let marked = |text: String| [utf16(&text, u16::to_le_bytes), text.into()];
    for form in texts.flat_map(marked).chain([cp949]) {
        let outcome = solver("15686").feed(&form);
        let warning = "warning: line 1: ignored text above the data\n";
        assert_eq!(outcome, Outcome::new(0, "4\n", warning), "{form:?}");
    }
    let fenced = solver("15686").feed(format!("```\n{CITY}```\n"));
    assert_eq!((&*fenced.stdout, fenced.stderr.lines().count()), ("4\n", 2));
}

#[test]
fn a_count_of_test_cases_is_named() {
    for (id, case) in [
        ("12100", "1\n8\n"),
        ("15683", "1 1\n0\n"),
        ("12100", "2\n2 2\n0 0\n"),
        ("12100", "3\n2 2 2\n0 0 0\n0 0 0\n"),
        ("15683", "2 2\n1 0\n0 0\n"),
        ("18808", "2 2 1\n1 2\n1 1\n"),
        ("15686", CITY),
    ] {
        for count in [1, 2, 3, 10, 50] {
            let message = solver(id).feed(format!("{count}\n{}", case.repeat(count))).stderr;
            assert!(message.contains("a count of test cases"), "{id}, {count}: {message}");
        }
    }
    assert!(!solver("12100").feed("1\n2\n2\n").stderr.contains("count"));
}

#[test]
fn two_numbers_left_over_are_an_error_and_one_is_a_warning() {
    let cause = "numbers are left over: a size or count is too small, or another case follows";
    for (id, input, line) in [
        ("15683", "2 3\n0 1 3\n0 0 0\n0 0 0\n", 4),
        ("15683", "1 2\r\n0 1\r\n\r\n0 0", 4),
        ("15683", "1 1\n0\n0\n0\n", 3),
        ("18808", "3 3 1\n1 1\n1\n1 2\n1 1\n", 4),
        ("12100", "[[2, 0, 2], [0, 4, 0], [8, 0, 0]]", 1),
        ("12100", "1 2 8 8\r\n", 1),
    ] {
        for mut program in [solver(id), gridsim(&["explain", id])] {
            let error = format!("error: line {line}: {cause}\n");
            assert_eq!(program.feed(input), Outcome::new(1, "", &error), "{input:?}");
        }
    }
    for input in ["1 2 2", "1\n2\n2\n", "1\n2\n예제 출력 1\n2\n", "1\n2\nN = 1, 2 tiles"] {
        let outcome = solver("12100").feed(input);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "2\n"), "{input:?}");
        assert!(outcome.stderr.ends_with("left unread\n"), "{input:?}");
    }
}

#[test]
fn endless_text_below_the_data_does_not_hold_up_the_answer() {
    let mut child = solver("15686").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(CITY.as_bytes()).unwrap();
    thread::spawn(move || while stdin.write_all("more text\n".repeat(999).as_bytes()).is_ok() {});
    assert_eq!(Outcome::within(60, child).stdout, "4\n");
}

#[test]
fn every_saved_or_pasted_form_gives_the_same_answer() {
    assert_every_form_gives("4\n", "15686", CITY);
}

#[test]
fn data_after_the_last_number_gets_a_warning() {
    let warning = "warning: line 6: ignored input that was left unread\n";
    let input = format!("{CITY}\n4\n");
    assert_eq!(solver("15686").feed(&input), Outcome::new(0, "4\n", warning));
    assert_eq!(solver("15686").feed(CITY.replace('\n', " ") + "\0").stdout, "4\n");
    assert_eq!(gridsim(&["explain", "15686"]).feed(&input).stderr, warning);
}

#[test]
fn the_answer_comes_without_end_of_file() {
    let crlf = CITY.replace('\n', "\r\n");
    let one_line = CITY.replace('\n', " ") + "\n";
    // Each waits a moment for more, so all start at once.
    let started = [CITY.into(), crlf, one_line, format!("{CITY}  ")].map(|form| {
        let mut child = solver("15686").spawn().unwrap();
        let mut still_open = child.stdin.take().unwrap();
        still_open.write_all(form.as_bytes()).unwrap();
        (child, still_open)
    });
    for (child, _still_open) in started {
        assert_eq!(Outcome::within(60, child).success(), "4\n");
    }
}

#[test]
fn the_commands_say_where_what_was_expected_and_what_was_found() {
    assert_errors(|id| gridsim(&["solve", id]));
    assert_errors(|id| gridsim(&["explain", id]));
}
