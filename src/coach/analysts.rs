//! Where a coach gets the analyst for a question.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::Terms;
use crate::rules::Variant;
use crate::solver::Analyst;

#[derive(Clone, Debug, Default)]
pub(super) struct AnalystSource {
    /// The analysts that outlast a question. The second is for `possible_only`, which has other totals.
    pub kept: Option<Arc<[OnceLock<Analyst>; 2]>>,
    pub cancel: Option<Arc<AtomicBool>>,
}

impl AnalystSource {
    /// `rules` must be the same on every call.
    pub fn analyst(&self, rules: &Variant, terms: Terms) -> Analyst {
        let new = || Analyst::for_variant(rules).with_possible_only(terms.possible_only);
        let own = OnceLock::new();
        let slot = self.kept.as_ref().map_or(&own, |kept| &kept[usize::from(terms.possible_only)]);
        slot.get_or_init(new).shared(self.cancel.clone())
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|cancel| cancel.load(Relaxed))
    }
}
