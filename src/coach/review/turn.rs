use crate::deduce::Count;
use crate::rules::{Clue, Code, Row};

/// One guess of a [`Review`](super::Review).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// The older form of [`clue`](Self::clue). It loses marks, and shows a total as misplaced and a
    /// hidden count as 0.
    pub row: Row,
    /// The guess and its reply.
    pub clue: Clue,
    /// The codes that were possible before the guess.
    pub before: Count,
    /// The codes that were possible after it.
    pub after: Count,
    /// Whether the guess could have been the secret.
    pub possible: bool,
    /// If not, the first earlier row that ruled it out, counted from 0. A guess that the rules
    /// bar as a secret needs no such row.
    pub ruled_out_by: Option<usize>,
    /// The best guess there was.
    pub best: Code,
    /// The guesses that this choice adds to the game on average, compared with the best. Never negative.
    pub cost: f64,
    /// The guesses that this reply saved, compared with the average for this guess.
    pub luck: f64,
    /// Under a guess limit, the chance to win within it after this guess, and after the best.
    pub win_chances: Option<[f64; 2]>,
    /// Whether `best`, `cost` and `luck` come from finished exact searches.
    pub proven: bool,
    /// The guess judged in one word.
    pub verdict: Verdict,
    /// What the verdict does not say, in plain words.
    pub comment: String,
}

/// How a guess compares with the best one, whatever its luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No guess was better, as a finished search shows.
    Best,
    /// It cost less than 0.05 guesses.
    Good,
    /// It cost less than 0.3 guesses.
    Fair,
    /// It cost more.
    Weak,
    /// It gave up some of the chance to win within the limit.
    Risky,
    /// It could not win, and no reply to it could have told anything.
    Wasted,
}

impl Verdict {
    /// The word, as the JSON has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Fair => "fair",
            Self::Weak => "weak",
            Self::Risky => "risky",
            Self::Wasted => "wasted",
        }
    }
}
