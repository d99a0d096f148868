//! Starts a new game from a menu, and remembers the rules for the next time.

use super::store::{LastForm, names};
use super::{Board, GameSpec, Limit, Refusal, RulesChoice, SecretSource, Setup, Store};
use crate::rules::{Preset, Variant, VariantError};

/// Playable rules and a guess limit, as the player chose them.
#[derive(Clone, PartialEq)]
pub struct ChosenRules {
    pub setup: Setup,
    limit: Limit,
    /// `None` if they came from the custom form, even where they equal a preset's.
    preset: Option<Preset>,
}

impl From<Setup> for ChosenRules {
    fn from(setup: Setup) -> Self {
        let preset = setup.is_preset().then_some(setup.preset);
        Self { setup, limit: Limit::Usual, preset }
    }
}

impl RulesChoice {
    pub fn checked(&self) -> Result<ChosenRules, VariantError> {
        Ok(ChosenRules { setup: self.setup()?, limit: self.limit, preset: self.preset })
    }
}

impl ChosenRules {
    /// Opens a game under these rules, and remembers them if that succeeds.
    pub fn start(&self, source: SecretSource, store: &mut Store) -> Result<Board, Refusal> {
        let board = Board::open(&self.spec(source), store)?;
        store.remember_form(self.preset, self.limit, &self.setup.rules);
        store.update_preferences(|it| it.last_started = Some(names::of_rules(&self.setup.rules)));
        if self.setup.rules.scoring().marks_each_peg() {
            store.update_preferences(|it| it.hard = self.setup.rules.is_hard());
        }
        if let (SecretSource::Daily(_), Some(preset)) = (source, self.preset) {
            store.choose_daily(preset);
        }
        Ok(board)
    }

    /// A daily puzzle has the usual limit, so that results can be compared.
    pub(super) fn spec(&self, source: SecretSource) -> GameSpec {
        let limit =
            if matches!(source, SecretSource::Daily(_)) { Limit::Usual } else { self.limit };
        GameSpec { setup: self.setup.clone(), limit, source }
    }
}

impl Store {
    /// The rules for a menu to list: the presets, hard mode, the last custom rules and the helper's.
    pub fn offered_rules(&mut self) -> Vec<ChosenRules> {
        let presets = Preset::ALL_WITH_WORDS.iter().map(|&preset| Setup::from(preset));
        let mut offered = Vec::from_iter(presets.chain([Setup::hard_words()]).map(Into::into));
        let custom = self.custom_rules().and_then(|choice| choice.checked().ok());
        for rules in custom.into_iter().chain(self.helper_setup().map(Into::into)) {
            if offered.iter().all(|other: &ChosenRules| other.setup != rules.setup) {
                offered.push(rules);
            }
        }
        offered
    }

    /// The index of the rules of the last game that was started, or else of the classic rules.
    pub fn last_started_among(&mut self, offered: &[ChosenRules]) -> usize {
        let name = self.preferences().last_started;
        let last = offered.iter().position(|it| Some(names::of_rules(&it.setup.rules)) == name);
        last.or(offered.iter().position(|it| it.preset == Some(Preset::Classic))).unwrap_or(0)
    }

    /// The rules form as the player left it, unless other rules have come into play since.
    pub(super) fn last_form(&mut self, in_play: &Setup) -> RulesChoice {
        let custom = self.custom_rules();
        let shown = RulesChoice::showing(in_play, custom.clone());
        let form = self.preferences().form;
        match form.filter(|form| form.rules_in_play == names::of_rules(&in_play.rules)) {
            Some(LastForm { preset, limit, .. }) => RulesChoice {
                preset,
                limit,
                ..custom.filter(|_| preset.is_none()).unwrap_or(shown)
            },
            None => shown,
        }
    }

    pub(super) fn remember_form(
        &mut self,
        preset: Option<Preset>,
        limit: Limit,
        in_play: &Variant,
    ) {
        let rules_in_play = names::of_rules(in_play);
        self.update_preferences(|it| it.form = Some(LastForm { rules_in_play, preset, limit }));
    }
}
