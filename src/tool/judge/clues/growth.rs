//! `growth`: the program is too slow, and its time explodes with one quantity.

use super::lab::{Clue, Lab};
use crate::interface::Stage;
use crate::judge::runner::Fault;
use crate::picture::counted;

/// A ramp ends at the first step that takes so long. A step is stopped after over twice that.
const SLOW_SECONDS: f64 = 0.9;
/// Less than this, above the time to start, may be noise.
const NOISE_SECONDS: f64 = 0.015;

pub fn clue(lab: &Lab) -> Option<Clue> {
    if !matches!(lab.found.trial.fault, Some(Fault::TimeLimit | Fault::TooSlow)) {
        return None;
    }
    lab.found.case.ramps().iter().find_map(|ramp| explosion(lab, ramp))
}

fn explosion(lab: &Lab, ramp: &[Stage]) -> Option<Clue> {
    let mut points: Vec<(f64, String, usize)> = Vec::new();
    for Stage { case, label, choices } in ramp {
        lab.runner.progress.show(&format!("looking for the cause: timing {label}"));
        let probe = lab.run_alone(case.clone())?;
        let (seconds, is_stopped) =
            (probe.trial.run.time().as_secs_f64(), probe.trial.fault == Some(Fault::TimeLimit));
        points.push((
            seconds,
            format!("{}{seconds:.2} s at {label}", if is_stopped { "over " } else { "" }),
            *choices,
        ));
        if is_stopped || seconds > SLOW_SECONDS {
            break;
        }
    }
    let start = points.iter().map(|point| point.0).fold(f64::MAX, f64::min);
    // A camera with a single turn adds no time, so keep only the steps that double it.
    points.dedup_by(|next, kept| next.0 - start < 2.0 * (kept.0 - start));
    // An endless loop jumps from nothing to the limit. An explosion shows on the way there.
    let [.., low, middle, high] = &points[..] else { return None };
    if middle.0 < 1.5 * start + NOISE_SECONDS || high.0 < 8.0 * start {
        return None;
    }
    let text =
        format!(
        "your time explodes: {}, {}, {}. The problem needs only {} there. Check that you try each \
         choice once, and not in every order, and that one choice is quick to score",
        low.1, middle.1, high.1, counted(high.2, "choice")
    );
    Some(Clue::new("growth", text, |_| true))
}
