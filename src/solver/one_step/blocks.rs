//! Takes the arrangements of one multiset through the symmetries and the sieve, a block at a time.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32};

use super::OneStep;
use super::cost::{Cost, Costs};
use super::leaders::Leaders;
use super::moments::Moments;
use super::multisets::{Arrangements, Queue};
use super::sieve::{Block, Sieve};
use crate::rules::{Code, MAX_PEGS};
use crate::solver::bitsets::Bitsets;
use crate::solver::lanes::{LANES, bits, look_up};
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::symmetry::{Relabelling, Symmetry};

/// Up to this many guesses are scored one by one, not in a mostly empty block.
const SPARSE_BLOCK: u32 = 2;

/// A symmetry as it acts on the arrangements of one multiset.
pub(super) struct LaneMap {
    pegs: [u8; MAX_PEGS],
    symbol_of_rank: [u8; 16],
}

pub(super) struct Blocks<'a, S: Simd> {
    pub simd: S,
    pub solver: &'a OneStep<'a>,
    pub costs: &'a Costs,
    pub bitsets: Bitsets,
    pub sieve: Sieve<'a>,
    pub leaders: &'a mut Leaders,
    pub maps: Vec<LaneMap>,
    pub moments: Moments,
    /// Whether guesses that are among the codes count here, not having gone first.
    pub scans_codes: bool,
    pub scoring_work: usize,
}

impl<S: Simd> Blocks<'_, S> {
    #[inline(always)]
    pub fn try_multiset(
        &mut self,
        pegs: usize,
        first: Code,
        (arrangements, symbols): (&Arrangements, [u8; 16]),
        sizes: &[u32],
        floor: Cost,
        symmetry: Option<&Symmetry>,
    ) -> Result<(), Stopped> {
        if let Some(symmetry) = symmetry {
            list_maps(symmetry, first, symbols, &mut self.maps);
        }
        self.sieve.begin(sizes, floor);
        let mut queue = Queue::default();
        let mut blocks = arrangements.blocks(pegs);
        loop {
            let (ranks, lanes) = match blocks.next() {
                Some(whole) if self.maps.is_empty() && self.moments.is_empty() => whole,
                Some((ranks, lanes)) => {
                    let lanes = self.moments.hopeful(self.simd, pegs, ranks, lanes);
                    if lanes == 0 {
                        continue;
                    }
                    self.solver.monitor.spend(prices::redundancy(self.maps.len(), pegs))?;
                    queue.push(self.simd, ranks, lanes & !self.redundant(pegs, ranks, symbols));
                    if !queue.has_full_block() {
                        continue;
                    }
                    queue.pop(pegs)
                }
                None if queue.is_empty() => return Ok(()),
                None => queue.pop(pegs),
            };
            if !self.try_block(pegs, &self.symbols_of(ranks, symbols, pegs), lanes, floor)? {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn symbols_of(&self, ranks: &[[u8; LANES]], symbols: [u8; 16], pegs: usize) -> Block<S> {
        let mut block = [u8x32::splat(self.simd, 0); MAX_PEGS];
        for (symbol, ranks) in block[..pegs].iter_mut().zip(ranks) {
            *symbol = look_up(self.simd, symbols, u8x32::load_array_ref(self.simd, ranks));
        }
        block
    }

    /// Returns whether later blocks of this multiset still have a chance.
    #[inline(always)]
    fn try_block(
        &mut self,
        pegs: usize,
        block: &Block<S>,
        mut lanes: u64,
        floor: Cost,
    ) -> Result<bool, Stopped> {
        let guess_in = |lane: usize| Code::from_fn(pegs, |peg| block[peg][lane]);
        let Some(limit) =
            self.leaders.limit(guess_in(0), self.scans_codes).filter(|&limit| limit >= floor)
        else {
            return Ok(false);
        };
        if lanes.count_ones() > SPARSE_BLOCK {
            lanes = self.sieve.survivors(self.simd, pegs, &self.bitsets, block, lanes, limit);
        }
        let (sieved, survivors) =
            (std::mem::take(&mut self.sieve.work), lanes.count_ones() as usize);
        self.solver.monitor.spend(prices::sieved_block(
            sieved,
            pegs,
            survivors,
            self.scoring_work,
        ))?;
        for guess in bits(lanes).map(guess_in) {
            let sizes = self.bitsets.part_sizes(guess.padded(), pegs);
            let is_possible = sizes[pegs][pegs] > 0;
            if self.scans_codes || !is_possible {
                self.leaders.enter(guess, self.costs.of_split(&sizes, pegs), is_possible);
            }
        }
        Ok(true)
    }

    /// The lanes whose guess some map turns into an earlier one.
    #[inline(always)]
    fn redundant(&self, pegs: usize, ranks: &[[u8; LANES]], symbols: [u8; 16]) -> u64 {
        let block = self.symbols_of(ranks, symbols, pegs);
        let mut redundant = mask8x32::splat(self.simd, false);
        for map in &self.maps {
            let mut earlier = mask8x32::splat(self.simd, false);
            for peg in (0..pegs).rev() {
                let ranks = u8x32::load_array(self.simd, ranks[usize::from(map.pegs[peg])]);
                let image = look_up(self.simd, map.symbol_of_rank, ranks);
                earlier = image.simd_lt(block[peg]) | (image.simd_eq(block[peg]) & earlier);
            }
            redundant |= earlier;
        }
        redundant.to_bitmask()
    }
}

fn list_maps(symmetry: &Symmetry, sorted: Code, symbols: [u8; 16], maps: &mut Vec<LaneMap>) {
    let swaps = sorted.symbols().chunk_by(|a, b| a == b).filter_map(|run| {
        let previous = symmetry.previous[usize::from(run[0])];
        (previous != run[0]).then(|| Relabelling::swapping(previous, run[0]))
    });
    maps.clear();
    maps.extend(swaps.chain(symmetry.reorderings.iter().copied()).map(|map| LaneMap {
        pegs: map.pegs,
        symbol_of_rank: symbols.map(|symbol| map.symbols[usize::from(symbol)]),
    }));
}
