//! The six commands: their help, and what each makes of its arguments.

use crate::arguments::{Arguments, Failure};
use crate::picture::Picture;
use crate::problem::{Case, Game, Method, Problem, Size};
use crate::problems::PROBLEMS;
use crate::random::Random;
use crate::{bench, bundle, judge};
use gridsim::direction::Direction::{self, Down, Left, Right, Up};
use gridsim::run::{print, read};
use std::ffi::OsStr;
use std::time::Duration;
use std::{fs, slice};

pub struct Command {
    pub name: &'static str,
    pub syntax: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    pub run: fn(&Arguments) -> Result<(), Failure>,
}

pub const COMMANDS: [Command; 6] = [
    Command {
        name: "bundle",
        syntax: "ID [-o FILE]",
        summary: "Prints the single file to submit.",
        details: "-o FILE  writes it to FILE as UTF-8 instead, replacing what is there",
        run: run_bundle,
    },
    Command {
        name: "solve",
        syntax: "ID [FILE] [--method tuned|plain|memo] [--moves K]",
        summary: "Prints the answer to an input.",
        details: "FILE      the input; without it, or with -, standard input\n\
                  --method  tuned (default), plain (brute force) or memo (2048 only)\n\
                  --moves   2048 only: 0 to 15 for tuned, 0 to 10 for the others",
        run: run_solve,
    },
    Command {
        name: "explain",
        syntax: "ID [FILE] [--moves K] [--play LURD]",
        summary: "Draws the plan that gives the answer.",
        details: "FILE     the input; without it, or with -, standard input\n\
                  --moves  2048 only: the number of moves, 0 to 15\n\
                  --play   2048 only: draws your own moves (left, up, right, down) instead",
        run: run_explain,
    },
    Command {
        name: "gen",
        syntax: "ID [--seed S] [--size small|medium|max]",
        summary: "Prints one legal input.",
        details: "--seed  the same seed gives the same input (default 0)\n\
                  --size  small (default), medium, or max for sizes and counts at their limits",
        run: run_gen,
    },
    Command {
        name: "judge",
        syntax: "ID [--cases N] [--seed S] [--time-limit SECONDS] [-o FILE] -- COMMAND [ARG...]",
        summary: "Tests your own program, and shrinks the input that it fails on.",
        details: "For example: gridsim judge 15683 -- python3 mine.py\n\n\
                  --cases       how many generated cases follow the stored ones (default 200)\n\
                  --seed        varies the generated cases (default 0)\n\
                  --time-limit  stops a case after this many seconds (default 10)\n\
                  -o FILE       saves the failing input to FILE, replacing what is there\n\n\
                  The program runs with your rights, and its memory is not judged.",
        run: run_judge,
    },
    Command {
        name: "bench",
        syntax: "[ID]",
        summary: "Times each method on the worst stored inputs.",
        details: "Without ID, it times all problems. It takes under 30 seconds.",
        run: run_bench,
    },
];

fn run_bundle(arguments: &Arguments) -> Result<(), Failure> {
    let problem = arguments.problem()?;
    let moves = problem.game.as_ref().map_or(5, |game| game.moves);
    let source = bundle::single_file(
        &problem
            .source
            .replace("const MOVES: usize = 5;", &format!("const MOVES: usize = {moves};")),
    )?;
    match arguments.text("-o") {
        Some(file) => save(file, &source),
        None => Ok(print(&source)?),
    }
}

fn run_solve(arguments: &Arguments) -> Result<(), Failure> {
    let methods = arguments.problem()?.methods;
    let method = arguments.choice("--method", methods, Method::name)?.unwrap_or(Method::Tuned);
    Ok(print(&format!("{}\n", read_case(arguments, method)?.solve(method)))?)
}

