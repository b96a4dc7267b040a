//! C and C++.

use crate::desk::Desk;
use crate::support::*;

fn cpp(body: &str) -> String {
    format!("\u{feff}#include <bits/stdc++.h>\r\nint main() {{ {body} }}\r\n")
}

fn judge(desk: &Desk, body: &str, flags: &[&str]) -> String {
    desk.judge("a.CC", &cpp(body), flags)
}

/// Code that a judge's build leaves out.
const OFF: &str = "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n";
const SLOW: &str = "while (clock() < 1.2 * CLOCKS_PER_SEC); puts(\"7\");";

#[test]
fn c_gets_bojs_flags() {
    let desk = Desk::new();
    let c = "#include <stdio.h>\n#include <math.h>\n// @\n#if BOJ && ONLINE_JUDGE\n\
             int main() { volatile double new = 49; printf(\"%d\", (int) sqrt(new)); }\n#endif\n";
    assert_holds(&desk.judge("치킨 배달.c", c, &[]), &["accepted: ", "BOJ allows C 1 s"]);
}

#[test]
fn a_large_local_array_has_room() {
    let desk = Desk::new();
    let large = "volatile char local[20 << 20]; local[0] = 7; auto [a, b] = std::pair{local[0], 0}; std::cout << +a;";
    assert_holds(&judge(&desk, large, &[]), &["accepted: "]);
}

#[test]
fn a_compile_error_names_the_users_file() {
    let desk = Desk::new();
    assert_holds(&judge(&desk, "seven;", &[]), &["compile error\n", "a.CC:2:"]);
}

#[test]
fn a_crash_is_put_into_words() {
    let desk = Desk::new();
    assert_holds(
        &judge(&desk, "*(volatile int *) 0 = 1;", &[]),
        &["runtime error (", "a bad memory access"],
    );
}

#[test]
fn opening_input_txt_is_named() {
    let desk = Desk::new();
    let opens = desk.examine(
        "a.cpp",
        &cpp("freopen(\"input.txt\", \"r\", stdin); puts(getchar() < 0 ? \"0\" : \"1\");"),
    );
    assert_holds(&opens, &["clue (unread)", "It opens input.txt"]);
}

#[test]
fn a_silent_crash_before_the_reading_is_unread() {
    let desk = Desk::new();
    let source = cpp("int n; fscanf(fopen(\"city.txt\", \"r\"), \"%d\", &n);");
    let finding = "clue (unread): your program crashes before it reads standard input.";
    assert_holds(&desk.examine("a.cpp", &source), &["runtime error", finding, "fopen"]);
}

#[test]
fn input_txt_is_not_blamed_when_it_is_not_opened() {
    let desk = Desk::new();
    for body in [OFF.into(), format!("{OFF} *(volatile int *) 0 = 1;")] {
        let report = desk.examine("a.cpp", &cpp(&body));
        assert!(clue(&report) == Some("unread") && !report.contains("input.txt"), "{report}");
    }
}

#[test]
fn a_crash_with_no_message_is_not_sent_to_the_error() {
    let desk = Desk::new();
    for condition in ["1", "getchar() != 0 && n == 3"] {
        let body =
            format!("int n; scanf(\"%d\", &n); if ({condition}) raise(SIGSEGV); puts(\"1\");");
        let report = desk.examine("a.cpp", &format!("#include <csignal>\n{}", &cpp(&body)[3..]));
        assert!(clue(&report) == Some("basics") && !report.contains("at the error"), "{report}");
    }
}

#[test]
fn a_missing_main_gets_no_advice_on_standards() {
    let desk = Desk::new();
    for name in ["a.cpp", "a.c"] {
        let report = desk.judge(name, "int solution(int n) { return n; }", &[]);
        assert_holds(&report, &["compile error\n", "note: the linker found no function main"]);
        assert!(!report.contains("--as"), "{report}");
    }
    let report = desk.judge("a.cpp", "int main_loop(); int main() { return main_loop(); }", &[]);
    assert!(report.starts_with("compile error\n") && !report.contains("no function"), "{report}");
}

#[test]
fn the_standard_is_named_and_can_be_picked() {
    let desk = Desk::new();
    let newer = "std::cout << std::popcount(127u);";
    assert_holds(&judge(&desk, newer, &[]), &["compile error\n", "built as C++17", "--as c++20"]);
    assert_holds(&judge(&desk, newer, &["--as", "c++20"]), &["accepted: "]);
    assert_holds(&judge(&desk, "std::optional<int> a;", &["--as", "c++14"]), &["built as C++14"]);
}

#[test]
fn cpp_in_a_c_file_is_recognised() {
    let desk = Desk::new();
    for text in [cpp("seven;"), "int main() { bool a; int &b = *new int; }".into()] {
        assert_holds(&desk.judge("b.C", &text, &[]), &["seems to be C++: add --as c++17"]);
    }
    assert!(!desk.judge("b.c", "int main() { seven; }", &[]).contains("--as"));
}

#[test]
fn a_header_beside_the_source_is_named() {
    let desk = Desk::new();
    desk.save("mine.h", "");
    assert_holds(&desk.judge("b.c", "#include \"mine.h\"", &[]), &["\"mine.h\" lies beside"]);
    assert!(!desk.judge("b.c", "#include \"gone.h\"", &[]).contains("one file"));
}

#[test]
fn a_right_program_may_be_too_slow() {
    let desk = Desk::new();
    let report = judge(&desk, SLOW, &[]);
    assert_holds(&report, &["BOJ allows C++ 1 s)", "city.in", "not BOJ's"]);
    // Its start and its end take processor time too, which its own clock does not see.
    let seconds: f64 = report["too slow (".len()..].split(' ').next().unwrap().parse().unwrap();
    assert!((1.2..2.0).contains(&seconds), "{report}");
}

#[test]
fn the_time_limit_can_be_raised() {
    let desk = Desk::new();
    assert_holds(
        &judge(&desk, SLOW, &["--time-limit", "5"]),
        &["accepted: ", "--time-limit allows 5 s"],
    );
}

#[test]
fn sleeping_is_not_too_slow() {
    let desk = Desk::new();
    let sleepy = "std::this_thread::sleep_for(std::chrono::seconds(2)); puts(\"7\");";
    assert_holds(&judge(&desk, sleepy, &[]), &["accepted: "]);
}

#[test]
fn a_right_program_may_be_too_large() {
    let desk = Desk::new();
    let large = "auto p = (volatile char *) malloc(600 << 20);\n\
                 for (int i = 0; i < 600 << 20; i += 999) p[i] = 1; puts(\"7\");";
    // The kernel's time to hand out 600 MB counts too, and past 1 s the verdict is "too slow".
    let report = judge(&desk, large, &["--time-limit", "20"]);
    assert_holds(&report, &["memory limit (6", "BOJ allows C++ 512 MB)"]);
}
