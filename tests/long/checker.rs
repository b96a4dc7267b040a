//! When a checker's word counts.

use crate::obedient::*;

#[test]
fn it_must_accept_the_answer_and_no_empty_output_with_rustc() {
    assert_reports(
        "x \ny\n",
        &[
            ("0 \r\n;2;1||FILES \n\n", WRONG, &[r#"says: "0\n;2;1||FILES" for "x\ny""#]),
            ("0;9;2", WRONG, &["one right answer:\n  x \n  y\nyour output:\n  0;9;2\n"]),
            ("1;1;1", ERROR, &["rejects the saved answer for the input"]),
            ("0;0;0;0", ERROR, &["accepts an empty output", "BOJ's own take"]),
        ],
    );
    assert_reports("", &[("0;0;1", WRONG, &[])]);
}

#[test]
fn an_acceptance_must_hold_both_ways_round_with_rustc() {
    let causes = [
        "before the output, as BOJ's own do",
        "better than the expected answer",
        "must treat both files alike",
    ];
    assert_reports(
        "x",
        &[
            ("0;1;0;0", ACCEPTED, &[]),
            (
                "0;1;0;1|no",
                ERROR,
                &["input:\n  0;1;0;1|no\n", "output:\n  0;1;0;1|no\n", "says:\n  no\n"],
            ),
            ("0;1;0;3", ERROR, &causes),
            ("0;1;0;9", ERROR, &causes),
        ],
    );
}

#[test]
fn an_acceptance_may_say_nothing_new_but_ok_with_rustc() {
    let steps = ["end with status 1 for a wrong output", "remove any debugging output"];
    assert_reports(
        "x",
        &[
            ("0|AC|hi;1;0|AC|hi;0|AC|hi", ACCEPTED, &[]),
            ("0||ok 1;1;0||ok 2\n;0||OK, 3", ACCEPTED, &[]),
            ("0;1;0|ok;0|ok", ACCEPTED, &[]),
            ("0|AC;1;0|WA;0|AC", ERROR, &["checker says:\n  WA\n", "it says:\n  AC\n"]),
            ("0;1;0||WA;0", ERROR, &steps),
            ("0;1;0;0|WA", ERROR, &["exchanged, the checker says:\n  WA\n"]),
            ("0|ok;1;0;0|ok", ERROR, &steps),
            ("0|ok\nok;1;0|ok\nWA;0|ok\nok", ERROR, &steps),
            ("0||ok;1;0|WA|ok;0||ok", ERROR, &steps),
        ],
    );
}

#[test]
fn only_a_status_or_an_assertion_rejects_with_rustc() {
    let status_3 = ["the expected answer or the checker is at fault"];
    assert_reports(
        "x",
        &[
            ("0;1;1||TRACE\nAssertionError: no", WRONG, &["says: AssertionError: no"]),
            ("0;1;0||TRACE\nAssertionError", WRONG, &[]),
            ("0;1;1||Error at 3:\n\n  odd", WRONG, &["where the checker says: odd\n"]),
            (
                "0;1;1||TRACE\nKeyError",
                ERROR,
                &["crashed (exit status 1) on the output", "\nthe output:\n"],
            ),
            ("0;1;1||TRACE\nAssertionError\n\nTRACE\nNameError", ERROR, &["crashed"]),
            ("0;1;0|TRACE\nKeyError;0", ERROR, &["a crash that it caught"]),
            ("0;1;9", ERROR, &["crashed (exit status 9)"]),
            ("0;1;3", ERROR, &status_3),
            ("3;1;1", ERROR, &status_3),
        ],
    );
}

#[test]
fn one_that_crashes_on_an_empty_output_must_reject_a_spoiled_answer_with_rustc() {
    let asked = [
        "has rejected nothing",
        "\nit crashed (exit status 9) on an empty output\n",
        "\nit accepts this spoiled answer:\n  x8\n",
        "\nit accepts this spoiled answer:\n  0\n",
        "next: the checker must end with status 1",
    ];
    assert_reports(
        "x7",
        &[
            ("0;9;0;0;0;0", ERROR, &asked),
            ("0;9;0;0;0;1", ACCEPTED, &[]),
            ("0;3;0;0;2;9", ACCEPTED, &[]),
            ("0;0||TRACE\nKeyError;0;0;0||TRACE\nAssertionError;0", ACCEPTED, &[]),
            ("0;9;0;0;1||TRACE\nKeyError;3", ERROR, &["has rejected nothing", "  KeyError\n"]),
            ("0;1;0;0;0;0", ACCEPTED, &[]),
            ("0;9;1", WRONG, &[]),
        ],
    );
    // With an empty answer, the output is spoiled, and the empty one gets the first reply.
    assert_reports(
        "",
        &[("0;0;0;0;0", ERROR, &["rejected nothing"]), ("0;0;0;0;1", ACCEPTED, &[])],
    );
}
