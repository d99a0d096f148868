//! What a search must know of the rows so far.

use std::ops::Deref;

use crate::rules::{Code, GuessConstraint, Scoring, Variant};

/// The codes that could still be the secret, and what the next guess must keep to. In hard mode two
/// games that leave the same codes may allow different guesses.
#[derive(Clone, Copy)]
pub(crate) struct Remaining<'a> {
    pub codes: &'a [Code],
    pub constraint: GuessConstraint,
}

impl<'a> Remaining<'a> {
    /// With no row yet to limit the guesses.
    pub fn at_start(rules: &Variant, codes: &'a [Code]) -> Self {
        Self { codes, constraint: rules.constraint_after(&[]) }
    }

    /// One of the parts that `guess` leaves.
    #[inline]
    pub fn after<'p>(&self, guess: Code, part: &'p [Code]) -> Remaining<'p> {
        let constraint = match self.constraint.is_hard() {
            true => self.constraint.after(guess, Scoring::Positions.reply(part[0], guess)),
            false => self.constraint,
        };
        Remaining { codes: part, constraint }
    }

    /// Some of the codes, with the same guesses allowed.
    pub fn with<'p>(&self, codes: &'p [Code]) -> Remaining<'p> {
        Remaining { codes, constraint: self.constraint }
    }
}

impl Deref for Remaining<'_> {
    type Target = [Code];

    #[inline(always)]
    fn deref(&self) -> &[Code] {
        self.codes
    }
}
