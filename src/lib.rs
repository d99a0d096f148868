//! Mastermind and its relatives.

pub mod game;
pub mod notation;
mod rules;

pub use rules::{Code, CodeError, Feedback, Preset, Repeats, Row, Rules, RulesError, Secrets};
