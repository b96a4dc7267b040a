//! When two words that differ are the same number, or may be.

use crate::files::read_tidy;
use crate::judge::messages::quoted_start;
use std::fmt::{self, Display};
use std::path::PathBuf;

/// Hardly any problem allows a larger error.
const WIDEST_ERROR: f64 = 0.01;
/// Keeps an error that is just the allowed one from being rounded past it.
const ROUNDING: f64 = 1e-15;

pub struct Tolerance {
    error: f64,
    file: PathBuf,
}

impl Tolerance {
    pub fn read(file: PathBuf) -> Result<Tolerance, String> {
        let text = read_tidy(&file)?;
        match number(text.trim()).filter(|&error| error >= 0.0) {
            Some(error) => Ok(Tolerance { error, file }),
            None => Err(format!(
                "{file:?} must hold one number from 0 up, such as 1e-6, but holds {}",
                quoted_start(text.trim())
            )),
        }
    }

    pub fn allows(&self, right: &str, given: &str) -> bool {
        !(is_whole(right) && is_whole(given)) && is_within(self.error, right, given)
    }
}

impl Display for Tolerance {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the tolerance {:e} in {:?}", self.error, self.file)
    }
}

/// Whether some problem's tolerance might let `given` pass.
pub fn are_close(right: &str, given: &str) -> bool {
    let is_fraction = |word: &str| word.contains('.') || word.contains("e-");
    (is_fraction(right) || is_fraction(given)) && is_within(WIDEST_ERROR, right, given)
}

/// The error is absolute up to 1, and relative above that.
fn is_within(error: f64, right: &str, given: &str) -> bool {
    let (Some(right), Some(given)) = (number(right), number(given)) else { return false };
    (right - given).abs() <= (error + ROUNDING.min(error)) * right.abs().max(1.0)
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_whole(number: &str) -> bool {
    !number.contains(['.', 'e', 'E'])
}
