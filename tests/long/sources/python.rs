//! Python and PyPy.

use crate::desk::Desk;
use crate::support::*;

#[test]
fn any_name_and_cp949_run() {
    let desk = Desk::new();
    let korean =
        "# -*- coding: cp949 -*-\nimport random, itertools\n@ = random.choice([7])\nprint(@)\n";
    assert_holds(&desk.judge("random.py", korean, &[]), &["accepted: ", "BOJ allows Python 5 s"]);
    assert_holds(&desk.judge("a.txt", "print(7)", &["--as", "python"]), &["accepted: "]);
}

#[test]
fn an_error_names_the_users_file() {
    let desk = Desk::new();
    assert_holds(&desk.judge("a.py", "print(7", &[]), &["compile error\n", "\"a.py\", line 1"]);
    let report = desk.judge("a.py", "def f(): f()\nf()", &[]);
    assert_holds(&report, &["runtime error", "File \"a.py\", line 2", "RecursionError"]);
}

#[test]
fn input_txt_is_blamed_only_when_it_is_opened() {
    let desk = Desk::new();
    assert_holds(&desk.examine("a.py", "open('input.txt')"), &["clue (unread)", "opens input.txt"]);
    let earlier = desk.examine("a.py", "import gone # input.txt\nopen('input.txt')");
    assert!(earlier.contains("No module named") && clue(&earlier).is_none(), "{earlier}");
}

#[test]
fn a_file_beside_the_source_or_a_missing_one_is_named() {
    let desk = Desk::new();
    desk.save("helper.py", "");
    assert_holds(&desk.judge("a.py", "import helper", &[]), &["\"helper.py\" lies beside"]);
    assert_holds(
        &desk.call(&["--", if cfg!(windows) { "python" } else { "python3" }, "gone.py"]).stdout,
        &["There is no file \"gone.py\""],
    );
}

#[test]
fn a_crash_on_every_input_is_sent_to_its_error() {
    let desk = Desk::new();
    let ending = "crashes on every input that was tried, so start at the error above.\n";
    assert!(desk.examine("a.py", "input()\nprint(lowest)").ends_with(ending));
}

#[test]
#[cfg(unix)]
fn mapping_the_input_is_reading_it() {
    let desk = Desk::new();
    let mapped = "import mmap\nprint(len(mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:]) // 99999)";
    assert_eq!(clue(&desk.examine("a.py", mapped)), Some("basics"));
}

#[test]
#[cfg(unix)]
fn a_slow_program_is_told_of_pypy() {
    let desk = Desk::new();
    let slow = "import time\nwhile time.process_time() < 1.1: pass\nprint(7)";
    assert_holds(&desk.judge("slow.py", slow, &["--time-limit", "1"]), &["too slow", "--as pypy"]);
    let report = desk.call(&["--input", CITY, "--", "python3", "slow.py"]);
    assert_holds(
        &report.success(),
        &["of processor time", "\nwarning: ", "Java 3 s and Python 5 s"],
    );
}

#[test]
#[cfg(unix)]
fn a_list_of_all_orders_explodes() {
    let desk = Desk::new();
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
fn advice_speaks_only_of_python() {
    let desk = Desk::new();
    desk.save("a.py", "laptop = [[0] * 9] * 9\nprint(len(input()) + 99)");
    let mut judge = gridsim(&["judge", "18808", "a.py"]);
    assert_holds(
        &judge.current_dir(&desk.folder).feed("").stdout,
        &["[[0] * M] * N are all one list"],
    );
    let mut judge = gridsim(&[
        "judge",
        "18808",
        "--",
        if cfg!(windows) { "python" } else { "python3" },
        "a.py",
    ]);
    assert!(judge.current_dir(&desk.folder).feed("").stdout.ends_with("count only its 1 cells.\n"));
}

#[test]
#[cfg(unix)]
fn pypy_can_be_picked() {
    let desk = Desk::new();
    let which = "import sys\nprint(7 * (sys.implementation.name == 'pypy'))";
    assert_holds(&desk.judge("a.py", which, &["--as", "pypy"]), &["accepted: ", "PyPy 1152 MB"]);
}

#[test]
fn a_package_that_boj_may_lack_gets_a_note() {
    let desk = Desk::new();
    for (line, is_noted) in [
        ("import sys, numpy as np", true),
        ("from scipy.spatial import distance", true),
        ("import sys; numpy = 1 # import numpy", false),
    ] {
        let report = desk.judge("a.py", &format!("def f():\n    {line}\nprint(7)"), &[]);
        assert!(
            report.starts_with("accepted") && report.contains("may lack") == is_noted,
            "{line}"
        );
    }
}

/// It solves 15686 by way of a scratch file, which fails if two runs share a folder.
const WITH_A_SCRATCH_FILE: &str = "from itertools import *\nimport os\n\
    open('scratch', 'x').write(open(0).read())\n\
    n, m, *c = map(int, open('scratch').read().split())\n\
    at = lambda v: [divmod(i, n) for i, x in enumerate(c) if x == v]\n\
    far = [[abs(a - c) + abs(b - d) for a, b in at(1)] for c, d in at(2)]\n\
    best = min(sum(map(min, zip(*kept))) for kept in combinations(far, m))\n";

#[test]
fn each_run_has_its_own_folder_so_one_wrong_answer_stands() {
    let mut desk = Desk::new();
    let right = desk.examine("a.py", &format!("{WITH_A_SCRATCH_FILE}print(best)"));
    assert!(right.starts_with("accepted") && !right.contains("note:"), "{right}");

    desk.settings.push(("MARK", scratch("failed-once").join("mark").into()));
    let once = "try: os.mkdir(os.environ['MARK']); print(best + 1)\nexcept OSError: print(best)";
    let wrong = desk.examine("a.py", &format!("{WITH_A_SCRATCH_FILE}{once}"));
    assert_holds(
        &wrong,
        &["wrong answer\nfound by: the stored", "note: the failure does not repeat"],
    );
}
