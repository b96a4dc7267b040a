//! A copy of the crate that its owner has edited: its cases, and its single files.

use crate::copies::*;
use crate::support::*;
use std::fs;

#[test]
#[ignore = "long"]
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
    append(&root, "src/bin/boj12100.rs", "// edited\n");

    let bundle = |id| gridsim(&["bundle", id]).current_dir(root.join("src/tool")).feed("");
    save(&root, "Main.rs", bundle("1").success());
    let program = compile(&root.join("Main.rs"), &root, &["--edition=2021", "-Dwarnings"]);
    assert_eq!(command(program, &[]).feed("").success(), "7 8 a://crate::b\n  c");
    assert_holds(&bundle("12094").success(), &["// edited\n", "MOVES: usize = 10;"]);

    append(&root, "src/odd.rs", "\nfn broken() { gone() }");
    let refused = bundle("15686");
    assert_eq!((refused.status, &*refused.stdout), (Some(1), ""));
    assert_holds(&refused.stderr, &["in the library, error[E0425]", "`gone`"]);
}

#[test]
fn the_crates_own_code_is_never_written_over() {
    let root = checkout("guarded", &["Cargo.toml", "src"]);
    let bundle = |file| gridsim(&["bundle", "15686", "-o", file]).current_dir(&root).feed("");
    for file in ["src/lib.rs", "src/bin/boj15683.rs", "src/bin/boj15686.rs"] {
        assert_eq!(bundle(file).status, Some(2), "{file}");
        assert_eq!(fs::read(root.join(file)).unwrap(), fs::read(in_project(file)).unwrap());
    }
}

#[test]
#[ignore = "long"]
fn a_users_own_cases_are_run_by_name_with_rustc() {
    let root = whole_checkout("own-cases");
    save(&root, "src/bin/boj1.rs", "fn main() { print!(\"-1 \\r\\n a\\n\"); }");
    let files: [(&str, &[u8]); 15] = [
        ("1/right.in", b""),
        ("1/right.out", b"\xef\xbb\xbf-1\r\n a \r\n\r\n"),
        ("1/wrong.in", b""),
        ("1/wrong.out", b"-1\na\n"),
        ("1/no-answer.in", b""),
        ("1/no-input.out", b""),
        ("1/a.in.txt", b""),
        ("1/input1.txt", b""),
        ("1/notes.md", b""),
        ("2/a.in", b""),
        ("12100/own-wide.in", b"\xef\xbb\xbf1\r\n8"),
        ("12100/own-wide.out", b"\xff\xfe8\0\r\0\n\0"),
        ("12100/own-padded.in", b"1\n8"),
        ("12100/own-padded.out", "\n\u{a0}08\u{200b}\n\x1a".as_bytes()),
        ("stray.in", b""),
    ];
    files.iter().for_each(|(file, bytes)| save(&root, &format!("inputs/{file}"), bytes));
    // A command that is built with a new module does not carry it, and must not need to.
    append(&root, "src/lib.rs", "pub mod mine;\n");
    save(&root, "src/mine.rs", "pub fn mine() {}");
    let test =
        |filters: &[&str]| cargo(&root, &["test", "--test", "cases", "--"]).args(filters).feed("");
    let passing = test(&["::right", "::own-"]);
    assert_eq!(passing.status, Some(0), "{passing:?}");
    assert_holds(&passing.stdout, &["test cases::1::right ... ok\n", "ok. 3 passed; 0 failed;"]);

    let rebuilt = root.join("target/debug/gridsim");
    let single = command(rebuilt, &["bundle", "15686"]).current_dir(&root).feed("").success();
    assert_holds(&single, &["pub fn mine()"]);

    let failing = test(&["cases::1::", "cases::2", "stray"]);
    assert_eq!(failing.status, Some(101));
    let causes = [
        "wrong.in\": line 2 differs\nexpected: \"a\"\nactual:   \" a\"\n",
        "no-answer.out\": ",
        "no-input.in\": ",
        "a.in.txt\": name an input <name>.in",
        "input1.txt\": name an input <name>.in",
        "test cases::1::notes.md ... ignored",
        "a.in\" must lie in a folder",
        "stray.in\" must lie in a folder",
        "FAILED. 1 passed; 7 failed; 1 ignored;",
    ];
    assert_holds(&failing.stdout, &causes);
}
