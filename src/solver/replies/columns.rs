//! Guesses stored peg by peg, and the vector loops that score a code against them.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, u8x64};

use crate::rules::{Code, GuessConstraint, LONGEST_CODE, Scoring, Variant};
use crate::solver::lanes::{BLOCK, Plane, bits, dispatch, unroll_pegs};
use crate::solver::machine::Machine;

/// Three marks on each of five pegs fit a byte.
const PEGS_IN_BYTE: usize = 5;

/// How the replies of a game are coded.
#[derive(Clone, Copy)]
pub(in crate::solver) struct ReplyCoding {
    pub scoring: Scoring,
    pub pegs: usize,
    /// Bytes for each reply.
    pub bytes: usize,
    /// Every coded reply is below this.
    pub replies: usize,
}

impl ReplyCoding {
    fn of(rules: &Variant) -> Self {
        let (scoring, pegs) = (rules.scoring(), rules.pegs());
        let (bytes, replies) = match scoring {
            // The reply that cannot occur has a number too.
            Scoring::Counts => (1, scoring.most_replies(pegs) + 1),
            Scoring::Positions => (pegs.div_ceil(PEGS_IN_BYTE), scoring.most_replies(pegs)),
            Scoring::Exact | Scoring::Total => (1, scoring.most_replies(pegs)),
        };
        Self { scoring, pegs, bytes, replies }
    }
}

pub(in crate::solver) struct GuessColumns {
    pub coding: ReplyCoding,
    pub guesses: Vec<Code>,
    /// For each block, a plane for each peg. Spare lanes repeat the block's first guess.
    planes: Vec<Plane>,
}

impl GuessColumns {
    pub fn new(rules: &Variant, guesses: Vec<Code>) -> Self {
        Self::with_coding(ReplyCoding::of(rules), guesses)
    }

    fn with_coding(coding: ReplyCoding, guesses: Vec<Code>) -> Self {
        let mut planes = Vec::with_capacity(guesses.len().div_ceil(BLOCK) * coding.pegs);
        for block in guesses.chunks(BLOCK) {
            planes.extend((0..coding.pegs).map(|peg| {
                let mut plane = [block[0].at(peg); BLOCK];
                for (symbol, guess) in plane.iter_mut().zip(block) {
                    *symbol = guess.at(peg);
                }
                Plane(plane)
            }));
        }
        Self { coding, guesses, planes }
    }

    /// Those of the guesses that hard mode allows.
    pub fn allowed_by(&self, constraint: &GuessConstraint, machine: Machine) -> Self {
        let (in_place, required) =
            (Vec::from_iter(constraint.in_place()), Vec::from_iter(constraint.required()));
        let mut guesses = Vec::new();
        dispatch!(machine.level, simd => {
            for (block, on_pegs) in self.planes.chunks_exact(self.coding.pegs).enumerate() {
                let mut allowed = i8x64::splat(simd, -1);
                for &(peg, symbol) in &in_place {
                    allowed &= same(simd, &on_pegs[peg], u8x64::splat(simd, symbol));
                }
                for &(symbol, times) in &required {
                    let mut held = i8x64::splat(simd, 0);
                    for guesses in on_pegs {
                        held -= same(simd, guesses, u8x64::splat(simd, symbol));
                    }
                    allowed &= held.simd_ge(times as i8).to_vector();
                }
                let lanes = allowed.simd_lt(0).to_bitmask() & self.lanes(block);
                guesses.extend(bits(lanes).map(|lane| self.guesses[block * BLOCK + lane]));
            }
        });
        Self::with_coding(self.coding, guesses)
    }

    pub fn blocks(&self) -> usize {
        self.guesses.len().div_ceil(BLOCK)
    }

    /// A bit for each lane of the block that is not spare.
    #[inline(always)]
    pub fn lanes(&self, block: usize) -> u64 {
        u64::MAX >> (BLOCK * (block + 1)).saturating_sub(self.guesses.len())
    }

    /// Appends the bytes of each code's replies to the guesses of a block.
    // One copy for each instruction set is enough of so much code.
    #[inline(never)]
    pub fn score<S: Simd>(&self, simd: S, block: usize, codes: &[Code], coded: &mut Vec<Plane>) {
        simd.vectorize(
            #[inline(always)]
            || self.score_inline(simd, block, codes, coded),
        );
    }

