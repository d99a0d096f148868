//! The value of a position under a guess limit: the chance to win first, then the fewest guesses.

use super::limited_search::LimitedSearch;
use super::play_out::{Evidence, GameTotals};
use super::{Analyst, Value};
use crate::rules::Code;
use crate::solver::Strategy;
use crate::solver::monitor::Budget;
use crate::solver::remaining::Remaining;

impl Analyst {
    /// Whether good play is almost sure to find one of so many codes with guesses to spare.
    pub(crate) fn is_ample(&self, size: u64, left: u32) -> bool {
        f64::from(left) >= 1.5 * self.expected_from_size(size as f64) + 1.0
    }

    /// The best guess with `left` guesses to go, if exact search finds it within the budget.
    pub(crate) fn prove_within(
        &self,
        codes: Remaining,
        left: u32,
        budget: Budget,
    ) -> Option<Value> {
        let choice = LimitedSearch::new(self, &self.monitor(budget)).best(codes, left).ok()?;
        Some(GameTotals::of(choice, Evidence::Proof).value(
            choice.guess,
            codes.len() as f64,
            Some(left),
        ))
    }

    /// The best guess to be found with `left` guesses to go. `usual` is the best without a limit,
    /// and stays unless another is shown to do better.
    pub(crate) fn best_within(
        &self,
        codes: Remaining,
        left: u32,
        usual: Code,
        budget: Budget,
    ) -> Value {
        let (work, size) = (self.monitor(budget), codes.len() as f64);
        let for_proof = Budget(budget.share(3).0 * 2);
        let unfinished =
            match work.lend(for_proof, |work| LimitedSearch::new(self, work).best(codes, left)) {
                Ok(choice) => {
                    return GameTotals::of(choice, Evidence::Proof).value(
                        choice.guess,
                        size,
                        Some(left),
                    );
                }
                Err(unfinished) => unfinished
                    .map(|choice| (choice.guess, GameTotals::of(choice, Evidence::Strategy))),
            };
        let most_parts =
            work.lend(budget.share(12), |work| self.one_step(codes, Strategy::MostParts, work));
        let play_out = |guess| (guess, self.play_out_within(codes, guess, left, budget.share(8)));
        let others =
            unfinished.into_iter().chain(most_parts.filter(|&it| it != usual).map(play_out));
        let (guess, games) = others.fold(play_out(usual), |best, other| {
            let is_better = (other.1.losses, other.1.guesses) < (best.1.losses, best.1.guesses);
            if is_better && other.1.evidence > Evidence::PartSizes { other } else { best }
        });
        Value { exact: false, ..games.value(guess, size, Some(left)) }
    }

    pub(crate) fn worth_within(
        &self,
        codes: Remaining,
        guess: Code,
        left: u32,
        budget: Budget,
    ) -> Value {
        self.play_out_within(codes, guess, left, budget).value(
            guess,
            codes.len() as f64,
            Some(left),
        )
    }

    /// Estimates a guess's value under a limit from its `usual` value and the number of codes alone.
    pub(crate) fn estimate_within(
        &self,
        usual: Value,
        is_possible: bool,
        size: u64,
        left: u32,
    ) -> Value {
        let size = size as f64;
        let games = match left {
            1 => GameTotals {
                losses: size - f64::from(is_possible),
                guesses: size,
                evidence: Evidence::Proof,
            },
            _ => GameTotals::from_mean(size, usual.expected, left),
        };
        Value { exact: false, ..games.value(usual.guess, size, Some(left)) }
    }

    /// Half of the budget is for proofs.
    fn play_out_within(
        &self,
        codes: Remaining,
        guess: Code,
        left: u32,
        budget: Budget,
    ) -> GameTotals {
        self.play_out((codes, Some(left)), guess, budget.share(2), &self.monitor(budget))
    }
}
