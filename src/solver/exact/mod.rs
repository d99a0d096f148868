//! Exact search: the least total, or any strategy within a limit, for any set of codes.
//!
//! `search` is the branch and bound. It prepares a `position`, and has an `evaluator` work out the
//! total after each guess. Codes are scored behind the `scorer` trait, by `additive` under plain
//! rules and by `reply_table` under all others. `schedule` searches a whole game: it lets `proof` and
//! `widening` take turns, and they enter what they find in `best_so_far`.

mod additive;
mod best_so_far;
mod bounds;
mod cache;
mod certificate;
mod checkpoint;
mod claim;
mod deep;
mod evaluator;
mod extract;
mod guess_lists;
mod kernels;
mod key;
mod multiset_bound;
#[cfg(test)]
mod oracle;
mod part;
mod part_counts;
mod position;
mod preferred;
mod proof;
mod recent;
mod reply_table;
mod root;
mod schedule;
mod scorer;
mod search;
mod search_state;
mod strata;
mod table;
mod widening;

pub(super) use best_so_far::BestSoFar;
pub(super) use cache::SearchCache;
pub use certificate::NoCertificate;
pub(super) use certificate::{check_certifiable, write_certificate};
pub use checkpoint::CheckpointError;
pub(super) use checkpoint::{read_checkpoint, write_checkpoint};
pub(super) use guess_lists::{ASSURED_LISTS, longest_list_bytes};
pub(crate) use preferred::Among;
pub(super) use schedule::solve;
