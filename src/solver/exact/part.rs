//! A set of codes that waits to be solved, and what is known of its total.

use super::bounds::{Total, size_bound};
use super::key::Key;
use super::table::Known;
use crate::rules::Code;

/// A set of codes to be solved within so many guesses.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub codes: &'a [Code],
    pub left: u32,
    pub facts: Facts,
}

/// What has been worked out about a part so far.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub known: Known,
    pub glanced: bool,
    /// Set once the part has been looked up.
    pub key: Option<Key>,
    /// Whether only a search can raise the bound further.
    pub estimated: bool,
}

impl Part<'_> {
    /// No best strategy is deeper than its set is large, so all higher limits are one.
    pub fn limit(codes: &[Code], left: u32) -> u32 {
        left.min(codes.len() as u32)
    }
}

impl Facts {
    /// No guess may leave more than `branching` parts of the set open.
    pub fn from_size(size: u32, left: u32, branching: u32) -> Self {
        let lower = size_bound(size, branching, left);
        Self {
            known: Known { lower, exact: size <= 2 },
            glanced: false,
            key: None,
            estimated: false,
        }
    }

    pub fn learn(&mut self, known: Known) {
        if known.exact || known.lower > self.known.lower {
            self.known = known;
        }
    }

    pub fn settles(&self, cutoff: Total) -> bool {
        self.known.exact || self.known.lower >= cutoff
    }
}
