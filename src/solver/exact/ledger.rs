//! What a search of the whole board has to show so far. A checkpoint reads it from another thread.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::rules::Code;
use crate::solver::tree::{Lengths, Tree};
use crate::solver::{Options, Strategy};

pub(in crate::solver) struct Ledger {
    counts_longest_game: bool,
    limit: usize,
    pages: Mutex<Pages>,
    /// Set from outside once the search is soon to be stopped for good.
    pub is_late: AtomicBool,
}

#[derive(Clone)]
pub(in crate::solver) struct Pages {
    pub best: Option<(Tree, Lengths)>,
    /// A proven bound on what is being minimised.
    pub lower: u64,
    /// The greatest width at which a deep search has finished, or 0.
    pub width: u32,
    /// The openings that a proof has settled, and all.
    pub openings: (u64, u64),
}

impl Ledger {
    pub fn new(options: &Options) -> Self {
        Self {
            counts_longest_game: options.strategy == Strategy::OptimalWorst,
            limit: options.max_guesses.map_or(usize::MAX, |limit| limit as usize),
            pages: Mutex::new(Pages { best: None, lower: 1, width: 0, openings: (0, 0) }),
            is_late: AtomicBool::new(false),
        }
    }

    pub fn pages(&self) -> MutexGuard<'_, Pages> {
        self.pages.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn figure(&self, lengths: &Lengths) -> u64 {
        if self.counts_longest_game { lengths.max() as u64 } else { lengths.total() }
    }

    pub fn best(&self) -> Option<(Tree, Lengths)> {
        self.pages().best.clone()
    }

    pub fn opening(&self) -> Option<Code> {
        self.pages().best.as_ref().map(|(tree, _)| tree.root().guess())
    }

    pub fn upper(&self) -> Option<u64> {
        self.pages().best.as_ref().map(|(_, lengths)| self.figure(lengths))
    }

    pub fn lower(&self) -> u64 {
        self.pages().lower
    }

    pub fn width(&self) -> u32 {
        self.pages().width
    }

    pub fn raise(&self, lower: u64) {
        let mut pages = self.pages();
        pages.lower = pages.lower.max(lower);
    }

    /// Keeps a strategy if it is within the limit and no worse than the best so far.
    pub fn offer(&self, tree: Tree) {
        self.keep_if(tree, |figure, best| figure <= best);
    }

    /// The same if it is better. Then offering it again after a checkpoint changes nothing.
    pub fn improve(&self, tree: Tree) {
        self.keep_if(tree, |figure, best| figure < best);
    }

    fn keep_if(&self, tree: Tree, wins: impl Fn(u64, u64) -> bool) {
        let lengths = tree.lengths();
        if lengths.max() <= self.limit
            && self.upper().is_none_or(|best| wins(self.figure(&lengths), best))
        {
            self.pages().best = Some((tree, lengths));
        }
    }
}
