//! Rules out 32 arrangements of one multiset at a time.
//!
//! Within a group of codes that share equally many symbols with the multiset, only the exact count
//! tells parts apart. The sieve works through the groups, adding up a lower bound on each lane's
//! cost, and stops once every lane is over the limit. Whatever it lets through is scored exactly.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, u8x32, u16x32, u32x8};

use super::cost::{Cost, Costs, Measure};
use super::shuffle_tables::{PAGES_TO_A_BYTE, Selections, ShuffleTables};
use crate::rules::{Code, MAX_PEGS};
use crate::solver::bit_slices::MOST_SLICED_PEGS;
use crate::solver::bitsets::Bitsets;
use crate::solver::lanes::{LANES, bits, look_up, unroll_pegs, widen};
use crate::sort;

/// One vector a peg, one guess a lane.
pub(super) type Block<S> = [u8x32<S>; MAX_PEGS];

/// For each exact count, how many codes of a group give it, one guess a lane.
type Counts<S> = [u8x32<S>; MAX_PEGS];

/// The codes that share the same number of symbols with the multiset.
#[derive(Clone, Copy)]
struct Group {
    shared: usize,
    size: usize,
    floor: Cost,
    members: Members,
}

/// A range of `listed` or of `selected`. It is empty until a block has got as far as the group.
#[derive(Clone, Copy, Default)]
struct Members {
    are_pages: bool,
    start: usize,
    end: usize,
}

pub(super) struct Sieve<'a> {
    costs: &'a Costs,
    /// Each code's symbols, every one in all four bytes: a 32-bit broadcast is a plain load.
    splats: Vec<u32>,
    pub shuffle_tables: Option<ShuffleTables>,
    groups: Vec<Group>,
    /// The least cost of all of `groups` together, and of the groups left out of them.
    floor: Cost,
    listed: Vec<u32>,
    selected: Selections,
    /// Lanes count cost in 16 bits, in units of `1 << shift`, always rounding down.
    shift: u32,
    /// The weights of parts of up to 255 codes, in those units.
    small_weights: Vec<u16>,
    /// The low and the high bytes of the weights of parts of up to 15 codes.
    weight_bytes: [[u8; 16]; 2],
    /// Pairs of a code and a block scored so far.
    pub work: usize,
}

impl<'a> Sieve<'a> {
    /// No limit will be above `highest_limit`.
    pub fn new(
        costs: &'a Costs,
        codes: &[Code],
        pegs: usize,
        symbols: usize,
        highest_limit: Cost,
    ) -> Self {
        let mut splats = vec![0; codes.len() * pegs];
        unroll_pegs!(pegs in [4, 5, 6, 7] => for (splats, code) in splats.chunks_exact_mut(pegs).zip(codes) {
            for (splat, &symbol) in splats.iter_mut().zip(code.padded()) {
                *splat = u32::from_ne_bytes([symbol; 4]);
            }
        });
        let shift = (Cost::BITS - highest_limit.leading_zeros()).saturating_sub(15);
        let sizes = 0..codes.len().clamp(15, 255) + 1;
        let small_weights = Vec::from_iter(sizes.map(|size| scaled(costs.weight(size), shift)));
        let weight_bytes =
            [0, 1].map(|byte| std::array::from_fn(|size| small_weights[size].to_ne_bytes()[byte]));
        let (groups, listed) = (Vec::with_capacity(pegs + 1), Vec::with_capacity(codes.len()));
        let (shuffle_tables, selected) =
            (ShuffleTables::new(codes, pegs, symbols), Selections::default());
        Self {
            costs,
            splats,
            shuffle_tables,
            groups,
            floor: 0,
            listed,
            selected,
            shift,
            small_weights,
            weight_bytes,
            work: 0,
        }
    }

    /// Starts on a multiset with groups of these sizes, which together cost at least `floor`.
    pub fn begin(&mut self, sizes: &[u32], floor: Cost) {
        self.floor = floor;
        self.listed.clear();
        self.selected.clear();
        self.groups.clear();
        for (shared, &size) in sizes.iter().enumerate().rev() {
            // Any other group costs its floor in every lane.
            if size > 1 && shared > 0 {
                let size = size as usize;
                let floor = self.costs.group_floor(size, shared);
                self.groups.push(Group { shared, size, floor, members: Members::default() });
            }
        }
        // The groups that exceed their floor by most go first, to end the sieve early. Those are the
        // large ones, except by the number of parts, since a large group rarely leaves one empty.
        if self.costs.measure != Measure::MostParts {
            sort::by_key(&mut self.groups, |group| std::cmp::Reverse(group.size));
        }
    }

