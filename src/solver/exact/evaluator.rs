//! The total after one given guess: its parts, their bounds, and the searches that they need.

use std::cmp::Reverse;

use super::bounds::{IMPOSSIBLE, Total, exceeded_capacity, size_bound};
use super::multiset_bound::MULTISET_BOUND_CODES;
use super::part::{Part, PartState};
use super::position::Position;
use super::recent::RecentParts;
use super::scorer::{Partitioner, ScalarPartitioner, Tuning};
use super::search_state::{Goal, Search};
use crate::rules::Code;
use crate::solver::guess_total::GuessTotal;
use crate::solver::lanes::bits;
use crate::solver::monitor::Stopped;
use crate::solver::remaining::Remaining;
use crate::sort;

/// Tries guesses on one position, on one thread.
pub(super) struct GuessEvaluator<'a> {
    codes: Remaining<'a>,
    /// The guesses left after this one, and the most parts that any of them leaves open.
    left: u32,
    branching: u32,
    partitioner: Box<dyn Partitioner + 'a>,
    words_per_mask: usize,
    /// The guess at hand, the size of each of its open parts, and one bit a code for their members.
    guess: Code,
    sizes: Vec<u32>,
    masks: Vec<u64>,
    open: Vec<OpenPart>,
    /// The totals of parts with up to two codes, which most parts are.
    tiny_totals: [Total; 3],
    gathered: Vec<Code>,
    recent: RecentParts,
    tuning: &'a Tuning,
    /// Whether small parts go first, each for its share of the gap. Otherwise the largest part goes
    /// first, since under a mere limit or with loose bounds that is what refutes a guess.
    shares_gap: bool,
    goal: Goal,
}

struct OpenPart {
    index: usize,
    state: PartState,
}

/// A way to raise a part's bound, from the cheapest to the most expensive.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    LargestPart,
    QuickBound,
    LookUp,
    CountParts,
    Strata,
    Solve,
}

/// Takes a step on a part, to raise its bound toward a cutoff.
pub(super) trait TakeStep: Fn(&mut Part, Step, Total) -> Result<(), Stopped> {}

impl<F: Fn(&mut Part, Step, Total) -> Result<(), Stopped>> TakeStep for F {}

impl<'a> GuessEvaluator<'a> {
    pub fn new(position: &'a Position<'a>) -> Self {
        let Position { search, codes, left, guesses, part_counts, .. } = position;
        Self::with_partitioner(
            search,
            *codes,
            left - 1,
            part_counts.branching,
            guesses.partitioner(),
        )
    }

