//! Keeps a board and the store in step.

use serde::{Deserialize, Serialize};

use super::Board;
use super::draft::Draft;
use crate::app::store::{Document, Format};
use crate::app::{EntryKind, Store};

#[derive(Serialize, Deserialize)]
pub(in crate::app) struct StoredDraft {
    /// The number of rows that had been played.
    after_rows: usize,
    draft: Draft,
}

impl Format for StoredDraft {
    const NAME: &str = "mastermind-notes";
}

impl Document for StoredDraft {
    const KIND: EntryKind = EntryKind::Notes;
}

impl Board {
    /// Loads what other windows have played, and saves whatever the store lacks. Returns whether
    /// the game has advanced.
    pub fn sync(&mut self, store: &mut Store) -> bool {
        if !self.is_saved {
            return false;
        }
        let stage = |board: &Self| (board.game().rows().len(), board.is_over());
        let (before, old_id) = (stage(self), self.saved.id.clone());
        let matters = !self.draft.is_blank() || self.saved.is_set_by_hand();
        self.saved = store.save_game(self.saved.clone(), matters);
        store.flush();
        let has_moved = stage(self) != before;
        if has_moved {
            self.forget_last_turn();
        }
        if has_moved && self.is_over() || self.saved.id != old_id {
            self.update_retry_mark(store);
        }
        has_moved
    }

    pub(super) fn load(&mut self, store: &mut Store) {
        if !self.is_saved {
            return;
        }
        if self.saved.is_set_by_hand() && self.saved.record.played_at == 0 {
            self.saved.record.played_at = store.clock().now();
        }
        self.sync(store);
        self.update_retry_mark(store);
        let notes = store.document::<StoredDraft>(&self.saved.id);
        if let Some(notes) = notes.filter(|notes| notes.draft.suits(self.game().variant())) {
            self.draft = notes.draft;
            // The game is stored first, so a crash can leave the row that was just played.
            if notes.after_rows != self.game().rows().len() {
                self.draft.start_next_row();
            }
        }
    }

    pub(super) fn save(&mut self, store: &mut Store) {
        let record = &mut self.saved.record;
        record.played_at = record.played_at.max(store.clock().now());
        self.save_with_notes(store);
        if self.is_saved && self.is_over() {
            self.update_retry_mark(store);
        }
    }

    pub(super) fn save_with_notes(&mut self, store: &mut Store) {
        if !self.is_saved {
            return;
        }
        if self.saved.record.played_at == 0 {
            self.saved.record.played_at = store.clock().now();
        }
        self.sync(store);
        store.save_document(&self.saved.id, None, self.notes().as_ref());
    }

    /// Saves the draft again, since another window may have replaced it with its own.
    pub(in crate::app) fn leave(&self, store: &mut Store) {
        if let Some(notes) = self.notes() {
            store.save_document(&self.saved.id, None, Some(&notes));
        }
    }

    fn notes(&self) -> Option<StoredDraft> {
        let notes = StoredDraft { after_rows: self.game().rows().len(), draft: self.draft.clone() };
        (!self.is_over() && !self.draft.is_blank()).then_some(notes)
    }

    fn update_retry_mark(&mut self, store: &mut Store) {
        let attempts = store.attempts_at(&self.saved);
        self.is_repeat =
            attempts.iter().any(|game| game.id == self.saved.id && game.record.retried);
    }
}
