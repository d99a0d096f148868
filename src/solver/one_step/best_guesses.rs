//! The cheapest guesses that a scan has met so far.

use std::collections::{BTreeMap, BTreeSet};

use super::cost::Cost;
use crate::rules::Code;

pub(super) struct BestGuesses {
    /// A guess that costs more is of no interest.
    pub max_cost: Cost,
    /// The best guess, where only one is kept.
    pub guess: Code,
    is_possible: bool,
    /// Whether any guess within `max_cost` ends the scan.
    takes_first: bool,
    ranking: Option<Ranking>,
}

/// All guesses at each of the lowest costs.
struct Ranking {
    ranks: usize,
    /// Added to the cost of a guess that cannot be the secret.
    penalty: Cost,
    guesses: BTreeMap<Cost, BTreeSet<Code>>,
}

impl BestGuesses {
    /// Keeps one guess. Of equally cheap ones, a possible code wins, and then the earliest.
    pub fn single(codes: &[Code]) -> Self {
        Self {
            max_cost: Cost::MAX,
            guess: codes[0],
            is_possible: false,
            takes_first: false,
            ranking: None,
        }
    }

    /// Takes the first guess that costs at most `most`, and then sets `max_cost` to 0.
    pub fn first_within(pegs: usize, most: Cost) -> Self {
        // It starts with a guess that costs one more, and that wins every tie.
        let guess = Code::from_fn(pegs, |_| 0);
        Self { max_cost: most + 1, guess, is_possible: true, takes_first: true, ranking: None }
    }

    /// Keeps all guesses at each of the `ranks` lowest costs, up to `max_cost`.
    pub fn ranked(codes: &[Code], ranks: usize, penalty: Cost, max_cost: Cost) -> Self {
        let ranking = Some(Ranking { ranks, penalty, guesses: BTreeMap::new() });
        Self { max_cost, ranking, ..Self::single(codes) }
    }

    pub fn is_single(&self) -> bool {
        self.ranking.is_none()
    }

    /// The highest cost at which a guess would still count, if it is `earliest` or comes after it.
    #[inline(always)]
    pub fn limit(&self, earliest: Code, is_possible: bool) -> Option<Cost> {
        self.max_cost.checked_sub(match &self.ranking {
            None => Cost::from((!self.is_possible, self.guess) <= (!is_possible, earliest)),
            Some(ranking) => ranking.penalty * Cost::from(!is_possible),
        })
    }

    #[inline(always)]
    pub fn enter(&mut self, guess: Code, cost: Cost, is_possible: bool) {
        if self.limit(guess, is_possible).is_some_and(|limit| cost <= limit) {
            self.admit(guess, cost, is_possible);
        }
    }

    fn admit(&mut self, guess: Code, cost: Cost, is_possible: bool) {
        let Some(Ranking { ranks, penalty, guesses }) = &mut self.ranking else {
            let cost = if self.takes_first { 0 } else { cost };
            return (self.guess, self.max_cost, self.is_possible) = (guess, cost, is_possible);
        };
        guesses.entry(cost + *penalty * Cost::from(!is_possible)).or_default().insert(guess);
        if guesses.len() > *ranks {
            guesses.pop_last();
        }
        if let Some((&last, _)) = guesses.last_key_value().filter(|_| guesses.len() == *ranks) {
            self.max_cost = last;
        }
    }

    pub fn into_ranking(self) -> BTreeMap<Cost, BTreeSet<Code>> {
        self.ranking.map(|ranking| ranking.guesses).unwrap_or_default()
    }
}
