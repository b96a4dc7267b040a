//! All that can be said of a run that ended well, on an input that has no answer.

use super::limits::Limits;
use crate::case_files::NAMING;
use crate::judge::cases::files::OR_AGAINST;
use crate::judge::cases::test::Test;
use crate::judge::doubt::Doubt;
use crate::judge::process::Run;

pub fn doubt(test: &Test, run: &Run, limits: Limits) -> Doubt {
    let rule = limits.time.map(|most| {
        let side = if run.time() > most { "over" } else { "within" };
        format!(", {side} the {} s of --time-limit", most.as_secs_f64())
    });
    let lines = [
        format!("{} has no answer, so the output was not checked", test.origin),
        format!("time: {}{}", run.usage.shown_time(run.time()), rule.unwrap_or_default()),
        format!("memory: {}", run.usage.shown_memory()),
    ];
    Doubt { finding: lines.join("\n"), step: format!("for a verdict, {NAMING}. {OR_AGAINST}") }
}
