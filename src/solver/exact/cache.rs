//! The tables that outlast a search, and the questions that can be asked about one position.

use std::num::NonZeroU32;

use super::additive::AdditiveScorer;
use super::bounds::{IMPOSSIBLE, Total, UNLIMITED};
use super::deep::Deep;
use super::guess_lists::most_list_bytes;
use super::preferred::Among;
use super::reply_table::ReplyTable;
use super::scorer::Scorer;
use super::search_state::{Goal, Search};
use super::table::TranspositionTable;
use crate::rules::Code;
use crate::solver::context::Context;
use crate::solver::monitor::Stopped;
use crate::solver::remaining::Remaining;
use crate::solver::search_space::SearchSpace;

/// What searches under the same rules keep from one to the next. In all its methods, `codes` must
/// be sorted and not empty.
pub(in crate::solver) struct SearchCache {
    pub(super) table: TranspositionTable,
    scorer: Box<dyn Scorer>,
}

impl SearchCache {
    pub fn new(space: &SearchSpace, bytes: u64) -> Self {
        let (for_scorer, scorer): (u64, Box<dyn Scorer>) = match space.plain() {
            Some(rules) => {
                let for_lists = most_list_bytes(rules).min(bytes / 3);
                (for_lists, Box::new(AdditiveScorer::new(rules, for_lists)))
            }
            None => (bytes / 2, Box::new(ReplyTable::new(&space.rules, bytes / 2))),
        };
        Self { table: TranspositionTable::new(bytes - for_scorer), scorer }
    }

    pub fn least_total(&self, context: Context, codes: Remaining) -> Result<Total, Stopped> {
        let search = self.search(context);
        let mut part = search.part(codes, UNLIMITED);
        search.solve(&mut part, IMPOSSIBLE)?;
        Ok(part.state.bound.lower)
    }

    /// The guess with the least total, and that total. With `left`, only strategies that always win
    /// within so many guesses count, and there may be none.
    pub fn best_guess(
        &self,
        context: Context,
        codes: Remaining,
        left: Option<u32>,
    ) -> Result<Option<(Code, Total)>, Stopped> {
        self.search(context).best_guess(codes, left.unwrap_or(UNLIMITED))
    }

    /// The best guess found before the work ran out, its total, and whether the search finished.
    pub fn preferred_guess(
        &self,
        context: Context,
        codes: Remaining,
        left: Option<u32>,
        among: Among,
    ) -> Option<(Code, Total, bool)> {
        let (search, mut best) = (self.search(context), None);
        let outcome = search.find_preferred(codes, left.unwrap_or(UNLIMITED), among, &mut best);
        best.map(|(guess, total)| (guess, total, outcome.is_ok()))
    }

    /// The guess of a deep search, and the total that it comes to.
    pub fn deep_guess(
        &self,
        context: Context,
        codes: Remaining,
        width: NonZeroU32,
    ) -> Result<Option<(Code, Total)>, Stopped> {
        let deep = Deep::new(self.search(context), width);
        if deep.is_left_to_exact_search(&codes) {
            return self.best_guess(context, codes, None);
        }
        deep.best_guess(codes, UNLIMITED, IMPOSSIBLE)
    }

    /// The guess that makes the longest game shortest, and that game's length.
    pub fn safest_guess(&self, context: Context, codes: Remaining) -> Result<(Code, u32), Stopped> {
        let search = Search { goal: Goal::AnyStrategy, ..self.search(context) };
        let mut left = 1;
        loop {
            if let Some((guess, _)) = search.best_guess(codes, left)? {
                return Ok((guess, left));
            }
            left += 1;
        }
    }

    pub(super) fn search<'a>(&'a self, context: Context<'a>) -> Search<'a> {
        Search { context, table: &self.table, scorer: &*self.scorer, goal: Goal::LeastTotal }
    }
}
