//! What `bundle` writes, and where. `tests/long` builds such files.

use crate::copies::{checkout, in_checkout, save, unchecked_bundle as bundle, SOLUTION};
use crate::support::*;
use std::fs;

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
fn the_solution_comes_first_as_written_and_12094_differs_only_in_its_moves() {
    let folder = in_checkout("bundle-as-written");
    let file = bundle(&folder, "12100");
    assert!(file.starts_with(SOLUTION) && !file.contains('\r'));
    assert!(!file.contains(env!("CARGO_MANIFEST_DIR")));
    let unmarked = |file: &str| file.rsplit_once("Checksum").unwrap().0.to_string();
    let expected = unmarked(&file).replace("usize = 5;", "usize = 10;");
    assert_eq!(unmarked(&bundle(&folder, "12094")), expected);
}

#[test]
fn each_file_of_the_library_is_folded_onto_a_line_of_its_own() {
    let root = checkout("folded", &["Cargo.toml"]);
    save(&root, "src/lib.rs", "pub mod outer;\n");
    save(&root, "src/outer/mod.rs", "mod one;\nmod two;\nmod inline {\n}\n");
    save(&root, "src/outer/one.rs", "struct A;\nstruct B;\n");
    save(&root, "src/outer/two.rs", "struct C;\n");
    save(&root, "src/bin/boj1.rs", SOLUTION);
    let lines = [
        "pub mod outer {",
        "mod one { struct A; struct B; }",
        "mod two { struct C; }",
        "mod inline { } }\n",
    ];
    assert_holds(&bundle(&root, "1"), &[&lines.join("\n    ")]);
}

#[test]
fn a_folded_module_keeps_a_space_wherever_it_had_any() {
    let folder = in_checkout("spaces");
    save(&folder, "../src/lib.rs", "pub const A: &str = stringify!(a,  b;\n{ c,d });");
    let file = bundle(&folder, "15686");
    assert_holds(&file, &["stringify!(a, b; { c,d })"]);
    assert!(!file.contains("exported_macros"));
}
