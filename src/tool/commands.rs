//! The commands: what each takes, and what it makes of its arguments.

use crate::arguments::{unknown_id, Arguments, Command, Flag};
use crate::bundle::{is_unedited, Bundle};
use crate::checkout::Checkout;
use crate::failure::Failure;
use crate::files::read_text;
use crate::interface::{AnyCase, Problem, Size};
use crate::judge::{self, saving, Entry, Submission, Suite, LANGUAGES};
use crate::output::{Output, Replaceable};
use crate::paths::has_ending;
use crate::picture::Picture;
use crate::random::Random;
use crate::show;
use gridsim::direction::Direction::{self, Down, Left, Right, Up};
use gridsim::run::{print, read, report};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const COMMANDS: [Command; 6] = [BUNDLE, SHOW, JUDGE, EXPLAIN, SOLVE, GEN];

const FILE_DETAILS: &str = "Without FILE, or with -, the input is standard input.";
const MOVES: Flag =
    Flag { name: "--moves", value: "K", meaning: "2048 only: the number of moves, 0 to 10" };

const BUNDLE: Command = Command {
    name: "bundle",
    summary: "Prints the single file to submit.",
    operands: "ID|SOURCE.rs",
    most_operands: 1,
    takes_command: false,
    flags: &[Flag {
        name: "-o",
        value: "FILE",
        meaning: "writes it to FILE instead, replacing only an unedited single file",
    }],
    details: "Inside a checkout of gridsim, it takes the solution and the library from the disk,\n\
              and ID may be that of your own src/bin/boj<ID>.rs. SOURCE.rs is any file that uses\n\
              the library. What comes from the disk is checked with rustc first.",
    run: run_bundle,
};

const SHOW: Command = Command {
    name: "show",
    summary: "Prints the statement of a problem.",
    operands: "ID",
    most_operands: 1,
    takes_command: false,
    flags: &[Flag {
        name: "--lang",
        value: "en|ko",
        meaning: "English or Korean (default: the locale's, else English)",
    }],
    details: "It gives the rules, the limits and a worked sample, and no hint of a method.",
    run: run_show,
};

