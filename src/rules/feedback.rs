use serde::{Deserialize, Serialize};

use super::Code;

/// The two counts that a guess earns. Sorts by `exact`, then `misplaced`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Feedback {
    /// Pegs on which guess and secret hold the same symbol.
    pub exact: u8,
    /// Further symbols that guess and secret share, each counted as often as both hold it.
    pub misplaced: u8,
}

impl Feedback {
    /// The feedback with these two counts.
    pub const fn new(exact: u8, misplaced: u8) -> Self {
        Self { exact, misplaced }
    }

    /// Symbols that guess and secret share, wherever they stand.
    pub const fn shared(self) -> u8 {
        self.exact.saturating_add(self.misplaced)
    }
}

/// One turn of a game: a guess and the feedback that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// The code that was guessed.
    pub guess: Code,
    /// The codemaker's answer.
    pub feedback: Feedback,
}

impl Row {
    /// Whether `secret` would have given this row's feedback.
    pub fn fits(&self, secret: Code) -> bool {
        secret.score(self.guess) == self.feedback
    }

    /// Whether every peg was exact.
    pub fn is_win(&self) -> bool {
        usize::from(self.feedback.exact) == self.guess.symbols().len()
    }
}
