//! A failed assertion and a crash of a helper, in the real words of each language.

use crate::copies::*;
use crate::echo::{desk, judge};
use crate::support::*;

/// The checker does what the output says, and an empty one crashes it. The answer is `fine`,
/// and it fails an assertion on `0`, which is that answer spoiled.
fn assert_told_apart(file: &str, checker: &str, assertions: &[&str], crashes: &[&str]) {
    let folder = desk(&test_name(), &[(file, checker), ("a.out", "fine")]);
    let report = |output: &str| {
        save(&folder, "inputs/7/a.in", output);
        judge(&folder, &[])
    };
    report("also-fine").success();
    for output in assertions {
        let outcome = report(output);
        assert!(outcome.stdout.starts_with("wrong answer\n"), "{output}: {outcome:?}");
    }
    for output in crashes {
        assert_holds(
            &error_of(report(output)),
            &["crashed", &format!("\nthe output:\n  {output}\n")],
        );
    }
}

#[test]
fn in_python() {
    let checker = "import sys, threading, traceback
word = open(sys.argv[2]).read().split()[0]
assert word != '0', 'two\\nlines'
def work(): assert word != 'asserts-in-a-thread'; 1 / (word != 'thread')
threading.Thread(target=work).start()
try: assert word != 'typo'; 1 / (word != 'catches')
except AssertionError: prnit('no')
except Exception: print(traceback.format_exc())";
    let crashes = ["thread", "typo", "catches"];
    assert_told_apart("checker.py", checker, &["0", "asserts-in-a-thread"], &crashes);
}

#[test]
fn in_java() {
    let checker = r#"class Checker { public static void main(String[] names) throws Exception {
        String word = new java.util.Scanner(new java.io.File(names[1])).next();
        assert !word.equals("0") : "no";
        if (word.equals("throws")) throw new RuntimeException();
        if (word.equals("catches")) new Exception().printStackTrace(); } }"#;
    assert_told_apart("checker.java", checker, &["0"], &["throws", "catches"]);
}

#[test]
fn in_javascript() {
    let checker = r#"const [word] = require("fs").readFileSync(process.argv[3], "utf8").match(/\S+/);
        require("assert").notEqual(word, "0");
        process.emitWarning("this names its process");
        console.assert(word != "logs", "no");
        if (word == "typo") wrod;
        if (word == "throws-text") throw "no";
        if (word == "throws-later") Promise.reject(7);
        try { if (word == "catches") wrod; } catch (error) { console.log(error); }"#;
    let crashes = ["typo", "throws-text", "throws-later", "catches"];
    assert_told_apart("checker.js", checker, &["0", "logs"], &crashes);
}

#[test]
fn in_c_with_gcc() {
    let checker = r#"#include <assert.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        int main(int count, char **names) {
            char word[99];
            if (fscanf(fopen(names[2], "r"), "%s", word) < 1 || !strcmp(word, "aborts")) abort();
            assert(strcmp(word, "0")); }"#;
    assert_told_apart("checker.c", checker, &["0"], &["aborts"]);
}

#[test]
fn in_cpp_with_gcc() {
    let checker = r#"#define _GLIBCXX_ASSERTIONS
        #include <cassert>
        #include <fstream>
        int main(int, char **names) {
            std::string word;
            std::ifstream(names[2]) >> word;
            word.at(word == "throws" ? 99 : 0);
            word[word == "indexes" ? 99 : 0];
            assert(word != "0"); }"#;
    assert_told_apart("checker.cpp", checker, &["0"], &["throws", "indexes"]);
}

#[test]
fn in_rust_with_rustc() {
    let checker = "fn check() {
        let text = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        let word = text.split_whitespace().next().unwrap();
        assert_ne!(word, \"0\");
\t\t/* 틀림 */ assert!(word != \"explains\", \"no\");
        debug_assert!(word != \"debugs\");
        assert!((word != \"unwraps\").then_some(true).unwrap(), \"no\");
        if word == \"panics\" { panic!(\"assertion\") }
        std::hint::black_box(word.len() - 99); }
    fn main() -> Result<(), Box<dyn std::error::Error>> {
        let _ = std::thread::spawn(check).join();
        let text = std::fs::read_to_string(std::env::args().nth(2).unwrap())?;
        if text == \"parses\" { text.parse::<u8>()?; }
        if text == \"refuses\" { Err(\"no\")? }
        Ok(()) }";
    let assertions = ["0", "explains", "debugs", "refuses"];
    assert_told_apart("checker.rs", checker, &assertions, &["unwraps", "panics", "parses"]);
}

#[test]
fn a_reference_that_hides_its_crash_rejects_nothing_and_nothing_is_saved_with_rustc() {
    let java =
        |body: &str| format!("class Main {{ public static void main(String[] a) {{ {body} }} }}");
    for (file, reference, words) in [
        ("ref.rs", "fn main() { let _ = std::thread::spawn(|| panic!()).join(); }", "panicked"),
        ("ref.java", &java("new Exception(\"lost\").printStackTrace();"), "Exception: lost"),
        ("ref.java", &java("assert false;"), "AssertionError"),
        ("ref.js", "try { lost } catch (error) { console.log(error) }", "ReferenceError: lost"),
    ] {
        let folder = desk(&test_name(), &[("a.in", "1")]);
        save(&folder, file, reference);
        let outcome = judge(&folder, &["--against", file, "-o", "inputs/7/b.in"]);
        assert_holds(&error_of(outcome), &["crashed", words]);
        assert_eq!(folder.join("inputs/7").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_solutions_assertions_in_java_stay_off_as_at_boj() {
    let folder = desk(&test_name(), &[("a.in", ""), ("a.out", "")]);
    save(
        &folder,
        "Main.java",
        "class Main { public static void main(String[] a) { assert false; } }",
    );
    gridsim(&["judge", "7", "Main.java"]).current_dir(folder).feed("").success();
}
