//! The actions that a key or a tap performs on the board, and the state that they leave behind.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::app::Refusal;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The text of one key, which may be only part of a symbol.
    Type(String),
    /// A single line is typed into the row. Several lines are each played as a guess.
    Paste(String),
    Put(u8),
    /// Puts the latest symbol on every empty peg. If the row is empty, the next symbol fills it.
    Fill,
    Erase,
    AimAt(usize),
    Left,
    Right,
    NextSymbol,
    PreviousSymbol,
    Hold,
    /// Holds a peg that the player has moved to. While they type, it only sets symbols apart.
    Space,
    /// Rules a symbol out, or restores it.
    Mark(u8),
    /// Makes the next symbol that is typed a [`Mark`](Self::Mark), or every one that is tapped until
    /// another action.
    StartMarking,
    /// Plays the row. If that brings a warning, a second `Guess` plays the row anyway.
    Guess,
    /// Asks for a hint, then for each further stage of it, and then puts its guess on the row.
    Hint,
    ToggleCount,
    /// Turns the warning about guesses that the rows rule out on or off.
    ToggleCheck,
    /// Asks for confirmation, and does not give up yet.
    GiveUp,
    ConfirmGiveUp,
    Cancel,
}

/// How the board interprets the next action. Any action ends a mode other than `Typing`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Typing,
    Marking,
    Filling,
    /// The player has been warned about the guess.
    ConfirmingGuess,
    GivingUp,
}

/// What the next action needs to know about the previous one.
#[derive(PartialEq)]
pub(super) enum PreviousAction {
    /// A symbol of several code points arrives as several keys. If a key continues the grapheme in
    /// `text`, the board returns to `draft` and `mode` and types both together.
    Typed {
        text: String,
        draft: Draft,
        mode: Mode,
    },
    Guessed,
    Held,
    /// A hint was requested again while it was pending, so it opens at its second stage.
    AskedTwice,
    Other,
}

pub(super) fn not_counted(cause: impl Into<Refusal>) -> Refusal {
    cause.into().about("not counted")
}
