//! `growth`: the program is too slow or too large, and its cost outruns the number of choices.

use crate::interface::Stage;
use crate::judge::diagnose::budget::{Share, USUAL_SHARE};
use crate::judge::diagnose::clue::Clue;
use crate::judge::diagnose::lab::Lab;
use crate::judge::diagnose::probe::Probe;
use crate::judge::messages::contains;
use crate::judge::run::runner::{Fault, Trial};
use crate::wording::counted;
use std::time::Duration;

/// A stage is stopped after this long, beyond the time to start.
const TIME_A_STAGE: Duration = Duration::from_secs(2);
/// Many stages may have to be stopped.
const MEASURING: Share = Share { hangs: 60, time: Duration::from_secs(120), ..USUAL_SHARE };
/// A choice may grow this many times dearer in a sound search, as it has more parts to score.
const MOST_DEARER: f64 = 3.0;
/// How Python, Java, C++ and Node say that memory ran out.
const LACK_OF_MEMORY: [&str; 3] = ["MemoryError", "bad_alloc", "out of memory"];

/// Time or memory. The figures are in its unit, above what the program needs to start.
struct Resource {
    name: &'static str,
    unit: &'static str,
    decimals: usize,
    measure: fn(&Trial) -> Option<f64>,
    /// Less than this may be chance. Half of the start's cost is added, up to `most_noise`.
    least_noise: f64,
    most_noise: f64,
    /// A ramp ends at the first stage that costs this much, or that is stopped for this resource.
    enough: f64,
    stop: Fault,
}

const TIME: Resource = Resource {
    name: "time",
    unit: "s",
    decimals: 2,
    measure: |trial| Some(trial.run.time().as_secs_f64()),
    least_noise: 0.015,
    most_noise: 0.1,
    enough: 0.9,
    stop: Fault::TimeLimit,
};

const MEMORY: Resource = Resource {
    name: "memory",
    unit: "MB",
    decimals: 0,
    measure: |trial| Some(trial.run.usage.megabytes()? as f64),
    least_noise: 1.0,
    most_noise: 4.0,
    enough: 100.0,
    stop: Fault::OutOfMemory,
};

struct Point<'a> {
    stage: &'a Stage,
    cost: f64,
    is_stopped: bool,
}

pub fn clue(lab: &Lab) -> Option<Clue> {
    let Trial { fault, run, .. } = &lab.found.trial;
    let ran_out = LACK_OF_MEMORY.iter().any(|words| contains(&run.stderr, words));
    let resources: &[Resource] = match (*fault)? {
        Fault::TimeLimit | Fault::TooSlow => &[TIME],
        Fault::OutOfMemory | Fault::TooLarge => &[MEMORY, TIME],
        Fault::RuntimeError(_) if ran_out => &[MEMORY],
        _ => return None,
    };
    lab.begin_step(MEASURING);
    let ramps = lab.found.case.ramps();
    let explains = |resource: &Resource| {
        let mut long_ramps = ramps.iter().filter(|ramp| ramp.len() >= 3);
        long_ramps.find_map(|ramp| explosion(climb(lab, ramp, resource)?, resource))
    };
    let text = resources.iter().find_map(explains);
    // The stages were stopped to measure them, which shows no endless loop.
    lab.log.borrow_mut().hung.clear();
    // A smaller case would not show the cost.
    Some(Clue::unshrunk("growth", text?))
}

fn climb<'a>(lab: &Lab, ramp: &'a [Stage], resource: &Resource) -> Option<Vec<Point<'a>>> {
    let mut points: Vec<Point> = Vec::new();
    for stage in ramp {
        lab.runner.progress.show(&format!("looking for the cause: measuring {}", stage.label));
        let time = TIME_A_STAGE + lab.start_time;
        let Probe { trial, .. } = lab.run_within(time, vec![stage.case.clone()]).pop()?;
        let (cost, is_stopped) = ((resource.measure)(&trial)?, !trial.has_ended());
        points.push(Point { stage, cost, is_stopped });
        // Memory may go on growing at stages that are too slow to finish.
        let ends_ramp = trial.fault == Some(resource.stop);
        if ends_ramp || cost - points[0].cost > resource.enough {
            break;
        }
    }
    Some(points)
}

fn explosion(mut points: Vec<Point>, resource: &Resource) -> Option<String> {
    let start = points.iter().map(|point| point.cost).fold(f64::MAX, f64::min);
    let rise = |point: &Point| point.cost - start;
    // A camera with a single turn adds nothing, so keep only the stages that double the cost.
    points.dedup_by(|next, kept| rise(next) < 2.0 * rise(kept));
    // An endless loop jumps from nothing to the limit. An explosion shows on the way there.
    let [.., low, middle, high] = &points[..] else { return None };
    let noise = resource.most_noise.min(resource.least_noise + start / 2.0);
    if rise(middle) < noise || rise(high) < (7.0 * start).min(resource.enough / 2.0) {
        return None;
    }
    let per_choice = |point: &Point| rise(point).max(noise) / point.stage.choices as f64;
    if per_choice(high) < MOST_DEARER * per_choice(low).min(per_choice(middle)) {
        return None;
    }
    let Resource { name, unit, decimals, .. } = *resource;
    let shown = [low, middle, high].map(|Point { stage, cost, is_stopped }| {
        let over = if *is_stopped { "over " } else { "" };
        format!("{over}{cost:.decimals$} {unit} at {}", stage.label)
    });
    Some(format!(
        "your {name} explodes: {}. The problem needs only {} there. Check that you try each \
         choice once, and not in every order",
        shown.join(", "),
        counted(high.stage.choices, "choice"),
    ))
}
