//! Whether too many codes give one count, with one bit a lane.
//!
//! Knuth's rule asks only whether any part is too large. That needs no count in a register of its
//! own, just the carry out of a counter.

use fearless_simd::prelude::*;

use crate::solver::slices::add;

/// The numbers of more codes would take megabytes, and so large a set is rare.
pub(super) const MOST_SLICED_CODES: usize = 1 << 13;

/// For each of some codes, a number below 8 in each lane.
pub(super) struct Numbers<S: Simd> {
    simd: S,
    numbers: Vec<[S::u64s; 3]>,
    /// A counter's bits above the lowest two.
    higher: [S::u64s; MOST_SLICED_CODES.ilog2() as usize - 2],
}

impl<S: Simd> Numbers<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { simd, numbers: Vec::new(), higher: [S::u64s::splat(simd, 0); _] }
    }

    /// The places for the numbers of so many codes. Up to three sevens come after them.
    #[inline(always)]
    pub fn begin(&mut self, codes: usize) -> &mut [[S::u64s; 3]] {
        let seven = [S::u64s::splat(self.simd, u64::MAX); 3];
        if self.numbers.len() < codes + 3 {
            self.numbers.resize(codes + 3, seven);
        }
        let (places, rest) = self.numbers.split_at_mut(codes);
        rest[..3].fill(seven);
        places
    }

    /// The lanes in which more than `most` of the first `codes` numbers are `value`, which is below 7.
    /// `most` must be less than `codes`.
    #[inline(always)]
    pub fn exceeding(&mut self, codes: usize, value: usize, most: usize) -> S::u64s {
        let simd = self.simd;
        let flips = [bit_of(simd, !value, 0), bit_of(simd, !value, 1), bit_of(simd, !value, 2)];
        // The counter starts so high that one more than `most` carries out of it.
        let (mut ones, mut twos, mut over) =
            (bit_of(simd, !most, 0), bit_of(simd, !most, 1), bit_of(simd, 0, 0));
        let higher = &mut self.higher[..(usize::BITS - (most >> 2).leading_zeros()) as usize];
        for (bit, start) in higher.iter_mut().enumerate() {
            *start = bit_of(simd, !most, bit + 2);
        }
        for &[a, b, c, d] in self.numbers[..codes.next_multiple_of(4)].as_chunks().0 {
            let (sum, first) = add(ones, all_differ::<S>(a, flips), all_differ::<S>(b, flips));
            let (sum, second) = add(sum, all_differ::<S>(c, flips), all_differ::<S>(d, flips));
            let mut carry;
            (ones, (twos, carry)) = (sum, add(twos, first, second));
            for bit in higher.iter_mut() {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
            over |= carry;
        }
        over
    }
}

/// One bit of a number, in every lane.
#[inline(always)]
fn bit_of<S: Simd>(simd: S, number: usize, bit: usize) -> S::u64s {
    S::u64s::splat(simd, 0u64.wrapping_sub((number >> bit & 1) as u64))
}

#[inline(always)]
fn all_differ<S: Simd>(bits: [S::u64s; 3], others: [S::u64s; 3]) -> S::u64s {
    (bits[0] ^ others[0]) & (bits[1] ^ others[1]) & (bits[2] ^ others[2])
}
