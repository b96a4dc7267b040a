//! `gridsim show`.

use crate::support::*;

fn show(id: &str, language: &str) -> String {
    gridsim(&["show", id, "--lang", language]).feed("").success()
}

#[test]
fn each_statement_fits_the_screen_and_has_its_limits_and_a_right_sample() {
    for (id, language) in IDS.iter().flat_map(|&id| [(id, "en"), (id, "ko")]) {
        let text = show(id, language);
        let columns =
            |line: &str| line.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum::<usize>();
        assert!(text.starts_with(id) && text.lines().all(|line| columns(line) <= 80), "{text}");
        assert!(text.is_ascii() == (language == "en") && !text.contains('{'), "{text}");
        assert_holds(&text, &[if id == "18808" { ": 2" } else { ": 1" }, "512 MB"]);
        let parts = text.split("\n\n");
        let sample =
            Vec::from_iter(parts.skip_while(|it| !["SAMPLE INPUT", "예제 입력"].contains(it)));
        let explained = gridsim(&["explain", id]).feed(sample[1]).success();
        assert!(explained.ends_with(&format!("\nanswer: {}\n", sample[3])), "{id}: {explained}");
    }
    assert_holds(&(show("12094", "en") + &show("12094", "ko")), &["most 10 moves", "최대 10번"]);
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
