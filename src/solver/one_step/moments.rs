//! A bound for Knuth's rule that needs no look at single codes.
//!
//! If no part has more than `most` codes, then at most that many codes of a group have no exact peg,
//! at most as many again have one, and so on. So the group's exact counts add up to some least sum.
//! For a given guess that sum is just how often its symbols stand on their pegs in the group.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use super::octets::{Octets, Selections};
use crate::rules::MAX_PEGS;
use crate::solver::bitsets::Bitsets;
use crate::solver::lanes::{LANES, look_up};

/// Smaller groups seldom rule out a guess that the largest have not.
const GROUPS: usize = 2;

#[derive(Clone, Copy, Default)]
struct Demand {
    /// By peg and rank, in a unit that fits `least` into a byte, rounded up.
    counts: [[u8; 16]; MAX_PEGS],
    least: u8,
}

#[derive(Default)]
pub(super) struct Moments {
    demands: [Demand; GROUPS],
    used: usize,
    selections: Selections,
}

impl Moments {
    /// Turns to the multiset that `bitsets` was last grouped by, into groups of these sizes.
    /// `symbols` are those of its ranks.
    #[inline(always)]
    pub fn begin<S: Simd>(
        &mut self,
        simd: S,
        pegs: usize,
        (bitsets, octets, sizes): (&Bitsets, &Octets, &[u32]),
        symbols: [u8; 16],
        most: u32,
    ) {
        let mut waiting = [0; MAX_PEGS + 1];
        waiting[1..=pegs].copy_from_slice(&sizes[1..=pegs]);
        self.used = 0;
        for demand in &mut self.demands {
            let shared = (1..pegs + 1)
                .fold(0, |best, it| if waiting[it] > waiting[best] { it } else { best });
            let size = std::mem::take(&mut waiting[shared]);
            let least: u32 =
                (1..pegs as u32 + 1).map(|exact| size.saturating_sub(exact * most)).sum();
            if least == 0 {
                break;
            }
            // A count that has run over then meets the demand alone.
            let least = least.min(u16::MAX.into());
            let shift = (least >> 7).checked_ilog2().unwrap_or(0);
            self.selections.clear();
            let pages = self.selections.add_group(bitsets, shared);
            let placed = octets.placed(simd, pegs, self.selections.get(pages));
            for (counts, placed) in demand.counts[..pegs].iter_mut().zip(placed) {
                let in_units = placed.saturating_add((1u16 << shift) - 1) >> shift;
                let (low, high) = in_units.min(u16::from(u8::MAX)).split();
                let by_rank = u8x16::load_array(simd, symbols);
                *counts = low.narrow(high).swizzle_dyn_within_blocks(by_rank).to_array();
            }
            demand.least = (least >> shift) as u8;
            self.used += 1;
        }
    }

    pub fn clear(&mut self) {
        self.used = 0;
    }

    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    /// The arrangements of a block that have a chance.
    #[inline(always)]
    pub fn hopeful<S: Simd>(
        &self,
        simd: S,
        pegs: usize,
        ranks: &[[u8; LANES]],
        mut lanes: u64,
    ) -> u64 {
        for demand in &self.demands[..self.used] {
            let mut sum = u8x32::splat(simd, 0);
            for (&counts, ranks) in demand.counts[..pegs].iter().zip(&ranks[..pegs]) {
                sum = sum.saturating_add(look_up(simd, counts, u8x32::load_array_ref(simd, ranks)));
            }
            lanes &= sum.simd_ge(demand.least).to_bitmask();
        }
        lanes
    }
}
