//! One test for each `<id>/<name>.in`, in `inputs/` and in the folder `GRIDSIM_CASES`.
//! The cases are found as it runs, so it stands in for Rust's test harness, and speaks as that does.

#![forbid(unsafe_code)]

mod case;
#[path = "../../src/tool/comparison.rs"]
mod comparison;
#[path = "../../src/encoding.rs"]
mod encoding;
mod finding;
mod options;

use finding::{Kind, Test};
use options::Options;
use std::process::ExitCode;

fn main() -> ExitCode {
    let options = Options::of_call();
    let mut tests = finding::all_tests();
    let found = tests.len();
    tests.retain(|test| options.picks(&test.name, matches!(test.kind, Kind::Other(_))));
    if options.lists {
        tests.iter().for_each(|test| println!("{}: test", test.name));
        return ExitCode::SUCCESS;
    }

    println!("\nrunning {} test{}", tests.len(), if tests.len() == 1 { "" } else { "s" });
    let mut failures: Vec<String> = Vec::new();
    let mut ignored = 0;
    for Test { name, kind } in &tests {
        let result = match kind {
            Kind::Case(case) => case.check(),
            Kind::Misplaced(cause) => Err(cause.clone()),
            Kind::Other(advice) => {
                println!("test {name} ... ignored, {advice}");
                ignored += 1;
                continue;
            }
        };
        if result.is_err() || !options.is_quiet {
            println!("test {name} ... {}", verdict(result.is_ok()));
        }
        failures.extend(result.err().map(|cause| format!("---- {name} ----\n{cause}\n")));
    }

    let failed = failures.len();
    if failed > 0 {
        print!("\nfailures:\n\n{}", failures.join("\n"));
    }
    println!(
        "\ntest result: {}. {} passed; {failed} failed; {ignored} ignored; 0 measured; \
         {} filtered out\n",
        verdict(failed == 0),
        tests.len() - failed - ignored,
        found - tests.len(),
    );
    ExitCode::from(if failed == 0 { 0 } else { 101 })
}

fn verdict(has_passed: bool) -> &'static str {
    if has_passed {
        "ok"
    } else {
        "FAILED"
    }
}