    /// For any legal openings, each known by its index among them, and the most parts that any
    /// guess leaves open.
    pub fn for_openings(
        search: &'a Search<'a>,
        codes: Remaining<'a>,
        left: u32,
        (guesses, branching): (&'a [Code], u32),
    ) -> Self {
        let partitioner = Box::new(ScalarPartitioner {
            scoring: search.context.rules().scoring(),
            codes: codes.codes,
            guesses,
        });
        let evaluator = Self::with_partitioner(search, codes, left - 1, branching, partitioner);
        // At the root, small parts fill the table with totals that the large ones need.
        Self { shares_gap: true, ..evaluator }
    }

    fn with_partitioner(
        search: &'a Search<'a>,
        codes: Remaining<'a>,
        left: u32,
        branching: u32,
        partitioner: Box<dyn Partitioner + 'a>,
    ) -> Self {
        Self {
            codes,
            left,
            branching,
            partitioner,
            words_per_mask: codes.len().div_ceil(64),
            guess: codes[0],
            sizes: Vec::new(),
            masks: Vec::new(),
            open: Vec::new(),
            tiny_totals: [0, 1, 2].map(|size| size_bound(size, branching, left)),
            gathered: Vec::new(),
            recent: RecentParts::default(),
            tuning: search.scorer.tuning(),
            shares_gap: search.goal == Goal::LeastTotal && search.scorer.tuning().shares_gap,
            goal: search.goal,
        }
    }

    /// The total after `guess` if it is below `cutoff`, else a bound of at least `cutoff`.
    ///
    /// Each step is taken on all parts before the next, more expensive one is taken on any.
    pub fn total(
        &mut self,
        guess: usize,
        cutoff: Total,
        take_step: impl TakeStep,
    ) -> Result<Total, Stopped> {
        self.guess = self.partitioner.partition(guess, &mut self.sizes, &mut self.masks)?;
        let total = &mut self.list_open_parts(cutoff);
        if total.gap().is_some() {
            sort::by_key(&mut self.open, |part| Reverse(self.sizes[part.index]));
            if self.goal == Goal::AnyStrategy {
                self.round(Step::LargestPart, total, &take_step)?;
            }
            if self.tuning.quick_bounds_first {
                self.round(Step::QuickBound, total, &take_step)?;
            }
            self.round(Step::LookUp, total, &take_step)?;
            if self.shares_gap {
                self.open.reverse();
            }
            let step = if self.tuning.uses_strata { Step::Strata } else { Step::CountParts };
            self.round(step, total, &take_step)?;
        }
        while total.gap().is_some() && self.open.iter().any(|part| !part.state.bound.exact) {
            self.open.retain(|part| !part.state.bound.exact);
            self.round(Step::Solve, total, &take_step)?;
        }
        Ok(total.sum().min(IMPOSSIBLE.into()) as Total)
    }

    /// Takes a step on each open part in turn, until the guess is refuted.
    ///
    /// The last guess of a part's total takes far more work to prove than the first. So a part is
    /// asked only for its share of the gap, and a poor guess is refuted with no part solved. The
    /// shares decide nothing: each round raises a bound or makes it exact, the total is always the
    /// sum of true bounds, and rounds go on until it reaches the cutoff or is exact.
    fn round(
        &mut self,
        step: Step,
        total: &mut GuessTotal,
        take_step: &impl TakeStep,
    ) -> Result<(), Stopped> {
        let is_shared = step == Step::Solve && self.shares_gap;
        let weight = |size: u32| u64::from(size) * u64::from((size << 8).isqrt());
        let mut weights: u64 = if is_shared {
            self.open.iter().map(|part| weight(self.sizes[part.index])).sum()
        } else {
            0
        };
        for index in 0..self.open.len() {
            let Some(mut share) = total.gap() else { break };
            if is_shared {
                let own = weight(self.sizes[self.open[index].index]);
                share = (share * own).div_ceil(weights);
                weights -= own;
            }
            let lower = self.open[index].state.bound.lower;
            let raise = |part: &mut Part| take_step(part, step, lower + share as Total);
            total.replace_part(lower, self.work_on(index, step, raise)?);
        }
        Ok(())
    }

    /// Lists the parts whose totals are not yet exact, and adds up the bounds of all parts.
    fn list_open_parts(&mut self, cutoff: Total) -> GuessTotal {
        self.open.clear();
        let (left, branching) = (self.left, self.branching);
        let mut total = GuessTotal::new(self.codes.len(), cutoff);
        let parts = self.masks.chunks_exact(self.words_per_mask).zip(&self.sizes);
        for (index, (mask, &size)) in parts.enumerate() {
            if let Some(&tiny) = self.tiny_totals.get(size as usize) {
                total.add_part(tiny);
                continue;
            }
            let state = self
                .recent
                .get(mask)
                .unwrap_or_else(|| PartState::from_size(size, left, branching));
            total.add_part(state.bound.lower);
            if !state.bound.exact {
                self.open.push(OpenPart { index, state });
            }
        }
        total
    }

    /// Takes the step if the part needs it, and returns the part's new bound.
    fn work_on(
        &mut self,
        open: usize,
        step: Step,
        work: impl FnOnce(&mut Part) -> Result<(), Stopped>,
    ) -> Result<Total, Stopped> {
        let OpenPart { index, state } = &mut self.open[open];
        let size = self.sizes[*index] as usize;
        let is_needed = match step {
            // A part that has been looked up has passed this step before.
            Step::LargestPart => {
                let is_tight =
                    exceeded_capacity(size as u32, self.branching, self.left - 1).is_some();
                is_tight && state.key.is_none()
            }
            Step::QuickBound => !state.has_quick_bound && size <= MULTISET_BOUND_CODES,
            Step::LookUp => state.key.is_none(),
            Step::CountParts => !state.is_refined && self.tuning.counted_sizes.contains(&size),
            Step::Strata => !state.is_refined,
            Step::Solve => true,
        };
        if is_needed && !state.bound.exact {
            let mask = &self.masks[*index * self.words_per_mask..][..self.words_per_mask];
            self.gathered.clear();
            for (&word, codes) in mask.iter().zip(self.codes.chunks(64)) {
                self.gathered.extend(bits(word).map(|bit| codes[bit]));
            }
            let codes = self.codes.after(self.guess, &self.gathered);
            let mut part = Part { codes, left: Part::limit(&codes, self.left), state: *state };
            work(&mut part)?;
            *state = part.state;
            // In hard mode the same part has another total after another guess.
            if !codes.constraint.is_hard() {
                self.recent.insert(mask, part.state);
            }
        }
        Ok(state.bound.lower)
    }
}
