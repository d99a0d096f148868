//! The guess that a player would want: among equally good ones, one that could win and is common.

use super::{Analyst, Value};
use crate::rules::Code;
use crate::solver::Strategy;
use crate::solver::exact::Among;
use crate::solver::monitor::Budget;
use crate::solver::remaining::Remaining;

impl Analyst {
    pub(super) fn commonest(&self, codes: &[Code]) -> Code {
        let commonest = codes.iter().min_by_key(|&&code| self.space.rules.rarity(code));
        commonest.copied().unwrap_or(codes[0])
    }

    /// The best guess that exact search finds within the budget, most promising guesses first. With
    /// `left`, only strategies that always win within so many guesses count.
    pub(crate) fn best_so_far(
        &self,
        codes: Remaining,
        left: Option<u32>,
        among: Among,
        budget: Budget,
    ) -> Option<Value> {
        let found = match codes.len() as u32 {
            size @ ..=2 if left.is_none_or(|left| left >= size) => {
                (self.commonest(&codes), 2 * size - 1, true)
            }
            _ => {
                let work = self.monitor(budget);
                self.cache.as_ref()?.preferred_guess(self.context(&work), codes, left, among)?
            }
        };
        let (guess, total, exact) = found;
        let expected = f64::from(total) / codes.len() as f64;
        Some(Value { guess, expected, exact, win_chance: left.map(|_| 1.0) })
    }

    /// The guess of a one-step strategy among the codes themselves, judged on a sample of them if
    /// they are too many for the budget.
    pub(crate) fn possible_guess(
        &self,
        codes: Remaining,
        strategy: Strategy,
        budget: Budget,
    ) -> Code {
        let monitor = self.monitor(budget);
        let guess = self.rule(strategy.measure(), true, &monitor).choose(codes);
        guess.unwrap_or_else(|_| self.sampled_guess(codes))
    }
}
