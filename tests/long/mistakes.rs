//! The judge accepts right solutions. It rejects wrong ones with a small legal input, and gives
//! the right clue. The programs are written apart from the judge's own wrong rules.

use crate::legal::legal;
use crate::support::*;
use std::fs;

/// The judge's outcome, and how often it ran the program.
fn judge_counting(id: &str, words: &[&str]) -> (Outcome, usize) {
    let folder = scratch(&format!("runs-{}", test_name()));
    let mut judge = gridsim(&["judge", id, "--", &user_program("unruly"), "counts-and-runs"]);
    let outcome = judge.args(words).current_dir(&folder).feed("");
    (outcome, fs::read(folder.join("runs")).unwrap().len())
}

/// Checks the counterexample, the clue and the number of runs, and returns the report.
fn rejected(id: &str, words: &[&str], kind: &str) -> String {
    let (outcome, runs) = judge_counting(id, words);
    assert!(runs <= 500, "{words:?}: {runs} runs");
    let report = outcome.stdout;
    assert!(
        outcome.status == Some(1) && report.starts_with("wrong answer\n"),
        "{words:?}: {report}"
    );
    assert_eq!(clue(&report), Some(kind), "{words:?}: {report}");
    let last = report.lines().last().unwrap();
    assert!(last.len() <= 320 && !last.contains("board[:]") && !last.contains("clone()"), "{last}");
    assert!(!(report.contains("(shrunk)") && report.contains("stored case")), "{report}");
    report
}

/// Each mistake is `argument=kind`, or one word for both. All show on a small input, so none may
/// need more than twice the `median` of numbers other than 0.
fn assert_small(id: &str, right: &[&str], mistakes: &str, median: usize) {
    let mut judge = gridsim(&["judge", id, "--cases", "20", "--"]);
    assert!(judge.args(right).feed("").success().starts_with("accepted: "));
    let size = |mistake: &str| {
        let (argument, kind) = mistake.split_once('=').unwrap_or((mistake, mistake));
        let report = rejected(id, &[right, &[argument]].concat(), kind);
        let input = counterexample(&report);
        assert!(legal(id, &input).is_some(), "{mistake}: {report}");
        let answer = gridsim(&["solve", id, "--method", "plain"]).feed(&input).success();
        assert_holds(&report, &[&format!("\nexpected: {answer}")]);
        assert_ne!(command(right[0], &right[1..]).arg(argument).feed(&input).stdout, answer);
        input.split_whitespace().filter(|&word| word != "0").count()
    };
    let mut sizes: Vec<_> = mistakes.split_whitespace().map(|name| (size(name), name)).collect();
    sizes.sort();
    assert!(
        sizes[sizes.len() / 2].0 <= median && sizes[sizes.len() - 1].0 <= 2 * median,
        "{sizes:?}"
    );
}

#[test]
fn a_rule_a_size_and_a_direction_are_told_apart() {
    let program = user_program("chicken");
    rejected("15686", &[&program, "ignores-m"], "m-ignored");
    rejected("15686", &[&program, "skips-the-last-row"], "direction");
    rejected("15686", &[&program, "greedy"], "basics");
    // No stored or generated case is this small, so the input has been shrunk.
    let report = rejected("15686", &[&program, "room-for-13-houses"], "size");
    assert_holds(
        &report,
        &[
            "houses is at most 13, and starts to fail at 14",
            "M = 1, 14 houses, 1 shop\ninput (shrunk):",
        ],
    );
}

#[test]
fn mistakes_in_2048() {
    let program = user_program("game2048");
    let mistakes = "merges-twice=double-merge merges-from-the-far-end=merge-from-far-end
        no-merge-across-a-gap=no-merge-across-gap boxed-integers=boxed-integer-eq
        loses-the-start=start-not-counted no-left no-right no-up no-down far-end-one-way=direction
        merges-twice-one-way=direction fourth-move-never-up=direction never-repeats=basics
        never-goes-back=basics must-merge=basics visited-without-depth=basics branches-share-a-board=basics
        merges-twice+boxed-integers=basics no-merge-across-a-gap+loses-the-start=basics";
    assert_small("12100", &[&program, "5"], mistakes, 10);
    rejected("12100", &[&program, "5", "signed-16-bits"], "sixteen-bits");
    let report = rejected("12100", &[&program, "5", "branches-share-a-board"], "basics");
    assert_holds(&report, &["your search", "its own board", "no copy of a tile behind.\n"]);
    let report = rejected("12100", &[&program, "5", "merges-unequal"], "basics");
    assert_holds(&report, &["(basics): your answer 30 is no power of two"]);
    for (id, moves) in [("12100", "0"), ("12100", "4"), ("12100", "6"), ("12094", "5")] {
        let report = rejected(id, &[&program, moves], "moves");
        let observed = match moves {
            "0" => "does not throw it away".into(),
            _ => format!("the best tile after {moves} moves"),
        };
        assert_holds(&report, &[&observed]);
        assert!(counterexample(&report).split_whitespace().filter(|&it| it != "0").count() <= 10);
    }
    let crash = gridsim(&["judge", "12100", "--", &program, "5", "room-for-12-rows"]).feed("");
    assert_holds(
        &crash.stdout,
        &["runtime error", "right while N is at most 12,", "size: N = 13, 1 tile"],
    );
}

