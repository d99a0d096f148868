//! Codes, replies and whole games as people write them.
//!
//! The reader is a pipeline, in which each stage knows only those before it:
//!
//! ```text
//! text -> tokens      one lexer; every word is looked up in vocabulary.txt
//!      -> readings    for each line, what it could be: row, guess, reply, header, condition or talk
//!      -> layout      for the whole paste, the one way of writing that explains the most lines
//!      -> rows        checked against the rules
//! ```

mod code;
mod colors;
mod compat;
mod counts;
mod describe;
mod dialect;
mod error;
mod fault;
mod fields;
mod infer;
mod layout;
mod list_notices;
mod reader;
mod readings;
mod rows;
mod tokens;
mod vocabulary;

pub use colors::PegColor;
pub use compat::History;
pub use dialect::Dialect;
pub use error::NotationError;
pub use reader::Reader;
pub use rows::{Clues, Skipped};

// For this project's own front ends.
#[doc(hidden)]
pub use {
    crate::rules::inert_line,
    colors::BOX_COLORS,
    dialect::{Legend, counted, grouped},
    error::Mend,
    infer::{Given, InferError},
    rows::checked_text,
};

pub(crate) use counts::CountsError;
pub(crate) use dialect::capitalised;
pub(crate) use fault::Fault;
pub(crate) use fields::ReplyFields;
