//! `judge ID SOURCE`. The tests that need a compiler besides Rust's are ignored, and never skip.

use crate::support::*;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;

/// 치킨, in CP949.
const CP949: &[u8] = b"\xc4\xa1\xc5\xb2";

/// A folder of sources that must stay as they are, and one for the judge that must end up empty.
struct Desk {
    folder: PathBuf,
    temporary: PathBuf,
}

impl Desk {
    fn new(name: &str) -> Self {
        Desk {
            folder: scratch(&format!("내 {name}")), temporary: scratch(&format!("임시 {name}"))
        }
    }

    /// A `@` in the text stands for Korean in CP949.
    fn save(&self, name: &str, text: &str) -> Vec<u8> {
        let bytes = Vec::from_iter(text.split('@').map(str::as_bytes)).join(CP949);
        fs::write(self.folder.join(name), &bytes).unwrap();
        bytes
    }

    fn call(&self, words: &[&str], path: Option<&PathBuf>) -> Outcome {
        let files = self.folder.read_dir().unwrap().count();
        let mut judge = gridsim(&["judge", "15686"]);
        judge.args(words).current_dir(&self.folder).envs(temporary_folder(&self.temporary));
        let outcome = judge.envs(path.map(|path| ("PATH", path))).env("LC_ALL", "C").feed("");
        assert_eq!(self.folder.read_dir().unwrap().count(), files);
        assert_eq!(self.temporary.read_dir().unwrap().count(), 0);
        outcome
    }

    /// Judges a source on the first sample, whose answer is 7.
    fn judge(&self, name: &str, text: &str, flags: &[&str]) -> String {
        let saved = self.save(name, text);
        let outcome =
            self.call(&[&[name, "--input", &stored("15686/sample-1")], flags].concat(), None);
        assert_eq!(fs::read(self.folder.join(name)).unwrap(), saved);
        let status = i32::from(!outcome.stdout.starts_with("accepted: "));
        assert_eq!((outcome.status, &*outcome.stderr), (Some(status), ""), "{}", outcome.stdout);
        outcome.stdout
    }
}

#[test]
#[ignore = "long"]
fn a_file_that_uses_the_library_is_bundled_and_built_with_rustc() {
    let desk = Desk::new("rust");
    desk.save("풀이 1.rs", &fs::read_to_string(in_project("src/bin/boj15686.rs")).unwrap());
    let report = desk.call(&["풀이 1.rs", "--cases", "5"], None).success();
    assert_holds(&report, &["accepted: ", "BOJ allows Rust 1 s\n", "BOJ allows Rust 512 MB\n"]);
    let report = desk.judge("b.rs", "fn main() { seven }", &[]);
    assert_holds(&report, &["compile error\n", "cannot find value `seven`", " b.rs:1:"]);
}

