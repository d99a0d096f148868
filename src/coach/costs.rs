//! What each guess costs in one position.

use super::CoachError;
use super::counted_position::CountedPosition;
use crate::deduce::FittingCodes;
use crate::rules::{Clue, Code, Variant};
use crate::solver::{Budget, TooLarge};

/// For the proof of every guess. It is seldom enough beyond a hundred codes.
const USUAL_BUDGET: Budget = Budget::millis(500);
/// For listing the codes that fit, under rules with over 2^26 of them.
const LISTING_BUDGET: Budget = Budget::millis(2000);
/// The most guesses, or codes that fit, that are listed one by one.
const LONGEST_LIST: u64 = 1 << 20;

/// What every guess costs: the guesses that it adds to the game on average, compared with the best.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Costs {
    /// Each guess that is allowed here, in symbol order, with its cost.
    pub guesses: Vec<(Code, f64)>,
    /// The guesses that a win takes on average with best play, the next one included.
    pub expected: f64,
    /// Whether every figure comes from a finished exact search. If not, all are estimates from the
    /// sizes of the parts that each guess leaves.
    pub proven: bool,
}

/// What one guess costs, as its row in a [`Review`](super::Review) would have it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuessCost {
    /// The guesses that it adds to the game on average, compared with the best. Never negative.
    pub cost: f64,
    /// The best guess.
    pub best: Code,
    /// Whether both come from finished exact searches.
    pub proven: bool,
}

pub(super) fn costs(position: &CountedPosition, is_exact: bool) -> Result<Costs, CoachError> {
    let rules = position.rules;
    TooLarge::check(rules.guess_count(), LONGEST_LIST, "the costs of all guesses")?;
    let (analyst, codes) =
        (position.analyst(), all_codes(rules, position.rows, &position.fitting)?);
    let budget = if is_exact { Budget::UNLIMITED } else { position.budget_for_proof(USUAL_BUDGET) };
    let values = analyst.worth_of_every_guess(position.codes().with(&codes), budget);
    let values = values.map_err(|_| CoachError::Cancelled)?;
    let expected = values.iter().map(|it| it.expected).fold(f64::INFINITY, f64::min);
    Ok(Costs {
        guesses: values.iter().map(|it| (it.guess, it.expected - expected)).collect(),
        expected,
        proven: values.iter().all(|it| it.exact),
    })
}

pub(super) fn all_codes(
    rules: &Variant,
    rows: &[Clue],
    fitting: &FittingCodes,
) -> Result<Vec<Code>, CoachError> {
    if fitting.count.value > LONGEST_LIST {
        return Err(CoachError::TooManyFit(LONGEST_LIST));
    }
    let most = LONGEST_LIST as usize + 1;
    match fitting.first(rules, rows, most, LISTING_BUDGET) {
        Ok(codes) if codes.len() < most => Ok(codes),
        _ => Err(CoachError::TooManyFit(LONGEST_LIST)),
    }
}
