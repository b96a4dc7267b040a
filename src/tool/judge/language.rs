//! The languages that the judge builds, with BOJ's flags and allowances.

use crate::interface::MEGABYTES;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    /// The first is the one that the copy of the source gets.
    pub endings: &'static [&'static str],
    /// The names that the compiler or interpreter may have, and the arguments that show it works.
    pub tools: (&'static [&'static str], &'static [&'static str]),
    /// The tool's arguments. `FILE` stands for the source, and `STACK` for a large stack.
    pub build: &'static str,
    /// The command. `TOOL`, `PROGRAM` and `CLASS` stand for what was found and built.
    pub run: &'static str,
    /// What BOJ multiplied the statement's seconds by, and then added.
    pub time: (u64, u64),
    pub megabytes: u64,
    pub install: &'static str,
}

const C: Language = Language {
    name: "C",
    endings: &["c"],
    tools: (&["gcc", "clang"], &["--version"]),
    build: "-O2 -std=gnu99 -DONLINE_JUDGE -DBOJ STACK -o Main.exe FILE -lm",
    run: "PROGRAM",
    time: (1, 0),
    megabytes: MEGABYTES,
    install: "GCC (on Windows, MinGW-w64)",
};

const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    tools: (&["g++", "clang++"], &["--version"]),
    build: "-O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ STACK -o Main.exe FILE",
    ..C
};

pub const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    tools: (&["javac"], &["-version"]),
    build: "-encoding UTF-8 -cp . -d . FILE",
    // The last two -XX are ours: without them, a stack overflow takes 10 s and 3 GB to show.
    run: "java -Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
          -DONLINE_JUDGE=1 -DBOJ=1 -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 \
          -cp . CLASS",
    time: (2, 1),
    megabytes: 2 * MEGABYTES + 16,
    install: "a JDK",
};

pub const PYTHON: Language = Language {
    name: "Python",
    endings: &["py"],
    // Python 2 and the Windows Store's stand-in fail at this. Its output skips any launcher.
    tools: (&["python3", "python", "py"], &["-c", "import sys; print(sys.executable, end='')"]),
    build: "-W ignore -m py_compile FILE",
    run: "TOOL -W ignore FILE",
    time: (3, 2),
    megabytes: 2 * MEGABYTES + 32,
    install: "Python 3",
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    endings: &["js", "cjs"],
    tools: (&["node", "nodejs"], &["--version"]),
    build: "--check FILE",
    run: "TOOL --stack-size=65536 FILE",
    time: (3, 2),
    megabytes: 2 * MEGABYTES,
    install: "Node.js",
};

const RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    tools: (&["rustc"], &["--version"]),
    build: "--edition 2021 -O STACK -o Main.exe FILE",
    install: "Rust",
    ..C
};

pub static LANGUAGES: [Language; 6] = [C, CPP, JAVA, PYTHON, JAVASCRIPT, RUST];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Language> {
        let ending = file.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()))
    }

    pub fn seconds(&self, stated: u64) -> u64 {
        self.time.0 * stated + self.time.1
    }

    /// Windows sets the stack when it links. Each thread gets as much, so 32 bits allow no more.
    pub fn stack_flag(&self) -> Option<&'static str> {
        cfg!(windows).then_some(match self.name {
            "Rust" if cfg!(target_env = "msvc") => "-Clink-arg=/STACK:268435456",
            "Rust" => "-Clink-arg=-Wl,--stack,268435456",
            _ => "-Wl,--stack,268435456",
        })
    }
}
