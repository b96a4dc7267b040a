//! A reference or a generator may use a file beside it, and a solution may not.

use super::*;

/// It prints one to five ones.
const IN_C: &str = "#include <stdio.h>
#include <stdlib.h>
#include HEADER
#ifdef __OPTIMIZE__
#error a generator is not optimised
#endif
inline int twice(int number) { return 2 * number; }
int main(int count, char **words) {
    for (int left = ones(twice(atoi(words[1]) % 5) / 2); left--;) printf(\"1 \");
}";
const HEADER: &str = "static int ones(int seed) { return 1 + seed; }";

fn names_below(folder: &Path) -> Vec<PathBuf> {
    let mut names = Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().path()));
    names.sort();
    names
}

#[test]
fn a_header_is_found_in_quotes_and_in_brackets_with_gcc() {
    // The system has a `search.h` too, and its `stdio.h` must not be hidden.
    let quoted = [("내 도구/search.h", HEADER)];
    let bracketed = [("내 도구/dice.h", HEADER), ("내 도구/stdio.h", "#error an exercise")];
    for (generator, header, files) in [
        ("내 도구/gen.c", "\"search.h\"", &quoted[..]),
        ("내 도구/gen.cpp", "\"search.h\"", &quoted),
        ("내 도구/gen.cpp", "<dice.h>", &bracketed),
    ] {
        let folder = desk(files);
        save(&folder, generator, IN_C.replace("HEADER", header));
        let before = names_below(&folder.join("내 도구"));
        let mut call = gridsim(&["judge", "7", "wrong.py", "--against", "right.py", "--cases=30"]);
        let outcome = call.args(["--gen", generator]).current_dir(&folder).feed("");
        assert!(outcome.stdout.contains("expected \"3\", actual \"2\""), "{outcome:?}");
        assert_eq!(names_below(&folder.join("내 도구")), before);
    }
}

#[test]
fn a_reference_is_optimised_and_a_solution_is_still_one_file_with_gcc() {
    let header = "#include <bits/stdc++.h>\n#ifndef __OPTIMIZE__\n#error too slow\n#endif\n";
    let source = "#include \"all.h\"
        int main() { int sum = 0; for (int x; std::cin >> x;) sum += x; std::cout << sum; }";
    let folder = desk(&[("all.h", header), ("sum.cpp", source)]);
    judge(&folder, "right.py --against sum.cpp --gen gen.py --cases 9").success();
    let report = judge(&folder, "sum.cpp --against right.py --gen gen.py").stdout;
    assert_holds(&report, &["compile error\n", "\"all.h\" lies beside your source, but BOJ takes"]);
}

#[test]
fn a_module_is_found_and_hides_none_of_pythons_own() {
    let generator = "import queue, sys, dice\n\
                     if __name__ == '__main__': print(*dice.ones(int(*sys.argv[1:])))";
    let folder = desk(&[
        ("도구/gen.py", generator),
        ("도구/dice.py", "def ones(seed): return [1] * (1 + seed % 5)"),
        ("도구/queue.py", "raise SystemExit('an exercise')"),
        ("uses.py", "import right"),
    ]);
    let before = [names_below(&folder), names_below(&folder.join("도구"))];
    let report = judge(&folder, "wrong.py --against uses.py --gen 도구/gen.py --cases 30");
    assert!(report.stdout.contains("expected \"3\", actual \"2\""), "{report:?}");
    assert_eq!([names_below(&folder), names_below(&folder.join("도구"))], before);

    save(&folder, "bad.py", "import sys\n1 / 0");
    let error = judge(&folder, "wrong.py --against right.py --gen bad.py").stderr;
    assert_holds(&error, &["last):\n    File \"bad.py\", line 2, in <module>\n      1 / 0\n"]);
}

#[test]
fn a_helper_in_another_language_is_told_to_paste_the_file_in() {
    let folder = desk(&[
        ("Gen.java", "class Gen { public static void main(String[] a) { Dice.roll(); } }"),
        ("Dice.java", "class Dice { static void roll() {} }"),
        ("gen.js", "require('./dice.js')"),
        ("dice.js", ""),
    ]);
    for (generator, language) in [("Gen.java", "Java"), ("gen.js", "JavaScript")] {
        let error =
            judge(&folder, &format!("right.py --against right.py --gen {generator}")).stderr;
        assert_holds(&error, &[&format!("but a generator in {language} cannot use it: paste it")]);
        assert!(!error.contains("BOJ"), "{error}");
    }
}
