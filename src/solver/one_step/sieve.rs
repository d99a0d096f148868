//! Rules out 32 arrangements of one multiset at a time.
//!
//! Within a group of codes that share equally many symbols with the multiset, only the exact count
//! tells parts apart. The sieve works through the groups, adding up a lower bound on each lane's
//! cost, and stops once every lane is over the limit. Whatever it lets through is scored exactly.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, u8x32, u16x32, u32x8};

use super::cost::{Cost, Costs, Measure};
use crate::rules::{Code, MAX_PEGS};
use crate::solver::bitsets::Bitsets;
use crate::solver::lanes::{LANES, bits, look_up, widen};

/// One vector a peg, one guess a lane.
pub(super) type Block<S> = [u8x32<S>; MAX_PEGS];

/// For each exact count, how many codes of a group give it, one guess a lane.
type Counts<S> = [u8x32<S>; MAX_PEGS];

#[derive(Clone, Copy, Default)]
struct Group {
    shared: usize,
    size: usize,
    floor: Cost,
    /// Where its codes start in `listed`, once a block has got that far.
    start: Option<usize>,
}

pub(super) struct Sieve<'a> {
    costs: &'a Costs,
    /// Each code's symbols, every one in all four bytes: a 32-bit broadcast is a plain load.
    splats: Vec<u32>,
    groups: Vec<Group>,
    /// The least cost of all of `groups` together, and of the groups left out of them.
    floor: Cost,
    listed: Vec<u32>,
    /// Lanes count cost in 16 bits, in units of `1 << shift`, always rounding down.
    shift: u32,
    /// The low and the high bytes of the weights of parts of up to 15 codes.
    weight_bytes: [[u8; 16]; 2],
    /// Pairs of a code and a block scored so far.
    pub work: usize,
}

impl<'a> Sieve<'a> {
    /// No limit will be above `highest_limit`.
    #[inline(always)]
    pub fn new(costs: &'a Costs, codes: &[Code], pegs: usize, highest_limit: Cost) -> Self {
        let mut splats = vec![0; codes.len() * pegs];
        for (splats, code) in splats.chunks_exact_mut(pegs).zip(codes) {
            for (splat, &symbol) in splats.iter_mut().zip(code.padded()) {
                *splat = u32::from_ne_bytes([symbol; 4]);
            }
        }
        let shift = (Cost::BITS - highest_limit.leading_zeros()).saturating_sub(15);
        let weights: [u16; 16] = std::array::from_fn(|size| scaled(costs.weight(size), shift));
        let weight_bytes = [0, 1].map(|byte| weights.map(|weight| weight.to_ne_bytes()[byte]));
        let (groups, listed) = (Vec::with_capacity(pegs + 1), Vec::with_capacity(codes.len()));
        Self { costs, splats, groups, floor: 0, listed, shift, weight_bytes, work: 0 }
    }

    /// Turns to a multiset with groups of these sizes, which together cost at least `floor`.
    #[inline(always)]
    pub fn begin(&mut self, sizes: &[u32], floor: Cost) {
        self.floor = floor;
        self.listed.clear();
        self.groups.clear();
        for (shared, &size) in sizes.iter().enumerate().rev() {
            // Any other group costs its floor in every lane.
            if size > 1 && shared > 0 {
                let size = size as usize;
                let floor = self.costs.group_floor(size, shared);
                self.groups.push(Group { shared, size, floor, start: None });
            }
        }
        // Large groups overshoot their floor most, except that they rarely leave a part empty.
        if self.costs.measure != Measure::MostParts {
            self.groups.sort_by_key(|group| std::cmp::Reverse(group.size));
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
            let group = self.groups[index];
            // Not in a closure, which may be compiled without the vector instructions.
            let start = group.start.unwrap_or(self.listed.len());
            if group.start.is_none() {
                bitsets.list_group(group.shared, &mut self.listed);
                self.groups[index].start = Some(start);
            }
            let members = &self.listed[start..][..group.size];
            self.work += members.len();
            // Fewer bins mean fewer instructions for each code.
            let cost = if group.shared <= 3 && pegs > 4 {
                self.group_cost(simd, pegs, 4, block, members, alive)
            } else if group.shared == 4 && pegs > 5 {
                self.group_cost(simd, pegs, 5, block, members, alive)
            } else {
                self.group_cost(simd, pegs, pegs, block, members, alive)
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

    #[inline(always)]
    fn group_cost<S: Simd>(
        &self,
        simd: S,
        pegs: usize,
        bins: usize,
        block: &Block<S>,
        members: &[u32],
        alive: u64,
    ) -> u16x32<S> {
        let mut totals;
        if members.len() <= usize::from(u8::MAX) {
            let counts = self.count(simd, pegs, bins, block, members);
            if let Some(cost) = self.cost_in_lanes(simd, &counts[..bins]) {
                return cost;
            }
            totals = [[0u32; LANES]; MAX_PEGS];
            add_to(&mut totals[..bins], &counts);
        } else {
            totals = [[0u32; LANES]; MAX_PEGS];
            for members in members.chunks(usize::from(u8::MAX)) {
                add_to(&mut totals[..bins], &self.count(simd, pegs, bins, block, members));
            }
        }
        let mut costs = [0; LANES];
        for lane in bits(alive) {
            let weights = totals[..bins].iter().map(|bin| self.costs.weight(bin[lane] as usize));
            costs[lane] = scaled(weights.fold(0, |a, b| self.costs.join(a, b)), self.shift);
        }
        u16x32::load_array(simd, costs)
    }

    /// The innermost loop of the solver. The last bin takes whatever the others leave.
    #[inline(always)]
    fn count<S: Simd>(
        &self,
        simd: S,
        pegs: usize,
        bins: usize,
        block: &Block<S>,
        members: &[u32],
    ) -> Counts<S> {
        let zero = i8x32::splat(simd, 0);
        let mut counts = [zero; MAX_PEGS];
        for &member in members {
            let splats = &self.splats[member as usize * pegs..][..pegs];
            // A comparison gives -1 where it holds.
            let mut minus_exact = zero;
            for peg in 0..pegs {
                let symbol: u8x32<S> = u32x8::splat(simd, splats[peg]).bitcast();
                minus_exact += block[peg].simd_eq(symbol).to_vector();
            }
            for (exact, count) in counts[..bins - 1].iter_mut().enumerate() {
                *count -= minus_exact.simd_eq(i8x32::splat(simd, -(exact as i8))).to_vector();
            }
        }
        let mut unsigned = [u8x32::splat(simd, members.len() as u8); MAX_PEGS];
        for bin in 0..bins - 1 {
            let count = counts[bin].bitcast();
            unsigned[bin] = count;
            unsigned[bins - 1] -= count;
        }
        unsigned
    }

    /// `None` if a count or a cost is too large for the short cut.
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
