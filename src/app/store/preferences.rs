//! What the player has switched on or chosen, for every game and every window.

use serde::{Deserialize, Serialize};

use super::{Document, EntryKind, Format, Store};
use crate::app::Limit;
use crate::riddle::Level;
use crate::rules::Preset;

const NAME: &str = "preferences";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Preferences {
    pub shows_count: bool,
    /// Whether a guess that the rows rule out gets a warning.
    pub checks_guesses: bool,
    pub form: Option<LastForm>,
    /// The level and the digits of the last new riddle.
    pub riddle: Option<(Level, usize)>,
    /// The name of the rules of the last game that was started from a menu.
    #[serde(rename = "menu")]
    pub last_started: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily_game: Option<Preset>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hard: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_seen_rules: bool,
}

/// The preset and the limit that the player last chose. They apply while the same rules are in play.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct LastForm {
    #[serde(rename = "board")]
    pub rules_in_play: String,
    pub preset: Option<Preset>,
    pub limit: Limit,
}

impl Format for Preferences {
    const NAME: &str = "mastermind-preferences";
    const LATEST_VERSION: u64 = 2;

    fn version(&self) -> u64 {
        let presets = [self.daily_game, self.form.as_ref().and_then(|form| form.preset)];
        if self.hard || presets.contains(&Some(Preset::Words)) { 2 } else { 1 }
    }
}

impl Document for Preferences {
    const KIND: EntryKind = EntryKind::Settings;
}

impl Store {
    pub(in crate::app) fn preferences(&mut self) -> Preferences {
        self.document(NAME).unwrap_or_default()
    }

    pub(in crate::app) fn update_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let old = self.preferences();
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            self.save_document(NAME, None, Some(&new));
        }
    }
}
