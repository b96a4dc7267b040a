//! Python, under CPython and PyPy.

use super::language::{Allowance, Build, Companion, Draft, Hints, Language, Role, Tool, Trace};
use super::tip::Tip;
use crate::interface::mistakes::Pitfall;
use crate::interface::MEGABYTES;
use std::path::PathBuf;

/// Packages that learners often have, and that are no part of Python.
const PACKAGES: [&str; 6] = ["numpy", "scipy", "pandas", "sympy", "numba", "sortedcontainers"];

const TIPS: &[Tip] = &[
    Tip {
        pitfall: Pitfall::ShallowCopy,
        sentence: "board[:] and board.copy() do not copy the rows",
        signs: &["[:]", ".copy("],
        remedies: &["deepcopy", "[:]for", ".copy()for", "][:]", "].copy()", "row[:]", "row.copy()"],
    },
    Tip {
        pitfall: Pitfall::RepeatedRow,
        sentence: "The rows of [[0] * M] * N are all one list",
        signs: &["[[?]*?]*", "[[?]*(?+?)]*"],
        remedies: &[],
    },
    Tip {
        pitfall: Pitfall::LargestRow,
        sentence: "max(max(board)) sees one row only",
        signs: &["max(max(?))"],
        remedies: &["map(max,"],
    },
];

const CPYTHON: Language = Language {
    key: "python",
    name: "Python",
    endings: &["py"],
    tool: Tool {
        names: &["python3", "python", "py"],
        // Python 2 and the Windows Store's stand-in fail at this. It prints the path of the real
        // interpreter, which starts sooner than a launcher such as `py`.
        check: &["-c", "import sys; print(sys.executable, end='\\n')"],
        runtime: |printed| printed.lines().next().map(PathBuf::from).filter(|it| it.is_file()),
        install: "Python 3",
    },
    prepare,
    build: Build::Command(&["RUNTIME -W ignore -m py_compile FILE"]),
    run: &["RUNTIME -W ignore OPTIONS PATH"],
    unset: &[
        "PYTHONINSPECT",
        "PYTHONIOENCODING",
        "PYTHONOPTIMIZE",
        "PYTHONUNBUFFERED",
        "PYTHON_COLORS",
        "FORCE_COLOR",
    ],
    allowance: Allowance { time_factor: 3, extra_seconds: 2, megabytes: 2 * MEGABYTES + 32 },
    trace,
    hints: Hints {
        on_slowness: Some(
            "many submit Python as PyPy3, which is often much faster. Try it with --as pypy",
        ),
        missing: &["No module named"],
        tips: TIPS,
        ..Hints::NONE
    },
};

pub static PYTHON: Language = CPYTHON;

pub static PYPY: Language = Language {
    key: "pypy",
    name: "PyPy",
    tool: Tool { names: &["pypy3", "pypy"], install: "PyPy 3, from pypy.org", ..CPYTHON.tool },
    allowance: Allowance { megabytes: 2 * MEGABYTES + 128, ..CPYTHON.allowance },
    hints: Hints { on_slowness: None, ..CPYTHON.hints },
    ..CPYTHON
};

/// Of a chain of exceptions the last one counts. It is named below its indented calls.
fn trace(printed: &str, _: &Draft) -> Option<Trace> {
    let (_, last) = printed.rsplit_once("Traceback (most recent call last):")?;
    let exception = last.lines().skip(1).find(|line| !line.starts_with(' '));
    Trace::of(exception.is_some_and(|it| it.starts_with("AssertionError")), true)
}

fn prepare(draft: &mut Draft) -> Result<(), String> {
    let code = draft.text.lines().flat_map(|line| line.split('#').take(1));
    let words = code.flat_map(|line| line.split(';')).map(|it| it.split([' ', '\t', ',', '.']));
    let imports = words.filter(|words| words.clone().any(|word| word == "import"));
    let package = imports.flatten().find(|word| PACKAGES.contains(word));
    draft.notes.extend(package.map(|it| format!("it imports {it}, which BOJ's Python may lack")));
    drop_coding_lines(draft);
    if draft.role != Role::Solution {
        let text = include_str!("with_modules.py").into();
        draft.companions.push(Companion { name: "with_modules.py", text });
        draft.options.extend(["../with_modules.py".into(), draft.home().into()]);
        // The order of a set of strings would else change from run to run.
        draft.variables.insert("PYTHONHASHSEED", "0");
    }
    Ok(())
}

/// The copy is UTF-8, whatever the original says of itself.
fn drop_coding_lines(draft: &mut Draft) {
    let mut lines: Vec<&str> = draft.text.splitn(3, '\n').collect();
    // Python looks at the second line only if the first holds no code.
    let has_no_code = |line: &str| line.trim().is_empty() || line.trim_start().starts_with('#');
    for line in lines.iter_mut().take(2).take_while(|line| has_no_code(line)) {
        if line.contains("coding:") || line.contains("coding=") {
            *line = "#";
        }
    }
    draft.text = lines.join("\n");
}

#[test]
fn only_a_real_coding_line_is_dropped() {
    for (source, copy) in [
        (
            "# coding test\n# -*- coding: cp949 -*-\n# coding: a\n",
            "# coding test\n#\n# coding: a\n",
        ),
        ("#coding=euc-kr\n#coding=cp949", "#\n#"),
        ("s = '''\n# coding: a'''", "s = '''\n# coding: a'''"),
    ] {
        let mut draft = Draft::new("a.py".as_ref(), Role::Solution, source.into(), &PYTHON);
        drop_coding_lines(&mut draft);
        assert_eq!(draft.text, copy);
    }
}
