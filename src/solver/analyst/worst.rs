//! The value of a position against a codemaker that makes the game as long as it can.

use super::{Analyst, Value, is_hopeless};
use crate::rules::Code;
use crate::solver::Strategy;
use crate::solver::monitor::Budget;
use crate::solver::one_step::{Measure, OneStep};
use crate::solver::partition::open_parts;
use crate::solver::remaining::Remaining;

/// The longest games of the presets take about so many times the mean.
const LONGEST_OVER_MEAN: f64 = 1.25;

impl Analyst {
    /// The guess that makes the longest game shortest, if exact search finds it within the budget.
    /// The value holds that game's length.
    pub(crate) fn prove_safest(&self, codes: Remaining, budget: Budget) -> Option<Value> {
        let work = self.monitor(budget);
        let (guess, longest) =
            self.cache.as_ref()?.safest_guess(self.context(&work), codes).ok()?;
        Some(Value::new(guess, longest.into(), true))
    }

    /// `prove_safest` if it finishes, else the longest game under Knuth's rule, else an estimate.
    pub(crate) fn safest(&self, codes: Remaining, budget: Budget) -> Value {
        let search = || self.prove_safest(codes, budget.share(2));
        (!is_hopeless(&codes, budget)).then(search).flatten().unwrap_or_else(|| {
            let work = self.monitor(budget.share(2));
            let guess = self.one_step(codes, Strategy::Knuth, &work);
            let guess = guess.unwrap_or_else(|| self.sampled_guess(codes));
            let knuth = self.rule(Some(Measure::LargestPart), false, &work);
            Value::new(guess, self.longest_after(&knuth, codes, guess), false)
        })
    }

    pub(crate) fn longest_from_size(&self, size: u64) -> f64 {
        let size = size as f64;
        (LONGEST_OVER_MEAN * self.expected_from_size(size)).round().min(size)
    }

    fn longest_after(&self, rule: &OneStep, codes: Remaining, guess: Code) -> f64 {
        let longest = |part: Remaining| match rule.choose(part) {
            Ok(next) => self.longest_after(rule, part, next),
            Err(_) => self.longest_from_size(part.len() as u64),
        };
        let parts = open_parts(self.space.rules.scoring(), &codes, guess);
        1.0 + parts.iter().map(|(_, part)| longest(codes.after(guess, part))).fold(0.0, f64::max)
    }
}
