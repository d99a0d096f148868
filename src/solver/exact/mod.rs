//! Exact search: the least total, or any strategy within a limit, for any set of codes.
//!
//! Of `part`, `context`, `position`, `split`, `search`, `extract`, `deep` and `memory`, each uses
//! only those before it. `strata` solves subsets, and so goes with `search`. They reach the codes
//! through `scorer`, which `additive` implements for plain rules and `tabled` for all others. `run`
//! turns them on a whole board, with `proof` and `widening`, and enters what it finds in a `ledger`.

mod additive;
mod bounds;
mod checkpoint;
mod claim;
mod context;
mod deep;
mod extract;
mod glance;
mod guesses;
mod kernels;
mod key;
mod ledger;
mod memory;
#[cfg(test)]
mod oracle;
mod part;
mod position;
mod proof;
mod recent;
mod run;
mod scorer;
mod search;
mod split;
mod strata;
mod survey;
mod table;
mod tabled;
mod widening;

pub use checkpoint::CheckpointError;
pub(super) use checkpoint::{read_checkpoint, write_checkpoint};
pub(super) use guesses::{ASSURED_LISTS, longest_list_bytes};
pub(super) use ledger::Ledger;
pub(super) use memory::Memory;
pub(super) use run::solve;
