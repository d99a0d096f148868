//! Strategies that look one guess ahead.

mod any_scoring;
mod arrangements;
mod best_guesses;
mod blocks;
mod chooser;
mod cost;
mod exact_sums;
mod first_guesses;
mod knuth;
#[cfg(test)]
mod oracle;
mod plan;
mod scan;
mod shuffle_tables;
mod sieve;
mod sliced_counts;
mod sliced_search;
mod split_test;
mod summed;

pub(super) use chooser::OneStep;
pub(crate) use cost::{Cost, FORECAST_UNIT, Measure};
pub(super) use split_test::SplitTest;
