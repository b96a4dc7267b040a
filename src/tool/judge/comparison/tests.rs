//! The rules for text and for fractions. A checker is tried in `tests/`, as it must be built.

use super::*;
use crate::folder::Folder;
use crate::judge::cases::test::Origin;

fn with_tolerance(text: &str) -> Result<Comparison, String> {
    let folder = Folder::new().unwrap();
    folder.write("tolerance.txt", text).unwrap();
    Comparison::of(&Places::new("unit", Some(folder.path.clone())))
}

fn ruling(comparison: &Comparison, expected: &str, output: &str) -> String {
    let test = Test::of_texts(String::new(), expected.into(), Origin::Made);
    match comparison.at_a_glance(&test, output.as_bytes()) {
        Ruling::Right => "right".into(),
        Ruling::Swapped => "swapped".into(),
        close @ Ruling::Close(_) => format!("close{}", close.detail()),
        wrong => format!("wrong{}", wrong.detail()),
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_is_only_for_fractions() {
    let comparison = with_tolerance("\u{feff}1e-6\u{a0}\r\n").unwrap();
    for (expected, output, result) in [
        ("0.000", "0", "right"),
        ("0", "-0.0000", "right"),
        ("0.1", "0.100001", "right"),
        ("0.1", "0.1000011", "wrong"),
        ("5000000.0", "5000004", "right"),
        ("5000000.0", "5000006", "wrong"),
        ("5000000", "5000001", "wrong"),
        ("7", "07", "wrong"),
        ("0.00001", "1e-05", "right"),
        ("#1 0.5\t2\nYES", "#1 0.50\t2.0 \r\nYES\n", "right"),
        ("0.5 YES", "0.5 yes", "wrong"),
        ("0", "-0", "right"),
        ("1", "-1", "wrong"),
        ("5.", "5.0", "right"),
        ("0.5", ".5", "right"),
        ("0.5", "nan", "wrong"),
        ("inf", "1.5", "wrong"),
    ] {
        let found = ruling(&comparison, expected, output);
        assert!(found.starts_with(result), "{output:?} for {expected:?} is {found}");
    }
}

#[test]
fn with_a_tolerance_only_the_words_count() {
    let comparison = with_tolerance("1e-6").unwrap();
    for (expected, output, result) in [
        ("0.5 1.5", " 0.500000  1.500000", "right"),
        ("0.5 1\nA", "\n0.50\n\n1\tA", "right"),
        ("0.5\n1 2", "\n0.5\n  1  3", r#"wrong, line 3: expected "1 2", actual "  1  3""#),
        ("0.5 1", "0.5", r#"wrong, line 1: expected "0.5 1", actual "0.5""#),
        ("0.5", "0.5 1", r#"wrong, line 1: expected "0.5", actual "0.5 1""#),
        ("0.5\n1", "0.5", r#"wrong, line 2: expected "1", actual (no such line)"#),
        ("0.5", "0.5\n1", r#"wrong, line 2: expected (no such line), actual "1""#),
        ("0.5", "", r#"wrong, line 1: expected "0.5", actual (no such line)"#),
    ] {
        assert_eq!(ruling(&comparison, expected, output), result);
    }
}

#[test]
fn a_number_between_the_same_marks_is_compared_with_a_tolerance_or_without() {
    let comparison = with_tolerance("1e-3").unwrap();
    for (expected, output, is_near) in [
        ("1.563%", "1.562%", true),
        ("(0.5, 1)", "(0.5001, 1.0)", true),
        ("(0.0,1.5)", "(-0.0001,1.50)", true),
        ("값=1e-5m.", "값=0.00m.", true),
        ("1.50.", "1.5.", true),
        ("1.563%", "1.563", false),
        ("1.563", "1.563%", false),
        ("(0.5,", "[0.5,", false),
        ("1.563%", "1.663%", false),
        ("$-0.5", "$0.5", false),
        ("#5000:0.5", "#5001:0.5", false),
        ("5000.", "5001.", false),
        ("192.168.0.1", "192.169.0.1", false),
    ] {
        let found = [&comparison, &Comparison::default()].map(|it| ruling(it, expected, output));
        let wanted = if is_near { ["right", "close"] } else { ["wrong"; 2] };
        assert_eq!([&found[0][..5], &found[1][..5]], wanted, "{output:?} for {expected:?}");
    }
}

#[test]
fn a_tolerance_is_0_or_from_the_finest_to_below_1() {
    let exact = with_tolerance("0").unwrap();
    assert_eq!(ruling(&exact, "0.5", "0.500"), "right");
    assert!(ruling(&exact, "0.1", "0.10000000000000002").starts_with("wrong"));
    for text in ["0.0", "0e-6", "1e-15", "0.99"] {
        assert!(with_tolerance(text).is_ok(), "{text}");
    }
    for text in ["", "1e6", "6", "1", "-1e-6", "10^-6", "1e-6 1e-6", "nan", "inf", "0,001"] {
        let error = with_tolerance(text).err().unwrap();
        assert!(error.contains(&format!("{text:?}")) && error.ends_with("written 1e-6"), "{error}");
    }
    for text in ["9e-16", "1e-400"] {
        assert!(with_tolerance(text).err().unwrap().ends_with("needs a checker"));
    }
}

#[test]
fn with_no_tolerance_close_fractions_are_neither_right_nor_wrong() {
    for (expected, output, result) in [
        ("1.309", "1.309002", r#"close, line 1: expected "1.309", actual "1.309002""#),
        ("a\n2 2.0", "a 2 2", r#"close, line 2: expected "2.0", actual "2""#),
        ("0.5 1", " 0.50  1", r#"close, line 1: expected "0.5", actual "0.50""#),
        ("0.5 1", "0.5  1", r#"wrong, line 1: expected "0.5 1", actual "0.5  1""#),
        ("0", "-0", r#"wrong, line 1: expected "0", actual "-0""#),
        ("0", "1e-17", r#"close, line 1: expected "0", actual "1e-17""#),
        ("0.5\n7", "0.50\n8", r#"wrong, line 2: expected "7", actual "8""#),
        ("0.5 7", "0.50 8", r#"wrong, line 1: expected "0.5 7", actual "0.50 8""#),
        ("0.5", "0.52", r#"wrong, line 1: expected "0.5", actual "0.52""#),
        ("1000", "1001", r#"wrong, line 1: expected "1000", actual "1001""#),
    ] {
        assert_eq!(ruling(&Comparison::default(), expected, output), result);
    }
}

#[test]
fn a_long_line_is_shown_where_it_is_wrong_and_not_where_it_is_close() {
    let (expected, output) = ("0.5 ".repeat(99) + "7", "0.50000 ".repeat(99) + "8");
    let found = ruling(&with_tolerance("1e-6").unwrap(), &expected, &output);
    assert!(found.contains("0.5 7\", actual ...") && found.ends_with("0.50000 8\""), "{found}");
}
