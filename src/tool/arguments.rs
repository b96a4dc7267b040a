//! What a command takes, and the words of a call checked against that.

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::failure::Failure;
use crate::interface::Problem;
use crate::problems::PROBLEMS;
use std::ffi::{OsStr, OsString};

pub struct Command {
    pub name: &'static str,
    pub summary: &'static str,
    /// As the usage line shows them.
    pub operands: &'static str,
    pub most_operands: usize,
    /// Whether `--` starts a command of the user's, and does not just end the flags.
    pub takes_command: bool,
    pub flags: &'static [Flag],
    pub details: &'static str,
    pub run: fn(&Arguments) -> Result<(), Failure>,
}

pub struct Flag {
    pub name: &'static str,
    pub value: &'static str,
    pub meaning: &'static str,
}

impl Command {
    pub fn usage(&self) -> String {
        let start = format!("gridsim {} {}", self.name, self.operands);
        if self.takes_command {
            return format!(
                "usage: {start} [OPTION...]\n       gridsim {} ID [OPTION...] -- COMMAND [ARG...]",
                self.name
            );
        }
        let flags = self.flags.iter().map(|Flag { name, value, .. }| format!(" [{name} {value}]"));
        format!("usage: {start}{}", flags.collect::<Vec<String>>().concat())
    }

    pub fn help(&self) -> String {
        let mut help = format!("{}\n\n{}\n\n{}\n", self.summary, self.usage(), self.details);
        for Flag { name, value, meaning } in self.flags {
            let meaning = meaning.replace('\n', "\n      ");
            help += &format!("\n  {name} {value}\n      {meaning}\n");
        }
        help
    }
}

#[derive(Default)]
pub struct Arguments {
    /// ID, and then the files.
    pub operands: Vec<OsString>,
    flags: Vec<(String, OsString)>,
    /// What follows `--`.
    pub command: Vec<OsString>,
}

impl Arguments {
    pub fn parse(words: &[OsString], command: &Command) -> Result<Self, String> {
        let mut arguments = Arguments::default();
        let mut words = words.iter().cloned();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if text == "--" && command.takes_command {
                arguments.command.extend(&mut words);
            } else if text == "--" {
                arguments.operands.extend(&mut words);
            } else if text == "-" || !text.starts_with('-') {
                arguments.operands.push(word);
            } else {
                let joined = word.to_str().and_then(|text| text.split_once('='));
                let flag = joined.map_or(&*text, |(flag, _)| flag);
                if command.flags.iter().all(|known| known.name != flag) {
                    return Err(format!("unknown flag {flag:?}"));
                }
                if arguments.has(flag) {
                    return Err(format!("{flag} is given twice"));
                }
                let value = joined.map(|(_, value)| value.into()).or_else(|| words.next());
                let value = value.filter(|value| value != "--");
                arguments.flags.push((flag.into(), value.ok_or(format!("{flag} needs a value"))?));
            }
        }
        match arguments.operands.get(command.most_operands) {
            Some(extra) => Err(format!("unexpected argument {extra:?}")),
            None => Ok(arguments),
        }
    }

    /// It becomes part of a file's name, so it holds nothing but letters, digits, `-` and `_`.
    pub fn id(&self) -> Result<&str, Failure> {
        let is_plain = |next: char| next.is_alphanumeric() || next == '-' || next == '_';
        let is_id = |id: &&str| !id.is_empty() && id.chars().all(is_plain);
        let word = self.operands.first();
        word.and_then(|word| word.to_str()).filter(is_id).ok_or_else(|| {
            let cause = word.map_or("expected an ID".into(), |id| format!("unknown ID {id:?}"));
            Failure::WrongCall(format!("{cause}\n{}", problem_list()))
        })
    }

    pub fn problem(&self) -> Result<&'static Problem, Failure> {
        let id = self.id()?;
        let found = PROBLEMS.iter().find(|problem| id == problem.id);
        found.ok_or_else(|| unknown_id(id, "this command knows only the problems below"))
    }

    /// The solution that the ID names.
    pub fn solution(&self) -> Result<Bundle, Failure> {
        if let Ok(problem) = self.problem() {
            return Ok(Bundle::of_problem(problem)?);
        }
        let id = self.id()?;
        let file = Checkout::here().and_then(|checkout| checkout.solution(id));
        let place = format!("a solution of your own goes in src/bin/boj{id}.rs of a checkout");
        Ok(Bundle::of_file(&file.ok_or_else(|| unknown_id(id, &place))?)?)
    }

    pub fn file(&self) -> Option<&OsStr> {
        self.operands.get(1).map(OsString::as_os_str)
    }

    pub fn has(&self, flag: &str) -> bool {
        self.text(flag).is_some()
    }

    pub fn text(&self, flag: &str) -> Option<&OsStr> {
        self.flags.iter().find(|(name, _)| name == flag).map(|(_, value)| value.as_os_str())
    }

    /// The value of a flag, if it is given. `wanted` says what `convert` accepts.
    pub fn value<T>(
        &self,
        flag: &str,
        wanted: &str,
        convert: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let Some(text) = self.text(flag) else { return Ok(None) };
        let wrong = || Failure::WrongCall(format!("{flag}: expected {wanted}, found {text:?}"));
        text.to_str().and_then(convert).ok_or_else(wrong).map(Some)
    }

    pub fn number(&self, flag: &str, most: u64) -> Result<Option<u64>, Failure> {
        let wanted = format!("a whole number from 0 to {most}");
        self.value(flag, &wanted, |text| text.parse().ok().filter(|&number| number <= most))
    }

    pub fn choice<T: Copy>(
        &self,
        flag: &str,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, Failure> {
        let names: Vec<&str> = choices.iter().copied().map(name).collect();
        let find = |text: &str| choices.iter().copied().find(|&choice| name(choice) == text);
        self.value(flag, &names.join(" or "), find)
    }
}

pub fn unknown_id(id: &str, advice: &str) -> Failure {
    Failure::WrongCall(format!("unknown ID {id:?}: {advice}\n{}", problem_list()))
}

pub fn problem_list() -> String {
    let line = |problem: &Problem| format!("\n  {}  {}", problem.id, problem.name);
    format!("ID is one of:{}", PROBLEMS.iter().map(line).collect::<String>())
}
