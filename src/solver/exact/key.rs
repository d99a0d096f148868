//! The key of a set of codes in the transposition table. Nearly always, it is the same for all
//! relabellings of the set that the rules allow.
//!
//! Pegs and symbols are put in an order that depends only on how they occur in the set, and the
//! relabelled set is hashed. Relabelled sets have the same total. Where the order is not unique two
//! of them may get different keys, which loses a table hit and nothing else.
//!
//! Sets are told apart by 128 bits of hash and are not compared. Among a billion sets the chance
//! that any two collide is below 10^-20.
//!
//! Checkpoints hold keys. Another hash would leave them true, but of no use.

use crate::rules::{Code, MAX_PEGS, MAX_SYMBOLS};
use crate::solver::lanes::unroll_pegs;
use crate::solver::remaining::Remaining;
use crate::solver::search_space::SearchSpace;
use crate::solver::symmetry::{Relabelling, SymbolCounts, SymmetryGroup};
use crate::sort;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key(pub [u64; 2]);

/// What a table entry says of its set.
#[derive(Clone, Copy)]
pub(super) enum Question {
    LeastTotal,
    AnyStrategy,
    /// The least total at this width of a deep search.
    Deep(u32),
}

impl Key {
    fn start(question: Question, left: u32) -> Self {
        let question = match question {
            Question::LeastTotal => 0,
            Question::AnyStrategy => 1,
            Question::Deep(width) => 2 + u64::from(width),
        };
        // No set is larger than 2^16, and no limit higher than its size.
        Self(SCRAMBLERS.map(|constants| scramble(!(question << 20 | u64::from(left)), constants)))
    }

    /// For these very codes, where the answer may differ for a relabelling of them.
    pub fn literal(codes: Remaining, question: Question, left: u32) -> Self {
        let mut start = Self::start(question, left);
        if codes.constraint.is_hard() {
            start = codes.constraint.numbers().into_iter().fold(start, Self::followed_by);
        }
        codes.iter().fold(start, |key, &code| key.with_code(code))
    }

    /// For the total after `guess`, on the set with this literal key.
    pub fn after(self, guess: Code) -> Self {
        self.followed_by(guess.number())
    }

    fn followed_by(self, number: u128) -> Self {
        let next = Self::default().with_number(number);
        Self([0, 1].map(|half| scramble(self.0[half], SCRAMBLERS[half]) ^ next.0[half]))
    }

    pub fn of(space: &SearchSpace, codes: Remaining, question: Question, left: u32) -> Self {
        let start = Self::start(question, left);
        match &space.group {
            // Anagrams differ only in which guess wins, and each of them may be guessed. So one may
            // stand in for another.
            _ if space.rules.scoring().scores_anagrams_alike() => {
                codes.iter().fold(start, |key, code| key.with_code(code.sorted()))
            }
            None => Self::literal(codes, question, left),
            Some(group) => {
                let (pegs, profile) = (group.pegs, SymbolCounts::of(&codes, group.pegs));
                let counts = &profile.counts[..group.symbols];
                unroll_pegs!(pegs in [3, 4, 5, 6] => relabelled(start, group, &codes, counts, pegs))
            }
        }
    }

    #[inline(always)]
    fn with(self, hash: impl Fn([u64; 3]) -> u64) -> Self {
        Self([0, 1].map(|half| self.0[half].wrapping_add(hash(SCRAMBLERS[half]))))
    }

    fn with_code(self, code: Code) -> Self {
        self.with_number(code.number())
    }

    fn with_number(self, number: u128) -> Self {
        let (high, low) = ((number >> 64) as u64, number as u64);
        self.with(|constants| scramble(high ^ scramble(low, constants), constants))
    }
}

#[inline(always)]
fn relabelled(
    mut key: Key,
    group: &SymmetryGroup,
    codes: &[Code],
    counts: &[[u32; MAX_PEGS]],
    pegs: usize,
) -> Key {
    let (place_values, digits) = standard_order(group, counts, pegs);
    for code in codes {
        let on_pegs = code.padded()[..pegs].iter().zip(place_values);
        let number: u64 =
            on_pegs.map(|(&s, place)| u64::from(digits[usize::from(s)]) * place).sum();
        key = key.with(|constants| scramble(number, constants));
    }
    key
}

/// The relabelling under which a set is hashed. Sets with one key have the same image.
pub(super) fn standard_relabelling(group: &SymmetryGroup, codes: &[Code]) -> Relabelling {
    let counts = SymbolCounts::of(codes, group.pegs).counts;
    let (place_values, digits) = standard_order(group, &counts[..group.symbols], group.pegs);
    let mut relabelling = Relabelling::identity();
    sort::by_key(&mut relabelling.pegs[..group.pegs], |&peg| place_values[usize::from(peg)]);
    let mut order = Vec::from_iter(0..group.symbols);
    sort::by_key(&mut order, |&symbol| (counts[symbol] == [0; MAX_PEGS], digits[symbol]));
    order.into_iter().zip(0..).for_each(|(symbol, name)| relabelling.symbols[symbol] = name);
    relabelling
}

/// The place value of each peg and the digit of each symbol, in a number that stands for a code.
#[inline(always)]
fn standard_order(
    group: &SymmetryGroup,
    counts: &[[u32; MAX_PEGS]],
    pegs: usize,
) -> ([u64; MAX_PEGS], [u8; 256]) {
    // Sums are blind to order, so these signatures do not depend on the labels.
    let mut peg_signatures = [0u64; MAX_PEGS];
    let (mut live, mut live_count) = ([0u64; MAX_SYMBOLS], 0);
    for (symbol, counts) in counts.iter().enumerate() {
        live[live_count] = symbol as u64;
        let is_live = counts[..pegs].iter().fold(0, |any, count| any | count) > 0;
        live_count += usize::from(is_live && group.pinned_symbol != Some(symbol));
    }
    let live = &mut live[..live_count];
    for &symbol in live.iter() {
        let counts = &counts[symbol as usize][..pegs];
        let signature = counts.iter().fold(0u64, |sum, &n| sum.wrapping_add(mix(n.into())));
        for (peg, &count) in peg_signatures.iter_mut().zip(counts) {
            *peg = peg.wrapping_add(mix(signature ^ u64::from(count)));
        }
    }

    // Pinned pegs come first, in their order.
    peg_signatures[..group.pinned_pegs].fill(0);

    let mut place_values = [1u64; MAX_PEGS];
    for peg in 0..pegs {
        for other in 0..pegs {
            let is_lower = (peg_signatures[other], other) < (peg_signatures[peg], peg);
            place_values[peg] *= if is_lower { MAX_SYMBOLS as u64 } else { 1 };
        }
    }

    for entry in live.iter_mut() {
        let on_pegs = counts[*entry as usize][..pegs].iter().zip(place_values);
        let signature = on_pegs
            .fold(0u64, |sum, (&n, place)| sum.wrapping_add(u64::from(n).wrapping_mul(mix(place))));
        *entry |= signature << 8;
    }
    live.sort_unstable();
    // That leaves the last digit to a pinned symbol.
    let mut digits = [MAX_SYMBOLS as u8 - 1; 256];
    for (digit, &entry) in live.iter().enumerate() {
        digits[usize::from(entry as u8)] = digit as u8;
    }
    (place_values, digits)
}

/// Cheap mixing for signatures, where a collision is harmless.
#[inline(always)]
fn mix(value: u64) -> u64 {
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
