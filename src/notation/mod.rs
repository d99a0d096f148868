//! Codes, feedback and whole games as people write them.

mod code;
mod decode;
mod words;

pub use words::{Dialect, counted, grouped};

pub(crate) use decode::decode;
