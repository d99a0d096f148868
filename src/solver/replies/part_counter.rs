//! From the replies to a block of guesses to the parts that each guess makes.

use std::ops::AddAssign;

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, mask8x64, u8x64};

use super::columns::{GuessColumns, ReplyCoding};
use super::numbering::ReplyNumbering;
use crate::solver::lanes::{BLOCK, Plane, bits};
use crate::solver::prices;

/// A count of parts that stands for this many or more.
pub(in crate::solver) const MANY_PARTS: u8 = 254;

/// Up to this many replies are each counted by a pass of comparisons.
const FEW_REPLIES: usize = 32;
/// Beyond this many codes, comparing them in pairs takes longer than a histogram.
const PAIRED_CODES: usize = 128;
/// Beyond this many, it takes longer than setting a bit for each reply of one byte.
const BITSET_CODES: usize = 80;

/// `Size` must hold the size of the largest part.
pub(in crate::solver) struct PartCounter<Size> {
    coding: ReplyCoding,
    /// For each code, the bytes of its replies.
    pub coded: Vec<Plane>,
    /// The sizes of the open parts of each guess, in no order, with zeros among them.
    pub sizes: Vec<[Size; BLOCK]>,
    numbering: ReplyNumbering,
}

impl<Size: Copy + AddAssign + From<u8> + PartialEq> PartCounter<Size> {
    pub fn new(columns: &GuessColumns, codes: usize) -> Self {
        let (coding, numbering) = (columns.coding, ReplyNumbering::default());
        Self {
            coding,
            coded: Vec::with_capacity(codes * coding.bytes),
            sizes: Vec::new(),
            numbering,
        }
    }

    /// Whether `count` is much quicker than `measure` for so many codes.
    pub fn counts_quickly(&self, codes: usize) -> bool {
        codes <= PAIRED_CODES.min(2 * self.coding.replies)
    }

    /// The work of `count`.
    pub fn counting_work(&self, codes: usize) -> usize {
        match self.counts_quickly(codes) {
            _ if self.uses_bitset(codes) => prices::bitset_block(codes),
            true => prices::paired_block(codes, self.coding.bytes),
            false => self.measuring_work(codes, u64::MAX),
        }
    }

    /// The work of `measure`.
    pub fn measuring_work(&self, codes: usize, lanes: u64) -> usize {
        match self.method(codes, lanes) {
            Method::Compare => prices::compared_block(codes, self.coding.replies),
            Method::Histogram => prices::histogram_block(codes, self.coding.replies),
            Method::Hash => prices::hashed_guesses(codes, lanes.count_ones() as usize),
        }
    }

    /// The guesses that are among the codes.
    #[inline(always)]
    pub fn members<S: Simd>(&self, simd: S) -> mask8x64<S> {
        let mut lowest = u8x64::splat(simd, u8::MAX);
        if self.coding.bytes == 1 {
            for coded in &self.coded {
                lowest = lowest.min(load(simd, coded));
            }
        } else {
            for bytes in self.coded.chunks_exact(self.coding.bytes) {
                let mut any = u8x64::splat(simd, 0);
                for byte in bytes {
                    any |= load(simd, byte);
                }
                lowest = lowest.min(any);
            }
        }
        lowest.simd_eq(0)
    }

    /// How many parts each guess leaves open, up to `MANY_PARTS`. `members` must come from that method.
    #[inline(always)]
    pub fn count<S: Simd>(&mut self, simd: S, members: mask8x64<S>) -> u8x64<S> {
        let codes = self.coded.len() / self.coding.bytes;
        if self.uses_bitset(codes) {
            let members: u8x64<S> = members.to_vector().bitcast();
            return different_bytes(simd, &self.coded) + members;
        }
        if !self.counts_quickly(codes) {
            self.measure(simd, u64::MAX);
            let mut parts = [0u8; BLOCK];
            for sizes in &self.sizes {
                for (parts, &size) in parts.iter_mut().zip(sizes) {
                    *parts = parts.saturating_add((size != 0.into()).into());
                }
            }
            return u8x64::load_array(simd, parts).min(u8x64::splat(simd, MANY_PARTS));
        }
        let repeats = match self.coding.bytes {
            1 => repeated_bytes(simd, &self.coded),
            bytes => repeated_replies(simd, &self.coded, bytes),
        };
        let not_open: u8x64<S> = (repeats - members.to_vector()).bitcast();
        u8x64::splat(simd, codes as u8) - not_open
    }

    fn uses_bitset(&self, codes: usize) -> bool {
        codes > BITSET_CODES && self.coding.bytes == 1 && self.coding.replies > FEW_REPLIES
    }

    /// Fills `sizes`, at least for these lanes.
    #[inline(never)]
    pub fn measure<S: Simd>(&mut self, simd: S, lanes: u64) {
        simd.vectorize(
            #[inline(always)]
            || self.measure_inline(simd, lanes),
        );
    }