fn run_explain(arguments: &Arguments) -> Result<(), Failure> {
    let mut picture = Picture::for_stdout();
    if let Some(plan) = arguments.value("--play", "the letters L, U, R and D", directions)? {
        let game = game_for("--play", arguments.problem()?)?;
        let moves = moves(arguments, Method::Tuned)?.unwrap_or(game.moves);
        read(arguments.file(), |input| (game.play)(input, moves, &plan, &mut picture))?;
    } else {
        read_case(arguments, Method::Tuned)?.explain(&mut picture)?;
    }
    Ok(print(&picture.text)?)
}

fn run_gen(arguments: &Arguments) -> Result<(), Failure> {
    let problem = arguments.problem()?;
    let seed = arguments.number("--seed", u64::MAX)?.unwrap_or(0);
    let size = arguments.choice("--size", &Size::ALL, Size::name)?.unwrap_or(Size::Small);
    Ok(print(&(problem.generate)(&mut Random::new(seed), size).to_string())?)
}

fn run_judge(arguments: &Arguments) -> Result<(), Failure> {
    let problem = arguments.problem()?;
    let time_limit = arguments.value("--time-limit", "seconds from 0.001 to 86400", |text| {
        text.parse().ok().filter(|seconds| (0.001..=86400.0).contains(seconds))
    })?;
    let options = judge::Options {
        command: &arguments.command,
        cases: arguments.number("--cases", 100_000_000)?.unwrap_or(200) as usize,
        seed: arguments.number("--seed", u64::MAX)?.unwrap_or(0),
        time_limit: Duration::from_secs_f64(time_limit.unwrap_or(10.0)),
    };
    let output = arguments.text("-o");
    if let Some(path) = output.and_then(|file| fs::canonicalize(file).ok()) {
        if options.command.iter().flat_map(fs::canonicalize).any(|other| other == path) {
            return Err(Failure::WrongCall(format!("-o would overwrite your program {path:?}")));
        }
    }
    let verdict = judge::judge(problem, &options).map_err(Failure::WrongCall)?;
    let report = verdict.report(problem, &options)?;
    print(&report)?;
    match (verdict.failing_input(), output) {
        (None, _) => Ok(()),
        (Some(input), Some(file)) => save(file, &input).and(Err(Failure::Rejected)),
        (Some(_), None) => Err(Failure::Rejected),
    }
}

fn run_bench(arguments: &Arguments) -> Result<(), Failure> {
    let problems =
        if arguments.has_problem() { slice::from_ref(arguments.problem()?) } else { &PROBLEMS };
    Ok(print(&bench::table(problems)?)?)
}

/// Checks the call before it reads, so that nobody types an input in vain.
fn read_case(arguments: &Arguments, method: Method) -> Result<Box<dyn Case>, Failure> {
    let problem = arguments.problem()?;
    Ok(match (moves(arguments, method)?, &problem.game) {
        (Some(moves), Some(game)) => read(arguments.file(), |input| (game.parse)(input, moves))?,
        _ => read(arguments.file(), problem.parse)?,
    })
}

fn moves(arguments: &Arguments, method: Method) -> Result<Option<usize>, Failure> {
    if arguments.text("--moves").is_some() {
        game_for("--moves", arguments.problem()?)?;
    }
    let most: usize = if method == Method::Tuned { 15 } else { 10 };
    let wanted = format!("0 to {most} for the {} method", method.name());
    arguments.value("--moves", &wanted, |text| text.parse().ok().filter(|&moves| moves <= most))
}

fn game_for<'a>(flag: &str, problem: &'a Problem) -> Result<&'a Game, Failure> {
    let message = format!("{flag} is only for 2048, and {} is {}", problem.id, problem.name);
    problem.game.as_ref().ok_or(Failure::WrongCall(message))
}

fn directions(letters: &str) -> Option<Vec<Direction>> {
    let direction = |letter: char| Some([Left, Up, Right, Down]["LURD".find(letter)?]);
    letters.to_ascii_uppercase().chars().map(direction).collect()
}

fn save(file: &OsStr, text: &str) -> Result<(), Failure> {
    if file == "-" {
        return Ok(print(text)?);
    }
    Ok(fs::write(file, text).map_err(|error| format!("cannot write {file:?}: {error}"))?)
}
