//! The changes that a player makes to a helper.

use serde::Deserialize;

use crate::app::RulesChoice;

/// Rows count from 0. Where a row is optional, `None` is the new row.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// What the player typed: a feedback for the awaited guess, another guess, or a whole row.
    Enter(String),
    /// Replaces a row by `text`, which is a whole row or a feedback for the row's guess.
    Replace {
        row: usize,
        text: String,
    },
    Remove(usize),
    /// Applies the dead end's repair with this index.
    Repair(usize),
    /// Adds a history, in any form that a file may have.
    Append(String),
    /// Replaces all rows by a history.
    ReplaceAll(String),
    /// Shows the rows that `ReplaceAll` would read, until `Accept` takes them.
    Preview(String),
    /// Takes the offered preview or the offered rules with this index.
    Accept(usize),
    /// Drops what is on offer, as when the pasted text has changed.
    Decline,
    Clear,
    Undo,
    Redo,
    Rules(RulesChoice),

    /// This and the following edits serve a form with fields for each row. A row changes as soon as
    /// its fields are valid.
    Select(Option<usize>),
    Write {
        row: Option<usize>,
        text: String,
    },
    /// Sets one of the reply selectors.
    Count {
        row: Option<usize>,
        which: usize,
        value: u8,
    },
    Put(u8),
    Erase,
    Add,
    /// Drops a correction that is not a valid row.
    PutBack,
    UseSuggestion,
}
