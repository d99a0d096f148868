//! The scorer for plain rules, under which a feedback is a sum over the pegs.

use std::ops::Range;
use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::bounds::Total;
use super::guess_lists::{GuessLayout, GuessListCache};
use super::kernels::{best_member, count_parts, measure_parts};
use super::multiset_bound::{MULTISET_BOUND_CODES, most_parts};
use super::part_counts::{GuessBlocks, PartCounts, Shortlist};
use super::scorer::{Guesses, Partitioner, Scorer, Tuning};
use crate::rules::{Code, Rules};
use crate::solver::bit_slices::MOST_SLICED_PEGS;
use crate::solver::bitsets::Bitsets;
use crate::solver::context::Context;
use crate::solver::lanes::{BLOCK, dispatch_unrolled};
use crate::solver::monitor::Stopped;
use crate::solver::one_step::SplitTest;
use crate::solver::prices;
use crate::solver::remaining::Remaining;
use crate::solver::symmetry::Symmetry;

pub(super) struct AdditiveScorer {
    rules: Rules,
    lists: GuessListCache,
    tuning: Tuning,
    split_test: OnceLock<SplitTest>,
}

impl AdditiveScorer {
    pub fn new(rules: &Rules, memory_bytes: u64) -> Self {
        let (symbols, pegs) = (rules.symbols().len(), rules.pegs());
        // With many symbols for each peg, size bounds are far below the truth.
        let tuning = match symbols <= 3 * pegs {
            // On a larger part, some guess leaves nearly as many parts as there can be.
            true => Tuning::for_close_bounds(MULTISET_BOUND_CODES),
            // Strata pay only where there are symbols to spare after several guesses.
            false => Tuning::for_loose_bounds(symbols > 5 * pegs),
        };
        let lists = GuessListCache::new(rules, memory_bytes);
        Self { rules: rules.clone(), lists, tuning, split_test: OnceLock::new() }
    }
}

impl Scorer for AdditiveScorer {
    fn guesses<'a>(
        &'a self,
        context: &'a Context<'a>,
        Remaining { codes, .. }: Remaining<'a>,
        symmetry: &Symmetry,
    ) -> Result<Box<dyn Guesses + 'a>, Stopped> {
        let rules = &self.rules;
        let layout = if context.possible_only {
            GuessLayout::only(rules, codes, codes.to_vec())
        } else {
            self.lists.guesses(rules, codes, symmetry, context.monitor)?
        };
        Ok(Box::new(SetGuesses { context, rules, codes, layout }))
    }

    fn best_member(&self, context: &Context, codes: &[Code]) -> (Code, usize) {
        let pegs = self.rules.pegs();
        dispatch_unrolled!(context.machine.level, pegs in [3, 4, 5], simd => best_member(simd, pegs, codes))
    }

    fn most_parts(&self, context: &Context, codes: &[Code]) -> Result<Option<u32>, Stopped> {
        let pays = self.tuning.quick_bounds_first && codes.len() <= MULTISET_BOUND_CODES;
        let Some(all) = pays.then(|| context.space.multiset_index()).flatten() else {
            return Ok(None);
        };
        context.spend(prices::multiset_bound(codes.len(), all.multisets.len()))?;
        let (level, pegs) = (context.machine.level, self.rules.pegs());
        Ok(Some(
            dispatch_unrolled!(level, pegs in [3, 4, 5, 6; at most MOST_SLICED_PEGS], simd => {
                most_parts(simd, pegs, &all.slices, codes)
            }),
        ))
    }

    fn may_split_within(
        &self,
        context: &Context,
        codes: &[Code],
        most: u32,
    ) -> Result<bool, Stopped> {
        self.split_test
            .get_or_init(|| SplitTest::new(self.rules.pegs()))
            .passes(*context, codes, most)
    }

    fn tuning(&self) -> &Tuning {
        &self.tuning
    }
}

struct SetGuesses<'a> {
    context: &'a Context<'a>,
    rules: &'a Rules,
    codes: &'a [Code],
    layout: GuessLayout<'a>,
}

