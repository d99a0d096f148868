//! The scoring rules as one kind of cost, where lower is better.
//!
//! A part of `m` codes has a weight, and a split costs the largest weight (Knuth) or their sum.
//! Every weight is convex in `m`, so no split of some codes into a number of parts is cheaper
//! than the most even one. All bounds in the one-step search are such even splits.

use crate::rules::MAX_PEGS;

pub(crate) type Cost = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// Weight `m`.
    LargestPart,
    /// Weight `m²`.
    ExpectedSize,
    /// Weight `m - 1`: the fewer codes share a part with an earlier one, the more parts there are.
    MostParts,
    /// Weight `m log m`, whose sum falls as the entropy rises.
    Entropy,
    /// Weight about the total of `m` codes, where a guess leaves up to so many parts open.
    Forecast { branching: usize },
}

/// One guess in a forecast. So fine a unit keeps the weights convex after rounding.
pub(crate) const FORECAST_UNIT: Cost = 1 << 32;

const LOG_FRACTION_BITS: u32 = 62;
const TABULATED_FLOORS: usize = 128;

pub(super) struct Costs {
    pub measure: Measure,
    pegs: usize,
    weights: Vec<Cost>,
    /// `group_floor` for small groups, by size and then by shared symbols.
    floors: Vec<[Cost; MAX_PEGS + 1]>,
}

impl Costs {
    /// Sets larger than `usual_size` are scored just the same, only more slowly.
    pub fn new(measure: Measure, pegs: usize, usual_size: usize) -> Self {
        let mut costs = Self { measure, pegs, weights: Vec::new(), floors: Vec::new() };
        for size in 0..=usual_size.max(16) {
            costs.weights.push(costs.compute_weight(size));
        }
        for size in 0..=usual_size.min(TABULATED_FLOORS) {
            costs.floors.push(std::array::from_fn(|shared| costs.compute_floor(size, shared)));
        }
        costs
    }

    #[inline(always)]
    pub fn weight(&self, size: usize) -> Cost {
        self.weights.get(size).copied().unwrap_or_else(|| self.compute_weight(size))
    }

    #[inline(always)]
    pub fn join(&self, left: Cost, right: Cost) -> Cost {
        if self.measure == Measure::LargestPart { left.max(right) } else { left + right }
    }

    /// The cost of parts with these sizes, by exact and then by shared symbols.
    #[inline(always)]
    pub fn of_split(&self, sizes: &[[u32; MAX_PEGS + 1]], pegs: usize) -> Cost {
        let (mut largest, mut sum) = (0, 0);
        for (exact, sizes) in sizes[..pegs + 1].iter().enumerate() {
            for &size in &sizes[exact..pegs + 1] {
                match self.measure {
                    Measure::LargestPart => largest = size.max(largest),
                    _ => sum += self.weight(size as usize),
                }
            }
        }
        sum + Cost::from(largest)
    }

    pub fn even_split(&self, size: usize, parts: usize) -> Cost {
        let (small, larger_parts) = (size / parts, size % parts);
        match self.measure {
            Measure::LargestPart => self.weight(size.div_ceil(parts)),
            _ => {
                self.weight(small) * (parts - larger_parts) as Cost
                    + self.weight(small + 1) * larger_parts as Cost
            }
        }
    }

    /// The least cost of `size` codes that share `shared` symbols with a guess, none being the guess.
    #[inline(always)]
    pub fn group_floor(&self, size: usize, shared: usize) -> Cost {
        self.floors.get(size).map_or_else(|| self.compute_floor(size, shared), |row| row[shared])
    }

    /// The least cost of groups of these sizes, by shared symbols, that hold `total` codes.
    #[inline(always)]
    pub fn floor(&self, sizes: &[u32], total: usize) -> Cost {
        let groups = sizes.iter().enumerate().map(|(shared, &size)| (size as usize, shared));
        if total >= self.floors.len() {
            let floors = groups.map(|(size, shared)| self.group_floor(size, shared));
            return floors.fold(0, |a, b| self.join(a, b));
        }
        // Most sets are small, and there this is the hottest path after the sieve.
        let floors = groups.map(|(size, shared)| self.floors[size][shared]);
        match self.measure {
            Measure::LargestPart => floors.fold(0, |a, b| (b as u64).max(a)).into(),
            _ => floors.sum(),
        }
    }

    #[inline(never)]
    fn compute_floor(&self, size: usize, shared: usize) -> Cost {
        // Exact runs from 0 to `shared`. With every symbol shared, at least two are misplaced.
        let parts = if shared < self.pegs { shared + 1 } else { (self.pegs - 1).max(1) };
        self.even_split(size, parts)
    }

    #[inline(never)]
    fn compute_weight(&self, size: usize) -> Cost {
        match self.measure {
            Measure::LargestPart => size as Cost,
            Measure::ExpectedSize => size as Cost * size as Cost,
            Measure::MostParts => size.saturating_sub(1) as Cost,
            Measure::Forecast { branching } => {
                (forecast(size, branching) * FORECAST_UNIT as f64) as Cost
            }
            Measure::Entropy if size < 2 => 0,
            // A logarithm is the sum of those of the prime factors. Two splits have the same entropy
            // only if they hold each prime equally often, and then they get the very same cost.
            Measure::Entropy => {
                let whole = size as u32;
                match (2..=whole.isqrt()).find(|&factor| whole.is_multiple_of(factor)) {
                    Some(factor) => {
                        let (a, b) = (factor as usize, size / factor as usize);
                        self.weight(a) * b as Cost + self.weight(b) * a as Cost
                    }
                    None => size as Cost * fixed_point_log2(whole),
                }
            }
        }
    }
}

/// A few codes cost two guesses each. Beyond that, each further guess divides the codes by about
/// `factor`, which is less than the number of parts since those are uneven.
fn forecast(size: usize, branching: usize) -> f64 {
    let (size, parts) = (size as f64, branching as f64);
    let factor = (2.2 * libm::sqrt(parts)).min(0.7 * parts).max(1.5);
    let further = libm::log(1.0 + size * size / (factor * factor)) / (2.0 * libm::log(factor));
    (size * (2.0 + further) - 1.0).max(0.0)
}

/// Computed in integers, since platforms round floating-point logarithms differently.
fn fixed_point_log2(number: u32) -> Cost {
    let whole = number.ilog2();
    let mut mantissa = u64::from(number) << (63 - whole);
    (0..LOG_FRACTION_BITS).fold(Cost::from(whole), |log, _| {
        // Squaring doubles the logarithm, which moves its next bit in front of the point.
        let square = u128::from(mantissa) * u128::from(mantissa);
        let bit = square >> 127;
        mantissa = (square >> (63 + bit)) as u64;
        log << 1 | bit
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mathematically_equal_entropies_tie() {
        let costs = Costs::new(Measure::Entropy, 4, 16);
        let cost = |sizes: &[usize]| sizes.iter().map(|&size| costs.weight(size)).sum::<Cost>();
        assert_eq!(cost(&[4, 1, 1, 1, 1]), cost(&[2, 2, 2, 2]));
        assert_eq!(cost(&[6, 1, 1, 1, 1, 1, 1]), cost(&[3, 3, 2, 2, 2]));
        let in_bits = cost(&[100_003]) as f64 / (1u64 << LOG_FRACTION_BITS) as f64;
        assert!((in_bits / (100_003.0 * 100_003f64.log2()) - 1.0).abs() < 1e-14);
    }
}
