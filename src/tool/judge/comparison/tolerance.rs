//! The error that a problem allows, as the user has saved it.

use super::fractions::{differ_in_numbers_only, is_whole, is_within, number};
use crate::files::read_tidy;
use crate::judge::messages::quoted_start;
use std::fmt::{self, Display};
use std::path::PathBuf;

/// An `f64` holds no more digits.
const FINEST: f64 = 1e-15;
const HOW_IT_IS_WRITTEN: &str = "An error of 0.000001, or 10^-6, is written 1e-6";

pub struct Tolerance {
    error: f64,
    file: PathBuf,
}

impl Tolerance {
    pub fn read(file: PathBuf) -> Result<Tolerance, String> {
        let text = read_tidy(&file)?;
        let text = text.trim();
        let advice = match number(text) {
            Some(error) if is_zero(text) || (FINEST..1.0).contains(&error) => {
                return Ok(Tolerance { error, file })
            }
            Some(error) if (0.0..FINEST).contains(&error) => {
                format!("{HOW_IT_IS_WRITTEN}. One finer than {FINEST:e} needs a checker")
            }
            _ => HOW_IT_IS_WRITTEN.into(),
        };
        let (range, held) = (format!("0, or from {FINEST:e} to below 1"), quoted_start(text));
        Err(format!("{file:?} must hold one number that is {range}, but holds {held}. {advice}"))
    }

    /// For two words that differ.
    pub fn allows(&self, right: &str, given: &str) -> bool {
        differ_in_numbers_only(right, given, |right, given| {
            if is_whole(right) && is_whole(given) {
                return matches!([right, given], ["0", "-0"] | ["-0", "0"]);
            }
            is_within(self.error, right, given)
        })
    }
}

impl Display for Tolerance {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the tolerance {:e} in {:?}", self.error, self.file)
    }
}

/// It goes by the digits, as 1e-400 is read as 0 too.
fn is_zero(number: &str) -> bool {
    let mut digits = number.chars().take_while(|next| !matches!(next, 'e' | 'E'));
    !digits.any(|next| matches!(next, '1'..='9'))
}
