//! Hints, dead ends and reviews, for a game played here or anywhere else.
//!
//! Make a [`Coach`], and ask it for the [`Position`] after the clues so far.

mod analysts;
mod book;
mod book_size;
mod compat;
pub(crate) mod conflict;
mod costs;
mod counted_position;
mod dead_end;
mod error;
pub(crate) mod explanation;
mod fact_phrases;
mod figure;
mod hint;
mod hint_reason;
pub(crate) mod json;
pub(crate) mod phrases;
mod position;
mod review;
mod stats;
mod terms;

pub use crate::deduce::Count;
pub use costs::{Costs, GuessCost};
pub use dead_end::{DeadEnd, Repair};
pub use error::CoachError;
pub use hint::{Choice, Hint, HintOptions};
pub use position::{Coach, Position};
pub use review::{Review, Turn, Verdict};
pub use stats::{Kind, Stats, Tally};
pub use terms::Terms;

pub(crate) use figure::usual_guesses;
