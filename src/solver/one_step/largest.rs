//! Knuth's rule with one bit a lane: first for whole multisets, then for their arrangements.

use fearless_simd::prelude::*;

use super::OneStep;
use super::catalogue::Catalogue;
use super::cost::{Cost, Costs};
use super::leaders::Leaders;
use super::multisets::{Arrangements, Multiset, SLICED_RANKS};
use super::numbers::Numbers;
use crate::rules::{Code, MAX_PEGS, MAX_SYMBOLS};
use crate::solver::bitsets::Bitsets;
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::slices::{Places, Window, is_empty};
use crate::solver::symmetry::Symmetry;

/// The search among the guesses that are none of the codes.
pub(super) struct Largest<'a, S: Simd> {
    simd: S,
    solver: &'a OneStep<'a>,
    catalogue: &'a Catalogue,
    /// Where its next window starts, and the multisets left of the last.
    start: usize,
    hopeful: Places,
    codes: &'a [Code],
    numbers: Numbers<S>,
    /// For each code and peg, the slice of the catalogue that says whether it is shared.
    offsets: Vec<u8>,
    listed: Vec<u32>,
}

impl<'a, S: Simd> Largest<'a, S> {
    #[inline(always)]
    pub fn new(
        simd: S,
        pegs: usize,
        solver: &'a OneStep<'a>,
        catalogue: &'a Catalogue,
        codes: &'a [Code],
    ) -> Self {
        let mut offsets = Vec::with_capacity(codes.len() * pegs);
        for code in codes {
            offsets
                .extend(Bitsets::offsets(code.padded(), pegs)[..pegs].iter().map(|&it| it as u8));
        }
        Self {
            simd,
            solver,
            catalogue,
            start: 0,
            hopeful: Places::default(),
            codes,
            numbers: Numbers::new(simd),
            offsets,
            listed: Vec::new(),
        }
    }

    /// The next multiset that may have no part over `most`. It leaves out the same
    /// equivalent ones as `Multisets`.
    #[inline(always)]
    pub fn next_multiset(
        &mut self,
        pegs: usize,
        symmetry: &Symmetry,
        most: usize,
    ) -> Result<Option<&'a Multiset>, Stopped> {
        loop {
            if let Some(place) = self.hopeful.next() {
                return Ok(Some(&self.catalogue.multisets[place]));
            }
            if self.start >= self.catalogue.multisets.len() {
                return Ok(None);
            }
            self.solver.monitor.spend(prices::sliced(self.codes.len()))?;
            self.sift_window(pegs, symmetry, most);
            self.start += Window::<S>::LANES;
        }
    }

    #[inline(always)]
    fn sift_window(&mut self, pegs: usize, symmetry: &Symmetry, most: usize) {
        let (rules, size) = (self.solver.arena.rules.base(), self.codes.len());
        let window = self.catalogue.slices.window(self.simd, self.start);
        let mut alive = window.lanes;
        for (symbol, &previous) in symmetry.previous[..rules.symbols().len()].iter().enumerate() {
            if usize::from(previous) != symbol {
                let is_spare = symmetry.dead >> symbol & 1 == 1 && !rules.distinct_guesses();
                let unused = !window.get(symbol * pegs);
                alive &= if is_spare {
                    unused
                } else {
                    unused | window.get(usize::from(previous) * pegs)
                };
            }
        }
        if !is_empty::<S>(alive) {
            for (number, offsets) in
                self.numbers.begin(size).iter_mut().zip(self.offsets.chunks_exact(pegs))
            {
                *number = window.sum(pegs, |peg| offsets[peg].into());
            }
            // Codes that share so many symbols fall into one part for each exact count.
            for shared in (0..pegs).take_while(|shared| (shared + 1) * most < size) {
                alive &= !self.numbers.exceeding(size, shared, (shared + 1) * most);
            }
            self.hopeful = window.places(alive);
        }
    }

    /// Enters the arrangements of the multiset that `bitsets` was last grouped by, into groups of
    /// these sizes. `symbols` are those of its ranks, none costs less than `floor`, and none
    /// counts above `limit`.
    #[inline(always)]
    pub fn arrangements(
        &mut self,
        pegs: usize,
        (arrangements, symbols): (&Arrangements, [u8; 16]),
        (bitsets, sizes): (&Bitsets, &[u32]),
        (costs, floor, mut limit): (&Costs, Cost, Cost),
        leaders: &mut Leaders,
    ) -> Result<(), Stopped> {
        let mut rank_of = [SLICED_RANKS as u8 - 1; MAX_SYMBOLS.next_power_of_two()];
        // Backwards, since a spare rank may repeat a symbol. No arrangement has such a rank.
        for (rank, &symbol) in symbols[..pegs].iter().enumerate().rev() {
            rank_of[usize::from(symbol) % rank_of.len()] = rank as u8;
        }
        // Each group as one number that orders them by size.
        let mut groups = [0; MAX_PEGS];
        for (group, shared) in groups.iter_mut().zip(1..=pegs) {
            *group = sizes[shared] << 8 | (pegs - shared) as u32;
        }
        self.listed.clear();
        let (slices, mut start) = (arrangements.slices(pegs), 0);
        loop {
            let (most, window) = (limit as usize, slices.window(self.simd, start));
            let (mut alive, mut done, mut previous) = (window.lanes, 0, u32::MAX);
            'groups: loop {
                // The largest group is the likeliest to hold a part that is too large.
                let untried = groups[..pegs].iter().map(|&it| if it < previous { it } else { 0 });
                let group = untried.fold(0, u32::max);
                previous = group;
                let (size, shared) = ((group >> 8) as usize, pegs - usize::from(group as u8));
                if size <= most {
                    break;
                }
                if self.listed.len() == done {
                    bitsets.list_group(shared, &mut self.listed);
                }
                for (number, &member) in
                    self.numbers.begin(size).iter_mut().zip(&self.listed[done..])
                {
                    let code = self.codes[member as usize].padded();
                    *number = window.sum(pegs, |peg| {
                        let rank = rank_of[usize::from(code[peg]) % rank_of.len()];
                        peg * SLICED_RANKS + usize::from(rank) % SLICED_RANKS
                    });
                }
                done += size;
                for exact in [1, 0, 2, 3, 4, 5, 6]
                    .into_iter()
                    .filter(|&exact| exact <= shared && exact < pegs)
                {
                    alive &= !self.numbers.exceeding(size, exact, most);
                    if is_empty::<S>(alive) {
                        break 'groups;
                    }
                }
            }
            self.solver.monitor.spend(prices::sliced(done))?;
            for place in window.places(alive) {
                let guess = arrangements.guess(place, pegs, symbols);
                // The arrangements are in order, so the limit never rises again.
                if leaders.limit(guess, false).is_none_or(|limit| limit < floor) {
                    return Ok(());
                }
                let sizes = bitsets.part_sizes(guess.padded(), pegs);
                if sizes[pegs][pegs] == 0 {
                    leaders.enter(guess, costs.of_split(&sizes, pegs), false);
                }
            }
            start += Window::<S>::LANES;
            if start >= arrangements.count {
                return Ok(());
            }
            match leaders.limit(arrangements.guess(start, pegs, symbols), false) {
                Some(lower) if lower >= floor => limit = lower,
                _ => return Ok(()),
            }
        }
    }
}
