//! Small tools that the vector kernels share.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u8x32, u16x32};

/// Guesses that the kernels score at once, one byte each.
pub(super) const LANES: usize = 32;
/// The same in the exact search and in a table of replies.
pub(super) const BLOCK: usize = 64;

/// One byte for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Plane(pub [u8; BLOCK]);

/// Each length has a copy of the kernels, which the page must download.
pub(super) const MOST_UNROLLED: usize = if cfg!(target_family = "wasm") { 6 } else { 7 };

/// Evaluates `$body` with `$pegs` as a constant for the usual lengths, so that loops over the pegs
/// unroll and their arrays live in registers. What `$body` calls must be `#[inline(always)]`.
macro_rules! unroll_pegs {
    ($pegs:ident in $usual:tt => $body:expr) => {
        unroll_pegs!($pegs in $usual, at most $crate::rules::MAX_PEGS => $body)
    };
    ($pegs:ident in $usual:tt, at most $most:expr => $body:expr) => {
        unroll_pegs!($pegs in $usual, at most $most, if true => $body, else $body)
    };
    ($pegs:ident in [$($usual:literal),*], at most $most:expr, if $pays:expr => $unrolled:expr, else $general:expr) => {
        match $pegs {
            $($usual if const { $usual <= $crate::solver::lanes::MOST_UNROLLED } && $pays => {
                // An item, since a variable stops being constant once `dispatch!` captures it.
                #[allow(non_upper_case_globals)]
                const $pegs: usize = $usual;
                $unrolled
            })*
            _ => {
                let $pegs = $pegs.min($most);
                $general
            }
        }
    };
}
pub(super) use unroll_pegs;

/// `dispatch!` inside `unroll_pegs!`, but a rare instruction set has one copy for all lengths. Such
/// a set lacks shuffles, so its copies would be the slowest to compile.
macro_rules! dispatch_unrolled {
    ($level:expr, $pegs:ident in $usual:tt, $simd:ident => $body:expr) => {
        dispatch_unrolled!($level, $pegs in $usual, at most $crate::rules::MAX_PEGS, $simd => $body)
    };
    ($level:expr, $pegs:ident in $usual:tt, at most $most:expr, $simd:ident => $body:expr) => {{
        use fearless_simd::{Simd, dispatch};
        use $crate::solver::lanes::{is_common, unroll_pegs};
        unroll_pegs!($pegs in $usual, at most $most, if is_common($level) => dispatch!($level, $simd => {
            // A constant in each copy, so the compiler drops those that cannot be reached.
            assert!(is_common(Simd::level($simd)));
            $body
        }), else dispatch!($level, $simd => $body))
    }};
}
pub(super) use dispatch_unrolled;

/// Only an x86 processor from before about 2010 has less than SSE4.2.
#[inline(always)]
pub(super) fn is_common(level: Level) -> bool {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) | Level::Avx2(_) | Level::Avx512(_) => true,
        _ => !cfg!(any(target_arch = "x86", target_arch = "x86_64")),
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// `table[index]` in every lane. Each index must be below 16.
#[inline(always)]
pub(super) fn look_up<S: Simd, V>(simd: S, table: [u8; 16], index: V) -> V
where
    V: SimdBase<S, Element = u8, Block = u8x16<S>, ByteVector = V>,
{
    V::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(index)
}

#[inline(always)]
pub(super) fn widen<S: Simd>(bytes: u8x32<S>) -> u16x32<S> {
    let (first, second) = bytes.widen();
    first.combine(second)
}
