//! All that the search asks about replies.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::UnwindSafe;

use super::bounds::Total;
use super::context::Search;
use super::survey::{Shortlist, Survey};
use crate::rules::{Code, Scoring};
use crate::solver::monitor::Stopped;
use crate::solver::symmetry::Symmetry;

/// A smaller part is solved as quickly as it is surveyed.
pub(super) const SURVEYED_SET: usize = 13;

pub(super) trait Scorer: Send + Sync + UnwindSafe {
    /// The guesses for a set. Of those that `symmetry` shows to be alike, it may keep just one.
    fn guesses<'a>(
        &'a self,
        search: &'a Search<'a>,
        codes: &'a [Code],
        symmetry: &Symmetry,
    ) -> Result<Box<dyn Guesses + 'a>, Stopped>;

    /// The first of up to 32 codes that splits the others into the most parts, and their number.
    fn best_member(&self, search: &Search, codes: &[Code]) -> (Code, usize);

    /// No guess leaves more parts open, if that can be told far more quickly than by a survey.
    fn most_parts(&self, _search: &Search, _codes: &[Code]) -> Result<Option<u32>, Stopped> {
        Ok(None)
    }

    /// Whether a look at all guesses raises a part's bound enough to pay. This only orders work.
    fn size_bounds_are_close(&self) -> bool;

    /// The sizes of the parts that are worth an estimate before any part is searched.
    fn estimated_sizes(&self) -> Range<usize> {
        SURVEYED_SET..usize::MAX
    }
}

/// The guesses for one set, each known by its index.
pub(super) trait Guesses: Sync {
    fn code(&self, index: usize) -> Code;

    /// [`Survey::take`].
    fn survey(&self, left: u32, lower: Total) -> Result<Survey, Stopped>;

    /// [`Survey::shortlist`].
    fn shortlist(&self, survey: &Survey, range: Range<Total>) -> Result<Shortlist, Stopped>;

    /// For use on one thread.
    fn cutter(&self) -> Box<dyn Cutter + '_>;
}

pub(super) trait Cutter {
    /// Gives for each open part of a guess its size, and a bit a code for its members, in whole
    /// words. Some of the parts may be empty.
    fn cut(
        &mut self,
        index: usize,
        sizes: &mut Vec<u32>,
        masks: &mut Vec<u64>,
    ) -> Result<(), Stopped>;
}

/// Adds the code at `place` to a part, which may be the next new one.
#[inline]
pub(super) fn enrol(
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
pub(super) struct PlainCutter<'a> {
    pub scoring: Scoring,
    pub codes: &'a [Code],
    pub guesses: &'a [Code],
}

impl Cutter for PlainCutter<'_> {
    fn cut(
        &mut self,
        index: usize,
        sizes: &mut Vec<u32>,
        masks: &mut Vec<u64>,
    ) -> Result<(), Stopped> {
        let (guess, words) = (self.guesses[index], self.codes.len().div_ceil(64));
        let mut parts = BTreeMap::new();
        sizes.clear();
        masks.clear();
        for (place, &code) in self.codes.iter().enumerate().filter(|&(_, &code)| code != guess) {
            let part = *parts.entry(self.scoring.reply(code, guess)).or_insert(sizes.len());
            enrol(place, part, words, sizes, masks);
        }
        Ok(())
    }
}
