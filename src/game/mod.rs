//! One game, free of input and output, for any front end to drive.

mod state;

pub use state::{Game, GameError, Outcome};
