use std::collections::BTreeSet;

use super::{GeneratedRiddle, Level, NoRiddle, RiddleGenerator};
use crate::rules::Variant;

/// Makes `count` riddles that rise through the levels, as `mastermind riddle make` does. The easier
/// levels take what does not divide evenly.
pub fn sheet(
    variant: &Variant,
    levels: &BTreeSet<Level>,
    count: usize,
    seed: u64,
) -> impl Iterator<Item = Result<GeneratedRiddle, NoRiddle>> {
    levels.iter().zip(0..).flat_map(move |(&level, index)| {
        let mut generator = RiddleGenerator::for_variant(variant, level, seed);
        (0..count.saturating_sub(index).div_ceil(levels.len())).map(move |_| generator.generate())
    })
}
