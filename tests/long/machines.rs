//! Right programs on machines that are not BOJ's, each played by a stand-in.

use crate::desk::{with_tool, Desk};
use crate::support::*;
use std::fs;
use std::os::unix::fs::symlink;

const JAVA: &str = "class Main { public static void main(String[] a) { System.out.println(7); } }";

#[test]
fn a_compiler_without_the_usual_header() {
    let desk = with_tool("g++", r#"exec clang++ -stdlib=libc++ "$@""#);
    let source = "#include <bits/stdc++.h>\nusing namespace std;\n\
                  int main() { map<int, deque<int>> a; cout << setw(1) << gcd(14, 21) + a.size(); }";
    assert_holds(&desk.judge("a.cpp", source, &[]), &["accepted: "]);
}

#[test]
fn narrowing_in_braces_is_refused_only_where_gcc_refuses_it() {
    let source = |value| {
        format!(
            "#include <cstdio>\nint main() {{ long a = 7; int b{{{value}}}; printf(\"%d\", b); }}"
        )
    };
    assert_holds(&Desk::new().judge("a.cpp", &source("7.0"), &[]), &["compile error"]);
    let desk = with_tool("g++", r#"exec clang++ -stdlib=libc++ "$@""#);
    assert_holds(&desk.judge("a.cpp", &source("a"), &[]), &["accepted: "]);
}

#[test]
fn a_compiler_whose_usual_header_is_shorter() {
    let headers = scratch("short-header");
    crate::copies::save(&headers, "bits/stdc++.h", "#include <cstdio>");
    let mut desk = Desk::new();
    desk.settings.push(("CPATH", headers.into()));
    let source =
        "#include <bits/stdc++.h>\nint main() { std::int8_t a = 7; assert(a); printf(\"%d\", a); }";
    assert_holds(&desk.judge("a.cpp", source, &[]), &["accepted: "]);
}

#[test]
fn a_compiler_that_refuses_old_c() {
    let strict = "-Werror=implicit-function-declaration -Werror=implicit-int \
                  -Werror=incompatible-pointer-types -Werror=int-conversion";
    let desk = with_tool("gcc", &format!(r#"exec cc {strict} "$@""#));
    let source = "int by(int *a, int *b) { return *a - *b; }\n\
                  int (*order)(const void *, const void *) = by; long none = (void *) 0;\n\
                  main() { printf(\"%d\", abs(-7)); }";
    assert_holds(&desk.judge("a.c", source, &[]), &["accepted: "]);
}

/// Only `-fpermissive` makes GCC 14 take a `return 0;` in a `void` function.
#[test]
fn a_compiler_that_refuses_a_mismatched_return() {
    let script = r#"case "$*" in --version | *-fpermissive*) exec cc "$@";; esac; exit 1"#;
    let desk = with_tool("gcc", script);
    let source = "void show() { puts(\"7\"); return 0; } int main() { show(); }";
    assert_holds(&desk.judge("a.c", source, &[]), &["accepted: "]);
    assert!(!desk.judge("a.c", "seven", &[]).contains("permissive"));
}

#[test]
fn an_old_java_and_options_for_every_jvm() {
    let mut desk = with_tool("java", "exit 1");
    desk.settings.push(("_JAVA_OPTIONS", "-Xmx512M".into()));
    assert_holds(&desk.judge("Main.java", JAVA, &[]), &["accepted: "]);
}

#[test]
fn a_temporary_folder_behind_a_link() {
    let mut desk = Desk::new();
    let link = scratch("link").join("tmp");
    symlink(&desk.temporary, &link).unwrap();
    desk.settings.push(("TMPDIR", link.into()));
    assert_holds(&desk.judge("mine.py", "gone", &[]), &["File \"mine.py\", line 1"]);
    assert_holds(
        &desk.judge("a.py", "print(3 + int(open('dev/stdin').read(1)))", &[]),
        &["accepted: "],
    );
}

#[test]
fn a_package_of_modules_above_and_forced_colour() {
    let (above, mut desk) = (scratch("modules"), Desk::new());
    fs::write(above.join("package.json"), r#"{"type": "module"}"#).unwrap();
    desk.settings.extend([("TMPDIR", above.into()), ("FORCE_COLOR", "1".into())]);
    assert_holds(&desk.judge("a.js", "require('fs'); console.log(7)", &[]), &["accepted: "]);
}

#[test]
fn a_small_hard_limit_on_the_stack() {
    let desk = Desk::new();
    desk.save("a.js", "const f = () => f() + 1; f()");
    let script = r#"ulimit -s 65520; exec "$0" judge 15686 a.js --input "$1""#;
    let mut judge = command("sh", &["-c", script, GRIDSIM, CITY]);
    assert_holds(&judge.current_dir(&desk.folder).feed("").stdout, &["RangeError"]);
}
