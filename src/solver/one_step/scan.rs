//! Finds the cheapest guesses for one set of codes.
//!
//! The codes themselves go first, since they win ties and give a good cost to beat. Every other
//! guess then passes three filters, each dearer than the last: a bound for its whole multiset,
//! the symmetries of the set, and the sieve. Knuth's rule has quicker forms of these in `largest`,
//! and one more in `moments`.

use fearless_simd::prelude::*;

use super::OneStep;
use super::blocks::Blocks;
use super::cost::{Cost, Costs, Measure};
use super::earliest::FEW_CODES;
use super::largest::Largest;
use super::leaders::Leaders;
use super::moments::Moments;
use super::multisets::Multisets;
use super::numbers::MOST_SLICED_CODES;
use super::octets::Octets;
use super::sieve::Sieve;
use crate::rules::Code;
use crate::solver::bitsets::Bitsets;
use crate::solver::monitor::Stopped;
use crate::solver::partition::feedback_count;
use crate::solver::prices;
use crate::solver::slices::MOST_SLICED_PEGS;
use crate::solver::symmetry::Symmetry;

/// From this many codes on, scoring a guess costs more than asking whether it is redundant.
pub(super) const THOROUGH_SYMMETRY: usize = 100;
/// Under Knuth's rule, up to this many codes meet arrangements in one-bit lanes. For more it pays to
/// weed those out by their moments, and pack the rest into lanes of a byte.
const SMALL_SET: usize = 16;
/// Under that rule, beyond this many codes only a sample of them goes first.
const LARGE_SET: usize = 256;

#[inline(always)]
pub(super) fn find_leaders<S: Simd>(
    simd: S,
    pegs: usize,
    solver: &OneStep,
    costs: &Costs,
    codes: &[Code],
    leaders: &mut Leaders,
) -> Result<(), Stopped> {
    let thorough = codes.len() >= THOROUGH_SYMMETRY;
    let find_symmetry = || solver.arena.symmetry(codes, thorough);
    let symmetry = thorough.then(find_symmetry);
    let symbols = solver.arena.rules.symbols().len();
    let members = Octets::arrange(codes, pegs, symbols, solver.monitor);
    let mut bitsets = Bitsets::new(&members, pegs, symbols);
    let scoring_work = prices::scoring(codes.len(), pegs);

    let open_feedbacks = feedback_count(pegs) - 1;
    let ideal = costs.join(costs.weight(1), costs.even_split(codes.len() - 1, open_feedbacks));
    // In a large set it is quicker to meet the codes among the other guesses, once some of them
    // have set a cost to beat. Under Knuth's rule no filter takes a code for worse than it is.
    let is_knuth = costs.measure == Measure::LargestPart;
    let scans_codes = is_knuth && !solver.possible_only && codes.len() > LARGE_SET;
    for &guess in codes.iter().step_by(if scans_codes { codes.len() / 64 } else { 1 }) {
        if leaders.limit(guess, true).is_none_or(|limit| limit < ideal) {
            break;
        }
        if scans_codes || symmetry.as_ref().is_none_or(|symmetry| symmetry.is_locally_first(guess))
        {
            solver.monitor.spend(prices::possible_guess(scoring_work))?;
            bitsets.group(guess.padded(), pegs);
            let cost = costs.of_split(&bitsets.part_sizes(guess.padded(), pegs), pegs);
            leaders.enter(guess, cost, true);
        }
    }

    let ideal = if scans_codes { ideal } else { costs.even_split(codes.len(), open_feedbacks) };
    let earliest = Code::from_fn(pegs, |_| 0);
    if solver.possible_only
        || leaders.limit(earliest, scans_codes).is_none_or(|limit| limit < ideal)
    {
        return Ok(());
    }
    if may_slice(pegs, solver)
        && codes.len() <= FEW_CODES
        && leaders.is_single()
        && let Some(guess) = solver.earliest().setting_apart(simd, pegs, codes)
    {
        // Had it been one of the codes, the search would be over.
        leaders.enter(guess, ideal, false);
        return Ok(());
    }
    let symmetry = symmetry.unwrap_or_else(find_symmetry);
    let sieve = Sieve::new(costs, &members, pegs, symbols, leaders.bar);
    let (maps, moments) = (Vec::new(), Moments::default());
    let blocks = Blocks {
        simd,
        solver,
        costs,
        bitsets,
        sieve,
        leaders,
        maps,
        moments,
        scans_codes,
        scoring_work,
    };
    try_multisets(pegs, blocks, &members, &symmetry, ideal)
}

/// How much work one-bit lanes take depends on the processor, so they are of no use under a budget.
/// The page always has one, and is spared their code.
#[inline(always)]
fn may_slice(pegs: usize, solver: &OneStep) -> bool {
    pegs <= MOST_SLICED_PEGS && !cfg!(target_family = "wasm") && !solver.monitor.has_budget()
}

/// Goes through all other guesses. None can cost less than `ideal`.
#[inline(always)]
fn try_multisets<S: Simd>(
    pegs: usize,
    mut blocks: Blocks<S>,
    codes: &[Code],
    symmetry: &Symmetry,
    ideal: Cost,
) -> Result<(), Stopped> {
    let Blocks { simd, solver, costs, scans_codes, scoring_work, .. } = blocks;
    let is_knuth = costs.measure == Measure::LargestPart;
    let is_sliced = is_knuth && may_slice(pegs, solver) && codes.len() <= MOST_SLICED_CODES;
    let mut largest = None;
    if is_sliced && let Some(catalogue) = solver.arena.catalogue() {
        largest = Some(Largest::new(simd, pegs, solver, catalogue, codes));
    }
    let mut multisets = Multisets::new(solver.arena.rules.base(), symmetry);
    while let Some(most) = blocks.leaders.limit(Code::from_fn(pegs, |_| 0), scans_codes) {
        let next = match &mut largest {
            Some(largest) => largest.next_multiset(pegs, symmetry, most as usize)?,
            None => multisets.advance(pegs),
        };
        let Some(multiset) = next else { break };
        solver.monitor.spend(prices::multiset(scoring_work))?;
        let sizes = &blocks.bitsets.group_by(&multiset.offsets, pegs)[..pegs + 1];
        // One code may be set apart by a win, which lowers the largest part by one at most.
        let floor = costs.floor(sizes, codes.len()) - Cost::from(scans_codes);
        if floor > most {
            continue;
        }
        // All guesses still to come are at or after `first`.
        let first = multiset.first(pegs);
        let Some(limit) = blocks.leaders.limit(first, scans_codes).filter(|&limit| limit >= ideal)
        else {
            break;
        };
        if floor > limit {
            continue;
        }
        let arrangements = (solver.shapes.arrangements(multiset, pegs), multiset.symbols);
        blocks.moments.clear();
        if is_knuth
            && codes.len() > SMALL_SET
            && let Some(octets) = &blocks.sieve.octets
        {
            solver.monitor.spend(prices::multiset(scoring_work))?;
            let set = (&blocks.bitsets, octets, sizes);
            blocks.moments.begin(simd, pegs, set, multiset.symbols, limit as u32);
        }
        if let Some(largest) = &mut largest
            && codes.len() <= SMALL_SET
        {
            largest.arrangements(
                pegs,
                arrangements,
                (&blocks.bitsets, sizes),
                (costs, floor, limit),
                blocks.leaders,
            )?;
        } else {
            blocks.try_multiset(
                pegs,
                first,
                arrangements,
                sizes,
                floor,
                (codes.len() >= THOROUGH_SYMMETRY).then_some(symmetry),
            )?;
        }
    }
    Ok(())
}
