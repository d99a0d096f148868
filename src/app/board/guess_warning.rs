//! Warnings about guesses that the player may not have meant.

use serde::Serialize;

use super::Board;
use crate::coach::conflict::conflict;
use crate::coach::phrases::Phrases;
use crate::rules::Code;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct GuessWarning {
    /// The index of the row that speaks against the guess.
    pub row: usize,
    /// A phrase for the player.
    pub reason: String,
}

impl Board {
    /// Returns a warning if the guess should not be played yet. The player overrules a warning by
    /// making the same guess again.
    pub fn warn_once(&mut self, guess: Code, is_checked: bool) -> Option<GuessWarning> {
        let insists = self.warned_guess.take() == Some(guess);
        let warning = self.warning(guess, is_checked).filter(|_| !insists);
        warning.inspect(|_| self.warned_guess = Some(guess))
    }

    /// A repeated guess always gets a warning. A guess that a row rules out gets one if `is_checked`.
    pub(super) fn warning(&self, guess: Code, is_checked: bool) -> Option<GuessWarning> {
        let (rows, spelt) = (self.game().clues(), self.game().variant().spell(guess));
        if let Some(row) = rows.iter().position(|row| row.guess == guess) {
            return Some(GuessWarning {
                row,
                reason: format!("you already played {spelt} in row {}", row + 1),
            });
        }
        let row = rows.iter().position(|row| is_checked && !row.fits(guess))?;
        let phrases = Phrases::of_game(self.game().variant(), self.setup().dialect());
        let reason =
            format!("the secret cannot be {spelt}: {}", conflict(&phrases, guess, row, rows[row]));
        Some(GuessWarning { row, reason })
    }
}
