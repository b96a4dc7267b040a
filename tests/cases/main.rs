//! One test for each `<id>/<name>.in`, in `inputs/` and in the folder `GRIDSIM_CASES`.
//! It finds the cases as it runs, so it stands in for Rust's test harness, and speaks like it.

#![forbid(unsafe_code)]

mod case;
#[path = "../../src/tool/case_files.rs"]
mod case_files;
mod finding;
mod options;
#[path = "../../src/tool/paths.rs"]
mod paths;
mod program;

use finding::{Kind, Test};
use options::Options;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let options = Options::of_call();
    let mut tests = finding::all_tests();
    let found = tests.len();
    tests.retain(|test| options.picks(&test.name, matches!(test.kind, Kind::Ignored(_))));
    if options.lists {
        tests.iter().for_each(|test| println!("{}: test", test.name));
        return ExitCode::SUCCESS;
    }

    println!("\nrunning {} test{}", tests.len(), if tests.len() == 1 { "" } else { "s" });
    let mut failures: Vec<String> = Vec::new();
    let mut ignored = 0;
    for Test { name, kind } in &tests {
        let heading = format!("test {name} ... ");
        if !options.is_quiet {
            // The name shows while the case runs, as it may never end.
            print!("{heading}");
            let _ = io::stdout().flush();
        }
        let heading = if options.is_quiet { &heading } else { "" };
        let result = match kind {
            Kind::Case(case) => case.check(),
            Kind::Misplaced(cause) => Err(cause.clone()),
            Kind::Ignored(cause) => {
                println!("{heading}ignored, {cause}");
                ignored += 1;
                continue;
            }
        };
        if !options.is_quiet || result != Ok(Vec::new()) {
            println!("{heading}{}", verdict(result.is_ok()));
        }
        result.iter().flatten().for_each(|note| println!("    {note}"));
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
