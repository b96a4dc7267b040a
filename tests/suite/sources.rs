//! `judge ID SOURCE`. The tests that need a compiler besides Rust's are ignored, and never skip.

use crate::desk::Desk;
use crate::support::*;
use std::env::consts::EXE_SUFFIX;
use std::fs;

#[test]
#[ignore = "long"]
fn a_file_that_uses_the_library_is_bundled_and_built_with_rustc() {
    let desk = Desk::new("rust");
    desk.save("풀이 1.rs", &fs::read_to_string(in_project("src/bin/boj15686.rs")).unwrap());
    let report = desk.call(&["풀이 1.rs", "--cases", "5"]).success();
    assert_holds(&report, &["accepted: ", "BOJ allows Rust 1 s\n", "BOJ allows Rust 512 MB\n"]);
    let report = desk.judge("b.rs", "fn main() { seven }", &[]);
    assert_holds(&report, &["compile error\n", "cannot find value `seven`", " b.rs:1:"]);
    let report = desk.judge("b.rs", "mod helper;", &[]);
    assert_holds(&report, &["compile error\n", "`mod helper;` needs another file"]);
}

#[test]
#[ignore = "needs Rust 2024"]
fn the_judge_builds_as_bundle_does_with_rustc() {
    let desk = Desk::new("editions");
    let chained = "fn main() { if let Some(a) = Some(7) && a > 0 { println!(\"{a}\") } }";
    assert_holds(&desk.judge("a.rs", chained, &[]), &["accepted: ", "pick Rust 2024 at BOJ"]);
    let bundled = gridsim(&["bundle", "a.rs"]).current_dir(&desk.folder).feed("");
    assert_holds(&bundled.stderr, &["pick Rust 2024 at BOJ"]);
    let from_cargo = "fn main() { env!(\"CARGO_PKG_NAME\"); println!(\"7\") }";
    assert_holds(&desk.judge("a.rs", from_cargo, &[]), &["compile error\n"]);
}

