//! Where the player left off: the game on the board, the helper's rules, the last custom rules.

use serde::{Deserialize, Serialize};

use super::{Document, EntryKey, EntryKind, Format, Store, StoredGame, names};
use crate::app::{Parser, Refusal, RulesChoice, Setup, WordLists};
use crate::game::SavedGame;
use crate::rules::Clue;

const NAME: &str = "desk";
/// The word lists of the custom rules are stored apart, since the session is written at every
/// guess.
const LISTS: &str = "lists";

#[derive(Default, Serialize, Deserialize)]
pub(in crate::app) struct Session {
    /// The id of the game on the board.
    current: Option<String>,
    /// That game at its start, since an untouched game has no entry of its own.
    #[serde(rename = "dealt")]
    untouched_game: Option<SavedGame>,
    helper: Option<Setup>,
    custom: Option<RulesChoice>,
    /// A digest of the helper's rows that were last imported from release 1.0's page.
    adopted: Option<String>,
}

impl Format for Session {
    const NAME: &str = "mastermind-desk";
    const LATEST_VERSION: u64 = 3;

    fn version(&self) -> u64 {
        let versions = [
            self.untouched_game.as_ref().map(SavedGame::version),
            self.helper.as_ref().map(|setup| setup.rules.format_version()),
            self.custom.as_ref().map(RulesChoice::format_version),
        ];
        versions.into_iter().flatten().fold(1, u64::max)
    }
}

impl Document for Session {
    const KIND: EntryKind = EntryKind::Settings;
}

impl Format for WordLists {
    const NAME: &str = "mastermind-lists";
}

impl Document for WordLists {
    const KIND: EntryKind = EntryKind::Settings;
}

/// The state that release 1.0's page stored in place of a session.
#[derive(Default, Serialize, Deserialize)]
struct LegacyState {
    current: Option<String>,
    helper: Option<LegacyHelper>,
}

#[derive(Serialize, Deserialize)]
struct LegacyHelper {
    #[serde(rename = "board")]
    setup: Setup,
    rows: String,
}

impl Format for LegacyState {
    const NAME: &str = "mastermind-page";
}

impl Store {
    pub fn custom_rules(&mut self) -> Option<RulesChoice> {
        let lists: WordLists = self.document(LISTS).unwrap_or_default();
        Some(RulesChoice { own_words: lists.secrets.is_some(), lists, ..self.session().custom? })
    }

    /// Remembers the form if it holds custom rules that can be played.
    pub fn remember_custom_rules(&mut self, choice: &RulesChoice) {
        if choice.preset.is_none() && choice.setup().is_ok() {
            let lists = choice.own_words.then(|| choice.lists.only(choice.pegs));
            self.save_document(LISTS, None, lists.as_ref());
            self.change_session(|session| session.custom = Some(choice.clone()));
        }
    }

    pub(in crate::app) fn current_game(&mut self) -> Option<StoredGame> {
        let session = self.session();
        let id = session.current.or_else(|| self.legacy_state().current)?;
        let game = self
            .game(&id)
            .or_else(|| Some(StoredGame { id, record: session.untouched_game?.read().ok()? }));
        game.filter(|game| !game.record.discarded)
    }

    pub(in crate::app) fn remember_current_game(&mut self, game: &StoredGame) {
        let untouched_game = game.record.is_untouched().then(|| SavedGame::of(&game.record));
        self.change_session(|session| {
            (session.current, session.untouched_game) = (Some(game.id.clone()), untouched_game)
        });
    }

    pub fn helper_setup(&mut self) -> Option<Setup> {
        self.session().helper
    }

    pub(in crate::app) fn remember_helper_setup(&mut self, setup: &Setup) {
        self.change_session(|session| session.helper = Some(setup.clone()));
    }

    /// Passes the helper's rows from release 1.0 to `adopt`, once. If a tab that still runs that
    /// release changes the rows, they are passed again.
    pub(in crate::app) fn import_legacy_helper(
        &mut self,
        parser: &Parser,
        adopt: impl FnOnce(&mut Self, &Setup, Vec<Clue>),
    ) {
        let Some(LegacyHelper { setup, rows }) = self.legacy_state().helper else { return };
        let digest = Some(names::digest(&(names::of_rules(&setup.rules) + &rows)));
        if self.session().adopted == digest {
            return;
        }
        match parser.history(&setup, &rows) {
            Ok(history) => adopt(self, &setup, history.clues),
            Err(fault) if fault.refusal.code == Parser::ABSENT => return,
            Err(fault) => {
                self.report_unreadable(&EntryKey::new(EntryKind::Legacy, ""), fault.refusal)
            }
        }
        // Marking the rows as imported before they are saved could lose them.
        if self.warning().is_none() {
            self.change_session(|session| session.adopted = digest);
        }
    }

    fn session(&mut self) -> Session {
        self.document(NAME).unwrap_or_default()
    }

    fn change_session(&mut self, change: impl FnOnce(&mut Session)) {
        let mut session = self.session();
        change(&mut session);
        self.save_document(NAME, None, Some(&session));
    }

    fn legacy_state(&mut self) -> LegacyState {
        let key = EntryKey::new(EntryKind::Legacy, "");
        let Ok(Some(text)) = self.storage.read(&key) else { return LegacyState::default() };
        LegacyState::decode(&text).unwrap_or_else(|fault: Refusal| {
            // If a session exists, the player has already been told.
            if self.document::<Session>(NAME).is_none() {
                self.report_unreadable(&key, fault);
            }
            LegacyState::default()
        })
    }
}
