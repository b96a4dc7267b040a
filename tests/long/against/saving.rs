//! `-o` with a reference saves a whole case, and replaces none.

use super::*;

fn save_failure(folder: &Path, source: &str, name: &str) -> String {
    judge(folder, &format!("{source} --against right.py --gen gen.py --cases 6 -o {name}")).stdout
}

#[test]
fn a_name_that_is_taken_gives_way_to_the_next_free_one() {
    let folder = desk(&[("a.out", "built by gcc"), ("a-2.in", "mine"), ("b.in", "1 1 1\r\n")]);
    let save = |name: &str| save_failure(&folder, "wrong.py", name);
    assert_holds(&save("input.txt"), &["saved the input as \"input.txt\"\n"]);
    let line =
        "saved the input as \"a-3.in\", and its answer as \"a-3.out\", since \"a.in\" is taken";
    assert_holds(&save("a.in"), &[line]);
    assert_holds(&save("a.in"), &["saved nothing new, since this case is \"a-3.in\"\n"]);
    assert_holds(&save("b.in"), &["and its answer as \"b.out\"\n"]);

    let texts = ["a.out", "a-2.in", "a-3.in", "a-3.out", "b.in"].map(|it| read(&folder, it));
    assert_eq!(texts, ["built by gcc", "mine", "1 1 1\n", "3\n", "1 1 1\r\n"]);
    assert!(["input.out", "a.in", "a-2.out", "a-4.in"].iter().all(|it| !folder.join(it).exists()));
}

#[test]
fn the_same_call_saves_each_new_failure_and_no_old_one() {
    let folder = desk(&[("late.py", &WRONG.replace(":2", ":3"))]);
    let save = |source: &str| save_failure(&folder, source, "inputs/7/found.in");
    assert_holds(&save("wrong.py"), &["found.out\"\n"]);
    assert_holds(&save("wrong.py"), &["saved nothing new"]);
    assert_holds(&save("late.py"), &["found-2.in\", and its answer as", "found.in\" is taken\n"]);
    assert_holds(&save_failure(&folder, "late.py", "other.in"), &["saved nothing new"]);
    assert_holds(&save("right.py"), &["accepted: 5 cases"]);

    let cases = folder.join("inputs/7");
    let texts = ["found.in", "found.out", "found-2.in", "found-2.out"].map(|it| read(&cases, it));
    assert_eq!(texts, ["1 1 1\n", "3\n", "1 1 1 1\n", "4\n"]);
    assert_eq!(cases.read_dir().unwrap().count(), 4);
}
