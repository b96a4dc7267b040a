//! One test for each case below `inputs/` and below the folder `GRIDSIM_CASES`.
//! It finds the cases as it runs, so it stands in for Rust's test harness, and speaks like it.

#![forbid(unsafe_code)]

#[path = "../common/building.rs"]
mod building;
mod case;
#[path = "../../src/tool/case_files.rs"]
mod case_files;
mod finding;
#[path = "../../src/tool/hash.rs"]
mod hash;
mod options;
#[path = "../../src/tool/paths.rs"]
mod paths;
mod program;

use case::{Checked, RunFolder};
use finding::{Kind, Test};
use options::Options;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;

const AFTER_A_STOP: &str = "as another case of this problem had to be stopped";

fn main() -> ExitCode {
    let options = match Options::of_call() {
        Ok(options) => options,
        Err(cause) => {
            eprintln!("error: {cause}. The judge's own flags go to `cargo run -- judge ID`");
            return ExitCode::from(101);
        }
    };
    let mut tests = finding::all_tests(&options);
    let found = tests.len();
    let unknown = options.unknown_numbers(&Vec::from_iter(tests.iter().map(|it| &*it.name)));
    tests.retain(|test| options.picks(&test.name, matches!(test.kind, Kind::Ignored(_))));
    if options.lists {
        tests.iter().for_each(|test| println!("{}: test", test.name));
        return ExitCode::SUCCESS;
    }
    let filtered_out = found - tests.len();
    for id in unknown {
        let cause = format!("no case lies below inputs/{id}: {}", case_files::NAMING);
        tests.push(Test { name: format!("cases::{id}"), kind: Kind::Faulty(cause) });
    }
    let _folder = RunFolder::new();
    build_ahead(&mut tests);
    run(&tests, &options, filtered_out)
}

/// The single file of 12094 takes a while to build, so the other cases run meanwhile.
fn build_ahead(tests: &mut [Test]) {
    tests.sort_by_key(|test| test.single_file().is_some());
    if let Some(program) = tests.last().and_then(Test::single_file).cloned() {
        thread::spawn(move || program.built());
    }
}

fn run(tests: &[Test], options: &Options, filtered_out: usize) -> ExitCode {
    println!("\nrunning {} test{}", tests.len(), if tests.len() == 1 { "" } else { "s" });
    let mut failures: Vec<String> = Vec::new();
    let mut stopped: BTreeSet<&str> = BTreeSet::new();
    let mut ignored = 0;
    for Test { name, kind } in tests {
        let heading = format!("test {name} ... ");
        if !options.is_quiet {
            // The name shows while the case runs, as it may never end.
            print!("{heading}");
            let _ = io::stdout().flush();
        }
        let heading = if options.is_quiet { &heading } else { "" };
        let checked = match kind {
            Kind::Case(case) if stopped.contains(&*case.id) => Checked::Ignored(AFTER_A_STOP),
            Kind::Case(case) => case.check(options.shows_stderr),
            Kind::Faulty(cause) => Checked::Failed { report: cause.clone(), was_stopped: false },
            Kind::Ignored(cause) => Checked::Ignored(cause),
        };
        match checked {
            Checked::Passed { notes } if notes.is_empty() && options.is_quiet => {}
            Checked::Passed { notes } => println!("{heading}ok{notes}"),
            Checked::Ignored(cause) => {
                println!("{heading}ignored, {cause}");
                ignored += 1;
            }
            Checked::Failed { report, was_stopped } => {
                println!("{heading}FAILED");
                failures.push(format!("---- {name} ----\n{report}\n"));
                if let (Kind::Case(case), true) = (kind, was_stopped) {
                    stopped.insert(&case.id);
                }
            }
        }
    }

    let failed = failures.len();
    if failed > 0 {
        print!("\nfailures:\n\n{}", failures.join("\n"));
    }
    println!(
        "\ntest result: {}. {} passed; {failed} failed; {ignored} ignored; 0 measured; \
         {filtered_out} filtered out\n",
        if failed == 0 { "ok" } else { "FAILED" },
        tests.len() - failed - ignored,
    );
    ExitCode::from(if failed == 0 { 0 } else { 101 })
}
