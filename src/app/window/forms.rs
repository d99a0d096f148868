//! The rules form in view and its word lists. That is the chooser's form, or else the helper's.

use super::Window;
use crate::app::{Edit, Helper, ListRole, NamedWordList, Refusal, RulesChoice};

impl Window {
    /// Takes a file that the player picked or text that they pasted, or why it could not be read.
    pub fn take_list(&mut self, role: ListRole, name: &str, file: Result<&[u8], Refusal>) {
        let list = file.and_then(|bytes| Ok(NamedWordList::read(name, bytes)?));
        match (list, &mut self.chooser) {
            (Ok(list), _) => self.set_list(role, Some(list)),
            (Err(refusal), Some(chooser)) => chooser.refusal = Some(refusal.about(name)),
            (Err(refusal), None) => self.notices.push(refusal.about(name)),
        }
        self.settle();
    }

    /// A list of the form, for the player to read and change.
    pub fn list_text(&self, role: ListRole) -> Option<String> {
        let chooser = self.chooser.as_ref().map(|chooser| &chooser.choice);
        let choice = chooser.or(self.helper.as_ref().map(Helper::choice))?;
        Some(choice.list(role)?.text(choice.pegs))
    }

    pub(super) fn set_list(&mut self, role: ListRole, list: Option<NamedWordList>) {
        self.change_form(|choice| choice.with_list(role, list));
    }

    /// Requests carry no word lists, so the form keeps those that it has.
    pub(super) fn fill_form(&mut self, fields: RulesChoice) {
        self.change_form(|old| RulesChoice {
            lists: old.lists,
            own_words: old.own_words,
            ..fields
        });
    }

    pub(super) fn change_form(&mut self, change: impl FnOnce(RulesChoice) -> RulesChoice) {
        if let Some(chooser) = &mut self.chooser {
            chooser.choose(change(chooser.choice.clone()), &self.board, &mut self.store);
        } else if let Some(helper) = &mut self.helper {
            // The helper's view holds the outcome.
            let _ = helper.act(Edit::Rules(change(helper.choice().clone())), &mut self.store);
        }
    }
}
