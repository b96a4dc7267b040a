//! A copy of the crate that its owner has edited, and its single files.

use crate::copies::*;
use crate::support::*;
use std::path::Path;

#[test]
fn edits_to_the_library_and_the_solutions_are_bundled_with_rustc() {
    let root = checkout("edited", &["Cargo.toml", "src"]);
    append(&root, "src/lib.rs", "pub mod mine; // mine\n#[cfg(test)]\nmod tests;\n");
    append(&root, "src/grid.rs", "impl Grid { pub fn seven() -> u32 { 7 } } // seven");
    let mine = "mod deep;\npub use deep::*;\n#[path = \"odd.rs\"] pub mod other;\n\
                #[macro_export]\nmacro_rules! seven { () => { $crate::grid::Grid::seven() }; }";
    save(&root, "src/mine.rs", mine);
    save(&root, "src/odd.rs", "pub const URL: &str = \"a://crate::b\n  c\"; // two lines");
    save(&root, "src/mine/deep/mod.rs", "pub fn eight() -> u32 { crate::grid::Grid::seven() + 1 }");
    let solution = "use gridsim::{mine, seven};\n\
                    fn main() { print!(\"{} {} {}\", seven!(), mine::eight(), mine::other::URL); }";
    save(&root, "src/bin/boj1.rs", solution);
    save(&root, "src/bin/boj12100.rs", format!("{SOLUTION}// edited\n"));
    save(&root, "src/bin/boj15686.rs", SOLUTION);

    let bundle = |id| gridsim(&["bundle", id]).current_dir(root.join("src/tool")).feed("");
    let program = compile(&bundle("1").success(), &["--edition=2021", "-Dwarnings"]);
    assert_eq!(command(program, &[]).feed("").success(), "7 8 a://crate::b\n  c");
    assert_holds(&bundle("12094").success(), &["// edited\n", "MOVES: usize = 10;"]);

    append(&root, "src/odd.rs", "\nfn broken() { gone() }");
    let error = error_of(bundle("15686"));
    assert_holds(&error, &["in the library, error[E0425]", "`gone`"]);
}

/// What the single file of a solution prints, when it is built with and without `-O`.
fn printed_by(root: &Path, solution: &str) -> [Outcome; 2] {
    save(root, "src/bin/boj1/main.rs", solution);
    let single = gridsim(&["bundle", "1"]).current_dir(root).feed("").success();
    ["-O", "-Copt-level=0"].map(|level| {
        let program = compile(&single, &["--edition=2021", "-Dwarnings", level]);
        command(program, &[]).feed("")
    })
}

#[test]
fn a_solutions_macros_do_not_reach_into_the_library_with_rustc() {
    let root = checkout("own-macros", &["Cargo.toml", "src"]);
    append(&root, "src/lib.rs", "pub fn greet() { println!(\"hello\") }");
    let solution = r#"
        macro_rules! write { ($it:expr) => { print!("{} ", $it) } }
        #[macro_use] mod mine { macro_rules! vec { () => { 7 } } }
        macro_rules! println { ($it:expr) => { write!($it) } }
        #[macro_export] macro_rules! matches { () => { 8 } }
        fn main() { println!(vec!() + matches!()); write!(gridsim::grid::Grid::new(1, 2)); gridsim::greet() }"#;
    assert_eq!(printed_by(&root, solution).map(Outcome::success), ["15 0 0 hello\n"; 2]);
}

#[test]
fn a_debug_macro_and_a_module_for_tests_are_bundled_with_rustc() {
    let root = checkout("debug-macro", &["Cargo.toml", "src"]);
    let modules = "#[allow(dead_code)] #[cfg(test)] #[path = \"gone.rs\"] pub(crate) mod a;
        #[cfg(not(test))] #[cfg(test)] mod b {} #[macro_use] mod debug;
        #[cfg(all(test, unix))] mod c; #[cfg(debug_assertions)] pub mod only { #[macro_export] macro_rules! only (() => {};); }
        pub fn seven() -> u8 { debug!(\"library\"); 7 }";
    append(&root, "src/lib.rs", modules);
    let debug = "#[cfg(debug_assertions)] #[macro_export]
        macro_rules! debug { ($($words:tt)*) => { eprintln!($($words)*) }; }
        #[macro_export] #[doc(hidden)] #[cfg(not(debug_assertions))]
        macro_rules! debug { ($($words:tt)*) => {}; }";
    save(&root, "src/debug.rs", debug);
    for (top, inner) in [
        ("use gridsim::debug;", "use gridsim::debug;"),
        ("#[macro_use] #[allow(unused)] extern crate gridsim;", ""),
        ("#[macro_use(debug)] extern crate gridsim as _lib;", ""),
    ] {
        let solution = format!(
            "{top} #[cfg(test)] #[allow(unused)] mod tests;
             mod inner {{ {inner} pub fn go() {{ debug!(\"inner\"); }} }}
             fn main() {{ debug!(\"main\"); inner::go(); print!(\"{{}}\", gridsim::seven()) }}"
        );
        let outcomes = [Outcome::new(0, "7", ""), Outcome::new(0, "7", "main\ninner\nlibrary\n")];
        assert_eq!(printed_by(&root, &solution), outcomes, "{top}");
    }
}
