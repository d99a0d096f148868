//! Where a game that has just ended leaves the player's record.

use serde::Serialize;

use crate::app::{Store, StoredGame};
use crate::coach::Stats;

/// The tally that the game counts for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct Standing {
    pub played: u64,
    pub won: u64,
    pub streak: u64,
    pub distribution: Vec<u64>,
}

impl Standing {
    /// `None` if the game counts for no tally.
    pub(in crate::app) fn after(id: &str, store: &mut Store) -> Option<Self> {
        let games = store.finished_games();
        let StoredGame { record, .. } = games.iter().find(|game| game.id == id)?;
        let stats = Stats::without_pars(games.iter().map(|game| &game.record));
        let tally = stats.games.into_iter().find(|tally| tally.covers(record))?;
        let (played, won, streak) = (tally.played, tally.won, tally.streak);
        Some(Self { played, won, streak, distribution: tally.distribution })
    }
}
