//! Guesses, taken one multiset of symbols at a time.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32};

use crate::rules::{Code, MAX_PEGS, MAX_SYMBOLS, Rules};
use crate::solver::lanes::{LANES, bits};
use crate::solver::slices::{MOST_SLICED_PEGS, Slices};
use crate::solver::symmetry::Symmetry;

/// One multiset, in each form that a scan needs.
#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct Multiset {
    sorted: [u8; MAX_PEGS],
    /// As `Bitsets::group_by` takes it.
    pub(super) offsets: [u16; MAX_PEGS],
    /// A bit for each peg whose symbol in `sorted` is not that of the peg before.
    shape: u16,
    /// Its different symbols in order, by rank. The spare ranks hold any symbols.
    pub(super) symbols: [u8; 16],
}

impl Multiset {
    /// Its first arrangement.
    #[inline(always)]
    pub fn first(&self, pegs: usize) -> Code {
        Code::from_fn(pegs, |peg| self.sorted[peg])
    }

    /// Replaces all from `peg` on by `symbol`, which must not be less than the one before it.
    #[inline(always)]
    fn end_with(&mut self, pegs: usize, peg: usize, symbol: u8) {
        let before = peg.saturating_sub(1);
        let repeats = peg > 0 && self.sorted[before] == symbol;
        self.sorted[peg] = symbol;
        self.offsets[peg] =
            if repeats { self.offsets[before] + 1 } else { u16::from(symbol) * pegs as u16 };
        self.shape = self.shape & ((1 << peg) - 1) | u16::from(peg > 0 && !repeats) << peg;
        self.symbols[self.shape.count_ones() as usize % 16] = symbol;
    }
}

/// Walks through the multisets worth trying, each as its first arrangement, in symbol order.
///
/// A guess that uses a symbol but not the one before it in its class has an earlier equivalent.
/// So has one with two different dead symbols, where repeats let it use one of them twice.
pub(super) struct Multisets {
    distinct: bool,
    /// For each symbol, itself and the symbol that using it opens up.
    opens: [u64; MAX_SYMBOLS],
    /// For each peg, the symbols open to it, and those of them not yet tried.
    open: [u64; MAX_PEGS],
    untried: [u64; MAX_PEGS],
    peg: usize,
    current: Multiset,
}

impl Multisets {
    pub fn new(rules: &Rules, symmetry: &Symmetry) -> Self {
        let distinct = rules.distinct_guesses();
        let mut opens = std::array::from_fn(|symbol| 1 << symbol);
        let mut leaders = 0;
        for symbol in 0..rules.symbols().len() {
            let previous = usize::from(symmetry.previous[symbol]);
            if previous == symbol {
                leaders |= 1 << symbol;
            } else if distinct || symmetry.dead >> symbol & 1 == 0 {
                opens[previous] |= 1 << symbol;
            }
        }
        let open = [leaders; MAX_PEGS];
        Self { distinct, opens, open, untried: open, peg: 0, current: Multiset::default() }
    }

    /// Moves to the next multiset, if there is one.
    #[inline(always)]
    pub fn advance(&mut self, pegs: usize) -> Option<&Multiset> {
        loop {
            let untried = &mut self.untried[self.peg];
            if *untried == 0 {
                self.peg = self.peg.checked_sub(1)?;
                continue;
            }
            let symbol = untried.trailing_zeros() as usize;
            *untried &= *untried - 1;
            self.current.end_with(pegs, self.peg, symbol as u8);
            if self.peg + 1 == pegs {
                return Some(&self.current);
            }
            let open = self.open[self.peg] | self.opens[symbol];
            self.peg += 1;
            self.open[self.peg] = open;
            self.untried[self.peg] = open & u64::MAX << (symbol + usize::from(self.distinct));
        }
    }
}

/// The arrangements of multisets, made on first use. Multisets of one shape share them.
pub(super) struct Shapes(Vec<OnceLock<Arrangements>>);

/// All arrangements of one shape, in order, with symbols given by their rank in the multiset.
///
/// ```text
///           lane 0 1 2 ...     the shape of 1124
/// block 0, peg 0 0 0 0
///          peg 1 0 0 1
///          peg 2 1 2 0
///          peg 3 2 1 2
/// ```
pub(super) struct Arrangements {
    pub count: usize,
    planes: Vec<[u8; LANES]>,
    slices: OnceLock<Slices>,
}

pub(super) const SLICED_RANKS: usize = MOST_SLICED_PEGS + 1;

impl Shapes {
    pub fn new(pegs: usize) -> Self {
        Self((0..1 << (pegs - 1)).map(|_| OnceLock::new()).collect())
    }