#[test]
#[ignore = "long"]
fn the_stores_stand_in_for_python_is_passed_over_and_a_table_goes_on() {
    let (mut desk, tools) = (Desk::new("table"), scratch("tools"));
    desk.settings.push(("PATH", tools.clone().into()));
    let install = |name: &str| {
        link_program(&user_program("unruly"), &tools.join(format!("{name}{EXE_SUFFIX}")))
    };
    desk.save("맞는 풀이.py", solver_words("15686")[0]);
    install("python3");
    let missing = desk.call(&["맞는 풀이.py"]);
    assert!(
        missing.status == Some(2) && missing.stderr.contains("install Python 3"),
        "{missing:?}"
    );

    install("py");
    desk.save("a.cpp", "");
    desk.save("b.py", solver_words("15683")[0]);
    desk.save("notes.txt", "");
    desk.save("c.kt", "");
    fs::create_dir(desk.folder.join("week2")).unwrap();
    let outcome = desk.call(&[".", "--cases", "0"]);
    let rows = Vec::from_iter(outcome.stdout.lines().skip(1));
    assert_eq!((outcome.status, rows.len(), rows[5]), (Some(1), 6, "1 of 3 accepted"));
    assert_holds(rows[0], &["a.cpp", "not judged", "install GCC"]);
    assert_holds(rows[1], &["b.py", "runtime error"]);
    assert_holds(rows[3], &["subfolders", "week2"]);
    assert_holds(rows[4], &["other languages", "c.kt"]);
    assert_holds(&desk.call(&["b.py", "--as", "pypy"]).stderr, &["pypy3", "install PyPy"]);
    assert_holds(rows[2], &["맞는 풀이.py  accepted", " s "]);
    assert_holds(&desk.call(&["맞*.py", "--cases", "0"]).success(), &["\n1 of 1 accepted\n"]);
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
    let opens = desk.examine(
        "a.cpp",
        &cpp("freopen(\"input.txt\", \"r\", stdin); puts(getchar() < 0 ? \"0\" : \"1\");"),
    );
    assert_holds(&opens, &["clue (unread)", "It opens input.txt"]);
    let off = "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n";
    let crash = desk.examine("a.cpp", &cpp(&format!("{off} *(volatile int *) 0 = 1;")));
    assert!(crash.starts_with("runtime error") && clue(&crash).is_none(), "{crash}");
    let silent = desk.examine("a.cpp", &cpp(off));
    assert!(clue(&silent) == Some("unread") && !silent.contains("input.txt"), "{silent}");

    let newer = "std::cout << std::popcount(127u);";
    assert_holds(&judge(newer, &[]), &["compile error\n", "built as C++17", "--as c++20"]);
    assert_holds(&judge(newer, &["--as", "c++20"]), &["accepted: "]);
    assert_holds(&judge("std::optional<int> a;", &["--as", "c++14"]), &["built as C++14"]);
    for text in [cpp("seven;"), "int main() { bool a; int &b = *new int; }".into()] {
        assert_holds(&desk.judge("b.C", &text, &[]), &["seems to be C++: add --as c++17"]);
    }
    assert!(!desk.judge("b.c", "int main() { seven; }", &[]).contains("--as"));
    desk.save("mine.h", "");
    assert_holds(&desk.judge("b.c", "#include \"mine.h\"", &[]), &["\"mine.h\" lies beside"]);
    assert!(!desk.judge("b.c", "#include \"gone.h\"", &[]).contains("one file"));

    // Only the sample is slow or large, so that the probes stay quick.
    let on_the_sample = |body| {
        format!("char s[99] = {{}}; fread(s, 1, 19, stdin); if (!strcmp(s, \"4 1\\n1 0 0 2\\n0 0 0 0\")) {{ {body} }} puts(\"7\");")
    };
    let slow = on_the_sample("while (clock() < 1.2 * CLOCKS_PER_SEC);");
    assert_holds(
        &judge(&slow, &[]),
        &["too slow (1.", "BOJ allows C++ 1 s)", "sample-1.in", "not BOJ's"],
    );
    assert_holds(&judge(&slow, &["--time-limit", "5"]), &["accepted: ", "--time-limit allows 5 s"]);
    assert_holds(
        &judge(&on_the_sample("std::this_thread::sleep_for(std::chrono::seconds(2));"), &[]),
        &["accepted: "],
    );
    let large = on_the_sample("auto p = (volatile char *) malloc(600 << 20); for (int i = 0; i < 600 << 20; i += 999) p[i] = 1;");
    assert_holds(
        &judge(&large, &["--time-limit", "20"]),
        &["memory limit (6", "BOJ allows C++ 512 MB)"],
    );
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
        // On Windows, `java` takes only names that the system's code page can spell.
        let text = if cfg!(windows) { text.replace("백준", "boj").replace("치킨", "Hen") } else { text };
        let report = desk.judge("내 풀이 (1).java", &text, &[]);
        assert_holds(&report, &["accepted: ", "BOJ allows Java 3 s", "Java 1040 MB"]);
        assert_eq!(["not named Main", "the package line"].iter().filter(|it| report.contains(*it)).count(), notes, "{report}");
    }
    let inherited = format!("class Base {{ {main} }} public class Main extends Base {{}}");
    assert!(!desk.judge("A.java", &inherited, &[]).contains("note:"));
    let several = format!(
        "class A {{ static void main(int a) {{}} }} class B {{ {main} }} class C {{ {main} }}"
    );
    assert_holds(&desk.judge("A.java", &several, &[]), &["accepted: ", "that of B ran"]);
    desk.save("Helper.java", "");
    assert_holds(&desk.judge("A.java", "class Main { Helper a; }", &[]), &["\"Helper.java\" lies"]);
    // Under Wine, filling the stack takes past the time limit.
    if cfg!(windows) {
        return;
    }
    let endless = "class Main { public static void main(String[] a) { main(a); } }";
    assert_holds(&desk.judge("C.java", endless, &[]), &["runtime error", "StackOverflowError"]);
    assert_holds(
        &desk.judge("B.java", "class Main { int }", &[]),
        &["compile error\n", "B.java:1"],
    );
    assert_holds(
        &desk.call(&["--", "java", "Gone"]).stdout,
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
    assert_holds(&desk.examine("a.py", "open('input.txt')"), &["clue (unread)", "opens input.txt"]);
    let earlier = desk.examine("a.py", "import gone # input.txt\nopen('input.txt')");
    assert!(earlier.contains("No module named") && clue(&earlier).is_none(), "{earlier}");
    desk.save("helper.py", "");
    assert_holds(&desk.judge("a.py", "import helper", &[]), &["\"helper.py\" lies beside"]);
    assert_holds(&desk.judge("a.txt", "print(7)", &["--as", "python"]), &["accepted: "]);
    assert_holds(
        &desk.call(&["--", if cfg!(windows) { "python" } else { "python3" }, "gone.py"]).stdout,
        &["There is no file \"gone.py\""],
    );
}

