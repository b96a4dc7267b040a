//! The median time of each method on the worst stored inputs.

use crate::interface::{Method, Problem, Solver, StoredFiles};
use crate::terminal::Progress;
use gridsim::input::Input;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Each figure is the median of the runs that start within this time.
const SAMPLING: Duration = Duration::from_millis(150);
/// Up to five runs may start within this longer time.
const SLOW_SAMPLING: Duration = Duration::from_millis(500);
/// On a slow machine, only the tuned method is timed after this.
const DEADLINE: Duration = Duration::from_secs(20);
/// Each further move costs the plain method four times as much: half a minute a board at 10.
const MOST_PLAIN_MOVES: usize = 7;
const LEFT_OUT: &str = "left out";

pub fn table(problems: &[Problem]) -> Result<String, String> {
    let deadline = Instant::now() + DEADLINE;
    let progress = Progress::default();
    let mut table = row("ID", "input", &["tuned", "plain", "memo"].map(String::from));
    for problem in problems {
        let moves = problem.stated_moves();
        for &StoredFiles { name, input, .. } in problem.stored {
            let Some(name) = name.strip_prefix("worst-") else { continue };
            let named = |error: String| format!("{} {name}: {error}", problem.id);
            let mut timings: Vec<Option<Timing>> = Vec::new();
            for &method in problem.methods() {
                progress.show(&format!("timing {} {name}: {}", problem.id, method.name()));
                let is_late = Instant::now() > deadline && method != Method::Tuned;
                let is_left_out = is_late || (moves > MOST_PLAIN_MOVES && method == Method::Plain);
                let solver = problem.reader(method)(&mut Input::new(input));
                let solver = solver.map_err(|it| named(it.to_string()))?;
                timings.push((!is_left_out).then(|| time(&solver, moves, method)));
            }
            table += &row(problem.id, name, &compare(&timings).map_err(named)?);
        }
    }
    table += "\nMedian time without reading the input, and its ratio to the tuned method.\n";
    if table.contains(LEFT_OUT) {
        table += "What is left out would take this command past 30 seconds.\n";
    }
    if cfg!(debug_assertions) {
        table += "This is a debug build: add --release for true figures.\n";
    }
    Ok(table)
}

struct Timing {
    method: Method,
    answer: u32,
    seconds: f64,
}

fn time(solver: &Solver, moves: usize, method: Method) -> Timing {
    let began = Instant::now();
    let mut runs: Vec<(Duration, u32)> = Vec::new();
    let sampling = |count: usize| if count < 5 { SLOW_SAMPLING } else { SAMPLING };
    while runs.is_empty() || began.elapsed() < sampling(runs.len()) {
        let start = Instant::now();
        let answer = black_box(solver)(moves);
        runs.push((start.elapsed(), answer));
    }
    runs.sort_unstable();
    let (median, answer) = runs[runs.len() / 2];
    Timing { method, answer, seconds: median.as_secs_f64() }
}

/// One cell a method, with the tuned one first.
fn compare(timings: &[Option<Timing>]) -> Result<Vec<String>, String> {
    let cell = |timing: &Option<Timing>| {
        let (Some(tuned), Some(timing)) = (&timings[0], timing) else {
            return Ok(LEFT_OUT.to_string());
        };
        if timing.answer != tuned.answer {
            let (method, answer) = (timing.method.name(), timing.answer);
            return Err(format!("{method} answers {answer}, but tuned answers {}", tuned.answer));
        }
        let ratio = format!(" {:7.1}x", timing.seconds / tuned.seconds);
        let ratio = if timing.method == Method::Tuned { "" } else { &ratio };
        Ok(format!("{:.3} ms{ratio}", timing.seconds * 1e3))
    };
    timings.iter().map(cell).collect()
}

fn row(id: &str, input: &str, cells: &[String]) -> String {
    let padded = cells.iter().zip([11, 22, 22]).map(|(cell, width)| format!("{cell:>width$}"));
    format!("{id:7}{input:13}{}\n", padded.collect::<String>())
}

#[test]
fn methods_that_disagree_are_an_error() {
    let timing = |method, answer, seconds| Some(Timing { method, answer, seconds });
    let agree = [timing(Method::Tuned, 8, 0.002), None, timing(Method::Memo, 8, 0.005)];
    assert_eq!(compare(&agree).unwrap(), ["2.000 ms", "left out", "5.000 ms     2.5x"]);
    let differ = [timing(Method::Tuned, 8, 0.002), timing(Method::Plain, 16, 0.005)];
    assert_eq!(compare(&differ).unwrap_err(), "plain answers 16, but tuned answers 8");
}
