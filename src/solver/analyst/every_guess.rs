//! The worth of every allowed guess in one position.

use std::collections::BTreeMap;

use super::{Analyst, SAMPLE, Value, is_hopeless, sample_of};
use crate::rules::Code;
use crate::solver::monitor::{Budget, Monitor, Stopped};
use crate::solver::partition::open_parts;
use crate::solver::prices;
use crate::solver::remaining::Remaining;

/// Estimates score about so many pairs of a guess and a code at most, which takes a second or two.
const ESTIMATED_PAIRS: usize = 50_000_000;
const SMALLEST_SAMPLE: usize = 100;

impl Analyst {
    /// The values are all exact if the budget allows that. Otherwise they are all estimates from the
    /// sizes of parts, so that they can be compared. It fails only if it is cancelled.
    pub(crate) fn worth_of_every_guess(
        &self,
        codes: Remaining,
        budget: Budget,
    ) -> Result<Vec<Value>, Stopped> {
        let symmetry = self.space.symmetry(&codes, true);
        let (work, unlimited) = (self.monitor(budget), self.monitor(Budget::UNLIMITED));
        let with_earliest = |guess| unlimited.spend(0).map(|()| (guess, symmetry.earliest(guess)));
        let guesses: Vec<(Code, Code)> =
            self.allowed_guesses(codes).map(with_earliest).collect::<Result<_, _>>()?;
        let mut expected = BTreeMap::from_iter(guesses.iter().map(|it| (it.1, 0.0)));

        let prove = |(&guess, expected): (&Code, &mut f64)| {
            self.prove_guess(codes, guess, &work).map(|it| *expected = it)
        };
        let exact =
            !is_hopeless(&codes, budget) && expected.iter_mut().try_for_each(prove).is_some();
        if !exact {
            let size = (ESTIMATED_PAIRS / expected.len()).clamp(SMALLEST_SAMPLE, SAMPLE);
            let sample = sample_of(&codes, size);
            for (&guess, expected) in &mut expected {
                unlimited.spend(0)?;
                *expected = self.worth_from_sample(&sample, codes.len() as u64, guess).expected;
            }
        }
        let value = |(guess, earliest)| Value::new(guess, expected[&earliest], exact);
        Ok(guesses.into_iter().map(value).collect())
    }

    fn prove_guess(&self, codes: Remaining, guess: Code, work: &Monitor) -> Option<f64> {
        work.spend(prices::listed_split(codes.len())).ok()?;
        let parts = open_parts(self.space.rules.scoring(), &codes, guess);
        let totals = parts.iter().map(|(_, it)| self.prove_unlimited(codes.after(guess, it), work));
        let further: Option<f64> = totals.map(|it| Some(it?.guesses)).sum();
        Some((codes.len() as f64 + further?) / codes.len() as f64)
    }
}
