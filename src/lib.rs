//! Mastermind and its relatives.

pub mod coach;
pub mod game;
pub mod notation;
mod rules;
pub mod solver;

pub use rules::{Code, CodeError, Feedback, Preset, Repeats, Row, Rules, RulesError, Secrets};

// The unit tests share the integration tests' generators, which name the crate from outside.
#[cfg(test)]
extern crate self as mastermind;
#[cfg(test)]
#[path = "../tests/library/support.rs"]
mod test_support;
