//! The command `judge`: what it takes, and what it makes of its arguments.

use crate::arguments::{unknown_id, Arguments, Command, Flag};
use crate::bundle::Bundle;
use crate::failure::Failure;
use crate::judge::{self, no_case, Against, Answers, Cases, Entry, FileCase, Saving, Seeds};
use crate::judge::{Comparison, Places, SourceFile, Submission, Suite, LANGUAGES};
use gridsim::run::report;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const JUDGE: Command = Command {
    name: "judge",
    summary: "Tests your own program, and tells why it fails.",
    operands: "ID [SOURCE...]",
    most_operands: usize::MAX,
    takes_command: true,
    flags: &[
        Flag {
            name: "--input",
            value: "PATH",
            meaning: "judges on this file, or the cases below this folder, and no other saved case",
        },
        Flag {
            name: "-o",
            value: "FILE",
            meaning: "saves the failing input. It replaces only an .in or a .txt of numbers,\n\
                      and never a case. With --against or below inputs/, an .in gets its answer",
        },
        Flag {
            name: "--as",
            value: "LANGUAGE",
            meaning: "c, c++14, c++17, c++20, java, python, pypy, javascript or rust",
        },
        Flag {
            name: "--against",
            value: "SOURCE",
            meaning: "for your own problem: a right program, to answer each input with no answer",
        },
        Flag {
            name: "--gen",
            value: "SOURCE",
            meaning: "with --against: a program that prints one input for the seed in its argument",
        },
        Flag {
            name: "--cases",
            value: "N",
            meaning:
                "how many generated cases join the stored ones (default 30, or 200 with --gen)",
        },
        Flag { name: "--seed", value: "S", meaning: "varies the generated cases (default 0)" },
        Flag {
            name: "--time-limit",
            value: "SECONDS",
            meaning:
                "the exact limit for a case, in any language. Without it, the judge stops a case\n\
                      after 10 s, and holds a SOURCE to BOJ's limit only on our five problems",
        },
    ],
    details: "SOURCE is a file of C, C++, Java, Python, JavaScript or Rust, or a folder of them.\n\
              Without one, it takes src/bin/boj<ID>.rs in your checkout of gridsim.\n\
              For another language, build the program and give the COMMAND that runs it.\n\
              For any other ID, it takes each .in below inputs/<ID>, with its .out or .ans.\n\
              A tolerance.txt or a checker there says how its answers are compared.\n\
              The program runs with your rights, in no sandbox.",
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    check_helper_flags(arguments)?;
    let places = places(arguments)?;
    let time_limit = arguments.value("--time-limit", "seconds from 0.001 to 86400", |text| {
        text.parse().ok().filter(|seconds| (0.001..=86400.0).contains(seconds))
    })?;
    let entry = entry(arguments)?;
    if matches!(entry, Entry::Several(_)) && arguments.has("-o") {
        return Err(Failure::WrongCall("-o saves one failing input: name one source".into()));
    }
    let cases = cases(arguments, &places)?;
    let comparison = match arguments.problem() {
        Ok(_) => Comparison::default(),
        Err(_) => Comparison::of(&places)?,
    };
    let saving = saving(arguments, &cases)?;
    judge::judge(
        &entry,
        &cases,
        &comparison,
        time_limit.map(Duration::from_secs_f64),
        saving.as_ref(),
    )
}

fn check_helper_flags(arguments: &Arguments) -> Result<(), Failure> {
    let (has_reference, has_generator) = (arguments.has("--against"), arguments.has("--gen"));
    let cause = match arguments.problem() {
        Ok(problem) if has_reference || has_generator => format!(
            "the judge has its own answers and generators for {}: leave out --against and --gen",
            problem.id
        ),
        _ if has_generator && !has_reference => {
            "--gen needs --against SOURCE: a right program, to answer the generated inputs".into()
        }
        _ => return Ok(()),
    };
    Err(Failure::WrongCall(cause))
}

/// With no source, it is the checkout's solution, and never the copy that this command carries.
fn entry(arguments: &Arguments) -> Result<Entry, Failure> {
    let language = arguments.choice("--as", &LANGUAGES, |language| language.key)?;
    let sources = &arguments.operands[1..];
    if sources.is_empty() && arguments.command.is_empty() && language.is_none() {
        if let Bundle { file: Some(file), text, .. } = arguments.solution()? {
            return Ok(Entry::One(Submission::of_solution(file, text)));
        }
    }
    Entry::new(sources, &arguments.command, language)
}

/// A problem that gridsim does not know needs saved cases, or a generator.
fn places(arguments: &Arguments) -> Result<Places, Failure> {
    let id = arguments.id()?;
    let places = Places::new(id, arguments.text("--input").map(PathBuf::from));
    if places.of_cases().is_empty() && arguments.problem().is_err() && !arguments.has("--gen") {
        let advice = format!(
            "put its cases in inputs/{id}/ as a.in with a.out, name them with --input, or make \
             them with --against and --gen"
        );
        return Err(unknown_id(id, &advice));
    }
    Ok(places)
}

fn cases(arguments: &Arguments, places: &Places) -> Result<Cases, Failure> {
    let has_generator = arguments.has("--gen");
    let count =
        arguments.number("--cases", if has_generator { Seeds::MOST } else { 100_000_000 })?;
    let seed =
        arguments.number("--seed", if has_generator { Seeds::LAST_BLOCK } else { u64::MAX })?;
    let standard = arguments.problem().ok().filter(|_| !arguments.has("--input"));
    if standard.is_none() && !has_generator && count.or(seed).is_some() {
        report("warning", "--cases and --seed do nothing with saved cases alone");
    }
    let seed = seed.unwrap_or(0);
    if let Some(reference) = source_of(arguments, "--against")? {
        let count = if has_generator { count.unwrap_or(Seeds::USUAL_COUNT) } else { 0 };
        return Ok(Cases::Against(Against {
            reference,
            saved: cases_for_reference(places, count)?,
            saved_name: places.name(),
            saves: arguments.has("-o"),
            generator: source_of(arguments, "--gen")?,
            seeds: Seeds { count, block: seed },
        }));
    }
    Ok(Cases::Ready(match standard {
        Some(problem) => Suite::standard(problem, count.unwrap_or(30) as usize, seed),
        None => Suite::from_files(arguments.problem().ok(), places)?,
    }))
}

/// There may be none, as long as some inputs are `generated`.
fn cases_for_reference(places: &Places, generated: u64) -> Result<Vec<FileCase>, Failure> {
    let cases = FileCase::all_at(places.of_cases(), Answers::SavedOrReference)?;
    if !cases.is_empty() || generated > 0 {
        return Ok(cases);
    }
    Err(match places.of_cases() {
        [] => Failure::WrongCall("--cases 0 leaves no case to run".into()),
        _ => no_case(places),
    })
}

fn source_of(arguments: &Arguments, flag: &str) -> Result<Option<SourceFile>, Failure> {
    arguments.text(flag).map(|file| SourceFile::of_flag(flag, file.as_ref())).transpose()
}

fn saving(arguments: &Arguments, cases: &Cases) -> Result<Option<Saving>, Failure> {
    let Some(name) = arguments.text("-o") else { return Ok(None) };
    let words = arguments.operands[1..].iter().chain(&arguments.command);
    let program: Vec<&Path> = words.map(Path::new).collect();
    Saving::new(name, &program, cases.files(), arguments.has("--against")).map(Some)
}
