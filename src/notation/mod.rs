//! Codes, feedback and whole games as people write them.

mod code;
mod colors;
mod decode;
mod feedback;
mod header;
mod history;
mod row;
mod words;

pub use colors::PegColor;
pub use history::History;
pub use row::{NotationError, Reader};
pub use words::{Dialect, Legend, counted, grouped};

pub(crate) use decode::decode;
