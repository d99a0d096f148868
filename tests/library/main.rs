//! Tests of the library through its public API.

mod coach;
mod compat;
mod conditions;
mod hard_mode;
mod limits;
mod notation;
mod riddles;
mod rules;
mod solver;
mod styles;
mod support;
mod variants;
mod word_lists;

use mastermind::{Repeats, Variant};
use proptest::strategy::Strategy;

fn variant_of(pegs: usize, symbols: usize, repeats: Repeats) -> Variant {
    Variant::from(&support::rules_of(pegs, symbols, repeats))
}

fn any_plain_variant(most_codes: u64) -> impl Strategy<Value = Variant> {
    support::any_rules(most_codes).prop_map(|rules| Variant::from(&rules))
}