    #[inline(always)]
    fn measure_inline<S: Simd>(&mut self, simd: S, lanes: u64) {
        let none = [Size::from(0); BLOCK];
        self.sizes.clear();
        match self.method(self.coded.len() / self.coding.bytes, lanes) {
            Method::Compare => {
                self.sizes.resize(self.coding.replies - 1, none);
                self.compare(simd);
            }
            Method::Histogram => {
                self.sizes.resize(256, none);
                let sizes: &mut [_; 256] = self.sizes.first_chunk_mut().expect("it was resized");
                for coded in &self.coded {
                    for (lane, &reply) in coded.0.iter().enumerate() {
                        sizes[usize::from(reply)][lane] += 1.into();
                    }
                }
                sizes[0] = none;
                self.sizes.truncate(self.coding.replies);
            }
            Method::Hash => bits(lanes).for_each(|lane| self.hash(lane)),
        }
    }

    #[inline(always)]
    fn method(&self, codes: usize, lanes: u64) -> Method {
        let ReplyCoding { bytes, replies, .. } = self.coding;
        let histogram = prices::histogram_block(codes, replies);
        if replies <= FEW_REPLIES {
            Method::Compare
        } else if bytes == 1
            && histogram < prices::hashed_guesses(codes, lanes.count_ones() as usize)
        {
            Method::Histogram
        } else {
            Method::Hash
        }
    }

    #[inline(always)]
    fn compare<S: Simd>(&mut self, simd: S) {
        for coded in self.coded.chunks(u8::MAX.into()) {
            for (sizes, reply) in self.sizes.iter_mut().zip(1u8..) {
                let mut count = i8x64::splat(simd, 0);
                for coded in coded {
                    count -= load(simd, coded).simd_eq(reply).to_vector();
                }
                for (size, count) in sizes.iter_mut().zip(count.to_array()) {
                    *size += (count as u8).into();
                }
            }
        }
    }

    fn hash(&mut self, lane: usize) {
        let ReplyCoding { bytes, replies, .. } = self.coding;
        self.numbering.begin(replies.min(self.coded.len() / bytes));
        for bytes in self.coded.chunks_exact(bytes) {
            let reply = bytes.iter().fold(0, |reply, byte| reply << 8 | u32::from(byte.0[lane]));
            if reply != 0 {
                let part = self.numbering.number(reply);
                if part == self.sizes.len() {
                    self.sizes.push([0.into(); BLOCK]);
                }
                self.sizes[part][lane] += 1.into();
            }
        }
    }
}

enum Method {
    Compare,
    Histogram,
    Hash,
}

#[inline(always)]
fn load<S: Simd>(simd: S, plane: &Plane) -> u8x64<S> {
    u8x64::load_array_ref(simd, &plane.0)
}

/// How many different replies there are. Each possible reply gets a bit, 32 of them in one pass.
#[inline(always)]
fn different_bytes<S: Simd>(simd: S, coded: &[Plane]) -> u8x64<S> {
    let zero = u8x64::splat(simd, 0);
    let bit_of = u8x64::load_array(simd, std::array::from_fn(|index| 1 << (index % 8)));
    let mut lowest = u8x64::splat(simd, u8::MAX);
    for coded in coded {
        lowest = lowest.min(load(simd, coded));
    }
    let mut count = zero;
    // The guesses of a block start alike. If no code starts so, the low replies do not occur.
    for pass in lowest.reduce_min() / 32..8 {
        let mut seen = [zero; 4];
        for coded in coded {
            let reply = load(simd, coded);
            let (bit, byte) = (bit_of.swizzle_dyn_within_blocks(reply & 7), reply & !7);
            for (seen, own) in seen.iter_mut().zip([0, 8, 16, 24]) {
                let is_own: u8x64<S> = byte.simd_eq(32 * pass + own).to_vector().bitcast();
                *seen |= is_own & bit;
            }
        }
        for seen in seen {
            count += seen.count_ones();
        }
    }
    count
}

/// How many codes give the reply of an earlier one.
#[inline(always)]
fn repeated_bytes<S: Simd>(simd: S, coded: &[Plane]) -> i8x64<S> {
    let zero = i8x64::splat(simd, 0);
    let mut repeats = zero;
    // Two codes at a time halve the loads.
    let (odd, pairs) = coded.as_rchunks::<2>();
    for (index, [first, second]) in pairs.iter().enumerate() {
        let (first, second) = (load(simd, first), load(simd, second));
        let mut seen = [zero, first.simd_eq(second).to_vector()];
        for earlier in &coded[..odd.len() + 2 * index] {
            seen[0] |= first.simd_eq(load(simd, earlier)).to_vector();
            seen[1] |= second.simd_eq(load(simd, earlier)).to_vector();
        }
        repeats -= seen[0] + seen[1];
    }
    repeats
}

/// `repeated_bytes` for replies of several bytes.
#[inline(always)]
fn repeated_replies<S: Simd>(simd: S, coded: &[Plane], bytes: usize) -> i8x64<S> {
    let mut repeats = i8x64::splat(simd, 0);
    for (index, reply) in coded.chunks_exact(bytes).enumerate() {
        let mut nearest = u8x64::splat(simd, u8::MAX);
        for earlier in coded[..index * bytes].chunks_exact(bytes) {
            let mut difference = u8x64::splat(simd, 0);
            for (own, other) in reply.iter().zip(earlier) {
                difference |= load(simd, own) ^ load(simd, other);
            }
            nearest = nearest.min(difference);
        }
        repeats -= nearest.simd_eq(0).to_vector();
    }
    repeats
}
