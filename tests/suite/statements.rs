//! `gridsim show`.

use crate::support::*;
use std::fs;

fn show(id: &str, language: &str) -> String {
    gridsim(&["show", id, "--lang", language]).feed("").success()
}

#[test]
fn each_statement_fits_the_screen_and_has_its_limits_and_a_stored_sample() {
    for (id, language) in IDS.iter().flat_map(|&id| [(id, "en"), (id, "ko")]) {
        let text = show(id, language);
        let columns =
            |line: &str| line.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum::<usize>();
        assert!(text.starts_with(id) && text.lines().all(|line| columns(line) <= 80), "{text}");
        assert!(text.is_ascii() == (language == "en") && !text.contains('{'), "{text}");
        let (sample, seconds) = if id == "18808" { (3, 2) } else { (1, 1) };
        let part = |ending| {
            let file = in_project(&format!("inputs/{id}/sample-{sample}.{ending}"));
            format!("\n\n{}\n", fs::read_to_string(file).unwrap())
        };
        assert_holds(&text, &[&part("in"), &part("out"), &format!(": {seconds}"), "512 MB"]);
    }
    assert_holds(&(show("12094", "en") + &show("12094", "ko")), &["most 10 moves", "최대 10번"]);
}

/// The words under each sample describe these pictures.
#[test]
fn the_worked_samples_are_the_ones_described() {
    for (id, row) in [
        ("12100", "1    2   .   2    1   *4   .   .    1   *8   .   .    1  *16   .   .\n"),
        ("15683", "2  x 1 - # x\n3  - - - 3 x\n"),
        (
            "18808",
            "2  A . . .    2  A B B B    2  A B B B\n3  . . . .    3  . B . .    3  . B D D\n",
        ),
        ("15686", "1  a . . x\n2  . . . .\n3  . A a .\n4  . . . a\n"),
    ] {
        assert_holds(&show(id, "ko"), &[row]);
    }
}

#[test]
fn the_default_follows_the_locale() {
    for (all, general, language) in
        [("", "ko_KR.UTF-8", "ko"), ("C", "ko_KR", "en"), ("ko", "C", "ko"), ("", "kok_IN", "en")]
    {
        let mut call = gridsim(&["show", "15686"]);
        call.envs([("LC_ALL", all), ("LC_MESSAGES", ""), ("LANG", general)]);
        assert_eq!(call.feed("").success(), show("15686", language));
    }
}
