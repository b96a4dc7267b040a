//! The command `judge`: what it takes, and what it makes of its arguments.

use crate::arguments::{unknown_id, Arguments, Command, Flag};
use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::failure::Failure;
use crate::judge::{self, inputs_at, no_case, Against, Answers, Cases, Entry, Saving, Seeds};
use crate::judge::{SourceFile, Submission, Suite, LANGUAGES};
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
            meaning: "for a case (default: BOJ's for a SOURCE, 10 for a COMMAND)",
        },
    ],
    details: "SOURCE is a file of C, C++, Java, Python, JavaScript or Rust, or a folder of them.\n\
              Without one, it takes src/bin/boj<ID>.rs in your checkout of gridsim.\n\
              For another language, build the program and give the COMMAND that runs it.\n\
              For any other ID, it takes each .in below inputs/<ID>, with its .out or .ans.\n\
              The program runs with your rights, in no sandbox.",
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    check_helper_flags(arguments)?;
    let saved = saved_cases(arguments)?;
    let time_limit = arguments.value("--time-limit", "seconds from 0.001 to 86400", |text| {
        text.parse().ok().filter(|seconds| (0.001..=86400.0).contains(seconds))
    })?;
    let entry = entry(arguments)?;
    if matches!(entry, Entry::Several(_)) && arguments.has("-o") {
        return Err(Failure::WrongCall("-o saves one failing input: name one source".into()));
    }
    let cases = cases(arguments, saved)?;
    let saving = saving(arguments, &cases)?;
    judge::judge(&entry, &cases, time_limit.map(Duration::from_secs_f64), saving.as_ref())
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

struct SavedCases {
    path: PathBuf,
    /// What the report calls them.
    name: String,
}

/// What `--input` names, or else the folder in `inputs` of a problem that gridsim does not know.
fn saved_cases(arguments: &Arguments) -> Result<Option<SavedCases>, Failure> {
    let id = arguments.id()?;
    if let Some(path) = arguments.text("--input") {
        return Ok(Some(SavedCases { path: path.into(), name: "--input".into() }));
    }
    if arguments.problem().is_ok() {
        return Ok(None);
    }
    let here = Path::new("inputs").join(id);
    let in_checkout = Checkout::here().map(|checkout| checkout.root.join(&here));
    match [here].into_iter().chain(in_checkout).find(|it| it.is_dir()) {
        Some(path) => Ok(Some(SavedCases { path, name: format!("inputs/{id}") })),
        None if arguments.has("--gen") => Ok(None),
        None => {
            let advice = format!(
                "put its cases in inputs/{id}/ as a.in with a.out, name them with --input, or \
                 make them with --against and --gen"
            );
            Err(unknown_id(id, &advice))
        }
    }
}

fn cases(arguments: &Arguments, saved: Option<SavedCases>) -> Result<Cases, Failure> {
    let has_generator = arguments.has("--gen");
    let count =
        arguments.number("--cases", if has_generator { Seeds::MOST } else { 100_000_000 })?;
    let seed =
        arguments.number("--seed", if has_generator { Seeds::LAST_BLOCK } else { u64::MAX })?;
    if saved.is_some() && !has_generator && count.or(seed).is_some() {
        report("warning", "--cases and --seed do nothing with saved cases alone");
    }
    let seed = seed.unwrap_or(0);
    if let Some(reference) = source_of(arguments, "--against")? {
        let count = if has_generator { count.unwrap_or(Seeds::USUAL_COUNT) } else { 0 };
        return Ok(Cases::Against(Against {
            reference,
            saved_inputs: inputs_for_reference(saved.as_ref(), count)?,
            saved_name: saved.map_or(format!("inputs/{}", arguments.id()?), |it| it.name),
            generator: source_of(arguments, "--gen")?,
            seeds: Seeds { count, block: seed },
        }));
    }
    Ok(Cases::Ready(match saved {
        Some(SavedCases { path, name }) => {
            Suite::from_files(arguments.problem().ok(), &path, &name)?
        }
        None => Suite::standard(arguments.problem()?, count.unwrap_or(30) as usize, seed),
    }))
}

/// There may be none, as long as some inputs are `generated`.
fn inputs_for_reference(
    saved: Option<&SavedCases>,
    generated: u64,
) -> Result<Vec<PathBuf>, Failure> {
    let Some(SavedCases { path, .. }) = saved else {
        if generated == 0 {
            return Err(Failure::WrongCall("--cases 0 leaves no case to run".into()));
        }
        return Ok(Vec::new());
    };
    let inputs = inputs_at(path, Answers::SavedOrReference)?;
    if inputs.is_empty() && generated == 0 {
        return Err(no_case(path));
    }
    Ok(inputs)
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
