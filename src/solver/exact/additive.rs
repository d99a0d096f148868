//! The scorer for plain rules, under which a feedback is a sum over the pegs.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::bounds::Total;
use super::context::Search;
use super::glance::{GLANCED_SET, most_parts};
use super::guesses::{Layout, Lists};
use super::kernels::{best_member, count_parts, measure_parts};
use super::scorer::{Cutter, Guesses, SURVEYED_SET, Scorer};
use super::survey::{Blocks, Shortlist, Survey};
use crate::rules::{Code, Rules};
use crate::solver::bitsets::Bitsets;
use crate::solver::lanes::{BLOCK, dispatch_unrolled, unroll_pegs};
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::slices::MOST_SLICED_PEGS;
use crate::solver::symmetry::Symmetry;

pub(super) struct Additive {
    rules: Rules,
    lists: Lists,
}

impl Additive {
    pub fn new(rules: &Rules, memory_bytes: u64) -> Self {
        Self { rules: rules.clone(), lists: Lists::new(rules, memory_bytes) }
    }
}

impl Scorer for Additive {
    fn guesses<'a>(
        &'a self,
        search: &'a Search<'a>,
        codes: &'a [Code],
        symmetry: &Symmetry,
    ) -> Result<Box<dyn Guesses + 'a>, Stopped> {
        let rules = &self.rules;
        let layout = if search.possible_only {
            Layout::only(rules, codes, codes.to_vec())
        } else {
            self.lists.guesses(rules, codes, symmetry, search.monitor)?
        };
        Ok(Box::new(Set { search, rules, codes, layout }))
    }

    fn best_member(&self, search: &Search, codes: &[Code]) -> (Code, usize) {
        let pegs = self.rules.pegs();
        dispatch_unrolled!(search.machine.level, pegs in [3, 4, 5], simd => best_member(simd, pegs, codes))
    }

    fn most_parts(&self, search: &Search, codes: &[Code]) -> Result<Option<u32>, Stopped> {
        let pays = self.size_bounds_are_close() && codes.len() <= GLANCED_SET;
        let Some(all) = pays.then(|| search.arena.catalogue()).flatten() else { return Ok(None) };
        search.monitor.spend(prices::glance(codes.len(), all.multisets.len()))?;
        let (level, pegs) = (search.machine.level, self.rules.pegs());
        Ok(Some(
            dispatch_unrolled!(level, pegs in [3, 4, 5, 6], at most MOST_SLICED_PEGS, simd => {
                most_parts(simd, pegs, &all.slices, codes)
            }),
        ))
    }

    /// With many symbols for each peg, size bounds are far below the truth.
    fn size_bounds_are_close(&self) -> bool {
        self.rules.symbols().len() <= 3 * self.rules.pegs()
    }

    /// On a part too large for a glance, some guess leaves nearly as many parts as there can be.
    /// Strata pay only where there are symbols to spare after several guesses.
    fn estimated_sizes(&self) -> Range<usize> {
        if self.size_bounds_are_close() {
            SURVEYED_SET..GLANCED_SET + 1
        } else if self.rules.symbols().len() > 5 * self.rules.pegs() {
            0..usize::MAX
        } else {
            0..0
        }
    }
}

struct Set<'a> {
    search: &'a Search<'a>,
    rules: &'a Rules,
    codes: &'a [Code],
    layout: Layout<'a>,
}

impl Guesses for Set<'_> {
    fn code(&self, index: usize) -> Code {
        self.layout.code(index)
    }

    fn survey(&self, left: u32, lower: Total) -> Result<Survey, Stopped> {
        let (pegs, set) = (self.rules.pegs(), [self.codes.len() as u32, left, lower]);
        dispatch_unrolled!(self.search.machine.level, pegs in [3, 4, 5, 6, 7], simd => {
            Survey::take(simd, Kernels::new(simd, || pegs, self), self.search, set)
        })
    }

    fn shortlist(&self, survey: &Survey, range: Range<Total>) -> Result<Shortlist, Stopped> {
        let pegs = self.rules.pegs();
        dispatch_unrolled!(self.search.machine.level, pegs in [3, 4, 5, 6, 7], simd => {
            survey.shortlist(simd, Kernels::new(simd, || pegs, self), self.search, range)
        })
    }

    fn cutter(&self) -> Box<dyn Cutter + '_> {
        let (pegs, symbols) = (self.rules.pegs(), self.rules.symbols().len());
        let bitsets = unroll_pegs!(pegs in [3, 4, 5] => Bitsets::new(self.codes, pegs, symbols));
        Box::new(BitsetCutter { set: self, bitsets })
    }
}

struct Kernels<'a, S: Simd, P> {
    simd: S,
    /// A closure, since a number in a field does not always reach the loops as a constant.
    pegs: P,
    set: &'a Set<'a>,
    scores: Vec<u8x64<S>>,
    sizes: Vec<[u16; BLOCK]>,
}

impl<'a, S: Simd, P> Kernels<'a, S, P> {
    #[inline(always)]
    fn new(simd: S, pegs: P, set: &'a Set<'a>) -> Self {
        Self { simd, pegs, set, scores: Vec::new(), sizes: Vec::new() }
    }
}

impl<S: Simd, P: Fn() -> usize> Blocks<S> for Kernels<'_, S, P> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.set.layout.blocks()
    }

    #[inline(always)]
    fn count_parts(&mut self, block: usize) -> Result<(u8x64<S>, u64), Stopped> {
        let Set { search, codes, layout, .. } = self.set;
        search.monitor.spend(prices::counted_block(codes.len(), (self.pegs)()))?;
        Ok(count_parts(self.simd, (self.pegs)(), layout.block(block), &layout.offsets))
    }

    /// While parts can hardly exceed what two guesses find, their number says nearly all.
    #[inline(always)]
    fn sizes_matter(&self, size: u32, branching: u32) -> bool {
        size > branching + 4
    }

    #[inline(always)]
    fn measure_parts(&mut self, block: usize, _: u64) -> Result<&[[u16; BLOCK]], Stopped> {
        let Self { simd, pegs, set: Set { search, codes, layout, .. }, scores, sizes } = self;
        search.monitor.spend(prices::measured_block(codes.len(), pegs()))?;
        measure_parts(*simd, pegs(), layout.block(block), &layout.offsets, scores, sizes);
        Ok(sizes)
    }
}

struct BitsetCutter<'a> {
    set: &'a Set<'a>,
    bitsets: Bitsets,
}

impl Cutter for BitsetCutter<'_> {
    fn cut(
        &mut self,
        index: usize,
        sizes: &mut Vec<u32>,
        masks: &mut Vec<u64>,
    ) -> Result<(), Stopped> {
        let Self { set, bitsets } = self;
        let (pegs, guess) = (set.rules.pegs(), set.code(index));
        sizes.resize(Bitsets::part_slots(pegs), 0);
        masks.resize(sizes.len() * bitsets.words(), 0);
        set.search.monitor.spend(prices::split(masks.len()))?;
        unroll_pegs!(pegs in [3, 4, 5, 6] => {
            dispatch!(set.search.machine.level, _ => bitsets.split(guess.padded(), pegs, sizes, masks));
        });
        // The last slot is the win.
        sizes.pop();
        Ok(())
    }
}