    /// The lanes of `alive` that may cost `limit` or less. A lane whose guess is one of the codes
    /// may be dropped wrongly; those are tried elsewhere.
    #[inline(always)]
    pub fn survivors<S: Simd>(
        &mut self,
        simd: S,
        pegs: usize,
        bitsets: &Bitsets,
        block: &Block<S>,
        mut alive: u64,
        limit: Cost,
    ) -> u64 {
        let mut spent = u16x32::splat(simd, 0);
        let mut floor_of_rest = self.floor;
        for index in 0..self.groups.len() {
            if self.groups[index].members.end == 0 {
                self.groups[index].members =
                    self.find_members::<S>(pegs, bitsets, self.groups[index]);
            }
            let group = self.groups[index];
            self.work += group.size;
            // Fewer bins mean fewer instructions for each code.
            let cost = if group.shared <= 3 && pegs > 4 {
                self.group_cost(simd, pegs, 4, block, group, alive)
            } else if group.shared == 4 && pegs > 5 {
                self.group_cost(simd, pegs, 5, block, group, alive)
            } else {
                self.group_cost(simd, pegs, pegs, block, group, alive)
            };
            let allowed = if self.costs.measure == Measure::LargestPart {
                spent = cost;
                limit
            } else {
                spent = spent.saturating_add(cost);
                floor_of_rest -= group.floor;
                limit.saturating_sub(floor_of_rest)
            };
            alive &= spent.simd_le(u16x32::splat(simd, scaled(allowed, self.shift))).to_bitmask();
            if alive == 0 {
                break;
            }
        }
        alive
    }

    /// Takes a group by the page if it fills its pages well enough. Either way the counts are the same.
    #[inline(always)]
    fn find_members<S: Simd>(&mut self, pegs: usize, bitsets: &Bitsets, group: Group) -> Members {
        // So many codes take as long as a page. Only the widest vectors count bits in one step.
        let page_price = if S::u8s::LEN == 64 { 3 } else { 6 };
        if self.shuffle_tables.is_some() && may_page(pegs) && group.size > 2 * page_price {
            let Range { start, end } = self.selected.add_group(bitsets, group.shared);
            if (end - start + 1) * page_price < group.size {
                return Members { are_pages: true, start, end };
            }
        }
        let start = self.listed.len();
        bitsets.list_group(group.shared, &mut self.listed);
        Members { are_pages: false, start, end: self.listed.len() }
    }

    #[inline(always)]
    fn group_cost<S: Simd>(
        &self,
        simd: S,
        pegs: usize,
        bins: usize,
        block: &Block<S>,
        group: Group,
        alive: u64,
    ) -> u16x32<S> {
        let Members { are_pages, mut start, end } = group.members;
        // A byte counts up to 255 codes, so a larger group is counted in batches.
        let is_small = group.size <= usize::from(u8::MAX);
        let step = if are_pages && !is_small { PAGES_TO_A_BYTE } else { u8::MAX.into() };
        let mut totals = None;
        while start < end {
            let batch = start..end.min(start + step);
            let counts = self.count(simd, pegs, bins - 1, block, are_pages, batch);
            if is_small {
                let counts = with_rest(simd, counts, bins, group.size as u8);
                if let Some(cost) = self.cost_in_lanes(simd, &counts[..bins]) {
                    return cost;
                }
            }
            add_to(&mut totals.get_or_insert([[0; LANES]; MAX_PEGS])[..bins - 1], &counts);
            start += step;
        }
        let totals = totals.as_ref().map_or(&[][..], |totals| &totals[..bins - 1]);
        u16x32::load_array(simd, self.cost_by_lane(totals, group.size, alive))
    }