    #[inline(always)]
    pub fn arrangements(&self, multiset: &Multiset, pegs: usize) -> &Arrangements {
        let shape = usize::from(multiset.shape >> 1);
        self.0[shape].get_or_init(|| Arrangements::of_shape(shape, pegs))
    }
}

impl Arrangements {
    /// Each block's planes, with a bit for each lane in use.
    #[inline(always)]
    pub fn blocks(&self, pegs: usize) -> impl Iterator<Item = (&[[u8; LANES]], u64)> {
        let lanes = |block: usize| u64::MAX >> (64 - (self.count - block * LANES).min(LANES));
        self.planes
            .chunks_exact(pegs)
            .enumerate()
            .map(move |(block, planes)| (planes, lanes(block)))
    }

    #[inline(always)]
    pub fn guess(&self, place: usize, pegs: usize, symbols: [u8; 16]) -> Code {
        let planes = &self.planes[place / LANES * pegs..][..pegs];
        Code::from_fn(pegs, |peg| symbols[usize::from(planes[peg][place % LANES]) % 16])
    }

    /// At `peg * SLICED_RANKS + rank`, those with that rank there. The last rank, which none has,
    /// stands for every other symbol.
    pub fn slices(&self, pegs: usize) -> &Slices {
        self.slices.get_or_init(|| {
            let mut slices = Slices::new(MOST_SLICED_PEGS * SLICED_RANKS);
            for place in 0..self.count {
                let planes = self.planes[place / LANES * pegs..][..pegs].iter().enumerate();
                slices
                    .push(planes.map(|(peg, ranks)| {
                        peg * SLICED_RANKS + usize::from(ranks[place % LANES])
                    }));
            }
            slices
        })
    }

    /// `shape` has a bit for each gap between pegs at which the sorted multiset changes symbol.
    fn of_shape(shape: usize, pegs: usize) -> Self {
        let mut ranks: Vec<u8> =
            (0..pegs).map(|peg| (shape & ((1 << peg) - 1)).count_ones() as u8).collect();
        let mut all = Self { count: 0, planes: Vec::new(), slices: OnceLock::new() };
        loop {
            let (block, lane) = (all.count / LANES, all.count % LANES);
            all.planes.resize((block + 1) * pegs, [0; LANES]);
            for (plane, &rank) in all.planes[block * pegs..].iter_mut().zip(&ranks) {
                plane[lane] = rank;
            }
            all.count += 1;
            if !advance_to_next_arrangement(&mut ranks) {
                return all;
            }
        }
    }
}

/// Packs the arrangements that the symmetries leave into full blocks, keeping their order.
pub(super) struct Queue {
    waiting: [[u8; 2 * LANES]; MAX_PEGS],
    count: usize,
    block: [[u8; LANES]; MAX_PEGS],
}

impl Default for Queue {
    #[inline(always)]
    fn default() -> Self {
        Self { waiting: [[0; _]; _], count: 0, block: [[0; _]; _] }
    }
}

impl Queue {
    /// There must be no full block waiting.
    #[inline(always)]
    pub fn push<S: Simd>(&mut self, simd: S, planes: &[[u8; LANES]], lanes: u64) {
        // Only the widest vectors pack their lanes in one step.
        if S::u8s::LEN == 64 {
            let lanes_in_use = mask8x32::from_bitmask(simd, lanes);
            for (waiting, plane) in self.waiting.iter_mut().zip(planes) {
                let packed = u8x32::load_array_ref(simd, plane).compress(lanes_in_use);
                packed.store_slice(&mut waiting[self.count % LANES..][..LANES]);
            }
            self.count += lanes.count_ones() as usize;
            return;
        }
        for lane in bits(lanes) {
            for (waiting, plane) in self.waiting.iter_mut().zip(planes) {
                waiting[self.count % (2 * LANES)] = plane[lane % LANES];
            }
            self.count += 1;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn has_full_block(&self) -> bool {
        self.count >= LANES
    }

    /// The oldest block, with a bit for each lane in use. The queue must not be empty.
    #[inline(always)]
    pub fn pop(&mut self, pegs: usize) -> (&[[u8; LANES]], u64) {
        for (plane, waiting) in self.block[..pegs].iter_mut().zip(&mut self.waiting) {
            plane.copy_from_slice(&waiting[..LANES]);
            waiting.copy_within(LANES.., 0);
        }
        let taken = self.count.min(LANES);
        self.count -= taken;
        (&self.block[..pegs], u64::MAX >> (64 - taken))
    }
}

fn advance_to_next_arrangement(ranks: &mut [u8]) -> bool {
    let Some(pivot) = ranks.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    ranks[pivot + 1..].reverse();
    let larger = pivot + 1 + ranks[pivot + 1..].partition_point(|&rank| rank <= ranks[pivot]);
    ranks.swap(pivot, larger);
    true
}
