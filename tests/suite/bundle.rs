//! The single files, built alone with the rustc at hand.

use crate::cases::assert_all_pass;
use crate::support::{command, compile, gridsim, in_project, scratch, Feed, IDS};
use std::fs;

fn bundle(id: &str) -> String {
    gridsim(&["bundle", id]).feed("").success()
}

fn builds_alone_and_answers_every_case(id: &str, level: &str) {
    let folder = scratch(&format!("bundle-{id}{level}"));
    let mut write = gridsim(&["bundle", id, "-o", "Main.rs"]);
    assert_eq!(write.current_dir(&folder).feed("").success(), "");
    assert_eq!(fs::read_to_string(folder.join("Main.rs")).unwrap(), bundle(id));
    let program =
        compile(&folder.join("Main.rs"), &folder, &["--edition=2021", "-Dwarnings", level]);
    assert_all_pass(id, &|| command(&program, &[]));
}

/// This one holds every module of the library.
#[test]
fn the_folded_library_builds_with_rustc() {
    builds_alone_and_answers_every_case("15683", "-Copt-level=0");
}

#[test]
#[ignore = "long"]
fn each_file_builds_with_rustc() {
    IDS.iter().for_each(|id| builds_alone_and_answers_every_case(id, "-O"));
}

#[test]
#[ignore = "long"]
fn every_way_to_import_the_library_builds_with_rustc() {
    let folder = scratch("bundle-imports");
    for (imports, grid) in [
        ("use gridsim::{\n    grid::Grid,\n    input,\n};", "Grid"),
        ("use gridsim::*;", "grid::Grid"),
        ("\u{feff}//! Mine.\r\n", "gridsim::grid::Grid"),
        ("", "::gridsim::grid::Grid"),
        ("extern crate gridsim;", "gridsim::grid::Grid"),
        ("extern crate gridsim as lib;", "lib::grid::Grid"),
        ("use gridsim;\nuse gridsim as lib;", "lib::grid::Grid"),
        ("mod mine {\n    pub use gridsim::grid::Grid;\n}", "mine::Grid"),
        ("const Q: char = '\"'; mod mine { pub type G = gridsim::grid::Grid; }", "mine::G"),
    ] {
        let print = r#"println!("http://gridsim::{}", "#;
        let source =
            format!("{imports}\nfn main() {{ {print}{grid}::new(2, 3).width()); }} // end");
        fs::write(folder.join("mine.rs"), &source).unwrap();
        gridsim(&["bundle", "mine.rs", "-o", "Main.rs"]).current_dir(&folder).feed("").success();
        let program = compile(&folder.join("Main.rs"), &folder, &["--edition=2021"]);
        assert_eq!(command(program, &[]).feed("").success(), "http://gridsim::3\n", "{source}");
    }
}

#[test]
fn a_source_is_bundled_like_an_id_and_never_written_over() {
    let folder = scratch("bundle-source");
    let call = |words: &[&str]| gridsim(&["bundle"]).args(words).current_dir(&folder).feed("");
    let source = fs::read(in_project("src/bin/boj15686.rs")).unwrap();
    fs::write(folder.join("풀이.rs"), &source).unwrap();
    fs::hard_link(folder.join("풀이.rs"), folder.join("link.rs")).unwrap();
    assert_eq!(call(&["풀이.rs"]).success(), bundle("15686"));
    for words in
        [["풀이.rs", "-o", "./풀이.rs"], ["풀이.rs", "-o", "link.rs"], ["15686", "-o", "link.rs"]]
    {
        assert_eq!(call(&words).status, Some(2));
        assert_eq!(fs::read(folder.join("풀이.rs")).unwrap(), source);
    }
    fs::write(folder.join("whole.rs"), bundle("15686")).unwrap();
    assert_eq!(call(&["whole.rs"]).success(), bundle("15686"));
    fs::write(folder.join("parts.rs"), "mod helper;\n").unwrap();
    assert!(call(&["parts.rs"]).stderr.contains("needs another file"));
}

#[test]
fn the_solution_comes_first_as_written_and_nothing_needless_follows() {
    for id in &IDS[..4] {
        let source = fs::read_to_string(in_project(&format!("src/bin/boj{id}.rs"))).unwrap();
        let file = bundle(id);
        assert!(file.starts_with(&source.replace('\r', "")));
        assert!(file.lines().count() <= source.lines().count() + 14);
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
