//! The results of one codebreaker's games.

use std::cmp::Reverse;

use mastermind::notation::grouped;
use mastermind::{Clue, Code};

/// Only the longest games are kept, to bound memory.
const KEPT_GAMES: usize = 8192;

pub struct BreakerReport {
    pub command: String,
    pub result: Result<WonGames, BreakerFault>,
}

#[derive(Clone)]
pub struct PlayedGame {
    pub secret: Code,
    pub guesses: usize,
    /// Of a very long game, only the first rows.
    pub rows: Vec<Clue>,
}

/// The fault that ended a program's test.
pub struct BreakerFault {
    pub code: &'static str,
    pub message: String,
    /// The game in which it showed.
    pub game: PlayedGame,
    /// The last lines of the program's standard error.
    pub errors: Vec<String>,
}

#[derive(Default)]
pub struct WonGames {
    /// How many games took 1 guess, 2 guesses, and so on.
    pub distribution: Vec<u64>,
    /// Sorted by `keep_longest`, the longest first.
    pub longest: Vec<PlayedGame>,
}

impl BreakerReport {
    /// Fails a total over all secrets that is less than the proven least.
    pub fn fail_if_below(&mut self, optimum: u64) {
        let Some(won) = self.result.as_ref().ok().filter(|won| won.total() < optimum) else {
            return;
        };
        let message = format!(
            "it won its longest game. But its total of {} is below the proven optimum of {}, so it knew more than the replies told it, or guessed at random and was lucky",
            grouped(won.total()),
            grouped(optimum)
        );
        let game = won.longest[0].clone();
        self.result = Err(BreakerFault { code: "below-optimum", message, game, errors: vec![] });
    }
}

impl WonGames {
    pub fn add(&mut self, game: PlayedGame) {
        self.distribution.resize(self.distribution.len().max(game.guesses), 0);
        self.distribution[game.guesses - 1] += 1;
        self.longest.push(game);
        if self.longest.len() == 2 * KEPT_GAMES {
            self.keep_longest();
        }
    }

    pub fn keep_longest(&mut self) {
        self.longest.sort_by_key(|game| Reverse(game.guesses));
        self.longest.truncate(KEPT_GAMES);
    }

    pub fn games(&self) -> u64 {
        self.distribution.iter().sum()
    }

    pub fn total(&self) -> u64 {
        self.distribution.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    pub fn average(&self) -> f64 {
        self.total() as f64 / self.games() as f64
    }
}