#[test]
#[ignore = "needs Python and PyPy"]
#[cfg(unix)]
fn the_costs_of_python_with_compilers() {
    let desk = Desk::new("python-costs");
    let mapped = "import mmap\nprint(len(mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:]) // 99999)";
    assert_eq!(clue(&desk.examine("a.py", mapped)), Some("basics"));

    let slow = "import time\nwhile time.process_time() < 1.1: pass\nprint(7)";
    assert_holds(&desk.judge("slow.py", slow, &["--time-limit", "1"]), &["too slow", "--as pypy"]);
    let report = desk.call(&["--input", &stored("15686/sample-1"), "--", "python3", "slow.py"]);
    assert_holds(
        &report.success(),
        &["of processor time", "\nwarning: ", "Java 3 s and Python 5 s"],
    );
    let which = "import sys\nprint(7 * (sys.implementation.name == 'pypy'))";
    assert_holds(&desk.judge("a.py", which, &["--as", "pypy"]), &["accepted: ", "PyPy 1152 MB"]);

    let lists_all = "from itertools import *\nn, m, *c = map(int, open(0).read().split())\n\
        at = lambda v: [divmod(i, n) for i, x in enumerate(c) if x == v]\n\
        far = [[abs(a - c) + abs(b - d) for a, b in at(1)] for c, d in at(2)]\n\
        orders = list(permutations(far, m))\n\
        print(min(sum(map(min, zip(*kept))) for kept in combinations(far, m)))";
    desk.save("all.py", lists_all);
    let report = desk.call(&["all.py", "--cases", "0", "--time-limit", "60"]).stdout;
    assert_holds(&report, &["memory limit", "clue (growth): your memory explodes"]);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_with_compilers() {
    let desk = Desk::new("javascript");
    let deep = "const n = require('fs').readFileSync('/dev/stdin').toString()[0]; // @\n\
                const down = k => k ? down(k - 1) + 0 : 3;\nconsole.log(+n + down(50000));";
    assert_holds(&desk.judge("fs.js", deep, &[]), &["accepted: ", "BOJ allows JavaScript 5 s"]);
    assert_holds(&desk.judge("a.js", "let let", &[]), &["compile error\n", "a.js:1"]);
    for path in
        ["'dev/stdin'", "`./dev/stdin`", "process.platform === 'linux' ? '/dev/stdin' : 'a'"]
    {
        let text = format!("console.log(3 + +require('fs').readFileSync({path}, 'utf8')[0])");
        assert_holds(&desk.judge("d.js", &text, &[]), &["accepted: "]);
    }
    desk.save("b.js", "console.log(7, require('fs').readFileSync(0).length)");
    desk.save("c.js", "");
    let table = desk.call(&["a.js", "b.js", "c.js"]).stdout;
    assert_holds(
        &table,
        &["a.js  compile error", "b.js  wrong answer", "basics\nc.js", "  unread\n0 of 3 accepted"],
    );
}