#[test]
fn mistakes_in_cctv() {
    let program = user_program("cctv");
    let mistakes = "cameras-block=camera-blocks-sight sees-through-walls=wall-ignored
        stops-at-a-seen-cell=stop-at-seen-cell room-for-7-cameras=size three-turns
        types-2-and-3-swapped=types-2-3-swapped no-answer-without-a-camera=basics greedy=basics
        greedy-in-every-order=basics drops-the-worst-turn=basics type-4-has-three-turns=direction
        sees-6-cells-down=size starts-at-63=basics starts-at-40=cap cameras-block+sees-through-walls=basics
        cameras-block+types-2-and-3-swapped=basics";
    assert_small("15683", &[&program], mistakes, 6);
}

#[test]
fn mistakes_in_stickers() {
    let program = user_program("stickers");
    let mistakes = "anticlockwise=counter-clockwise transposes=transpose-not-turn three-turns
        leftmost-first=leftmost-before-topmost all-turns-at-each-position=all-turns-per-position
        too-large-is-not-turned=too-big-not-turned zeros-erase whole-paper-must-be-free
        skips-the-last-row=last-position-skipped skips-the-last-column=last-position-skipped
        n-and-m-swapped=n-m-swapped leftmost-first-on-the-last-turn=basics three-turns+zeros-erase=basics
        too-large-is-not-turned+zeros-erase=basics";
    assert_small("18808", &[&program], mistakes, 20);
    let size = |mistake| rejected("18808", &[&program, mistake], "size");
    assert_holds(&size("rows-of-32-bits"), &["M is at most 32,", "M = 33"]);
    assert_holds(&size("room-for-99-stickers"), &["stickers is at most 99,", "100 stickers"]);
}

#[test]
fn mistakes_in_chicken_delivery() {
    let program = user_program("chicken");
    let mistakes = "least-own-totals=best-m-by-own-total most-popular=most-popular-m ignores-m=m-ignored greedy=basics";
    assert_small("15686", &[&program], mistakes, 8);
    for (mistake, kind, observed) in [
        (
            "starts-at-1300",
            "cap",
            "actual 1300\nclue (cap): your answer never passes 1300, and right answers reach 8955.",
        ),
        ("starts-at-3000", "cap", "actual:   3000\n"),
        ("room-for-12-shops", "size", "shops is at most 12,"),
        ("room-for-99-houses", "size", "houses is at most 99,"),
    ] {
        assert_holds(&rejected("15686", &[&program, mistake], kind), &[observed]);
    }
}

#[test]
fn basics_names_the_first_step_that_fails() {
    for (id, program, mistake, observed) in [
        ("15683", "cctv", "no-answer-without-a-camera", "(basics): you are wrong with no camera,"),
        (
            "15683",
            "cctv",
            "cameras-block+types-2-and-3-swapped",
            "(basics): you are wrong with a single camera (type 2, type 3),",
        ),
        (
            "15683",
            "cctv",
            "cameras-block+sees-through-walls",
            "(basics): you are wrong with walls,",
        ),
        (
            "15683",
            "cctv",
            "steps-onto-a-camera",
            "(basics): you are wrong where cameras stand side by side,",
        ),
        ("18808", "stickers", "three-turns+zeros-erase", "way (a 0 over the other),"),
        ("15686", "chicken", "greedy", "(basics): you are wrong with two or three shops kept,"),
        ("15683", "cctv", "greedy-in-every-order", "one rule. Check your search"),
    ] {
        assert_holds(&rejected(id, &[&user_program(program), mistake], "basics"), &[observed]);
    }
}

#[test]
fn an_answer_that_beats_the_best_is_not_put_down_to_missed_choices() {
    let program = user_program("chicken");
    let twice = "Check what is counted or used twice";
    assert_holds(&rejected("15686", &[&program, "keeps-one-more-of-many"], "basics"), &[twice]);
    assert!(!rejected("15686", &[&program, "greedy"], "basics").contains(twice));
}

#[test]
fn a_size_bears_one_value_that_only_mostly_fails() {
    let report = rejected("15686", &[&user_program("chicken"), "spills-past-20-houses"], "size");
    assert_holds(&report, &["houses is at most 20, and starts to fail at 21"]);
}

#[test]
fn trying_every_order_explodes_and_an_endless_loop_does_not() {
    let program = user_program("chicken");
    for (mistake, kind) in [
        ("permutations", Some("growth")),
        ("permutations-in-a-row", Some("growth")),
        ("hangs-at-9-shops", None),
    ] {
        let report = gridsim(&["judge", "15686", "--time-limit", "3", "--", &program, mistake])
            .feed("")
            .stdout;
        assert!(report.starts_with("time limit (over 3 s)\nfound by"), "{report}");
        // The case must be one that has the orders to explain it, and not any stall.
        let (sizes, cells) = legal("15686", &counterexample(&report)).unwrap();
        let shops = cells.iter().filter(|&&cell| cell == 2).count();
        assert!(
            shops >= 9 && (sizes[1] >= 6 || kind.is_none()) && clue(&report) == kind,
            "{report}"
        );
    }
}

#[test]
fn the_textbook_programs_are_accepted_within_150_runs() {
    for id in IDS {
        let (outcome, runs) = judge_counting(id, &[GRIDSIM, "solve", id]);
        let report = outcome.success();
        assert!(report.starts_with("accepted: ") && report.contains("30 generated)\nslowest: "));
        println!("{id}: {runs} runs");
        assert!(runs <= 150);
    }
}
