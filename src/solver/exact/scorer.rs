//! The interface between the search and the kernels that score guesses.

use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::bounds::Total;
use super::part_counts::{PartCounts, Shortlist};
use crate::rules::{Code, Scoring};
use crate::solver::context::Context;
use crate::solver::monitor::Stopped;
use crate::solver::remaining::Remaining;
use crate::solver::replies::ReplyNumbering;
use crate::solver::symmetry::Symmetry;

/// A smaller part is solved as quickly as the parts of its guesses are counted.
const LEAST_COUNTED_SET: usize = 13;

pub(super) trait Scorer: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The guesses for a set. Of those that `symmetry` shows to be alike, it may keep just one.
    fn guesses<'a>(
        &'a self,
        context: &'a Context<'a>,
        codes: Remaining<'a>,
        symmetry: &Symmetry,
    ) -> Result<Box<dyn Guesses + 'a>, Stopped>;

    /// The first of up to 32 codes that splits the others into the most parts, and their number.
    fn best_member(&self, context: &Context, codes: &[Code]) -> (Code, usize);

    /// No guess leaves more parts open, if that can be told far more quickly than by counting.
    fn most_parts(&self, _context: &Context, _codes: &[Code]) -> Result<Option<u32>, Stopped> {
        Ok(None)
    }

    /// False if every guess leaves a part of more than `most` codes, and that can be told quickly.
    fn may_split_within(&self, _: &Context, _codes: &[Code], _most: u32) -> Result<bool, Stopped> {
        Ok(true)
    }

    fn tuning(&self) -> &Tuning;
}

/// Which techniques pay under some rules. They only order the work, so no total depends on them.
pub(super) struct Tuning {
    /// Whether all parts of a guess get a quick bound before any is looked up in the table.
    pub quick_bounds_first: bool,
    /// The sizes of the parts whose own guesses are counted before any part is searched.
    pub counted_sizes: Range<usize>,
    /// Whether parts are bounded by their strata before any is searched.
    pub uses_strata: bool,
    /// Whether each part is asked only for its share of what refutes the guess.
    pub shares_gap: bool,
    /// Whether the lower bound of the whole game is raised in steps.
    pub raises_in_steps: bool,
}

impl Tuning {
    /// For rules where the bound from a set's size is close to its total.
    pub fn for_close_bounds(largest_counted_set: usize) -> Self {
        Self {
            quick_bounds_first: true,
            counted_sizes: LEAST_COUNTED_SET..largest_counted_set.saturating_add(1),
            uses_strata: false,
            shares_gap: true,
            raises_in_steps: true,
        }
    }

    /// For rules where it is far below. There the largest part is what refutes a guess.
    pub fn for_loose_bounds(uses_strata: bool) -> Self {
        Self {
            quick_bounds_first: false,
            counted_sizes: 0..0,
            uses_strata,
            shares_gap: false,
            raises_in_steps: false,
        }
    }
}

/// The guesses for one set, each known by its index.
pub(super) trait Guesses: Sync {
    fn code(&self, index: usize) -> Code;

    /// See [`PartCounts::take`].
    fn part_counts(&self, left: u32, lower: Total) -> Result<PartCounts, Stopped>;

    /// See [`PartCounts::shortlist`].
    fn shortlist(
        &self,
        part_counts: &PartCounts,
        range: Range<Total>,
    ) -> Result<Shortlist, Stopped>;

    /// Each thread needs its own.
    fn partitioner(&self) -> Box<dyn Partitioner + '_>;
}

pub(super) trait Partitioner {
    /// Writes the size of each open part of a guess, and a mask of its members with one bit a code.
    /// Each mask takes whole words. Some of the parts may be empty. Returns the guess.
    fn partition(
        &mut self,
        index: usize,
        sizes: &mut Vec<u32>,
        masks: &mut Vec<u64>,
    ) -> Result<Code, Stopped>;
}

/// Adds the code at `place` to a part, which may be the next new one.
#[inline]
pub(super) fn add_to_part(
    place: usize,
    part: usize,
    words: usize,
    sizes: &mut Vec<u32>,
    masks: &mut Vec<u64>,
) {
    if part == sizes.len() {
        sizes.push(0);
        masks.resize(masks.len() + words, 0);
    }
    sizes[part] += 1;
    masks[part * words + place / 64] |= 1 << (place % 64);
}

/// Slow, but it takes any guess under any rules.
pub(super) struct ScalarPartitioner<'a> {
    pub scoring: Scoring,
    pub codes: &'a [Code],
    pub guesses: &'a [Code],
}

impl Partitioner for ScalarPartitioner<'_> {
    fn partition(
        &mut self,
        index: usize,
        sizes: &mut Vec<u32>,
        masks: &mut Vec<u64>,
    ) -> Result<Code, Stopped> {
        let (guess, words) = (self.guesses[index], self.codes.len().div_ceil(64));
        let mut parts = ReplyNumbering::default();
        parts.begin(self.codes.len());
        sizes.clear();
        masks.clear();
        for (place, &code) in self.codes.iter().enumerate().filter(|&(_, &code)| code != guess) {
            let part = parts.number(self.scoring.reply(code, guess).number());
            add_to_part(place, part, words, sizes, masks);
        }
        Ok(guess)
    }
}
