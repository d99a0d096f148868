//! Changing the helper's rules.

use super::{Helper, RowInput, VisitedRules};
use crate::app::{Parser, RulesChoice, Setup, Store};
use crate::notation::counted;
use crate::rules::{Clue, Preset, Variant};

impl Helper {
    /// Opens the helper under the rules that it last had.
    pub fn reopen(parser: &Parser, store: &mut Store) -> Self {
        store.import_legacy_helper(parser, |store, setup, rows| {
            let mut helper = Self::open_with(setup, parser, store);
            helper.splice(0..helper.rows().len(), rows);
            helper.sync(store);
            store.remember_helper_setup(setup);
        });
        Self::open_with(&store.helper_setup().unwrap_or(Preset::Classic.into()), parser, store)
    }

    /// Wrong rules are a common cause of dead ends, so the rows are copied to the new rules if they
    /// are legal there and no other rows exist. They also stay under the old rules. Returns remarks
    /// for the player.
    pub(super) fn choose_rules(&mut self, choice: RulesChoice, store: &mut Store) -> Vec<String> {
        store.remember_custom_rules(&choice);
        let Some(setup) = choice.setup().ok().filter(|setup| *setup != self.setup) else {
            self.choice = choice;
            return Vec::new();
        };
        let left = self.switch_rules(choice, &setup, store);
        self.rules_history.behind.push(left);
        self.rules_history.ahead.clear();
        // Typing new symbols passes through rules that the rows do not fit.
        let Some(source) = self.rules_history.behind.iter().rfind(|stop| !stop.rows.is_empty())
        else {
            return Vec::new();
        };
        let (count, old) = (counted(source.rows.len() as u64, "row"), &source.setup.rules);
        let obstacle = match translated(&source.rows, old, &setup.rules) {
            None => "do not allow them",
            Some(rows) if self.rows().starts_with(&rows) => return Vec::new(),
            Some(rows) if rows.starts_with(self.rows()) => {
                let rules_history = std::mem::take(&mut self.rules_history);
                self.splice(0..self.rows().len(), rows);
                self.rules_history = rules_history;
                return Vec::new();
            }
            Some(_) => "have rows of their own",
        };
        vec![format!(
            "your rows did not come along, since these rules {obstacle}. Undo goes back to the {count} under {old}"
        )]
    }

    /// Returns whether there was a change of rules to undo.
    pub(super) fn undo_rules_change(&mut self, store: &mut Store) -> bool {
        if self.choice.setup().is_err() {
            self.choice = RulesChoice::showing(&self.setup, store.custom_rules());
            return true;
        }
        let Some(stop) = self.rules_history.behind.pop() else { return false };
        let left = self.switch_rules(stop.choice, &stop.setup, store);
        self.rules_history.ahead.push(left);
        true
    }

    pub(super) fn redo_rules_change(&mut self, store: &mut Store) -> bool {
        let Some(stop) = self.rules_history.ahead.pop() else { return false };
        let left = self.switch_rules(stop.choice, &stop.setup, store);
        self.rules_history.behind.push(left);
        true
    }

    /// Returns the rules that were left.
    fn switch_rules(
        &mut self,
        choice: RulesChoice,
        setup: &Setup,
        store: &mut Store,
    ) -> VisitedRules {
        let input = std::mem::take(&mut self.input);
        self.sync(store);
        let new = Self::open_with(setup, &self.parser, store);
        let old = std::mem::replace(self, new);
        store.remember_helper_setup(setup);
        let (rows, old_choice) = (old.rows().to_vec(), old.choice);
        (self.choice, self.rules_history) = (choice, old.rules_history);
        self.revision += old.revision + 1;
        if input != RowInput::default() {
            self.input = input.translated(&old.setup, setup);
        }
        let is_current = old_choice.setup().as_ref() == Ok(&old.setup);
        let choice = if is_current { old_choice } else { RulesChoice::showing(&old.setup, None) };
        VisitedRules { choice, setup: old.setup, rows }
    }
}

/// The same rows, symbol for symbol, if they are legal under the new rules.
pub(super) fn translated(rows: &[Clue], old: &Variant, new: &Variant) -> Option<Vec<Clue>> {
    // A name's short form depends on the other names.
    let text = if new.names().is_some() { Variant::spell } else { Variant::format };
    let row =
        |row: &Clue| Some(Clue { guess: new.parse_played(&text(old, row.guess)).ok()?, ..*row });
    (old.scoring() == new.scoring()).then(|| rows.iter().map(row).collect())?
}
