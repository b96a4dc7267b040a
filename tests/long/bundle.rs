//! The single files, built alone with the rustc at hand.

use crate::copies::{in_checkout, read, unchecked_bundle as bundle};
use crate::support::*;
use std::fs;

#[test]
fn each_file_agrees_with_the_textbook_on_many_inputs_with_rustc() {
    for id in &IDS[..4] {
        let flags = ["--edition=2021", "-O", "-Coverflow-checks"];
        assert_accepted(id, &compile(&bundle(&in_project(""), id), &flags), "2000");
    }
}

#[test]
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
        let program = compile(&read(&folder, "Main.rs"), &["--edition=2021"]);
        assert_eq!(command(program, &[]).feed("").success(), "\"http://gridsim::3\n", "{source}");
    }
}

#[test]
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
    assert!(read(&folder, "Main.rs") == bundle(&folder, "15686"));
}

/// Rust 2024 lets an iterator borrow from its arguments, unless its type rules that out.
#[test]
fn a_loop_over_points_may_write_to_the_grid_in_every_edition_with_rustc() {
    let folder = in_checkout("bundle-editions");
    let source = "fn main() { let mut grid = gridsim::grid::Grid::filled(1, 2, \"a\");\n\
                  for point in grid.points().chain(grid.neighbours((0, 0))) { grid[point] = \"b\" }\n\
                  print!(\"{:#}\", grid) }";
    fs::write(folder.join("mine.rs"), source).unwrap();
    gridsim(&["bundle", "mine.rs", "-o", "Main.rs"]).current_dir(&folder).feed("").success();
    for edition in ["2015", "2018", "2021", "2024"] {
        let program = compile(&read(&folder, "Main.rs"), &["--edition", edition]);
        assert_eq!(command(program, &[]).feed("").success(), "bb");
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
