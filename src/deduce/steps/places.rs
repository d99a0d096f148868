//! Where symbols can still go.

use super::facts::{Fact, Facts};
use super::outcome::Outcome;
use super::problem::{Measure, Progress};
use crate::solver::bits;

/// A symbol that is in the code has only as many places left as it needs.
pub(super) fn places_for_symbol(facts: &Facts, symbol: u8) -> Outcome {
    let pegs = facts.open_pegs(symbol);
    let spare = pegs.count_ones() as isize - facts.least(symbol) as isize;
    Outcome::by_room(spare, || bits(pegs.into()).map(|peg| Fact::At(symbol, peg)))
}

/// A symbol has no place left, or none for a further copy.
pub(super) fn no_place(facts: &Facts, symbol: u8) -> Outcome {
    let pegs = facts.open_pegs(symbol);
    let room = (pegs & facts.empty_pegs()).count_ones() as isize;
    Outcome::by_room(room, || [Fact::AtMost(symbol, pegs.count_ones() as usize)])
}

/// A peg has one symbol left.
pub(super) fn only_symbol(facts: &Facts, peg: usize) -> Outcome {
    let open = facts.open_symbols(peg).take(2);
    Outcome::by_room(open.clone().count() as isize - 1, || open.map(|it| Fact::At(it, peg)))
}

/// The right symbols that a row still needs have only as many places left as they fill.
pub(super) fn places_for_row(now: &Progress, row: usize) -> Outcome {
    let (need, facts) = (now.need(Measure::Right, row), &now.facts);
    if need.count <= 0 || need.count >= need.size {
        return Outcome::Nothing;
    }
    let symbols = || now.problem.statements(Measure::Right, need.open).map(Fact::symbol);
    let pegs = symbols().fold(0, |pegs, it| pegs | facts.open_pegs(it)) & facts.empty_pegs();
    Outcome::by_room(pegs.count_ones() as isize - need.count, || {
        let others = facts.symbols().filter(move |&other| symbols().all(|it| it != other));
        others.flat_map(move |other| bits(pegs.into()).map(move |peg| Fact::NotAt(other, peg)))
    })
}
