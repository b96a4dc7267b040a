//! Python, under CPython and PyPy.

use super::language::{Allowance, Draft, Hints, Language, Tool};
use crate::interface::MEGABYTES;
use std::path::PathBuf;

pub static PYTHON: Language = python(
    Interpreter {
        key: "python",
        name: "Python",
        names: &["python3", "python", "py"],
        install: "Python 3",
    },
    2 * MEGABYTES + 32,
    Some("many submit Python as PyPy3, which is often much faster. Try it with --as pypy"),
);

pub static PYPY: Language = python(
    Interpreter {
        key: "pypy",
        name: "PyPy",
        names: &["pypy3", "pypy"],
        install: "PyPy 3, from pypy.org",
    },
    2 * MEGABYTES + 128,
    None,
);

struct Interpreter {
    key: &'static str,
    name: &'static str,
    names: &'static [&'static str],
    install: &'static str,
}

const fn python(it: Interpreter, megabytes: u64, on_slowness: Option<&'static str>) -> Language {
    Language {
        key: it.key,
        name: it.name,
        endings: &["py"],
        tool: Tool {
            names: it.names,
            // Python 2 and the Windows Store's stand-in fail at this. Its output skips any launcher.
            check: &["-c", "import sys; print(sys.executable, end='\\n')"],
            runtime: |printed| printed.lines().next().map(PathBuf::from).filter(|it| it.is_file()),
            install: it.install,
        },
        prepare: drop_coding_lines,
        build: &["RUNTIME -W ignore -m py_compile FILE"],
        run: &["RUNTIME -W ignore FILE"],
        unset: &[
            "PYTHONINSPECT",
            "PYTHONIOENCODING",
            "PYTHONOPTIMIZE",
            "PYTHONUNBUFFERED",
            "FORCE_COLOR",
        ],
        allowance: Allowance { time_factor: 3, extra_seconds: 2, megabytes },
        hints: Hints {
            on_compile_error: None,
            on_slowness,
            missing: &["No module named"],
            mistaken_for: None,
        },
    }
}

/// The copy is UTF-8, whatever the original says of itself.
fn drop_coding_lines(draft: &mut Draft) -> Result<(), String> {
    let mut lines: Vec<&str> = draft.text.splitn(3, '\n').collect();
    // Python looks at the second line only if the first holds no code.
    let has_no_code = |line: &str| line.trim().is_empty() || line.trim_start().starts_with('#');
    for line in lines.iter_mut().take(2).take_while(|line| has_no_code(line)) {
        if line.contains("coding:") || line.contains("coding=") {
            *line = "#";
        }
    }
    draft.text = lines.join("\n");
    Ok(())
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
        let mut draft = Draft::new("a.py".as_ref(), source.into(), &PYTHON);
        drop_coding_lines(&mut draft).unwrap();
        assert_eq!(draft.text, copy);
    }
}
