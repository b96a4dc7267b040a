//! The single files, built alone with the rustc at hand.

use crate::cases::assert_all_pass;
use crate::support::{command, compile, gridsim, in_project, scratch, Feed, IDS};
use std::fs;

fn bundle(id: &str) -> String {
    gridsim(&["bundle", id]).feed("").success()
}

#[test]
fn each_file_builds_alone_and_answers_every_case() {
    for id in IDS {
        let folder = scratch(&format!("bundle-{id}"));
        let mut write = gridsim(&["bundle", id, "-o", "Main.rs"]);
        assert_eq!(write.current_dir(&folder).feed("").success(), "");
        assert_eq!(fs::read_to_string(folder.join("Main.rs")).unwrap(), bundle(id));
        let program = compile(&folder.join("Main.rs"), &folder);
        assert_all_pass(id, &|| command(&program, &[]));

        let sample = |ending| fs::read(in_project(&format!("inputs/{id}/sample-1.{ending}")));
        let answer = command(&program, &[]).feed(sample("in").unwrap()).success();
        assert_eq!(answer.as_bytes(), sample("out").unwrap());
    }
}

#[test]
fn the_solution_comes_first_as_written_and_nothing_needless_follows() {
    for id in &IDS[..4] {
        let source = fs::read_to_string(in_project(&format!("src/bin/boj{id}.rs"))).unwrap();
        let file = bundle(id);
        assert!(file.starts_with(&source.replace('\r', "")));
        assert_eq!(file.contains("mod direction"), *id == "15683");
        for needless in ["allow(", "#[test]", "cfg(test)", "\r", env!("CARGO_MANIFEST_DIR")] {
            assert!(!file.contains(needless), "{id} holds {needless:?}");
        }
    }
}

#[test]
fn hard_2048_differs_only_in_its_moves() {
    let with_10 = bundle("12100").replace("const MOVES: usize = 5;", "const MOVES: usize = 10;");
    assert_eq!(bundle("12094"), with_10);
}
