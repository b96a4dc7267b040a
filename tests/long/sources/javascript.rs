//! JavaScript.

use crate::desk::Desk;
use crate::support::*;

#[test]
fn deep_recursion_has_room() {
    let desk = Desk::new();
    let deep = "const n = require('fs').readFileSync('/dev/stdin').toString()[0]; // @\n\
                const down = k => k ? down(k - 1) + 0 : 3;\nconsole.log(+n + down(50000));";
    assert_holds(&desk.judge("fs.js", deep, &[]), &["accepted: ", "BOJ allows JavaScript 5 s"]);
}

#[test]
fn every_name_for_standard_input_works() {
    let desk = Desk::new();
    for path in
        ["'dev/stdin'", "`./dev/stdin`", "process.platform === 'linux' ? '/dev/stdin' : 'a'"]
    {
        let text = format!("console.log(3 + +require('fs').readFileSync({path}, 'utf8')[0])");
        assert_holds(&desk.judge("d.js", &text, &[]), &["accepted: "]);
    }
}

#[test]
fn a_table_has_each_verdict_and_clue() {
    let desk = Desk::new();
    assert_holds(&desk.judge("a.js", "let let", &[]), &["compile error\n", "a.js:1"]);
    desk.save("b.js", "console.log(7, require('fs').readFileSync(0).length)");
    desk.save("c.js", "");
    let table = desk.call(&["a.js", "b.js", "c.js"]).stdout;
    assert_holds(
        &table,
        &["a.js  compile error", "b.js  wrong answer", "basics\nc.js", "  unread\n0 of 3 accepted"],
    );
}

#[test]
fn exiting_at_once_cuts_no_output() {
    let desk = Desk::new();
    desk.save("a.js", "console.log('1234567\\n'.repeat(100000)); process.exit()");
    desk.save("a.in", "");
    desk.save("a.out", &"1234567\n".repeat(100_000));
    for program in [&["a.js"][..], &["--", "node", "a.js"]] {
        let mut judge = gridsim(&["judge", "7", "--input", "a.in"]);
        assert_holds(
            &judge.args(program).current_dir(&desk.folder).feed("").stdout,
            &["accepted: "],
        );
    }
}
