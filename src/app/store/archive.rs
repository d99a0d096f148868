//! The whole record as one file, to back it up or to take it elsewhere.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::games::SaveEffect;
use super::{Store, StoredGame, names};
use crate::app::Refusal;
use crate::game::SavedGame;
use crate::notation::counted;
use crate::rules::decode;

#[derive(Serialize, Deserialize)]
pub(super) struct Archive {
    games: Vec<ArchivedGame>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedGame {
    id: String,
    game: SavedGame,
}

impl Format for Archive {
    const NAME: &str = "mastermind-record";
    const LATEST_VERSION: u64 = 3;

    fn version(&self) -> u64 {
        self.games.iter().map(|entry| entry.game.version()).fold(1, u64::max)
    }
}

impl Archive {
    pub fn of(games: &[StoredGame]) -> Self {
        let entry = |game: &StoredGame| ArchivedGame {
            id: names::portable(&game.id),
            game: SavedGame::of(&game.record),
        };
        Self { games: games.iter().map(entry).collect() }
    }
}

/// How many of a file's games were new, further on, or known. `Display` makes a sentence of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ImportCounts {
    pub added: u64,
    /// Games of which the file held a later stage.
    pub updated: u64,
    pub unchanged: u64,
}

impl fmt::Display for ImportCounts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { added, updated, unchanged } = self;
        let games = counted(added + updated + unchanged, "game");
        write!(formatter, "Read {games}: {added} new, {updated} updated, {unchanged} already here.")
    }
}

impl Store {
    /// The most that a file to import may hold.
    pub const LARGEST_IMPORT_MIB: u64 = 256;

    /// The file's text, and the number of games in it.
    pub fn export(&mut self) -> (String, usize) {
        let mut games = self.stored_games(|_| true);
        games.retain(|game| !game.record.is_untouched());
        (Archive::of(&games).encode() + "\n", games.len())
    }

    /// Fails if the games cannot be listed. An export would then be empty, and must not replace a
    /// backup.
    pub fn check_listing(&self) -> Result<(), Refusal> {
        self.game_ids().map(drop)
    }

    /// Merges a file's games into the store. A file with any fault is refused whole.
    pub fn import(&mut self, bytes: &[u8]) -> Result<ImportCounts, Refusal> {
        let text = decode(bytes);
        let plainly = |fault: Refusal| match fault.code.as_str() {
            "later-version" => fault,
            code if text.contains(Archive::NAME) => {
                Refusal::new(code, "it is damaged or cut short")
            }
            code => {
                Refusal::new(code, "it is not a record of games; take the file that an export made")
            }
        };
        self.merge(&Archive::decode(&text).map_err(plainly)?)
    }

    pub(super) fn merge(&mut self, archive: &Archive) -> Result<ImportCounts, Refusal> {
        let mut renamed = self.game_ids().unwrap_or_default();
        renamed.retain(|id| names::portable(id) != *id);
        let renamed = Vec::from_iter(renamed.into_iter().map(|id| (names::portable(&id), id)));
        let mut games = Vec::new();
        for (ArchivedGame { id, game }, number) in archive.games.iter().zip(1..) {
            let record =
                game.read().map_err(|e| Refusal::from(e).about(format!("game {number}")))?;
            let id = names::portable(id);
            let local = renamed.iter().find(|(portable, _)| *portable == id);
            games.push(StoredGame { id: local.map_or(id, |it| it.1.clone()), record });
        }
        let mut imported = ImportCounts::default();
        for game in games {
            *match self.store_or_hold(game, true).1 {
                SaveEffect::Added => &mut imported.added,
                SaveEffect::Advanced => &mut imported.updated,
                SaveEffect::None => &mut imported.unchanged,
            } += 1;
        }
        Ok(imported)
    }
}
