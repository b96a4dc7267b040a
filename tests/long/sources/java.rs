//! Java.

use crate::desk::Desk;
use crate::support::*;

const MAIN: &str = "public static void main(String[] a) { System.out.println(7); }";

#[test]
fn any_package_and_class_name_runs() {
    let desk = Desk::new();
    for (text, notes) in [
        (format!("\u{feff}public class Main {{ {MAIN} }}"), 0),
        (format!("// package a; public class B @\nclass Shop {{ char c = '\"', d = '{{'; }}\nclass Main {{ {MAIN} }}"), 0),
        (format!("package 백준 . week1;\nimport 백준.week1.치킨.집;\nclass A {{ Object o = A.class; }}\npublic final class 치킨 {{ static class 집 {{}} {MAIN} }}"), 2),
        (format!("class Solution {{ String s = \"\\\" class X {{\"; static class Inner {{ int @; {MAIN} }} }}"), 1),
    ] {
        // On Windows, `java` takes only names that the system's code page can spell.
        let text = if cfg!(windows) { text.replace("백준", "boj").replace("치킨", "Hen") } else { text };
        let report = desk.judge("내 풀이 (1).java", &text, &[]);
        assert_holds(&report, &["accepted: ", "BOJ allows Java 3 s", "Java 1040 MB"]);
        assert_eq!(["not named Main", "the package line"].iter().filter(|it| report.contains(*it)).count(), notes, "{report}");
    }
}

#[test]
fn the_right_main_is_found() {
    let desk = Desk::new();
    let inherited = format!("class Base {{ {MAIN} }} public class Main extends Base {{}}");
    assert!(!desk.judge("A.java", &inherited, &[]).contains("note:"));
    let several = format!(
        "class A {{ static void main(int a) {{}} }} class B {{ {MAIN} }} class C {{ {MAIN} }}"
    );
    assert_holds(&desk.judge("A.java", &several, &[]), &["accepted: ", "that of B ran"]);
}

#[test]
fn a_class_beside_the_source_is_named() {
    let desk = Desk::new();
    desk.save("Helper.java", "");
    assert_holds(&desk.judge("A.java", "class Main { Helper a; }", &[]), &["\"Helper.java\" lies"]);
}

#[test]
// Under Wine, filling the stack takes past the time limit.
#[cfg(unix)]
fn a_stack_overflow_shows_in_time() {
    let desk = Desk::new();
    let endless = "class Main { public static void main(String[] a) { main(a); } }";
    assert_holds(&desk.judge("C.java", endless, &[]), &["runtime error", "StackOverflowError"]);
}

#[test]
fn a_compile_error_names_the_users_file() {
    let desk = Desk::new();
    assert_holds(
        &desk.judge("B.java", "class Main { int }", &[]),
        &["compile error\n", "B.java:1"],
    );
}

#[test]
fn a_missing_class_is_named() {
    let desk = Desk::new();
    assert_holds(
        &desk.call(&["--", "java", "Gone"]).stdout,
        &["clue (unread)", "did not find the class"],
    );
}

#[test]
fn what_java_11_refuses_gets_a_note() {
    let desk = Desk::new();
    for newer in ["record Pair(int a) {}", "Object a = java.util.stream.Stream.of(1).toList();"] {
        let report = desk.judge("A.java", &format!("class Main {{ {newer} {MAIN} }}"), &[]);
        assert_holds(&report, &["accepted: ", "Java 11 would refuse it"]);
    }
}

#[test]
fn standard_output_is_utf8_on_every_jdk() {
    let desk = Desk::new();
    let setting =
        "System.out.println(\"UTF-8\".equals(System.getProperty(\"stdout.encoding\")) ? 7 : 0);";
    let source = format!("class Main {{ public static void main(String[] a) {{ {setting} }} }}");
    assert_holds(&desk.judge("A.java", &source, &[]), &["accepted: "]);
}

#[test]
fn a_main_that_java_11_cannot_start_gets_a_note() {
    let desk = Desk::new();
    for main in
        ["static void main(String[] a)", "public void main(String[] a)", "static void main()"]
    {
        let source = format!("class Main {{ {main} {{ System.out.println(7); }} }}");
        assert_holds(
            &desk.judge("A.java", &source, &[]),
            &["Java 11, which BOJ had, cannot start"],
        );
    }
}

/// Only Windows and macOS would take another language from the system, so the test names the one.
#[test]
fn fractions_are_printed_as_in_english() {
    let mut desk = Desk::new();
    desk.settings.push(("LC_ALL", "de_DE.UTF-8".into()));
    let source = r#"class Main { public static void main(String[] a) {
        String locale = java.util.Locale.getDefault(java.util.Locale.Category.FORMAT).toString();
        String shown = String.format("%.1f in %s", 0.5, locale);
        System.out.println(shown.equals("0.5 in en_US") ? "7" : shown); } }"#;
    assert_holds(&desk.judge("Main.java", source, &[]), &["accepted: "]);
}
