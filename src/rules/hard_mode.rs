//! Hard mode, in which each guess must use what the earlier rows have shown.

use super::{Clue, Code, CodeError, LONGEST_CODE, Mark, Reply, Variant};

/// Fills the unused places. No symbol has this number.
const NONE: u8 = u8::MAX;

/// What the rows so far demand of the next guess. Outside hard mode they demand nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GuessConstraint {
    is_hard: bool,
    /// For each peg, the symbol that must stand on it.
    in_place: [u8; LONGEST_CODE],
    /// Each symbol as often as the guess must have it, in ascending order.
    required: [u8; LONGEST_CODE],
}

impl GuessConstraint {
    /// Allows every guess, now and after any row.
    pub const FREE: Self =
        Self { is_hard: false, in_place: [NONE; LONGEST_CODE], required: [NONE; LONGEST_CODE] };

    /// Whether later rows can add to it.
    #[inline]
    pub fn is_hard(&self) -> bool {
        self.is_hard
    }

    #[inline]
    pub fn allows_all(&self) -> bool {
        self.required[0] == NONE
    }

    /// The constraint after one more row.
    pub fn after(mut self, guess: Code, reply: Reply) -> Self {
        if !self.is_hard {
            return self;
        }
        let mut unclaimed = self.required;
        for (peg, mark) in reply.each_mark().enumerate().filter(|&(_, mark)| mark != Mark::Neither)
        {
            let symbol = guess.at(peg);
            if mark == Mark::Exact {
                self.in_place[peg] = symbol;
            }
            match unclaimed.iter_mut().find(|known| **known == symbol) {
                Some(known) => *known = NONE,
                None => {
                    self.required[LONGEST_CODE - 1] = symbol;
                    self.required.sort_unstable();
                }
            }
        }
        self
    }

    /// The pegs whose symbols are fixed, with those symbols.
    pub fn in_place(&self) -> impl Iterator<Item = (usize, u8)> {
        self.in_place.iter().copied().enumerate().filter(|&(_, symbol)| symbol != NONE)
    }

    /// The symbols that a guess must have, and how often.
    pub fn required(&self) -> impl Iterator<Item = (u8, usize)> {
        let runs = self.required.chunk_by(u8::eq).map(|run| (run[0], run.len()));
        runs.filter(|&(symbol, _)| symbol != NONE)
    }

    #[inline]
    pub fn allows(&self, guess: Code) -> bool {
        self.allows_all() || self.moved_in(guess).is_none() && self.lacked_by(guess).is_none()
    }

    fn moved_in(&self, guess: Code) -> Option<(usize, u8)> {
        self.in_place().find(|&(peg, symbol)| guess.at(peg) != symbol)
    }

    fn lacked_by(&self, guess: Code) -> Option<(u8, usize)> {
        self.required().find(|&(symbol, times)| guess.copies_of(symbol) < times)
    }

    /// Two numbers that differ for constraints that differ.
    pub fn numbers(&self) -> [u128; 2] {
        [self.in_place, self.required].map(u128::from_be_bytes)
    }
}

impl Variant {
    /// Whether each guess must keep the exact symbols of earlier rows in place, and use their
    /// misplaced ones.
    pub fn is_hard(&self) -> bool {
        self.hard
    }

    /// The same game in or out of hard mode. Only a game with a mark for each peg has one.
    #[doc(hidden)]
    pub fn with_hard(&self, hard: bool) -> Self {
        Self { hard: hard && self.scoring.marks_each_peg(), ..self.clone() }
    }

    pub(crate) fn constraint_after(&self, clues: &[Clue]) -> GuessConstraint {
        let start = GuessConstraint { is_hard: self.hard, ..GuessConstraint::FREE };
        let rows = clues.iter().filter_map(|clue| Some((clue.guess, clue.replies.only()?)));
        rows.fold(start, |constraint, (guess, reply)| constraint.after(guess, reply))
    }

    /// Refuses a guess that hard mode bars after these clues.
    pub fn check_after(&self, clues: &[Clue], guess: Code) -> Result<(), CodeError> {
        self.check_under(&self.constraint_after(clues), guess)
    }

    pub(crate) fn check_under(
        &self,
        constraint: &GuessConstraint,
        guess: Code,
    ) -> Result<(), CodeError> {
        let name = |symbol| self.name_of(symbol).to_owned();
        if let Some((peg, symbol)) = constraint.moved_in(guess) {
            return Err(CodeError::NotInPlace { symbol: name(symbol), place: peg + 1 });
        }
        match constraint.lacked_by(guess) {
            Some((symbol, times)) => Err(CodeError::Lacks { symbol: name(symbol), times }),
            None => Ok(()),
        }
    }
}
