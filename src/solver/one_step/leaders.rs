//! The cheapest guesses that a scan has met so far.

use std::collections::{BTreeMap, BTreeSet};

use super::cost::Cost;
use crate::rules::Code;

pub(super) struct Leaders {
    /// A dearer guess is of no interest.
    pub bar: Cost,
    /// The only leader, unless there is a field.
    pub guess: Code,
    is_possible: bool,
    field: Option<Field>,
}

/// All guesses at each of the lowest costs.
struct Field {
    ranks: usize,
    /// Added to the cost of a guess that cannot be the secret.
    handicap: Cost,
    guesses: BTreeMap<Cost, BTreeSet<Code>>,
}

impl Leaders {
    /// Keeps one guess. Of equally cheap ones, a possible code wins, and then the earliest.
    pub fn single(codes: &[Code]) -> Self {
        Self { bar: Cost::MAX, guess: codes[0], is_possible: false, field: None }
    }

    /// Keeps all guesses at the lowest so many costs, up to `bar`.
    pub fn field(codes: &[Code], ranks: usize, handicap: Cost, bar: Cost) -> Self {
        let field = Some(Field { ranks, handicap, guesses: BTreeMap::new() });
        Self { bar, field, ..Self::single(codes) }
    }

    pub fn is_single(&self) -> bool {
        self.field.is_none()
    }

    /// The highest cost at which a guess would still count, if it is `earliest` or comes after it.
    #[inline(always)]
    pub fn limit(&self, earliest: Code, is_possible: bool) -> Option<Cost> {
        self.bar.checked_sub(match &self.field {
            None => Cost::from((!self.is_possible, self.guess) <= (!is_possible, earliest)),
            Some(field) => field.handicap * Cost::from(!is_possible),
        })
    }

    #[inline(always)]
    pub fn enter(&mut self, guess: Code, cost: Cost, is_possible: bool) {
        if self.limit(guess, is_possible).is_some_and(|limit| cost <= limit) {
            self.admit(guess, cost, is_possible);
        }
    }

    fn admit(&mut self, guess: Code, cost: Cost, is_possible: bool) {
        let Some(Field { ranks, handicap, guesses }) = &mut self.field else {
            return (self.guess, self.bar, self.is_possible) = (guess, cost, is_possible);
        };
        guesses.entry(cost + *handicap * Cost::from(!is_possible)).or_default().insert(guess);
        if guesses.len() > *ranks {
            guesses.pop_last();
        }
        if let Some((&last, _)) = guesses.last_key_value().filter(|_| guesses.len() == *ranks) {
            self.bar = last;
        }
    }

    pub fn into_field(self) -> BTreeMap<Cost, BTreeSet<Code>> {
        self.field.map(|field| field.guesses).unwrap_or_default()
    }
}
