//! The commands: what each takes, and what it makes of its arguments. `judge` has a file to itself.

use crate::arguments::{Arguments, Command, Flag};
use crate::bundle::{is_unedited, Bundle};
use crate::failure::Failure;
use crate::files::read_text;
use crate::interface::{AnyCase, Problem, Size};
use crate::judge_command::JUDGE;
use crate::output::{Output, Replaceable};
use crate::paths::has_ending;
use crate::picture::Picture;
use crate::random::Random;
use crate::show;
use gridsim::direction::Direction::{self, Down, Left, Right, Up};
use gridsim::run::{print, read};
use std::ffi::OsStr;
use std::path::Path;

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
        if has_ending(operand, "rs") { Bundle::of_file(operand)? } else { arguments.solution()? };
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

fn run_show(arguments: &Arguments) -> Result<(), Failure> {
    let code = arguments.choice("--lang", &show::CODES, |code| code)?;
    Ok(print(&show::statement(arguments.problem()?, code))?)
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
    let moves = &arguments.problem()?.moves;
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
    let for_moves = ["--play", "--moves"].into_iter().find(|flag| arguments.has(flag));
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
