//! Numbers in sentences, marked "about" where they are estimates.

use std::fmt;

use crate::deduce::Count;
use crate::notation::{counted, grouped};
use crate::rules::Variant;

/// A number of guesses or a chance, proven or estimated.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub value: f64,
    pub exact: bool,
}

impl Count {
    /// The number without its noun: `44` or `about 2,300,000`.
    pub fn number(&self) -> String {
        format!("{}{}", about(self.exact), grouped(self.value))
    }

    /// The number with the game's own noun: `44 codes` or `127 words`.
    #[doc(hidden)]
    pub fn under(&self, rules: &Variant) -> String {
        format!("{}{}", about(self.exact), counted(self.value, rules.code_noun()))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", about(self.exact), counted(self.value, "code"))
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = if self.exact { 2 } else { 1 };
        write!(formatter, "{}{:.places$}", about(self.exact), self.value)
    }
}

impl Figure {
    /// A chance as a percentage. It is never rounded to 0% or 100%.
    pub fn percent(self) -> String {
        match self.value * 100.0 {
            percent if 0.0 < percent && percent < 1.0 => "under 1%".to_owned(),
            percent if 99.0 < percent && percent < 100.0 => "over 99%".to_owned(),
            percent => format!("{}{percent:.0}%", about(self.exact)),
        }
    }

    /// A whole number of guesses.
    pub fn whole(self) -> String {
        format!("{}{}", about(self.exact), counted(self.value as u64, "guess"))
    }
}

/// An average without decimals: `about 4 guesses` or `4 or 5 guesses`.
pub(crate) fn usual_guesses(average: f64) -> String {
    match (average - average.round()).abs() < 0.15 {
        true => format!("about {}", counted(average.round() as u64, "guess")),
        false => format!("{} or {} guesses", average.floor(), average.ceil()),
    }
}

fn about(exact: bool) -> &'static str {
    if exact { "" } else { "about " }
}
