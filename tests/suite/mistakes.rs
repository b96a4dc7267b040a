//! The judge accepts right solutions, and rejects wrong ones with a small legal input.

use crate::legal::legal;
use crate::support::{command, counterexample, gridsim, solver_words, user_program, Feed, IDS};

/// Returns how many non-zero numbers the counterexample holds.
fn rejected(id: &str, words: &[&str]) -> usize {
    let outcome = gridsim(&["judge", id, "--"]).args(words).feed("");
    let report = &outcome.stdout;
    assert!(
        outcome.status == Some(1) && report.starts_with("wrong answer\n"),
        "{words:?}: {report}"
    );
    let input = counterexample(report);
    assert!(legal(id, &input).is_some(), "{words:?}: {report}");

    let method = if id == "12094" { "memo" } else { "plain" };
    let right = gridsim(&["solve", id, "--method", method]).feed(&input).success();
    assert!(report.contains(&format!("\nexpected: {right}")), "{words:?}: {report}");
    assert_ne!(command(words[0], &words[1..]).feed(&input).stdout, right, "{words:?}: {report}");
    input.split_whitespace().filter(|&word| word != "0").count()
}

/// `small` mistakes show on a small input, so none may need more than twice the `median`.
fn assert_verdicts(id: &str, right: &[&str], small: &str, median: usize, large: &str) {
    let mut judge = gridsim(&["judge", id, "--cases", "20", "--"]);
    assert!(judge.args(right).feed("").success().starts_with("accepted: "));
    let size = |mistake| rejected(id, &[right, &[mistake]].concat());
    let mut sizes: Vec<_> = small.split_whitespace().map(|name| (size(name), name)).collect();
    sizes.sort();
    assert!(sizes[sizes.len() / 2].0 <= median, "{sizes:?}");
    assert!(sizes[sizes.len() - 1].0 <= 2 * median, "{sizes:?}");
    for mistake in large.split_whitespace() {
        size(mistake);
    }
}

#[test]
fn mistakes_in_2048() {
    let program = user_program("game2048");
    let small = "merges-twice merges-from-the-far-end no-merge-across-a-gap boxed-integers
        loses-the-start three-directions far-end-one-way merges-twice-one-way never-repeats
        never-goes-back must-merge fourth-move-never-up visited-without-depth";
    assert_verdicts("12100", &[&program, "5"], small, 10, "signed-16-bits");
    assert!(rejected("12100", &[&program, "4"]) <= 10);
    assert!(rejected("12100", &[&program, "6"]) <= 10);
    assert!(rejected("12094", &[&program, "5"]) <= 10);
}

#[test]
fn mistakes_in_cctv() {
    let small = "cameras-block sees-through-walls stops-at-a-seen-cell room-for-7-cameras
        three-turns types-2-and-3-swapped no-answer-without-a-camera greedy drops-the-worst-turn
        type-4-has-three-turns sees-6-cells-down starts-at-63";
    assert_verdicts("15683", &[&user_program("cctv")], small, 6, "");
}

#[test]
fn mistakes_in_stickers() {
    let small = "anticlockwise transposes three-turns leftmost-first all-turns-at-each-position
        too-large-is-not-turned zeros-erase whole-paper-must-be-free skips-the-last-row
        skips-the-last-column n-and-m-swapped leftmost-first-on-the-last-turn";
    let large = "rows-of-32-bits room-for-99-stickers";
    assert_verdicts("18808", &[&user_program("stickers")], small, 20, large);
}

#[test]
fn mistakes_in_chicken_delivery() {
    let program = user_program("chicken");
    let small = "least-own-totals most-popular ignores-m greedy";
    let large = "starts-at-1300 starts-at-3000 room-for-12-shops room-for-99-houses";
    assert_verdicts("15686", &[&program], small, 8, large);

    let mut judge = gridsim(&["judge", "15686", "--time-limit", "1", "--", &program]);
    let report = judge.arg("permutations").feed("").stdout;
    assert!(report.starts_with("time limit (over 1 s)\n"), "{report}");
    assert!(legal("15686", &counterexample(&report)).is_some(), "{report}");
}

#[test]
fn the_projects_own_solutions_are_accepted() {
    for id in IDS {
        let report = gridsim(&["judge", id, "--"]).args(solver_words(id)).feed("").success();
        assert!(report.starts_with("accepted: ") && report.contains("200 generated)\nslowest: "));
    }
}
