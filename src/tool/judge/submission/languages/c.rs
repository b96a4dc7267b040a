//! C and C++.

use super::language::{
    unix_or_windows, Allowance, Build, Companion, Draft, Hints, Language, Lookalike, Role, Tool,
    Trace,
};
use super::tip::Tip;
use crate::interface::mistakes::Pitfall;
use crate::judge::messages::contains;

const BOJ: &str = "TOOL -O2 OPTIONS -DONLINE_JUDGE -DBOJ -o Main.exe FILE";
/// Newer compilers refuse old C, where BOJ's only warns. GCC 14 needs `-fpermissive` for that, and
/// `-w` keeps an older GCC from complaining of the flag.
const OLD_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
                     -Wno-error=incompatible-pointer-types -Wno-error=int-conversion \
                     -Wno-error=return-type -fpermissive -w";
/// Windows sets the stack when it links. Each thread gets as much, so 32 bits allow no more.
/// `-static` keeps the DLLs of another MinGW on the PATH out. `-save-temps` keeps `%TEMP%` out of
/// the commands for `as` and `ld`, which fail on a Korean path.
const SYSTEM: &str = unix_or_windows("", "-Wl,--stack,268435456 -static -save-temps");
const OWN_HEADERS: &str = "-idirafter include -include boj/narrowing.h";
/// GCC only warns of `{a, v.size()}` for two ints. A flag would also silence what GCC does refuse.
const NARROWING: &str =
    "#ifdef __clang__\n#pragma clang diagnostic ignored \"-Wc++11-narrowing\"\n#endif\n";
/// MinGW-w64 8.1 cannot compile its own `<filesystem>`, which its `bits/stdc++.h` includes.
const NO_FILESYSTEM: &str = unix_or_windows("", "-D_GLIBCXX_FILESYSTEM");

/// The `bits/stdc++.h` of GCC 16 lacks two headers that BOJ's includes.
const AS_ON_BOJ: &str = "#include <bits/stdc++.h>\n#include <cassert>\n#include <cstdint>\n";
/// What the judge's own `bits/stdc++.h` includes. It is for macOS, which has none.
const HEADERS: &str =
    "algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv \
    chrono cinttypes climits cmath compare complex concepts cstdarg cstddef cstdint cstdio cstdlib \
    cstring ctime deque exception forward_list fstream functional initializer_list iomanip ios \
    iostream istream iterator limits list map memory mutex numbers numeric optional ostream queue \
    random ranges regex set span sstream stack stdexcept string string_view thread tuple \
    type_traits typeinfo unordered_map unordered_set utility valarray variant vector";

/// In the words of GNU's linker, MinGW's, Apple's and LLVM's.
const NO_MAIN: [&str; 4] =
    ["reference to `main'", "reference to `WinMain", "\"_main\", referenced", "symbol: main\n"];

const HINTS: Hints = Hints {
    on_compile_error: lack_of_main,
    missing: &["No such file", "file not found"],
    tips: &[Tip {
        pitfall: Pitfall::MissingFile,
        sentence: "Look for an fopen or a freopen, which fails in silence",
        signs: &["fopen(", "freopen("],
        remedies: &["ONLINE_JUDGE"],
    }],
    ..Hints::NONE
};

/// On Windows, clang links for Visual Studio, and cannot take our flags.
const fn compiler(names: &'static [&'static str]) -> Tool {
    Tool { names, check: &["--version"], runtime: |_| None, install: "GCC (on Windows, MinGW-w64)" }
}

pub static C: Language = Language {
    key: "c",
    name: "C",
    endings: &["c"],
    tool: compiler(unix_or_windows(&["gcc", "clang"], &["gcc"])),
    prepare: prepare_c,
    build: Build::Command(&[BOJ, "-std=gnu99 -lm", OLD_C, SYSTEM]),
    run: &["PROGRAM"],
    unset: &[],
    allowance: Allowance::AS_STATED,
    trace,
    hints: Hints {
        mistaken_for: Some(Lookalike {
            language: &CPP17,
            signs: &["<iostream>", "<bits/stdc++.h>", "using namespace std", "std::"],
        }),
        ..HINTS
    },
};

