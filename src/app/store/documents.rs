//! Reads and writes documents, such as drafts, the helper's rows and the preferences.

use super::format::{Check, Document, PendingWrite};
use super::{EntryKey, Store, names};
use crate::app::Refusal;

fn check<P: Document>(text: &str) -> Result<(), Refusal> {
    P::decode(text).map(drop)
}

fn merge<P: Document>(ours: &str, base: Option<&str>, theirs: &str) -> Option<String> {
    let base = base.and_then(|base| P::decode(base).ok());
    Some(P::decode(ours).ok()?.merged(base, P::decode(theirs).ok()?).encode())
}

impl Store {
    pub(in crate::app) fn document<P: Document>(&mut self, name: &str) -> Option<P> {
        P::decode(&self.document_text::<P>(name, None)?).ok()
    }

    pub(in crate::app) fn document_names<P: Document>(&self) -> Vec<String> {
        self.storage.names(P::KIND).unwrap_or_default()
    }

    /// `known` is the text as it was last seen, which need not be checked again.
    pub(in crate::app) fn document_text<P: Document>(
        &mut self,
        name: &str,
        known: Option<&str>,
    ) -> Option<String> {
        let key = EntryKey::new(P::KIND, name);
        match self.unsaved_documents.iter().find(|change| change.key == key) {
            Some(change) => change.text.clone(),
            // A read that fails does not mean that the document is gone.
            None => self.find(&key, check::<P>, known).map_or(known.map(Into::into), |it| it.1),
        }
    }

    /// Saves a document that was derived from the text `base`, or removes it. Returns the new text.
    pub(in crate::app) fn save_document<P: Document>(
        &mut self,
        name: &str,
        base: Option<String>,
        document: Option<&P>,
    ) -> Option<String> {
        let (key, text) = (EntryKey::new(P::KIND, name), document.map(P::encode));
        let base = self.take_unsaved(&key).map_or(base, |earlier| earlier.base);
        self.write_or_hold(PendingWrite {
            key,
            base,
            text: text.clone(),
            check: check::<P>,
            merge: merge::<P>,
        });
        text
    }

    /// Saves a document that can be computed again, so a failure needs no retry and no warning.
    pub(in crate::app) fn try_save_document<P: Document>(&mut self, name: &str, document: &P) {
        self.save_document(name, None, Some(document));
        self.take_unsaved(&EntryKey::new(P::KIND, name));
    }

    fn take_unsaved(&mut self, key: &EntryKey) -> Option<PendingWrite> {
        let index = self.unsaved_documents.iter().position(|change| change.key == *key)?;
        Some(self.unsaved_documents.remove(index))
    }

    pub(super) fn write_or_hold(&mut self, change: PendingWrite) {
        if let Err(cause) = self.write_document(&change) {
            self.failure = cause;
            self.unsaved_documents.push(change);
        }
    }

    fn write_document(&mut self, change: &PendingWrite) -> Result<(), String> {
        loop {
            let base = change.base.as_deref();
            let (slot, stored) = self.find(&change.key, change.check, base)?;
            let merged = match (&change.text, stored.as_deref()) {
                (Some(ours), Some(theirs)) if Some(theirs) != base => {
                    (change.merge)(ours, base, theirs)
                }
                _ => None,
            };
            let (old, new) = (stored.as_deref(), merged.as_deref().or(change.text.as_deref()));
            if old == new || self.storage.swap(&slot, old, new)? {
                return Ok(());
            }
        }
    }

    /// The first of the document's names that is free or readable, and its text.
    fn find(
        &mut self,
        key: &EntryKey,
        check: Check,
        known: Option<&str>,
    ) -> Result<(EntryKey, Option<String>), String> {
        let mut passed = None;
        for name in names::with_spares(&key.name) {
            let slot = EntryKey { kind: key.kind, name };
            let text = self.storage.read(&slot)?;
            match text.as_deref().filter(|&text| Some(text) != known).map(check) {
                Some(Err(fault)) => passed = Some((slot, fault)),
                _ => {
                    // If a spare name is in use, the player has already been told.
                    if let (Some((unreadable, fault)), None) = (passed, &text) {
                        self.report_unreadable(&unreadable, fault);
                    }
                    return Ok((slot, text));
                }
            }
        }
        unreachable!("there is no end of spare names")
    }
}
