//! The steps that every one-step rule takes to find the cheapest guesses for one set of codes.
//!
//! The codes themselves go first, since they win ties and give a good cost to beat. Every other
//! guess then passes three filters, each more expensive than the last: a bound for its whole
//! multiset, the symmetries of the set, and the sieve.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::OnceLock;

use super::arrangements::{ArrangementCache, Arrangements};
use super::best_guesses::BestGuesses;
use super::cost::{Cost, Costs};
use super::first_guesses::{FEW_CODES, FirstGuesses};
use crate::rules::{Code, MAX_PEGS};
use crate::solver::bit_slices::MOST_SLICED_PEGS;
use crate::solver::bitsets::Bitsets;
use crate::solver::context::Context;
use crate::solver::lanes::dispatch_unrolled;
use crate::solver::monitor::Stopped;
use crate::solver::multisets::{Multiset, Multisets};
use crate::solver::partition::feedback_count;
use crate::solver::prices;
use crate::solver::symmetry::Symmetry;

/// From this many codes on, scoring a guess costs more than asking whether it is redundant.
pub(super) const THOROUGH_SYMMETRY: usize = 100;

/// Lists of guesses that all scans under the same rules share. Each is made on first use.
pub(super) struct GuessTables {
    pub arrangements: ArrangementCache,
    pub first_guesses: OnceLock<FirstGuesses>,
}

impl GuessTables {
    pub fn new(pegs: usize) -> Self {
        Self { arrangements: ArrangementCache::new(pegs), first_guesses: OnceLock::new() }
    }
}

/// The search for one set's guess, under plain rules.
pub(super) struct Scan<'a> {
    pub context: Context<'a>,
    pub tables: &'a GuessTables,
    pub costs: &'a Costs,
    /// Sorted.
    pub codes: &'a [Code],
    /// The same codes in the order of `bitsets`.
    pub members: &'a [Code],
    pub bitsets: Bitsets,
    pub best: &'a mut BestGuesses,
    /// Whether only a sample of the codes goes first, so that the rest must count as other guesses do.
    pub samples_codes: bool,
}

/// A multiset that its bound does not reject. The scan's bitsets are grouped by it.
pub(super) struct OpenMultiset<'a> {
    /// Its first arrangement.
    pub first: Code,
    /// Its symbols, by rank.
    pub symbols: [u8; 16],
    pub arrangements: &'a Arrangements,
    /// For each number of shared symbols, how many codes share so many with it.
    pub group_sizes: [u32; MAX_PEGS + 1],
    /// No arrangement costs less.
    pub floor: Cost,
    /// No arrangement counts if it costs more.
    pub limit: Cost,
}

impl<'a> Scan<'a> {
    pub fn pegs(&self) -> usize {
        self.context.rules().pegs()
    }

    /// The work that one-bit lanes take depends on the processor, so a budget cannot count it.
    /// The page always has a budget, so it leaves their code out.
    #[inline(always)]
    pub fn may_slice(&self, pegs: usize) -> bool {
        pegs <= MOST_SLICED_PEGS
            && !cfg!(target_family = "wasm")
            && !self.context.monitor.has_budget()
    }

    /// The highest cost at which any guess that has not gone first would still count.
    #[inline(always)]
    pub fn limit(&self, pegs: usize) -> Option<Cost> {
        self.best.limit(Code::from_fn(pegs, |_| 0), self.samples_codes)
    }

    /// Tries the guesses that are quick to check. If others still have a chance, it returns the
    /// set's symmetries, and the least that any of those guesses can cost.
    pub fn try_quick_guesses(&mut self) -> Result<Option<(Symmetry, Cost)>, Stopped> {
        let (pegs, size, costs) = (self.pegs(), self.codes.len(), self.costs);
        let (space, codes) = (self.context.space, self.codes);
        let symmetry = (size >= THOROUGH_SYMMETRY).then(|| space.symmetry(codes, true));
        let open_parts = feedback_count(pegs) - 1;
        let ideal = costs.join(costs.weight(1), costs.even_split(size - 1, open_parts));
        self.try_codes(symmetry.as_ref().filter(|_| !self.samples_codes), ideal)?;

        let ideal = if self.samples_codes { ideal } else { costs.even_split(size, open_parts) };
        if self.context.possible_only || self.limit(pegs).is_none_or(|limit| limit < ideal) {
            return Ok(None);
        }
        if self.may_slice(pegs) && size <= FEW_CODES && self.best.is_single() {
            let first = self.tables.first_guesses.get_or_init(|| FirstGuesses::of(&space.rules));
            if let Some(guess) = first.setting_apart(self.context.machine, pegs, codes) {
                // It is none of the codes, or the scan would have ended above.
                self.best.enter(guess, ideal, false);
                return Ok(None);
            }
        }
        Ok(Some((symmetry.unwrap_or_else(|| space.symmetry(codes, false)), ideal)))
    }