    #[inline(always)]
    fn score_inline<S: Simd>(&self, simd: S, block: usize, codes: &[Code], coded: &mut Vec<Plane>) {
        let ReplyCoding { scoring, pegs, .. } = self.coding;
        let on_pegs = &self.planes[block * pegs..];
        unroll_pegs!(pegs in [4, 5; at most LONGEST_CODE] => {
            let on_pegs = &on_pegs[..pegs];
            for code in codes {
                coded.push(plane(match scoring {
                    Scoring::Counts => {
                        let (inexact, shared) = (inexact(simd, on_pegs, code), shared(simd, on_pegs, code));
                        both_counts(simd, pegs, inexact, shared)
                    }
                    Scoring::Exact => inexact(simd, on_pegs, code),
                    Scoring::Total => {
                        let is_open = inexact(simd, on_pegs, code).simd_gt(0).to_vector();
                        (shared(simd, on_pegs, code) + 1) & is_open
                    }
                    Scoring::Positions => {
                        marks(simd, pegs, on_pegs, code, coded);
                        continue;
                    }
                }));
            }
        })
    }
}

#[inline(always)]
fn plane<S: Simd>(bytes: i8x64<S>) -> Plane {
    let bytes: u8x64<S> = bytes.bitcast();
    Plane(bytes.to_array())
}

/// A comparison gives -1 where it holds.
#[inline(always)]
fn same<S: Simd>(simd: S, guesses: &Plane, symbols: u8x64<S>) -> i8x64<S> {
    u8x64::load_array_ref(simd, &guesses.0).simd_eq(symbols).to_vector()
}

#[inline(always)]
fn inexact<S: Simd>(simd: S, on_pegs: &[Plane], code: &Code) -> i8x64<S> {
    let mut inexact = i8x64::splat(simd, on_pegs.len() as i8);
    for (peg, guesses) in on_pegs.iter().enumerate() {
        inexact += same(simd, guesses, u8x64::splat(simd, code.at(peg)));
    }
    inexact
}

#[inline(always)]
fn shared<S: Simd>(simd: S, on_pegs: &[Plane], code: &Code) -> i8x64<S> {
    let zero = i8x64::splat(simd, 0);
    let mut shared = zero;
    for peg in 0..on_pegs.len() {
        let mut held = zero;
        for guesses in on_pegs {
            held -= same(simd, guesses, u8x64::splat(simd, code.at(peg)));
        }
        let earlier = (0..peg).filter(|&other| code.at(other) == code.at(peg)).count();
        shared -= held.simd_gt(i8x64::splat(simd, earlier as i8)).to_vector();
    }
    shared
}

/// With `k` pegs inexact, 0 to `k` are not shared. Those replies follow all with a smaller `k`.
#[inline(always)]
fn both_counts<S: Simd>(simd: S, pegs: usize, inexact: i8x64<S>, shared: i8x64<S>) -> i8x64<S> {
    let mut coded = i8x64::splat(simd, pegs as i8) - shared;
    for k in 1..=pegs as i8 {
        coded += inexact.simd_ge(i8x64::splat(simd, k)).to_vector() & k;
    }
    coded
}

#[inline(always)]
fn marks<S: Simd>(simd: S, pegs: usize, on_pegs: &[Plane], code: &Code, coded: &mut Vec<Plane>) {
    // An exact peg is filled with ones, which is no symbol, on both sides.
    let unused = u8x64::splat(simd, 0);
    let (mut hidden, mut guessed) = ([unused; LONGEST_CODE], [unused; LONGEST_CODE]);
    for (peg, guesses) in on_pegs.iter().enumerate() {
        let symbol = u8x64::splat(simd, code.at(peg));
        let exact: u8x64<S> = same(simd, guesses, symbol).bitcast();
        hidden[peg] = symbol | exact;
        guessed[peg] = u8x64::load_array_ref(simd, &guesses.0) | exact;
    }
    let zero = i8x64::splat(simd, 0);
    let mut byte = zero;
    for (peg, guesses) in on_pegs.iter().enumerate() {
        let mut left = zero;
        for &hidden in &hidden[..pegs] {
            left -= same(simd, guesses, hidden);
        }
        for &earlier in &guessed[..peg] {
            left += same(simd, guesses, earlier);
        }
        let inexact = !guessed[peg].simd_eq(u8x64::splat(simd, u8::MAX)).to_vector();
        byte = byte + byte + byte + ((left.simd_gt(zero).to_vector() + 2) & inexact);
        if (peg + 1).is_multiple_of(PEGS_IN_BYTE) || peg + 1 == pegs {
            coded.push(plane(std::mem::replace(&mut byte, zero)));
        }
    }
}
