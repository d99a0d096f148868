//! Strategies for every secret of a game: one-step rules, deep and exact search, and their trees.
//!
//! Start at [`Solver`]. For one position in the middle of a game, see [`Analyst`].

mod analyst;
mod bit_slices;
mod bitsets;
mod compat;
mod context;
mod exact;
mod footprint;
mod guess_total;
mod job;
mod json;
mod lanes;
mod machine;
mod monitor;
mod multisets;
mod one_step;
mod options;
mod outcome;
mod partition;
pub(crate) mod prices;
mod remaining;
mod replies;
mod search_space;
mod solve;
mod symmetry;
mod tree;

pub use analyst::{Analyst, Value};
pub use compat::{solve, solve_variant, solve_variant_with, solve_with};
pub use monitor::Budget;
pub use options::{Options, Strategy};
pub use outcome::{Progress, Solution, SolveError, TooLarge};
pub use solve::Solver;
pub use tree::{Lengths, Node, Tree, TreeError, Unsolved};
#[doc(hidden)]
pub use {exact::CheckpointError, exact::NoCertificate, job::Job, tree::Departure};

pub(crate) use exact::Among;
pub(crate) use lanes::bits;
pub(crate) use monitor::{Monitor, Stopped};
pub(crate) use partition::partition;
pub(crate) use remaining::Remaining;

/// The vector instructions that the solver uses on this processor.
#[doc(hidden)]
pub fn instruction_set() -> String {
    let level = format!("{:?}", machine::Machine::single_threaded().level);
    level.split('(').next().unwrap_or_default().to_owned()
}
