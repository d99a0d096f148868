//! A set of codes that waits to be solved, and what is known of its total.

use super::bounds::{Total, size_bound};
use super::key::Key;
use super::table::Bound;
use crate::rules::Code;
use crate::solver::remaining::Remaining;

/// A set of codes to be solved within so many guesses.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub codes: Remaining<'a>,
    pub left: u32,
    pub state: PartState,
}

/// What has been worked out about a part so far.
#[derive(Clone, Copy)]
pub(super) struct PartState {
    pub bound: Bound,
    pub has_quick_bound: bool,
    /// Set once the part has been looked up.
    pub key: Option<Key>,
    /// Whether only a full search can raise the bound further.
    pub is_refined: bool,
}

impl Part<'_> {
    /// No best strategy is deeper than its set is large, so all higher limits mean the same.
    pub fn limit(codes: &[Code], left: u32) -> u32 {
        left.min(codes.len() as u32)
    }
}

impl PartState {
    /// No guess may leave more than `branching` parts of the set open.
    pub fn from_size(size: u32, left: u32, branching: u32) -> Self {
        let lower = size_bound(size, branching, left);
        Self {
            bound: Bound { lower, exact: size <= 2 },
            has_quick_bound: false,
            key: None,
            is_refined: false,
        }
    }

    pub fn raise(&mut self, bound: Bound) {
        if bound.exact || bound.lower > self.bound.lower {
            self.bound = bound;
        }
    }

    /// Whether the total is known to be exact, or to be at least `cutoff`.
    pub fn settles(&self, cutoff: Total) -> bool {
        self.bound.exact || self.bound.lower >= cutoff
    }
}