const CPP: Language = Language {
    key: "c++17",
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    tool: compiler(unix_or_windows(&["g++", "clang++"], &["g++"])),
    prepare: prepare_cpp,
    build: Build::NewerForHelpers {
        usual: &[BOJ, "-std=gnu++17", OWN_HEADERS, NO_FILESYSTEM, SYSTEM],
        // GCC 8 and 9 know C++20 only by this name.
        newer: &[BOJ, "-std=gnu++2a", OWN_HEADERS, NO_FILESYSTEM, SYSTEM],
    },
    run: &["PROGRAM"],
    unset: &[],
    allowance: Allowance::AS_STATED,
    trace,
    hints: Hints {
        on_compile_error: |it| advice(it, "C++17", "--as c++14 or --as c++20"),
        ..HINTS
    },
};

pub static CPP17: Language = CPP;

pub static CPP14: Language = Language {
    key: "c++14",
    build: Build::Command(&[BOJ, "-std=gnu++14", OWN_HEADERS, NO_FILESYSTEM, SYSTEM]),
    hints: Hints {
        on_compile_error: |it| advice(it, "C++14", "--as c++17 or --as c++20"),
        ..HINTS
    },
    ..CPP
};

pub static CPP20: Language = Language {
    key: "c++20",
    build: Build::Command(&[BOJ, "-std=gnu++20", OWN_HEADERS, NO_FILESYSTEM, SYSTEM]),
    hints: Hints {
        on_compile_error: |it| advice(it, "C++20", "--as c++14 or --as c++17"),
        ..HINTS
    },
    ..CPP
};

/// On Windows, both a failed assertion and an uncaught exception end with testlib's status 3.
fn trace(printed: &str, _: &Draft) -> Option<Trace> {
    // The first is glibc's wording. An old glibc also reports damaged memory by an assertion.
    let is_assertion = printed.contains(": Assertion `") && !printed.contains("malloc.c:")
        || printed.contains("Assertion failed");
    // The second is libstdc++'s check of an index.
    let is_crash = printed.contains("terminate called") || printed.contains(": Assertion '");
    Trace::of(is_assertion, is_crash)
}

fn lack_of_main(messages: &[u8]) -> Option<String> {
    let is_said = NO_MAIN.iter().any(|words| contains(messages, words));
    is_said.then(|| "the linker found no function main, at which a program starts".into())
}

fn advice(messages: &[u8], standard: &str, others: &str) -> Option<String> {
    let on_standards = format!("it was built as {standard}. For another standard, add {others}");
    lack_of_main(messages).or(Some(on_standards))
}

fn prepare_c(draft: &mut Draft) -> Result<(), String> {
    add_options(draft);
    // Without optimising, C99 would make no code for a function that is only `inline`.
    draft.options.extend((!draft.role.is_worth_optimising()).then(|| "-fgnu89-inline".into()));
    Ok(())
}

fn prepare_cpp(draft: &mut Draft) -> Result<(), String> {
    add_options(draft);
    let include = |name: &str| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let all: String = HEADERS.split_whitespace().map(include).collect();
    draft.text = draft.text.replace("bits/stdc++.h", "boj/stdc++.h");
    draft.companions.extend([
        Companion { name: "include/bits/stdc++.h", text: all },
        Companion { name: "include/boj/stdc++.h", text: AS_ON_BOJ.into() },
        Companion { name: "include/boj/narrowing.h", text: NARROWING.into() },
    ]);
    Ok(())
}

fn add_options(draft: &mut Draft) {
    if draft.role == Role::Solution {
        return;
    }
    // With `-I`, a learner's program named `queue` would hide the header of that name.
    let home = draft.home();
    draft.options.extend(["-iquote".into(), home.clone().into()]);
    // This is for `<testlib.h>`. It is not always given, as GCC then drops the `-iquote`.
    let mut bracketed = draft.text.split('<').filter_map(|rest| rest.split_once('>'));
    if bracketed.any(|(name, _)| home.join(name).is_file()) {
        draft.options.extend(["-idirafter".into(), home.into()]);
    }
    draft.options.extend((!draft.role.is_worth_optimising()).then(|| "-O0".into()));
}
