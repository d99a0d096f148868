//! A name for a set of codes that is, nearly always, the same for all its relabellings.
//!
//! Pegs and symbols are put in an order that depends only on how they occur in the set, and the
//! relabelled set is hashed. Relabelled sets have the same total. Where the order is not unique two
//! of them may get different keys, which loses a table hit and nothing else.
//!
//! Sets are told apart by 128 bits of hash and are not compared. Among a billion sets the chance
//! that any two collide is below 10^-20.

use crate::rules::{Code, MAX_PEGS, MAX_SYMBOLS, Rules};
use crate::solver::lanes::unroll_pegs;
use crate::solver::symmetry::Profile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key(pub [u64; 2]);

impl Key {
    /// `context` sets apart searches of one set that have different answers.
    pub fn of(rules: &Rules, codes: &[Code], context: u64) -> Self {
        let (pegs, symbols) = (rules.pegs(), rules.symbols().len());
        let profile = Profile::of(codes, pegs);
        unroll_pegs!(pegs in [3, 4, 5, 6] => hash(codes, &profile.counts[..symbols], pegs, context))
    }
}

#[inline(always)]
fn hash(codes: &[Code], counts: &[[u32; MAX_PEGS]], pegs: usize, context: u64) -> Key {
    // Sums are blind to order, so these signatures do not depend on the labels.
    let mut peg_signatures = [0u64; MAX_PEGS];
    let (mut live, mut live_count) = ([0u64; MAX_SYMBOLS], 0);
    for (symbol, counts) in counts.iter().enumerate() {
        live[live_count] = symbol as u64;
        live_count += usize::from(counts[..pegs].iter().fold(0, |any, count| any | count) > 0);
    }
    let live = &mut live[..live_count];
    for &symbol in live.iter() {
        let counts = &counts[symbol as usize][..pegs];
        let signature = counts.iter().fold(0u64, |sum, &n| sum.wrapping_add(stir(n.into())));
        for (peg, &count) in peg_signatures.iter_mut().zip(counts) {
            *peg = peg.wrapping_add(stir(signature ^ u64::from(count)));
        }
    }

    // Each peg gets a digit's place in a number that stands for the relabelled code.
    let mut place_values = [1u64; MAX_PEGS];
    for peg in 0..pegs {
        for other in 0..pegs {
            let is_lower = (peg_signatures[other], other) < (peg_signatures[peg], peg);
            place_values[peg] *= if is_lower { MAX_SYMBOLS as u64 } else { 1 };
        }
    }

    for entry in live.iter_mut() {
        let on_pegs = counts[*entry as usize][..pegs].iter().zip(place_values);
        let signature = on_pegs.fold(0u64, |sum, (&n, place)| {
            sum.wrapping_add(u64::from(n).wrapping_mul(stir(place)))
        });
        *entry |= signature << 8;
    }
    live.sort_unstable();
    let mut digits = [0u8; 256];
    for (digit, &entry) in live.iter().enumerate() {
        digits[usize::from(entry as u8)] = digit as u8;
    }

    let mut key = [scramble(!context, SCRAMBLERS[0]), scramble(!context, SCRAMBLERS[1])];
    for code in codes {
        let on_pegs = code.padded()[..pegs].iter().zip(place_values);
        let number: u64 =
            on_pegs.map(|(&s, place)| u64::from(digits[usize::from(s)]) * place).sum();
        for (half, constants) in key.iter_mut().zip(SCRAMBLERS) {
            *half = half.wrapping_add(scramble(number, constants));
        }
    }
    Key(key)
}

/// Cheap mixing for signatures, where a collision is harmless.
#[inline(always)]
fn stir(value: u64) -> u64 {
    let product = value.wrapping_add(0x243f_6a88_85a3_08d3).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// An offset and the multipliers of SplitMix64's finaliser, then of MurmurHash3's.
const SCRAMBLERS: [[u64; 3]; 2] = [
    [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb],
    [0x6a09_e667_f3bc_c909, 0xff51_afd7_ed55_8ccd, 0xc4ce_b9fe_1a85_ec53],
];

/// A bijection in which every input bit affects every output bit.
#[inline(always)]
fn scramble(value: u64, [offset, first, second]: [u64; 3]) -> u64 {
    let value = value.wrapping_add(1).wrapping_mul(offset);
    let value = (value ^ value >> 31).wrapping_mul(first);
    let value = (value ^ value >> 29).wrapping_mul(second);
    value ^ value >> 32
}