    /// The slow way to the same costs, from each lane's counts of all but the last bin.
    #[inline(never)]
    fn cost_by_lane(&self, totals: &[[u32; LANES]], size: usize, alive: u64) -> [u16; LANES] {
        let weight = |count: usize| match self.small_weights.get(count) {
            Some(&weight) => weight,
            None => scaled(self.costs.weight(count), self.shift),
        };
        let mut costs = [0; LANES];
        for lane in bits(alive) {
            let (mut rest, mut largest, mut sum) = (size, 0, 0u16);
            for count in totals.iter().map(|bin| bin[lane] as usize) {
                (rest, largest) = (rest - count, largest.max(count));
                sum = sum.saturating_add(weight(count));
            }
            costs[lane] = match self.costs.measure {
                Measure::LargestPart => weight(largest.max(rest)),
                _ => sum.saturating_add(weight(rest)),
            };
        }
        costs
    }

    /// The innermost loop of the solver: the first so many `bins`, for a range of members or pages.
    #[inline(always)]
    fn count<S: Simd>(
        &self,
        simd: S,
        pegs: usize,
        bins: usize,
        block: &Block<S>,
        are_pages: bool,
        range: Range<usize>,
    ) -> Counts<S> {
        if are_pages
            && may_page(pegs)
            && let Some(shuffle_tables) = &self.shuffle_tables
        {
            return shuffle_tables.count(simd, pegs, bins, block, self.selected.get(range));
        }
        let zero = i8x32::splat(simd, 0);
        let mut counts = [u8x32::splat(simd, 0); MAX_PEGS];
        for &member in &self.listed[range] {
            let splats = &self.splats[member as usize * pegs..][..pegs];
            // A comparison gives -1 where it holds.
            let mut minus_exact = zero;
            for peg in 0..pegs {
                let symbol: u8x32<S> = u32x8::splat(simd, splats[peg]).bitcast();
                minus_exact += block[peg].simd_eq(symbol).to_vector();
            }
            for (exact, count) in counts[..bins].iter_mut().enumerate() {
                let is_exact = minus_exact.simd_eq(i8x32::splat(simd, -(exact as i8)));
                *count -= is_exact.to_vector().cast_unsigned();
            }
        }
        counts
    }

    /// `None` if a count or a cost is too large to be worked out in lanes.
    #[inline(always)]
    fn cost_in_lanes<S: Simd>(&self, simd: S, counts: &[u8x32<S>]) -> Option<u16x32<S>> {
        let zero = u8x32::splat(simd, 0);
        let (mut largest, mut surplus) = (zero, zero);
        for &count in counts {
            largest = largest.max(count);
            surplus += count.saturating_sub(u8x32::splat(simd, 1));
        }
        match self.costs.measure {
            Measure::LargestPart if self.shift == 0 => Some(widen(largest)),
            Measure::MostParts if self.shift == 0 => Some(widen(surplus)),
            Measure::ExpectedSize | Measure::Entropy | Measure::Forecast { .. }
                if largest.simd_lt(u8x32::splat(simd, 16)).all_true() =>
            {
                let mut sum = u16x32::splat(simd, 0);
                for &count in counts {
                    let low = look_up(simd, self.weight_bytes[0], count);
                    let (first, second) =
                        low.interleave(look_up(simd, self.weight_bytes[1], count));
                    sum = sum.saturating_add(first.combine(second).bitcast::<u16x32<S>>());
                }
                Some(sum)
            }
            _ => None,
        }
    }
}

/// The page leaves this code out, to stay small.
#[inline(always)]
fn may_page(pegs: usize) -> bool {
    pegs <= MOST_SLICED_PEGS && !cfg!(target_family = "wasm")
}

/// The last of so many `bins` takes whatever the others leave of `size` codes.
#[inline(always)]
fn with_rest<S: Simd>(simd: S, mut counts: Counts<S>, bins: usize, size: u8) -> Counts<S> {
    let mut rest = u8x32::splat(simd, size);
    for &count in &counts[..bins - 1] {
        rest -= count;
    }
    counts[bins - 1] = rest;
    counts
}

#[inline(always)]
fn add_to<S: Simd>(totals: &mut [[u32; LANES]], counts: &Counts<S>) {
    for (totals, counts) in totals.iter_mut().zip(counts) {
        for (total, count) in totals.iter_mut().zip(counts.to_array()) {
            *total += u32::from(count);
        }
    }
}

#[inline(always)]
fn scaled(cost: Cost, shift: u32) -> u16 {
    u16::try_from(cost >> shift).unwrap_or(u16::MAX)
}