    /// Scores the codes as guesses, until one has the `ideal` cost.
    fn try_codes(&mut self, symmetry: Option<&Symmetry>, ideal: Cost) -> Result<(), Stopped> {
        let (pegs, size) = (self.pegs(), self.codes.len());
        let Self { context, costs, codes, bitsets, best, samples_codes, .. } = self;
        let work = prices::possible_guess(prices::scoring(size, pegs));
        let guesses = codes.iter().step_by(if *samples_codes { size / 64 } else { 1 });
        dispatch_unrolled!(context.machine.level, pegs in [3, 4, 5, 6, 7], _ => {
            for &guess in guesses {
                if best.limit(guess, true).is_none_or(|limit| limit < ideal) {
                    break;
                }
                if symmetry.is_none_or(|symmetry| symmetry.is_locally_first(guess)) {
                    context.spend(work)?;
                    bitsets.group(guess.padded(), pegs);
                    let sizes = bitsets.part_sizes(guess.padded(), pegs);
                    best.enter(guess, costs.of_split(&sizes, pegs), true);
                }
            }
            Ok(())
        })
    }

    /// Walks on to the next multiset that its bound does not reject. It ends early once no guess to
    /// come can count, since none costs less than `ideal`.
    pub fn next_open_multiset(
        &mut self,
        multisets: &mut Multisets,
        ideal: Cost,
    ) -> Result<Option<OpenMultiset<'a>>, Stopped> {
        let pegs = self.pegs();
        let Some(limit) = self.limit(pegs) else { return Ok(None) };
        dispatch_unrolled!(self.context.machine.level, pegs in [3, 4, 5, 6, 7], _ => {
            while let Some(multiset) = multisets.advance(pegs)
                && let Continue(open) = self.bound_multiset(pegs, multiset, (ideal, limit))?
            {
                if open.is_some() {
                    return Ok(open);
                }
            }
            Ok(None)
        })
    }

    /// One step of that walk. No guess counts if it costs more than `limit`.
    #[inline(always)]
    pub fn bound_multiset(
        &mut self,
        pegs: usize,
        multiset: &Multiset,
        (ideal, limit): (Cost, Cost),
    ) -> Result<ControlFlow<(), Option<OpenMultiset<'a>>>, Stopped> {
        self.context.spend(prices::multiset(prices::scoring(self.codes.len(), pegs)))?;
        let group_sizes = self.bitsets.group_by(&multiset.offsets, pegs);
        // One code may be set apart by a win, which lowers the largest part by one at most.
        let floor = self.costs.floor(&group_sizes[..pegs + 1], self.codes.len())
            - Cost::from(self.samples_codes);
        if floor > limit {
            return Ok(Continue(None));
        }
        // All guesses still to come are at or after this multiset's first.
        let (first, symbols) = (multiset.first(pegs), multiset.symbols);
        Ok(match self.best.limit(first, self.samples_codes) {
            Some(limit) if limit >= ideal => Continue((floor <= limit).then(|| {
                let arrangements = self.tables.arrangements.of(multiset, pegs);
                OpenMultiset { first, symbols, arrangements, group_sizes, floor, limit }
            })),
            _ => Break(()),
        })
    }

    /// Scores an arrangement of the multiset that the bitsets are grouped by, and enters it.
    #[inline(always)]
    pub fn score_arrangement(&mut self, pegs: usize, guess: Code) {
        let sizes = self.bitsets.part_sizes(guess.padded(), pegs);
        let is_possible = sizes[pegs][pegs] > 0;
        if self.samples_codes || !is_possible {
            self.best.enter(guess, self.costs.of_split(&sizes, pegs), is_possible);
        }
    }
}
