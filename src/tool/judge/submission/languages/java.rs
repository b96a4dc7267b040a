//! Java, with any package and any name for its class.

mod outline;

use super::language::{
    unix_or_windows, Allowance, Build, Draft, Hints, Language, Role, Tool, Trace,
};
use super::tip::Tip;
use crate::interface::mistakes::Pitfall;
use crate::interface::MEGABYTES;
use outline::Outline;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

const JAVAC: &str = "TOOL -J-XX:-UsePerfData -encoding UTF-8 -cp . -d .";

const TIPS: &[Tip] = &[
    Tip {
        pitfall: Pitfall::ShallowCopy,
        sentence: "clone() of a 2D array does not copy the rows",
        signs: &[".clone()"],
        remedies: &["].clone()", "row.clone()", "::clone", "arraycopy(?[", "copyOf(?["],
    },
    Tip {
        pitfall: Pitfall::BoxedNumbers,
        sentence: "== fails for Integer objects past 127: use equals or int",
        signs: &["Integer>", "Integer[", "Integer?="],
        remedies: &[".equals(", ".intValue("],
    },
];

pub static JAVA: Language = Language {
    key: "java",
    name: "Java",
    endings: &["java"],
    tool: Tool {
        names: &["javac"],
        check: &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"],
        runtime: java_of_the_compiler,
        install: "a JDK",
    },
    prepare,
    build: Build::TwoVersions {
        as_on_boj: &[JAVAC, "--release 11 FILE"],
        newest: &[JAVAC, "FILE"],
        note: "it does not build with --release 11, so BOJ's Java 11 would refuse it",
    },
    run: &[
        "RUNTIME -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC",
        "-DONLINE_JUDGE=1 -DBOJ=1",
        // From JDK 19 on, these follow the system and not `file.encoding`.
        "-Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8",
        // Windows ignores `LC_ALL`, and some languages write a decimal comma.
        "-Duser.language=en -Duser.country=US",
        // Windows would really set this much memory aside, for each of up to eight JVMs.
        unix_or_windows("-Xms1024m", ""),
        // Without this, a stack overflow takes 10 s and 3 GB to show.
        "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0",
        // The JVM would write a file in /tmp, and report any trouble with it on standard output.
        "-XX:-UsePerfData",
        "OPTIONS -cp .. CLASS",
    ],
    unset: &["_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"],
    allowance: Allowance { time_factor: 2, extra_seconds: 1, megabytes: 2 * MEGABYTES + 16 },
    trace,
    hints: Hints { missing: &["symbol:", "does not exist"], tips: TIPS, ..Hints::NONE },
};

/// The first `java` on the PATH may be too old for the classes that this `javac` writes.
fn java_of_the_compiler(settings: &str) -> Option<PathBuf> {
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let java = home.map(|home| Path::new(home).join("bin").join(format!("java{EXE_SUFFIX}")));
    java.filter(|java| java.is_file()).or(Some("java".into()))
}

/// A trace names its exception, and then one call a line.
fn trace(printed: &str, _: &Draft) -> Option<Trace> {
    let is_crash = printed.contains("Exception in thread \"")
        || printed.lines().any(|line| line.starts_with("\tat ") && line.ends_with(')'));
    Trace::of(is_crash && printed.contains("java.lang.AssertionError"), is_crash)
}

fn prepare(draft: &mut Draft) -> Result<(), String> {
    // Java skips assertions unless it is asked, and BOJ does not ask.
    draft.options.extend((draft.role != Role::Solution).then(|| "-ea".into()));
    let outline = Outline::of(&draft.text);
    let public = outline.public_class().unwrap_or("Main");
    let mains = outline.mains();
    let class = mains.first().map_or(public, String::as_str);
    draft.copy = format!("{public}.java");
    if outline.count_of_mains() > 1 {
        let name = class.replace('$', ".");
        draft.notes.push(format!("several classes have a main, and that of {name} ran"));
    }
    if outline.has_only_relaxed_main() {
        let classic = "public static void main(String[] args)";
        draft
            .notes
            .push(format!("Java 11, which BOJ had, cannot start this main: write {classic}"));
    }
    if class != "Main" || public != "Main" {
        draft.refused.push("a class not named Main");
    }
    draft.class = class.into();
    if let Some(package) = &outline.package {
        draft.refused.push("the package line");
        draft.class = format!("{package}.{class}");
    }
    Ok(())
}
