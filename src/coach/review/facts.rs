//! What a review has to say, as values. `sentences` puts them in words.

use crate::coach::counted_position::Split;
use crate::coach::figure::Figure;
use crate::deduce::Count;
use crate::rules::{Clue, Code, CodeError};

/// What there is to say of one turn.
pub(super) struct Comment {
    pub guess: Code,
    pub best: Code,
    pub before: Count,
    /// The codes that fitted, or none if they were many.
    pub codes: Vec<Code>,
    /// The splits of the played guess and of the best guess.
    pub splits: [Split; 2],
    pub skill: Skill,
    /// Set if the guess could not have been the secret.
    pub exclusion: Option<Exclusion>,
    /// Set if there was enough luck to mention.
    pub luck: Option<Luck>,
}

/// How a guess compares with the best one.
pub(super) enum Skill {
    FoundOnlyCode,
    MissedOnlyCode,
    Best,
    NearlyBest,
    AsGoodAsFound,
    Fair,
    Weak,
    /// With `left` guesses to go, the guess had a lower chance to win than the best.
    Risky {
        left: u32,
        chance: Figure,
        best_chance: Figure,
    },
    /// Against the adversary, the guess added so many to the shortest sure win.
    LongerSureWin(Figure),
}

/// Why a guess could not have been the secret.
pub(super) enum Exclusion {
    Row(usize, Clue),
    /// This row had the same guess.
    RepeatOfRow(usize),
    /// The guess breaks this rule for secrets.
    IllegalSecret(CodeError),
}

pub(super) enum Luck {
    Win,
    Good,
    Bad,
}

/// How the turns of a game add up.
pub(super) struct GameTotals {
    pub guesses: usize,
    /// The codes that are left, unless the game is won.
    pub left: Option<Count>,
    /// `None` if every guess is proven best.
    pub cost: Option<Figure>,
    /// `None` against the adversary.
    pub luck: Option<Figure>,
    /// From 0 to 100.
    pub skill: u8,
}