impl Guesses for SetGuesses<'_> {
    fn code(&self, index: usize) -> Code {
        self.layout.code(index)
    }

    fn part_counts(&self, left: u32, lower: Total) -> Result<PartCounts, Stopped> {
        let (pegs, set) = (self.rules.pegs(), [self.codes.len() as u32, left, lower]);
        dispatch_unrolled!(self.context.machine.level, pegs in [3, 4, 5, 6, 7], simd => {
            PartCounts::take(simd, Kernels::new(simd, || pegs, self), self.context, set)
        })
    }

    fn shortlist(
        &self,
        part_counts: &PartCounts,
        range: Range<Total>,
    ) -> Result<Shortlist, Stopped> {
        let pegs = self.rules.pegs();
        dispatch_unrolled!(self.context.machine.level, pegs in [3, 4, 5, 6, 7], simd => {
            part_counts.shortlist(simd, Kernels::new(simd, || pegs, self), self.context, range)
        })
    }

    fn partitioner(&self) -> Box<dyn Partitioner + '_> {
        let (pegs, symbols) = (self.rules.pegs(), self.rules.symbols().len());
        let bitsets = Bitsets::new(self.codes, pegs, symbols);
        Box::new(BitsetPartitioner { set: self, bitsets })
    }
}

struct Kernels<'a, S: Simd, P> {
    simd: S,
    /// A closure, since a number in a field does not always reach the loops as a constant.
    pegs: P,
    set: &'a SetGuesses<'a>,
    scores: Vec<u8x64<S>>,
    sizes: Vec<[u16; BLOCK]>,
}

impl<'a, S: Simd, P> Kernels<'a, S, P> {
    #[inline(always)]
    fn new(simd: S, pegs: P, set: &'a SetGuesses<'a>) -> Self {
        Self { simd, pegs, set, scores: Vec::new(), sizes: Vec::new() }
    }
}

impl<S: Simd, P: Fn() -> usize> GuessBlocks<S> for Kernels<'_, S, P> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.set.layout.blocks()
    }

    #[inline(always)]
    fn count_parts(&mut self, block: usize) -> Result<(u8x64<S>, u64), Stopped> {
        let SetGuesses { context, codes, layout, .. } = self.set;
        context.spend(prices::counted_block(codes.len(), (self.pegs)()))?;
        Ok(count_parts(self.simd, (self.pegs)(), layout.block(block), &layout.offsets))
    }

    /// While nearly every part can be solved in two guesses, its size adds nothing to the bound.
    #[inline(always)]
    fn sizes_matter(&self, size: u32, branching: u32) -> bool {
        size > branching + 4
    }

    #[inline(always)]
    fn measure_parts(&mut self, block: usize, _: u64) -> Result<&[[u16; BLOCK]], Stopped> {
        let Self { simd, pegs, set: SetGuesses { context, codes, layout, .. }, scores, sizes } =
            self;
        context.spend(prices::measured_block(codes.len(), pegs()))?;
        measure_parts(*simd, pegs(), layout.block(block), &layout.offsets, scores, sizes);
        Ok(sizes)
    }
}

struct BitsetPartitioner<'a> {
    set: &'a SetGuesses<'a>,
    bitsets: Bitsets,
}

impl Partitioner for BitsetPartitioner<'_> {
    fn partition(
        &mut self,
        index: usize,
        sizes: &mut Vec<u32>,
        masks: &mut Vec<u64>,
    ) -> Result<Code, Stopped> {
        let Self { set, bitsets } = self;
        let (pegs, guess) = (set.rules.pegs(), set.code(index));
        sizes.resize(Bitsets::part_slots(pegs), 0);
        masks.resize(sizes.len() * bitsets.words(), 0);
        set.context.spend(prices::split(masks.len()))?;
        dispatch_unrolled!(set.context.machine.level, pegs in [3, 4, 5, 6], _ => {
            bitsets.split(guess.padded(), pegs, sizes, masks)
        });
        // The last slot is the win.
        sizes.pop();
        Ok(guess)
    }
}
