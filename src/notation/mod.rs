//! Codes, feedback and whole games as people write them.

mod code;
mod words;

pub use words::{Dialect, counted, grouped};
