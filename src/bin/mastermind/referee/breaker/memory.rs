//! Catches a codebreaker that strikes off past secrets, which no real game allows.
//!
//! Some secrets are played a second time straight away, in games that do not count. To an honest
//! program the second game is as hard as the first.

use std::cmp::Ordering;

const MAX_REPLAYS: usize = 100;
/// An honest program that guesses at random fails less often than this.
const CHANCE: f64 = 1e-6;

#[derive(Default)]
pub struct Replays {
    pub longer: u32,
    pub shorter: u32,
}

/// Whether the secret of this game, counted from 1, is played again.
pub fn is_replayed(game: usize, games: usize) -> bool {
    game < games && (game - 1).is_multiple_of(games.div_ceil(MAX_REPLAYS).max(2))
}

impl Replays {
    pub fn add(&mut self, first_guesses: usize, second_guesses: usize) {
        match second_guesses.cmp(&first_guesses) {
            Ordering::Greater => self.longer += 1,
            Ordering::Less => self.shorter += 1,
            Ordering::Equal => {}
        }
    }

    /// Whether the second games are longer too often for chance, by a sign test. It is made after
    /// each replay, so each test gets only a share of `CHANCE`.
    pub fn suggest_remembered_secrets(&self) -> bool {
        let unequal = self.longer + self.shorter;
        let (mut ways, mut chance) = (1.0, 0.0);
        for shorter in 0..=self.shorter {
            chance += ways / 2f64.powi(unequal as i32);
            ways *= f64::from(unequal - shorter) / f64::from(shorter + 1);
        }
        chance < CHANCE / MAX_REPLAYS as f64
    }
}
