//! A game in progress, explained as if its rows were a riddle's clues.

use super::explanation::Explanation;
use super::{Level, Step};
use crate::coach::phrases::Phrases;
use crate::deduce::FittingCodes;
use crate::notation::Dialect;
use crate::rules::{Clue, Variant};
use crate::solver::Budget;

/// Small, since a player is waiting.
const EXPLANATION_BUDGET: Budget = Budget::millis(30);
/// Suppositions are made only with few codes left, and those are counted quickly.
const COUNTING_BUDGET: Budget = Budget::millis(20);
/// With more secrets than this, counting again would take longer than the steps.
const MOST_COUNTED_SECRETS: u64 = 1 << 20;

/// What the rows of a game show so far. It serializes to the `steps` of `mastermind hint --explain`.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub(super) rules: Variant,
    /// The arguments, in order.
    pub steps: Vec<Step>,
}

impl Deduction {
    /// Some code must fit the rows.
    pub fn of(rules: &Variant, rows: &[Clue]) -> Self {
        let is_counted = rules.secret_count() <= MOST_COUNTED_SECRETS;
        let fitting = is_counted.then(|| FittingCodes::find(rules, rows, COUNTING_BUDGET).ok());
        let answers = fitting.flatten().map(|it| it.codes).unwrap_or_default();
        let most = if answers.is_empty() { Level::Medium } else { Level::Hard };
        let (phrases, monitor) =
            (Phrases::of_game(rules, Dialect::Plain), EXPLANATION_BUDGET.monitor());
        Self {
            rules: rules.clone(),
            steps: Explanation::of(&phrases, (rows, &[]), &answers, most, &monitor).steps,
        }
    }
}
