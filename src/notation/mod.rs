//! Codes, feedback and whole games as people write them.

mod code;
mod colors;
mod decode;
mod feedback;
mod header;
mod history;
mod row;
mod words;

pub use history::History;
pub use row::{NotationError, Reader};
pub use words::Dialect;

// For this project's own front ends.
#[doc(hidden)]
pub use {
    colors::PegColor,
    words::{Legend, counted, grouped},
};

pub(crate) use decode::decode;
