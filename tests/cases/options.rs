//! The arguments that `cargo test` and `cargo nextest` pass to a test harness.

use std::env;

/// The other flags of Rust's own harness, which change nothing here.
const FLAGS: &str =
    "--include-ignored --test --bench --force-run-in-process --fail-fast --shuffle \
                     --exclude-should-panic --report-time --ensure-time -Zunstable-options";
const FLAGS_WITH_A_VALUE: &str = "--format --color --test-threads --logfile --shuffle-seed -Z";

#[derive(Default)]
pub struct Options {
    pub lists: bool,
    pub is_quiet: bool,
    pub shows_stderr: bool,
    is_exact: bool,
    only_ignored: bool,
    filters: Vec<String>,
    skips: Vec<String>,
}

impl Options {
    pub fn of_call() -> Result<Self, String> {
        let shows_stderr = env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|value| value != "0");
        let mut options = Options { shows_stderr, ..Options::default() };
        let mut words = env::args().skip(1);
        while let Some(word) = words.next() {
            let (flag, joined) = word.split_once('=').unzip();
            let flag = flag.unwrap_or(&word);
            let mut value = || joined.map(String::from).or_else(|| words.next());
            let is_among = |flags: &str| flags.split_whitespace().any(|known| known == flag);
            match flag {
                "--list" | "--help" | "-h" => options.lists = true,
                "--quiet" | "-q" => options.is_quiet = true,
                "--nocapture" | "--no-capture" | "--show-output" => options.shows_stderr = true,
                "--exact" => options.is_exact = true,
                "--ignored" => options.only_ignored = true,
                "--skip" => options.skips.extend(value()),
                _ if is_among(FLAGS_WITH_A_VALUE) => drop(value()),
                _ if is_among(FLAGS) => {}
                _ if flag.starts_with('-') => return Err(format!("unknown flag {flag:?}")),
                _ => options.filters.push(word),
            }
        }
        Ok(options)
    }

    pub fn picks(&self, name: &str, is_ignored: bool) -> bool {
        (self.filters.is_empty() || self.filters.iter().any(|it| self.matches(it, name)))
            && !self.skips.iter().any(|it| self.matches(it, name))
            && (is_ignored || !self.only_ignored)
    }

    /// Whether a filter, such as `1000` or `cases::1000::a`, has this ID as a whole part.
    pub fn names(&self, id: &str) -> bool {
        let mut parts = self.filters.iter().flat_map(|filter| filter.split("::"));
        parts.any(|part| part == id || number(part) == Some(id))
    }

    /// The numbers among the filters that pick none of these names.
    pub fn unknown_numbers(&self, names: &[&str]) -> Vec<String> {
        let picks_none = |filter: &&String| !names.iter().any(|name| self.matches(filter, name));
        self.filters.iter().filter(picks_none).filter_map(|it| number(it)).map(Into::into).collect()
    }

    /// A number must be a whole part of the name, or a mistyped one would pick another problem.
    fn matches(&self, filter: &str, name: &str) -> bool {
        match number(filter) {
            Some(wanted) => name.split("::").any(|part| number(part) == Some(wanted)),
            None if self.is_exact => name == filter,
            None => name.contains(filter),
        }
    }
}

/// The digits of a word such as `14502` or `boj14502`.
fn number(word: &str) -> Option<&str> {
    let digits = word.strip_prefix("boj").unwrap_or(word);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
