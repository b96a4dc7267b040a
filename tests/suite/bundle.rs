//! The single files, built alone with the rustc at hand.

use crate::copies::{in_checkout, unchecked_bundle as bundle, SOLUTION};
use crate::support::*;
use std::fs;

#[test]
#[ignore = "long"]
fn each_file_agrees_with_the_textbook_on_many_inputs_with_rustc() {
    for id in &IDS[..4] {
        let folder = scratch(&format!("bundle-{id}"));
        fs::write(folder.join("Main.rs"), bundle(&in_project(""), id)).unwrap();
        let flags = ["--edition=2021", "-O", "-Coverflow-checks"];
        assert_accepted(id, &compile(&folder.join("Main.rs"), &folder, &flags), "2000");
    }
}

#[test]
#[ignore = "long"]
fn every_way_to_import_the_library_builds_with_rustc() {
    let folder = scratch("bundle-imports");
    for (imports, grid) in [
        ("#![deny(warnings, missing_docs)] //! Mine.\nuse gridsim::{\n    grid::Grid,\n};", "Grid"),
        ("use gridsim::*; // mod gridsim {", "grid::Grid"),
        ("\u{feff}//! Mine.\r\n/* /* */\nmod old;\n*/", "gridsim::grid::Grid"),
        ("#[cfg(test)] mod tests;", "::gridsim::grid::Grid"),
        ("#[macro_use] extern crate gridsim;", "gridsim::grid::Grid"),
        ("extern crate gridsim as lib;", "lib::grid::Grid"),
        ("use gridsim;\nuse gridsim as lib;", "lib::grid::Grid"),
        ("use gridsim::{grid::{self}, /* me */ self};", "grid::Grid"),
        ("use {gridsim, std::fmt};", "gridsim::grid::Grid"),
        ("mod mine {\n    use gridsim;\n pub use ::gridsim::grid::Grid;\n}", "mine::Grid"),
        ("const Q: char = '\"'; mod mine { pub type G = gridsim::grid::Grid; }", "mine::G"),
        ("macro_rules! g { () => { gridsim::grid::Grid } } mod a { pub type G = g!(); }", "a::G"),
    ] {
        let print = r##"println!(r#""http://gridsim::{}"#, "##;
        let source =
            format!("{imports}\nfn main() {{ {print}{grid}::new(2, 3).width()); }} // end");
        fs::write(folder.join("mine.rs"), &source).unwrap();
        gridsim(&["bundle", "mine.rs", "-o", "Main.rs"]).current_dir(&folder).feed("").success();
        let program = compile(&folder.join("Main.rs"), &folder, &["--edition=2021"]);
        assert_eq!(command(program, &[]).feed("").success(), "\"http://gridsim::3\n", "{source}");
    }
}

#[test]
fn a_file_that_does_not_build_is_refused_with_rustc() {
    let folder = in_checkout("bundle-broken");
    for (source, cause) in [
        ("use gridsim::grid::Grid;\nfn main() { Grid::gone(); }", "mine.rs:2:19: error[E0599]"),
        ("pub(crate) mod helper; // mine\nfn main() {}", "`mod helper;` needs another file"),
        ("fn main() {\n#[cfg(debug_assertions)] let a = 1;\na + 1; }", "mine.rs:3:1: error[E0425]"),
        ("fn main() { env!(\"CARGO_PKG_NAME\"); }", "mine.rs:1:13: error"),
    ] {
        fs::write(folder.join("mine.rs"), source).unwrap();
        let outcome = gridsim(&["bundle", "mine.rs", "-o", "a.rs"]).current_dir(&folder).feed("");
        assert!(outcome.status == Some(1) && !folder.join("a.rs").exists(), "{outcome:?}");
        assert_holds(&outcome.stderr, &[cause]);
    }
}

#[test]
fn a_source_is_bundled_like_an_id_and_never_written_over() {
    let folder = in_checkout("bundle-source");
    let call = |words: &[&str]| {
        gridsim(&["bundle"]).args(words).current_dir(&folder).env("PATH", &folder).feed("")
    };
    let source = SOLUTION.as_bytes();
    fs::write(folder.join("풀이.rs"), source).unwrap();
    fs::hard_link(folder.join("풀이.rs"), folder.join("link.rs")).unwrap();
    let unchecked = "warning: the single file was not checked, as there is no rustc on the PATH\n";
    assert_eq!(call(&["풀이.rs"]), Outcome::new(0, &bundle(&folder, "15686"), unchecked));
    for words in
        [["풀이.rs", "-o", "./풀이.rs"], ["풀이.rs", "-o", "link.rs"], ["15686", "-o", "link.rs"]]
    {
        assert_eq!(call(&words).status, Some(2));
        assert_eq!(fs::read(folder.join("풀이.rs")).unwrap(), source);
    }
    fs::write(folder.join("whole.rs"), bundle(&folder, "15686")).unwrap();
    assert_eq!(call(&["whole.rs"]).stdout, bundle(&folder, "15686"));
}

