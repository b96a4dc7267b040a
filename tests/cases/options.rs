//! The arguments that `cargo test` and `cargo nextest` pass to a test harness.

use std::env;

const FLAGS_WITH_A_VALUE: [&str; 6] =
    ["--format", "--color", "--test-threads", "--logfile", "--shuffle-seed", "-Z"];

#[derive(Default)]
pub struct Options {
    pub lists: bool,
    pub is_quiet: bool,
    is_exact: bool,
    only_ignored: bool,
    filters: Vec<String>,
    skips: Vec<String>,
}

impl Options {
    pub fn of_call() -> Self {
        let mut options = Options::default();
        let mut words = env::args().skip(1);
        while let Some(word) = words.next() {
            match word.as_str() {
                "--list" => options.lists = true,
                "--quiet" | "-q" => options.is_quiet = true,
                "--exact" => options.is_exact = true,
                "--ignored" => options.only_ignored = true,
                "--skip" => options.skips.extend(words.next()),
                flag if FLAGS_WITH_A_VALUE.contains(&flag) => drop(words.next()),
                flag if flag.starts_with('-') => {
                    options.skips.extend(flag.strip_prefix("--skip=").map(String::from));
                }
                _ => options.filters.push(word),
            }
        }
        options
    }

    pub fn picks(&self, name: &str, is_ignored: bool) -> bool {
        let matches = |it: &String| if self.is_exact { name == it } else { name.contains(it) };
        (self.filters.is_empty() || self.filters.iter().any(matches))
            && !self.skips.iter().any(matches)
            && (is_ignored || !self.only_ignored)
    }
}