#[test]
#[ignore = "long"]
fn the_stores_stand_in_for_python_is_passed_over_and_a_table_goes_on() {
    let (desk, tools) = (Desk::new("table"), scratch("tools"));
    let install = |name: &str| {
        link_program(&user_program("unruly"), &tools.join(format!("{name}{EXE_SUFFIX}")))
    };
    desk.save("맞는 풀이.py", solver_words("15686")[0]);
    install("python3");
    let missing = desk.call(&["맞는 풀이.py"], Some(&tools));
    assert!(
        missing.status == Some(2) && missing.stderr.contains("install Python 3"),
        "{missing:?}"
    );

    install("py");
    desk.save("a.cpp", "");
    desk.save("b.py", solver_words("15683")[0]);
    desk.save("notes.txt", "");
    let outcome = desk.call(&[".", "--cases", "0"], Some(&tools));
    let rows = Vec::from_iter(outcome.stdout.lines().skip(1));
    assert_eq!((outcome.status, rows.len(), rows[3]), (Some(1), 4, "1 of 3 accepted"));
    assert_holds(rows[0], &["a.cpp", "not judged", "install GCC"]);
    assert_holds(rows[1], &["b.py", "runtime error"]);
    assert_holds(rows[2], &["맞는 풀이.py  accepted", " s "]);
    assert_holds(
        &desk.call(&["맞*.py", "--cases", "0"], Some(&tools)).success(),
        &["\n1 of 1 accepted\n"],
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_with_compilers() {
    let desk = Desk::new("c");
    let c = "#include <stdio.h>\n#include <math.h>\n// @\n#if BOJ && ONLINE_JUDGE\n\
             int main() { volatile double new = 49; printf(\"%d\", (int) sqrt(new)); }\n#endif\n";
    assert_holds(&desk.judge("치킨 배달.c", c, &[]), &["accepted: ", "BOJ allows C 1 s"]);
    let cpp =
        |body: &str| format!("\u{feff}#include <bits/stdc++.h>\r\nint main() {{ {body} }}\r\n");
    let judge = |body: &str, flags: &[&str]| desk.judge("a.CC", &cpp(body), flags);
    let large = "volatile char local[20 << 20]; local[0] = 7; auto [a, b] = std::pair{local[0], 0}; std::cout << +a;";
    assert_holds(&judge(large, &[]), &["accepted: "]);
    assert_holds(&judge("seven;", &[]), &["compile error\n", "a.CC:2:"]);
    assert_holds(
        &judge("*(volatile int *) 0 = 1;", &[]),
        &["runtime error (", "a bad memory access"],
    );
    assert_holds(
        &judge("freopen(\"input.txt\", \"r\", stdin);", &[]),
        &["clue (unread)", "input.txt"],
    );

    // Only the sample is slow or large, so that the probes stay quick.
    let on_the_sample = |body| {
        format!("char s[99] = {{}}; fread(s, 1, 19, stdin); if (!strcmp(s, \"4 1\\n1 0 0 2\\n0 0 0 0\")) {{ {body} }} puts(\"7\");")
    };
    let slow = on_the_sample("while (clock() < 1.2 * CLOCKS_PER_SEC);");
    assert_holds(
        &judge(&slow, &[]),
        &["too slow (1.2", "BOJ allows C++ 1 s)", "sample-1.in", "not BOJ's"],
    );
    assert_holds(&judge(&slow, &["--time-limit", "5"]), &["accepted: ", "--time-limit allows 5 s"]);
    assert_holds(
        &judge(&on_the_sample("std::this_thread::sleep_for(std::chrono::seconds(2));"), &[]),
        &["accepted: "],
    );
    let large = on_the_sample("auto p = (volatile char *) malloc(600 << 20); for (int i = 0; i < 600 << 20; i += 999) p[i] = 1;");
    assert_holds(&judge(&large, &[]), &["memory limit (6", "BOJ allows C++ 512 MB)"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_with_compilers() {
    let desk = Desk::new("java");
    let main = "public static void main(String[] a) { System.out.println(7); }";
    for (text, notes) in [
        (format!("\u{feff}public class Main {{ {main} }}"), 0),
        (format!("// package a; public class B @\nclass Shop {{ char c = '\"', d = '{{'; }}\nclass Main {{ {main} }}"), 0),
        (format!("package 백준 . week1;\nimport 백준.week1.치킨.집;\nclass A {{ Object o = A.class; }}\npublic final class 치킨 {{ static class 집 {{}} {main} }}"), 2),
        (format!("class Solution {{ String s = \"\\\" class X {{\"; static class Inner {{ int @; {main} }} }}"), 1),
    ] {
        let report = desk.judge("내 풀이 (1).java", &text, &[]);
        assert_holds(&report, &["accepted: ", "BOJ allows Java 3 s", "Java 1040 MB"]);
        assert_eq!(["not named Main", "the package line"].iter().filter(|it| report.contains(*it)).count(), notes, "{report}");
    }
    let endless = "class Main { public static void main(String[] a) { main(a); } }";
    assert_holds(&desk.judge("C.java", endless, &[]), &["runtime error", "StackOverflowError"]);
    assert_holds(
        &desk.judge("B.java", "class Main { int }", &[]),
        &["compile error\n", "B.java:1"],
    );
    assert_holds(
        &desk.call(&["--", "java", "Gone"], None).stdout,
        &["clue (unread)", "did not find the class"],
    );
}

#[test]
#[ignore = "needs Python"]
fn python_with_compilers() {
    let desk = Desk::new("python");
    let korean =
        "# -*- coding: cp949 -*-\nimport random, itertools\n@ = random.choice([7])\nprint(@)\n";
    assert_holds(&desk.judge("random.py", korean, &[]), &["accepted: ", "BOJ allows Python 5 s"]);
    assert_holds(&desk.judge("a.py", "print(7", &[]), &["compile error\n", "\"a.py\", line 1"]);
    let report = desk.judge("a.py", "def f(): f()\nf()", &[]);
    assert_holds(&report, &["runtime error", "File \"a.py\", line 2", "RecursionError"]);
    assert_holds(
        &desk.judge("a.py", "open('input.txt')", &[]),
        &["clue (unread)", "mentions input.txt"],
    );
    let mapped = "import mmap\nprint(len(mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:]) // 99999)";
    assert_eq!(clue(&desk.judge("a.py", mapped, &[])), None);
    assert_holds(
        &desk.call(&["--", "python3", "gone.py"], None).stdout,
        &["There is no file \"gone.py\""],
    );

    desk.save("slow.py", "import time\nwhile time.process_time() < 1.1: pass\nprint(7)");
    let report =
        desk.call(&["--input", &stored("15686/sample-1"), "--", "python3", "slow.py"], None);
    assert_holds(
        &report.success(),
        &["of processor time", "\nwarning: ", "Java 3 s and Python 5 s"],
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_with_compilers() {
    let desk = Desk::new("javascript");
    let deep = "const n = require('fs').readFileSync('/dev/stdin').toString()[0]; // @\n\
                const down = k => k ? down(k - 1) + 0 : 3;\nconsole.log(+n + down(100000));";
    assert_holds(&desk.judge("fs.js", deep, &[]), &["accepted: ", "BOJ allows JavaScript 5 s"]);
    assert_holds(&desk.judge("a.js", "let let", &[]), &["compile error\n", "a.js:1"]);
    desk.save("b.js", "console.log(7, require('fs').readFileSync(0).length)");
    desk.save("c.js", "");
    let table = desk.call(&["a.js", "b.js", "c.js"], None).stdout;
    assert_holds(
        &table,
        &["a.js  compile error", "b.js  wrong answer", " MB\nc.js", "  unread\n0 of 3 accepted"],
    );
}