#[test]
fn only_an_empty_file_or_an_unedited_single_file_is_replaced() {
    let folder = in_checkout("bundle-over");
    fs::write(folder.join("alone.rs"), "fn main() {}").unwrap();
    let alone = bundle(&folder, "alone.rs");
    let single = bundle(&folder, "12094");
    let (unmarked, _) = single.trim_end().rsplit_once('\n').unwrap();
    for (file, old, status) in [
        ("Main.rs", "fn main() {}", 2),
        ("Main.rs", "fn main() {} // pub mod gridsim {", 2),
        ("Main.rs", &format!("{alone}fn mine() {{}}"), 2),
        ("notes.txt", "mine", 2),
        ("Main.rs", "", 0),
        ("Main.rs", &alone, 0),
        ("Main.rs", &single.replace("usize = 10", "usize = 11"), 2),
        ("Main.rs", &format!("{} mine", single.trim_end()), 2),
        ("Main.rs", unmarked, 2),
        ("post.md", &format!("# Mine\n```rust\n{single}```\n"), 2),
        ("post.md", &format!("# Mine\n{single}"), 2),
        ("Main.rs", &format!("\u{feff}{}", single.replace('\n', "\r\n")), 0),
        ("Main.rs", single.trim_end(), 0),
        ("notes.txt", &single, 0),
    ] {
        fs::write(folder.join(file), old).unwrap();
        let mut call = gridsim(&["bundle", "15686", "-o", file]);
        let outcome = call.current_dir(&folder).env("PATH", "").feed("");
        let is_kept = fs::read_to_string(folder.join(file)).unwrap() == old;
        assert_eq!((outcome.status, is_kept), (Some(status), status == 2), "{old}");
        assert_eq!(outcome.stderr.contains("name another file"), is_kept);
    }
    fs::write(folder.join("alone.rs"), &alone).unwrap();
    assert_eq!(bundle(&folder, "alone.rs"), alone);
    fs::write(folder.join("edited.rs"), alone.replace("{}", "{ }")).unwrap();
    assert_eq!(bundle(&folder, "edited.rs").matches("Checksum").count(), 1);
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_file() {
    let folder = in_checkout("bundle-failed-write");
    let old = bundle(&folder, "12094");
    fs::write(folder.join("Main.rs"), &old).unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 1; PATH=/nowhere exec "$0" bundle 15686 -o Main.rs"#;
    let outcome = command("sh", &["-c", script, GRIDSIM]).current_dir(&folder).feed("");
    assert!(outcome.status == Some(1) && outcome.stderr.contains("cannot write"), "{outcome:?}");
    assert_eq!(fs::read_to_string(folder.join("Main.rs")).unwrap(), old);
    assert_eq!(folder.read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_name_for_an_open_file_adds_to_it() {
    let folder = in_checkout("bundle-appended");
    for output in ["/dev/stdout >>log", "/dev/fd/1 >>log", "/dev/fd/3 3>>log"] {
        fs::write(folder.join("log"), "old\n").unwrap();
        let script = format!(r#"PATH=/nowhere exec "$0" bundle 15686 -o {output}"#);
        command("sh", &["-c", &script, GRIDSIM]).current_dir(&folder).feed("");
        assert!(
            fs::read_to_string(folder.join("log")).unwrap()
                == format!("old\n{}", bundle(&folder, "15686")),
            "{output}"
        );
    }
}

#[test]
#[ignore = "needs gcc"]
#[cfg(target_os = "linux")]
fn a_disk_that_refuses_permissions_does_not_stop_the_save() {
    let folder = in_checkout("bundle-no-permissions");
    let refusal =
        "#include <errno.h>\nint fchmod(int file, int mode) { errno = EPERM; return -1; }";
    let mut gcc = command("gcc", &["-shared", "-fPIC", "-xc", "-", "-o", "disk.so"]);
    gcc.current_dir(&folder).feed(refusal).success();
    fs::write(folder.join("Main.rs"), "").unwrap();
    let mut save = gridsim(&["bundle", "15686", "-o", "Main.rs"]);
    save.current_dir(&folder).env("PATH", "").env("LD_PRELOAD", folder.join("disk.so")).feed("");
    assert!(fs::read_to_string(folder.join("Main.rs")).unwrap() == bundle(&folder, "15686"));
}

#[test]
fn the_solution_comes_first_as_written_and_12094_differs_only_in_its_moves() {
    let folder = in_checkout("bundle-as-written");
    let file = bundle(&folder, "12100");
    assert!(file.starts_with(SOLUTION) && !file.contains('\r'));
    assert!(!file.contains(env!("CARGO_MANIFEST_DIR")));
    let unmarked = |file: &str| file.rsplit_once("Checksum").unwrap().0.to_string();
    let expected = unmarked(&file).replace("usize = 5;", "usize = 10;");
    assert_eq!(unmarked(&bundle(&folder, "12094")), expected);
}

/// Rust 2024 lets an iterator borrow from its arguments, unless its type rules that out.
#[test]
#[ignore = "needs Rust 2024"]
fn a_loop_over_points_may_write_to_the_grid_in_every_edition_with_rustc() {
    let folder = in_checkout("bundle-editions");
    let source = "fn main() { let mut grid = gridsim::grid::Grid::filled(1, 2, \"a\");\n\
                  for point in grid.points().chain(grid.neighbours((0, 0))) { grid[point] = \"b\" }\n\
                  print!(\"{:#}\", grid) }";
    fs::write(folder.join("mine.rs"), source).unwrap();
    gridsim(&["bundle", "mine.rs", "-o", "Main.rs"]).current_dir(&folder).feed("").success();
    for edition in ["2015", "2018", "2021", "2024"] {
        let program = compile(&folder.join("Main.rs"), &folder, &["--edition", edition]);
        assert_eq!(command(program, &[]).feed("").success(), "bb");
    }
}
