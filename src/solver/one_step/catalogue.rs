//! Every multiset of a board, with one bit a lane.

use super::multisets::{Multiset, Multisets};
use crate::rules::Rules;
use crate::solver::slices::{MOST_SLICED_PEGS, Slices};
use crate::solver::symmetry::Symmetry;

/// Among more, it is quicker to walk through the few that a set's symmetries leave.
const MOST_MULTISETS: usize = 1 << 14;

pub(in crate::solver) struct Catalogue {
    pub multisets: Vec<Multiset>,
    /// At `symbol * pegs + k`: those that hold that symbol more than `k` times.
    pub slices: Slices,
}

impl Catalogue {
    pub fn of(rules: &Rules) -> Option<Self> {
        let pegs = Some(rules.pegs()).filter(|&pegs| pegs <= MOST_SLICED_PEGS)?;
        let mut all =
            Self { multisets: Vec::new(), slices: Slices::new(rules.symbols().len() * pegs) };
        let mut multisets = Multisets::new(rules, &Symmetry::none());
        while let Some(multiset) = multisets.advance(pegs) {
            if all.multisets.len() == MOST_MULTISETS {
                return None;
            }
            all.slices.push(multiset.offsets[..pegs].iter().map(|&offset| offset.into()));
            all.multisets.push(*multiset);
        }
        Some(all)
    }
}