const JUDGE: Command = Command {
    name: "judge",
    summary: "Tests your own program, and tells why it fails.",
    operands: "ID [SOURCE...]",
    most_operands: usize::MAX,
    takes_command: true,
    flags: &[
        Flag {
            name: "--input",
            value: "PATH",
            meaning: "judges on this file, or the cases below this folder, and no other case",
        },
        Flag {
            name: "-o",
            value: "FILE",
            meaning: "saves the failing input, replacing only an .in, or a .txt of numbers, with no answer beside it",
        },
        Flag {
            name: "--as",
            value: "LANGUAGE",
            meaning: "c, c++14, c++17, c++20, java, python, pypy, javascript or rust",
        },
        Flag {
            name: "--cases",
            value: "N",
            meaning: "how many generated cases join the stored ones (default 30)",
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
    run: run_judge,
};

const EXPLAIN: Command = Command {
    name: "explain",
    summary: "Draws the plan that gives the answer.",
    operands: "ID [FILE]",
    most_operands: 2,
    takes_command: false,
    flags: &[
        MOVES,
        Flag {
            name: "--play",
            value: "LURD",
            meaning: "2048 only: draws your own moves (left, up, right, down) instead",
        },
    ],
    details: FILE_DETAILS,
    run: run_explain,
};

const SOLVE: Command = Command {
    name: "solve",
    summary: "Prints the answer to an input.",
    operands: "ID [FILE]",
    most_operands: 2,
    takes_command: false,
    flags: &[
        Flag {
            name: "--method",
            value: "plain|memo",
            meaning: "the textbook program, or for 2048 the depth-first search, its default",
        },
        MOVES,
    ],
    details: FILE_DETAILS,
    run: run_solve,
};

const GEN: Command = Command {
    name: "gen",
    summary: "Prints one legal input.",
    operands: "ID",
    most_operands: 1,
    takes_command: false,
    flags: &[
        Flag { name: "--seed", value: "S", meaning: "any whole number (default 0)" },
        Flag {
            name: "--size",
            value: "small|medium|max",
            meaning: "small is the default; max has sizes and counts at their limits",
        },
    ],
    details: "The same seed gives the same input, on every platform.",
    run: run_gen,
};

fn run_bundle(arguments: &Arguments) -> Result<(), Failure> {
    let operand = Path::new(arguments.operands.first().map_or(OsStr::new(""), |it| it));
    let bundle =
        if has_ending(operand, "rs") { Bundle::of_file(operand)? } else { solution(arguments)? };
    let single = bundle.single_file()?;
    let replaceable = Replaceable {
        words: "a single file whose checksum shows it to be unedited",
        test: &|file| read_text(file).is_ok_and(|it| it.trim().is_empty() || is_unedited(&it)),
    };
    let name = arguments.text("-o").unwrap_or("-".as_ref());
    let output = Output::new(name, replaceable, &Vec::from_iter(bundle.file.as_deref()))?;
    bundle.check(&single, arguments.problem().ok())?;
    Ok(output.write(&single)?)
}

/// The solution that the ID names.
fn solution(arguments: &Arguments) -> Result<Bundle, Failure> {
    if let Ok(problem) = arguments.problem() {
        return Ok(Bundle::of_problem(problem)?);
    }
    let id = arguments.id()?;
    let file = Checkout::here().and_then(|checkout| checkout.solution(id));
    let place = format!("a solution of your own goes in src/bin/boj{id}.rs of a checkout");
    Ok(Bundle::of_file(&file.ok_or_else(|| unknown_id(id, &place))?)?)
}

fn run_show(arguments: &Arguments) -> Result<(), Failure> {
    let code = arguments.choice("--lang", &show::CODES, |code| code)?;
    Ok(print(&show::statement(arguments.problem()?, code))?)
}

fn run_judge(arguments: &Arguments) -> Result<(), Failure> {
    let problem = arguments.problem().ok();
    let own_cases = own_cases(arguments, problem)?;
    let time_limit = arguments.value("--time-limit", "seconds from 0.001 to 86400", |text| {
        text.parse().ok().filter(|seconds| (0.001..=86400.0).contains(seconds))
    })?;
    let cases = arguments.number("--cases", 100_000_000)?;
    let seed = arguments.number("--seed", u64::MAX)?;
    let entry = entry(arguments)?;
    if matches!(entry, Entry::Several(_)) && arguments.text("-o").is_some() {
        return Err(Failure::WrongCall("-o saves one failing input: name one source".into()));
    }
    if own_cases.is_some() && cases.or(seed).is_some() {
        report("warning", "--cases and --seed do nothing with cases of your own");
    }
    let suite = match own_cases {
        Some(OwnCases { path, name }) => Suite::from_files(problem, &path, &name)?,
        None => {
            Suite::standard(arguments.problem()?, cases.unwrap_or(30) as usize, seed.unwrap_or(0))
        }
    };
    let save_to = save_to(arguments, &suite)?;
    judge::judge(&entry, &suite, time_limit.map(Duration::from_secs_f64), save_to.as_ref())
}

fn save_to(arguments: &Arguments, suite: &Suite) -> Result<Option<Output>, Failure> {
    let Some(name) = arguments.text("-o") else { return Ok(None) };
    let own: Vec<&Path> =
        arguments.operands[1..].iter().chain(&arguments.command).map(Path::new).collect();
    let test = &|file: &Path| saving::is_replaceable(file, suite);
    Output::new(name, Replaceable { words: saving::REPLACEABLE, test }, &own).map(Some)
}

/// With no source, it is the checkout's solution, and never the copy that this command carries.
fn entry(arguments: &Arguments) -> Result<Entry, Failure> {
    let language = arguments.choice("--as", &LANGUAGES, |language| language.key)?;
    let sources = &arguments.operands[1..];
    if sources.is_empty() && arguments.command.is_empty() && language.is_none() {
        if let Bundle { file: Some(file), text, .. } = solution(arguments)? {
            return Ok(Entry::One(Submission::of_solution(file, text)));
        }
    }
    Entry::new(sources, &arguments.command, language)
}

struct OwnCases {
    path: PathBuf,
    /// What the report calls them.
    name: String,
}

/// What `--input` names, or else the folder in `inputs` of a problem that gridsim does not know.
fn own_cases(
    arguments: &Arguments,
    problem: Option<&Problem>,
) -> Result<Option<OwnCases>, Failure> {
    let id = arguments.id()?;
    if let Some(path) = arguments.text("--input") {
        return Ok(Some(OwnCases { path: path.into(), name: "--input".into() }));
    }
    if problem.is_some() {
        return Ok(None);
    }
    let here = Path::new("inputs").join(id);
    let in_checkout = Checkout::here().map(|checkout| checkout.root.join(&here));
    let Some(path) = [here].into_iter().chain(in_checkout).find(|it| it.is_dir()) else {
        let advice =
            format!("put its cases in inputs/{id}/ as a.in with a.out, or name them with --input");
        return Err(unknown_id(id, &advice));
    };
    Ok(Some(OwnCases { path, name: format!("inputs/{id}") }))
}

fn run_explain(arguments: &Arguments) -> Result<(), Failure> {
    let plan = arguments.value("--play", "the letters L, U, R and D", directions)?;
    let case = read_case(arguments)?;
    let mut picture = Picture::for_stdout();
    if let (Some(moves), Some(plan)) = (arguments.problem()?.moves, plan) {
        (moves.play)(&case, &plan, &mut picture);
    } else {
        case.explain(&mut picture);
    }
    Ok(print(&picture.text)?)
}

fn run_solve(arguments: &Arguments) -> Result<(), Failure> {
    let Problem { id, moves, solution, .. } = arguments.problem()?;
    if arguments.text("--method").is_some_and(|method| method == "tuned") {
        let step = match solution.setting {
            None => format!("run the binary, with `cargo run --release --bin boj{id}`"),
            Some(_) => format!("build and run the file that `gridsim bundle {id}` writes"),
        };
        return Err(Failure::WrongCall(format!("--method tuned has gone: {step}")));
    }
    let methods: &[&str] = if moves.is_some() { &["plain", "memo"] } else { &["plain"] };
    let method = arguments.choice("--method", methods, |name| name)?;
    let case = read_case(arguments)?;
    let answer = match (moves, method) {
        (Some(moves), Some("plain")) => (moves.enumerate)(&case),
        _ => case.answer(),
    };
    Ok(print(&format!("{answer}\n"))?)
}

fn run_gen(arguments: &Arguments) -> Result<(), Failure> {
    let problem = arguments.problem()?;
    let seed = arguments.number("--seed", u64::MAX)?.unwrap_or(0);
    let size = arguments.choice("--size", &Size::ALL, Size::name)?.unwrap_or(Size::Small);
    Ok(print(&(problem.generate)(&mut Random::new(seed), size).to_string())?)
}

/// The input, with the number of moves that the call asks for. It checks the flags first, so that
/// nobody types an input in vain.
fn read_case(arguments: &Arguments) -> Result<AnyCase, Failure> {
    let Problem { id, name, moves, parse, .. } = *arguments.problem()?;
    let for_moves = ["--play", "--moves"].into_iter().find(|flag| arguments.text(flag).is_some());
    if let (Some(flag), None) = (for_moves, moves) {
        return Err(Failure::WrongCall(format!("{flag} is only for 2048, and {id} is {name}")));
    }
    let wanted = "0 to 10 (for more, raise MOVES in the file that `gridsim bundle 12094` writes)";
    let count =
        arguments.value("--moves", wanted, |text| text.parse().ok().filter(|&it| it <= 10))?;
    let case = read(arguments.file(), parse)?;
    Ok(match (moves, count) {
        (Some(moves), Some(count)) => (moves.change)(&case, count),
        _ => case,
    })
}

fn directions(letters: &str) -> Option<Vec<Direction>> {
    let direction = |letter: char| Some([Left, Up, Right, Down]["LURD".find(letter)?]);
    letters.to_ascii_uppercase().chars().map(direction).collect()
}
