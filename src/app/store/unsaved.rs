//! The failed writes as one text, for a front end that has a second place to keep them.

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::{Document, Format, Store};

#[derive(Serialize, Deserialize)]
pub(in crate::app) struct Unsaved {
    record: Archive,
    #[serde(rename = "papers")]
    documents: Vec<UnsavedDocument>,
}

#[derive(Serialize, Deserialize)]
struct UnsavedDocument {
    name: String,
    base: Option<String>,
    text: String,
}

impl Format for Unsaved {
    const NAME: &str = "mastermind-unsaved";
    const LATEST_VERSION: u64 = 3;

    fn version(&self) -> u64 {
        self.record.version()
    }
}

impl Store {
    pub(in crate::app) fn unsaved(&self) -> Option<String> {
        let documents = self.unsaved_documents.iter().filter_map(|change| {
            let (name, base) = (change.key.name.clone(), change.base.clone());
            Some(UnsavedDocument { name, base, text: change.text.clone()? })
        });
        let record = Archive::of(&self.unsaved_games);
        self.warning().map(|_| Unsaved { record, documents: documents.collect() }.encode())
    }
}

impl Unsaved {
    pub fn restore_games(&self, store: &mut Store) -> bool {
        store.merge(&self.record).is_ok()
    }

    /// Restores the documents of one format.
    pub fn restore<P: Document>(&self, store: &mut Store) {
        for UnsavedDocument { name, base, text } in &self.documents {
            if let Ok(document) = P::decode(text) {
                store.save_document(name, base.clone(), Some(&document));
            }
        }
    }
}
