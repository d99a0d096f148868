//! A bound for rules with many symbols, from simpler subsets.
//!
//! A strategy for a set also finds the codes of any subset, each in the same number of guesses and
//! within the same limit. So a total is at least the sum of the totals of disjoint subsets. That
//! needs every guess to be allowed for the subset too, which fails where only possible codes are.
//!
//! Any division would do. Most sets there are a few patterns, each filled in with every symbol not
//! yet tried, and a few odd codes. The odd codes make the set unlike any other, while its other
//! codes alone are a set that the table soon holds.

use super::bounds::{Total, normalised};
use super::part::Part;
use super::search_state::{Goal, Search};
use super::table::Bound;
use crate::rules::Code;
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::symmetry::{SymbolCounts, SymmetryGroup};

/// Fewer alike symbols make no pattern.
const LEAST_CLASS: u32 = 3;

pub(super) struct Stratum {
    pub codes: Vec<Code>,
    pub lower: Total,
}

impl Search<'_> {
    /// Raises the part's bound toward `cutoff` by solving the codes with and without a symbol of its
    /// largest class apart.
    pub fn bound_by_strata(&self, part: &mut Part, cutoff: Total) -> Result<(), Stopped> {
        part.state.is_refined = true;
        if let Some((_, [smaller, larger])) = self.strata(part, cutoff)? {
            let lower = normalised(smaller.lower.saturating_add(larger.lower));
            self.record(part, Bound { lower, exact: false });
        }
        Ok(())
    }

    /// The symbols that divide the part, a bit each, and its two strata, the smaller first. Their
    /// bounds are exact, or reach `cutoff` together.
    pub fn strata(
        &self,
        part: &Part,
        cutoff: Total,
    ) -> Result<Option<(u64, [Stratum; 2])>, Stopped> {
        // The total of the first strategy found is no bound.
        let holds = !self.context.possible_only && self.goal == Goal::LeastTotal;
        let Some(group) = self.context.space.group.as_ref().filter(|_| holds) else {
            return Ok(None);
        };
        self.context.spend(prices::position(part.codes.len()))?;
        let class = largest_class(group, &part.codes);
        let is_odd = |code: &Code| code.symbols().iter().all(|&symbol| class >> symbol & 1 == 0);
        let (odd, usual): (Vec<Code>, Vec<Code>) = part.codes.iter().copied().partition(is_odd);
        if class.count_ones() < LEAST_CLASS || odd.is_empty() {
            return Ok(None);
        }
        let strata = if odd.len() <= usual.len() { [odd, usual] } else { [usual, odd] };
        let [mut smaller, mut larger] =
            strata.each_ref().map(|codes| self.part(part.codes.with(codes), part.left));
        self.solve(&mut smaller, cutoff.saturating_sub(larger.state.bound.lower))?;
        self.solve(&mut larger, cutoff.saturating_sub(smaller.state.bound.lower))?;
        let bounds = (smaller.state.bound.lower, larger.state.bound.lower);
        let [smaller, larger] = strata;
        let strata = [(smaller, bounds.0), (larger, bounds.1)];
        Ok(Some((class, strata.map(|(codes, lower)| Stratum { codes, lower }))))
    }
}

/// The most symbols of the codes that stand equally often on each peg, a bit each.
fn largest_class(group: &SymmetryGroup, codes: &[Code]) -> u64 {
    let counts = &SymbolCounts::of(codes, group.pegs).counts[..group.symbols];
    let (mut largest, mut seen) = (0u64, 0u64);
    for (symbol, own) in counts.iter().enumerate().rev() {
        if seen >> symbol & 1 == 0 && own.iter().any(|&count| count > 0) {
            let class =
                (0..=symbol).map(|other| u64::from(counts[other] == *own) << other).sum::<u64>();
            seen |= class;
            if class.count_ones() > largest.count_ones() {
                largest = class;
            }
        }
    }
    largest
}
