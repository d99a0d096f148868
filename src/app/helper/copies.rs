//! Keeps in step the copies of the rows that a change of rules has left under other rules.

use super::rules_change::translated;
use super::{EditableRows, Helper};
use crate::app::Store;
use crate::app::store::{Format, names};
use crate::rules::Clue;

impl Helper {
    /// Takes out of each copy the rows that have been removed or changed here since `old`. Otherwise
    /// they would come back with the next change of rules.
    pub(super) fn trim_copies(&self, old: &[Clue], store: &mut Store) {
        let kept = old.iter().zip(self.rows()).take_while(|(old, new)| old == new).count();
        if kept == old.len() {
            return;
        }
        let own = names::of_rules(&self.setup.rules);
        for name in store.document_names::<EditableRows>().into_iter().filter(|it| *it != own) {
            let text = store.document_text::<EditableRows>(&name, None);
            let Some(mut other) = text.as_deref().and_then(|it| EditableRows::decode(it).ok())
            else {
                continue;
            };
            let rows = translated(other.rows(), other.rules(), &self.setup.rules);
            if let Some(rows) = rows.filter(|rows| rows.len() > kept && old.starts_with(rows)) {
                other.splice(kept..rows.len(), Vec::new());
                store.save_document(&name, text, Some(&other));
            }
        }
    }
}
