use serde::{Deserialize, Serialize};

use crate::game::Game;

/// What a game adds to its rules that changes which guess is best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// The guess limit, counted from the first row. The best guess is then the one with the best
    /// chance to win within it, and of those the one with the fewest guesses on average.
    pub max_guesses: Option<u32>,
    /// Whether the codemaker is the adversary. The best guess is then the one with the shortest
    /// sure win, whatever the limit, and a review finds no luck.
    pub adversary: bool,
    /// Whether the player makes only guesses that could be the secret.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub possible_only: bool,
}

impl From<&Game> for Terms {
    fn from(game: &Game) -> Self {
        Self {
            max_guesses: game.max_guesses(),
            adversary: game.is_against_adversary(),
            possible_only: false,
        }
    }
}
