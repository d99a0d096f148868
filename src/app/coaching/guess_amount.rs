//! Figures that the coach has computed: a par, and the score of a game.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::coach::Review;
use crate::solver::Value;

/// `Display` gives two decimals, and marks an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct GuessAmount {
    pub value: f64,
    pub proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct GameScore {
    /// The sum of the costs.
    #[serde(rename = "value")]
    pub cost: f64,
    pub proven: bool,
    /// Missing from the scores that were stored before there was a skill.
    pub skill: Option<u8>,
}

impl GameScore {
    pub(super) fn of(review: &Review) -> Self {
        let cost = review.turns.iter().map(|turn| turn.cost).sum();
        Self { cost, proven: review.proven, skill: Some(review.skill) }
    }
}

impl GuessAmount {
    /// Formats a par. Against the adversary that is a whole number.
    pub fn as_par(self, is_adversary: bool) -> String {
        if is_adversary {
            mark_estimate(self.value.to_string(), self.proven)
        } else {
            self.to_string()
        }
    }
}

impl From<Value> for GuessAmount {
    fn from(value: Value) -> Self {
        Self { value: value.expected, proven: value.exact }
    }
}

impl fmt::Display for GuessAmount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&mark_estimate(format!("{:.2}", self.value), self.proven))
    }
}

/// Puts `~` before an estimate.
pub fn mark_estimate(figure: String, exact: bool) -> String {
    if exact { figure } else { format!("~{figure}") }
}
