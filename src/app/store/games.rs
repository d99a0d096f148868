//! Saving and listing games.

use super::storage::{EntryKey, EntryKind};
use super::{Store, StoredGame, names};
use crate::app::Refusal;
use crate::game::Record;
use crate::rules::digest;
use crate::sort;

/// What storing a game did.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SaveEffect {
    Added,
    Advanced,
    None,
}

impl Store {
    /// Every game that is not discarded, with retries marked and the latest last.
    pub fn games(&mut self) -> Vec<StoredGame> {
        let mut games = self.counted_games(|_| true);
        games.retain(|game| !game.record.discarded);
        games
    }

    /// The daily puzzles, discarded ones too.
    pub(in crate::app) fn puzzles(&mut self) -> Vec<StoredGame> {
        let mut games = self.counted_games(|id| names::may_be_daily(id, ""));
        games.retain(|game| game.record.daily.is_some());
        games
    }

    /// The finished games that count for the player's record.
    pub(in crate::app) fn finished_games(&mut self) -> Vec<StoredGame> {
        let mut games = self.games();
        games.retain(|game| game.record.game.outcome().is_some() && !names::is_guests(&game.id));
        games
    }

    fn counted_games(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<StoredGame> {
        let mut games = self.stored_games(wanted);
        super::attempts::mark_retries(&mut games);
        games
    }

    /// The games in which the player has done something or that a friend has set, the latest first.
    /// A guest's game is listed only while it goes on.
    pub fn history(&mut self) -> Vec<StoredGame> {
        let with_notes = self.storage.names(EntryKind::Notes).unwrap_or_default();
        let games = self.games().into_iter().rev();
        let is_listed = |game: &StoredGame| match game.record.game.outcome() {
            Some(_) => !names::is_guests(&game.id),
            None => {
                !game.record.is_untouched()
                    || game.is_set_by_hand()
                    || with_notes.contains(&game.id)
            }
        };
        games.filter(is_listed).collect()
    }

    pub(in crate::app) fn saved_game(&mut self, id: &str) -> Result<StoredGame, Refusal> {
        self.game(id).ok_or_else(|| Refusal::new("no-saved-game", "that game is no longer saved"))
    }

    pub(in crate::app) fn game(&mut self, id: &str) -> Option<StoredGame> {
        let stored = self.read_game(id).map(|record| StoredGame { id: id.to_owned(), record });
        self.with_unsaved(Vec::from_iter(stored), |other| other == id).pop()
    }

    /// The games whose ids are `wanted`, exactly as saved and with the latest last.
    pub(super) fn stored_games(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<StoredGame> {
        let ids = self.game_ids().map_err(|fault| self.report(fault)).unwrap_or_default();
        let stored = (ids.into_iter().filter(|id| wanted(id)))
            .filter_map(|id| Some(StoredGame { record: self.read_game(&id)?, id }))
            .collect();
        let mut games = self.with_unsaved(stored, wanted);
        let time = |game: &StoredGame| (game.record.played_at, game.record.retried);
        sort::by(&mut games, |a, b| (time(a), &a.id).cmp(&(time(b), &b.id)));
        games
    }

    /// Whether nothing has been played here, apart from a friend's code that waits.
    pub(in crate::app) fn has_no_games(&mut self) -> bool {
        let ids = self.game_ids().unwrap_or_default();
        ids.iter().all(|id| self.game(id).is_some_and(|game| game.record.is_untouched()))
    }

    pub(super) fn game_ids(&self) -> Result<Vec<String>, Refusal> {
        let unlisted = |cause| Refusal::new("io", cause).about("the saved games cannot be listed");
        self.storage.names(EntryKind::Game).map_err(unlisted)
    }

    fn with_unsaved(
        &self,
        mut games: Vec<StoredGame>,
        wanted: impl Fn(&str) -> bool,
    ) -> Vec<StoredGame> {
        for unsaved in self.unsaved_games.iter().filter(|game| wanted(&game.id)) {
            let joined = absorb(&mut games, unsaved.clone());
            games.push(joined);
        }
        games
    }

    fn read_game(&mut self, id: &str) -> Option<Record> {
        let key = key(id);
        let text = self.storage.read(&key).map_err(|cause| Refusal::new("io", cause));
        // Where nothing can be read at all, there need be no such game.
        if text.is_err() && !self.game_ids().is_ok_and(|ids| ids.iter().any(|it| it == id)) {
            return None;
        }
        let record = text.transpose()?.and_then(|text| {
            let digest = digest(&text);
            let place = self.read_games.binary_search_by(|known| known.0.as_str().cmp(id));
            if let Some((.., record)) =
                place.ok().map(|at| &self.read_games[at]).filter(|it| it.1 == digest)
            {
                return Ok(record.clone());
            }
            let record = Record::from_variant_json(text.as_bytes())?;
            let known = (id.to_owned(), digest, Box::new(record.clone()));
            match place {
                Ok(at) => self.read_games[at] = known,
                Err(at) => self.read_games.insert(at, known),
            }
            Ok(Box::new(record))
        });
        record.map(|it| *it).map_err(|fault| self.report_unreadable(&key, fault)).ok()
    }

    /// Merges this copy of a game with the stored copy, saves the result and returns it. An
    /// untouched game is saved only if `matters` is set.
    pub(in crate::app) fn save_game(&mut self, game: StoredGame, matters: bool) -> StoredGame {
        if self.is_persistent { self.store_or_hold(game, matters).0 } else { game }
    }

    pub(super) fn store_or_hold(
        &mut self,
        game: StoredGame,
        matters: bool,
    ) -> (StoredGame, SaveEffect) {
        let game = absorb(&mut self.unsaved_games, game);
        let matters = matters || !game.record.is_untouched();
        self.write_game(&game, matters).unwrap_or_else(|cause| {
            self.failure = cause;
            self.unsaved_games.extend(matters.then(|| game.clone()));
            (game, SaveEffect::Added)
        })
    }

    pub(super) fn flush_games(&mut self) {
        while let Some(game) = self.unsaved_games.pop() {
            let waiting = self.unsaved_games.len();
            self.store_or_hold(game, true);
            // After one failure, do not try thousands of imported games.
            if self.unsaved_games.len() > waiting {
                return self.unsaved_games.rotate_right(1);
            }
        }
    }

    /// Saves under the first of the game's names that is free or holds another stage of the same
    /// game. So two windows that played on differently both keep their guesses.
    fn write_game(
        &mut self,
        game: &StoredGame,
        may_add: bool,
    ) -> Result<(StoredGame, SaveEffect), String> {
        let root = names::without_spare(&game.id);
        // A spare name may come from another device, so it is used only if it exists here.
        let is_at_spare = root != game.id && self.storage.read(&key(&game.id))?.is_some();
        for id in is_at_spare.then(|| game.id.clone()).into_iter().chain(names::with_spares(root)) {
            if let Some((record, effect)) = self.store_as(&key(&id), &game.record, may_add)? {
                return Ok((StoredGame { id, record }, effect));
            }
        }
        unreachable!("there is no end of spare names")
    }

    /// `None` if the key holds another game or something unreadable.
    fn store_as(
        &mut self,
        key: &EntryKey,
        record: &Record,
        may_add: bool,
    ) -> Result<Option<(Record, SaveEffect)>, String> {
        loop {
            let old = self.storage.read(key)?;
            let (new, effect) =
                match old.as_ref().map(|old| Record::from_variant_json(old.as_bytes())) {
                    None => {
                        (record.clone(), if may_add { SaveEffect::Added } else { SaveEffect::None })
                    }
                    Some(Ok(stored)) => match stored.joined(record) {
                        Some(joined) if joined == stored => (joined, SaveEffect::None),
                        Some(joined) => (joined, SaveEffect::Advanced),
                        None => return Ok(None),
                    },
                    Some(Err(fault)) => {
                        self.report_unreadable(key, fault.into());
                        return Ok(None);
                    }
                };
            if effect == SaveEffect::None
                || self.storage.swap(key, old.as_deref(), Some(&new.to_json()))?
            {
                return Ok(Some((new, effect)));
            }
        }
    }
}

fn key(id: &str) -> EntryKey {
    EntryKey::new(EntryKind::Game, id)
}

/// Takes another stage of `game` out of `games`, if there is one, and joins the two.
fn absorb(games: &mut Vec<StoredGame>, game: StoredGame) -> StoredGame {
    let found = games
        .iter()
        .enumerate()
        .filter(|(_, other)| other.id == game.id)
        .find_map(|(index, other)| Some((index, other.record.joined(&game.record)?)));
    match found {
        Some((index, record)) => StoredGame { record, ..games.swap_remove(index) },
        None => game,
    }
}
