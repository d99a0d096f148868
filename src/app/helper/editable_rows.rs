//! The helper's rows under one set of rules, with undo and redo.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::app::EntryKind;
use crate::app::store::{Document, Format};
use crate::game::{RecordError, SavedRow};
use crate::rules::{Clue, Variant};

/// This many of the latest changes can still be undone after a restart.
const STORED_CHANGES: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "StoredRows", try_from = "StoredRows")]
pub(in crate::app) struct EditableRows {
    rules: Variant,
    rows: Vec<Clue>,
    undo: Vec<Splice<Clue>>,
    redo: Vec<Splice<Clue>>,
}

/// Replaces the rows from `start` to `end` by `rows`. An undo step stores only this, not all rows.
#[derive(Clone, Serialize, Deserialize)]
struct Splice<R> {
    start: usize,
    end: usize,
    rows: Vec<R>,
}

impl EditableRows {
    pub fn new(rules: &Variant) -> Self {
        Self { rules: rules.clone(), rows: Vec::new(), undo: Vec::new(), redo: Vec::new() }
    }

    pub fn rules(&self) -> &Variant {
        &self.rules
    }

    pub fn rows(&self) -> &[Clue] {
        &self.rows
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn splice(&mut self, Range { start, end }: Range<usize>, rows: Vec<Clue>) {
        let inverse = self.apply(Splice { start, end, rows });
        self.undo.extend(inverse);
        self.redo.clear();
    }

    pub fn undo(&mut self) {
        let inverse = self.undo.pop().and_then(|splice| self.apply(splice));
        self.redo.extend(inverse);
    }

    pub fn redo(&mut self) {
        let inverse = self.redo.pop().and_then(|splice| self.apply(splice));
        self.undo.extend(inverse);
    }

    /// Returns the inverse splice. A splice from storage whose range is invalid does nothing.
    fn apply(&mut self, Splice { start, end, rows }: Splice<Clue>) -> Option<Splice<Clue>> {
        self.rows.get(start..end)?;
        let new_end = start + rows.len();
        Some(Splice { start, end: new_end, rows: self.rows.splice(start..end, rows).collect() })
    }
}

impl Format for EditableRows {
    const NAME: &str = "mastermind-notebook";
    const LATEST_VERSION: u64 = 3;

    fn version(&self) -> u64 {
        let changed = self.undo.iter().chain(&self.redo).flat_map(|splice| &splice.rows);
        let is_whole = self.rows.iter().chain(changed).all(|row| row.replies.only().is_some());
        self.rules.format_version().max(if is_whole { 1 } else { 2 })
    }
}

impl Document for EditableRows {
    const KIND: EntryKind = EntryKind::HelperRows;

    /// Their rows, followed by the rows that only this window has added.
    fn merged(self, base: Option<Self>, mut theirs: Self) -> Self {
        // A set of strings, because the page has the code for that already.
        let mut known = BTreeSet::new();
        for other in base.iter().chain([&theirs]) {
            known.extend(other.rows.iter().map(|&row| other.rules.format_clues(&[row])));
        }
        let mut ours = self.rows;
        ours.retain(|&row| !known.contains(&self.rules.format_clues(&[row])));
        if !ours.is_empty() {
            theirs.splice(theirs.rows.len()..theirs.rows.len(), ours);
        }
        theirs
    }
}

#[derive(Serialize, Deserialize)]
struct StoredRows {
    rules: Variant,
    rows: Vec<SavedRow>,
    undo: Vec<Splice<SavedRow>>,
    redo: Vec<Splice<SavedRow>>,
}

impl From<EditableRows> for StoredRows {
    fn from(EditableRows { rules, rows, undo, redo }: EditableRows) -> Self {
        let latest = |splices: &[Splice<Clue>]| {
            let splices = splices[splices.len().saturating_sub(STORED_CHANGES)..].iter();
            let stored = splices.map(|&Splice { start, end, ref rows }| Splice {
                start,
                end,
                rows: SavedRow::all_of(&rules, rows),
            });
            stored.collect()
        };
        let (undo, redo) = (latest(&undo), latest(&redo));
        Self { rows: SavedRow::all_of(&rules, &rows), rules, undo, redo }
    }
}

impl TryFrom<StoredRows> for EditableRows {
    type Error = RecordError;

    fn try_from(StoredRows { rules, rows, undo, redo }: StoredRows) -> Result<Self, RecordError> {
        let read = |splices: Vec<Splice<SavedRow>>| {
            let splices = splices.into_iter().map(|Splice { start, end, rows }| {
                Ok(Splice { start, end, rows: SavedRow::read_all(&rules, &rows)? })
            });
            splices.collect::<Result<Vec<_>, RecordError>>()
        };
        let (undo, redo) = (read(undo)?, read(redo)?);
        Ok(Self { rows: SavedRow::read_all(&rules, &rows)?, rules, undo, redo })
    }
}
