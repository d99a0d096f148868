//! Supposing what is false, and following it to a contradiction.

use super::facts::{Fact, Facts};
use super::problem::Problem;
use super::proof::{Goal, Move, cost, pruned};
use super::search::{Line, shortest};
use crate::rules::Code;
use crate::sort;

/// A supposition is followed for at most this many moves.
const LONGEST_LINE: usize = 30;
/// A reader could not hold a supposition of more words in mind.
const LONGEST_CHAIN: usize = 130;
/// So many of the best suppositions are shortened, and offered to the search for a proof.
const OFFERED: usize = 6;
const BEAM_WIDTH: usize = 3;

/// The most useful suppositions that `rules` refute from `facts`, the best first. Only what is true of
/// none of the `answers` is tried.
pub(super) fn refuted(
    problem: &Problem,
    facts: Facts,
    rules: &[Move],
    answers: &[Code],
) -> Vec<Move> {
    let mut found = Vec::new();
    for supposed in statements(problem, &facts) {
        if answers.iter().any(|&code| supposed.is_true_of(code)) {
            continue;
        }
        let start = facts.with([supposed]);
        let line = Line::from(start).continued(problem, rules, LONGEST_LINE);
        if line.is_refuted {
            let chain = pruned(problem, start, line.moves, &Goal::Contradiction);
            let then =
                Line::from(facts.with([supposed.negated()])).continued(problem, rules, usize::MAX);
            // Being stuck again takes another supposition, so the way still to go counts double.
            found.push((2 * then.facts.distance(), supposed, chain));
        }
    }
    let score = |(left, _, chain): &(usize, Fact, Vec<Move>)| left + cost(problem, chain);
    sort::by_key(&mut found, score);
    found.truncate(OFFERED);
    for (_, supposed, chain) in &mut found {
        let ends = (facts.with([*supposed]), &Goal::Contradiction);
        *chain = shortest(problem, ends, rules, std::mem::take(chain), BEAM_WIDTH).swap_remove(0);
    }
    found.retain(|it| cost(problem, &it.2) <= LONGEST_CHAIN);
    sort::by_key(&mut found, score);
    found
        .into_iter()
        .map(|(_, supposed, chain)| Move::Supposition(supposed, chain.into()))
        .collect()
}

/// What a person might suppose: that a symbol is in the code, out of it or repeated, or is on a peg.
fn statements(problem: &Problem, facts: &Facts) -> Vec<Fact> {
    let mut all = Vec::new();
    for symbol in facts.symbols() {
        let known = facts.least(symbol);
        let one_more = Fact::AtLeast(symbol, known + 1);
        if known == 0 || problem.rows.iter().any(|row| row.guess.copies_of(symbol) > known) {
            all.extend([one_more, one_more.negated()]);
        }
        all.extend((0..problem.rules.pegs()).map(|peg| Fact::At(symbol, peg)));
    }
    all.retain(|&fact| facts.is_open(fact));
    all
}
