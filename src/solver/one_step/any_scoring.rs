//! Finds the cheapest guesses under any rules, by scoring blocks of guesses against every code.

use fearless_simd::prelude::*;

use super::best_guesses::BestGuesses;
use super::cost::{Cost, Costs};
use super::scan::THOROUGH_SYMMETRY;
use crate::rules::Code;
use crate::solver::context::Context;
use crate::solver::lanes::{BLOCK, bits, dispatch};
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::remaining::Remaining;
use crate::solver::replies::{GuessColumns, PartCounter};

/// The codes themselves go first, since they win ties.
#[inline(never)]
pub(super) fn find_best(
    context: Context,
    costs: &Costs,
    Remaining { codes, constraint }: Remaining,
    best: &mut BestGuesses,
) -> Result<(), Stopped> {
    let (space, size) = (context.space, codes.len());
    let is_worth_it = space.group.is_some() && size >= THOROUGH_SYMMETRY;
    let symmetry = is_worth_it.then(|| space.symmetry(codes, true));
    let is_needed = |&guess: &Code| symmetry.as_ref().is_none_or(|it| it.is_locally_first(guess));

    // What a guess after `last` must stay below to count, or `None` if even the ideal cost is too high.
    let cost_to_beat = |best: &BestGuesses, last: Code, is_possible: bool, ideal: Cost| {
        best.limit(last, is_possible).filter(|&limit| limit >= ideal).map(|it| it.saturating_add(1))
    };
    let try_guesses = |best: &mut BestGuesses,
                       columns: &GuessColumns,
                       are_members: bool,
                       ideal: Cost| {
        let Some(limit) = cost_to_beat(best, columns.guesses[0], are_members, ideal) else {
            return Ok(());
        };
        BlockScan { context, costs, codes, columns }.run(limit, &mut |guess, cost, is_member| {
            if is_member == are_members {
                best.enter(guess, cost, is_member);
            }
            cost_to_beat(best, guess, are_members, ideal)
        })
    };
    let open_parts = space.most_parts - 1;
    let members =
        GuessColumns::new(&space.rules, codes.iter().copied().filter(is_needed).collect());
    let ideal = costs.join(costs.weight(1), costs.even_split(size - 1, open_parts));
    try_guesses(best, &members, true, ideal)?;

    let (ideal, guesses) = (costs.even_split(size, open_parts), space.rules.guess_count() as usize);
    if context.possible_only
        || cost_to_beat(best, codes[0], false, ideal).is_none()
        || guesses == size
    {
        return Ok(());
    }
    context.monitor.ensure_affordable(prices::columns(guesses))?;
    if symmetry.is_none() {
        let allowed = context.allowed_guesses(&constraint)?;
        return try_guesses(best, allowed.as_ref().unwrap_or(space.columns()), false, ideal);
    }
    context.spend(prices::columns(guesses))?;
    let needed = GuessColumns::new(&space.rules, space.rules.guesses().filter(is_needed).collect());
    try_guesses(best, &needed, false, ideal)
}

/// Hands over each guess with its cost, and whether it is one of the codes.
pub(super) fn weigh_all(
    context: Context,
    costs: &Costs,
    codes: &[Code],
    guesses: Vec<Code>,
    mut report: impl FnMut(Code, Cost, bool),
) -> Result<(), Stopped> {
    let columns = &GuessColumns::new(&context.space.rules, guesses);
    BlockScan { context, costs, codes, columns }.run(Cost::MAX, &mut |guess, cost, is_member| {
        report(guess, cost, is_member);
        Some(Cost::MAX)
    })
}

struct BlockScan<'a> {
    context: Context<'a>,
    costs: &'a Costs,
    codes: &'a [Code],
    columns: &'a GuessColumns,
}

/// Is told of each guess that is below the limit. Returns a new limit, or `None` to end the scan.
type Report<'a> = &'a mut dyn FnMut(Code, Cost, bool) -> Option<Cost>;

impl BlockScan<'_> {
    fn run(&self, limit: Cost, report: Report) -> Result<(), Stopped> {
        dispatch!(self.context.machine.level, simd => self.run_on(simd, limit, report))
    }

    #[inline(always)]
    fn run_on<S: Simd>(&self, simd: S, mut limit: Cost, report: Report) -> Result<(), Stopped> {
        let Self { context, costs, codes, columns } = *self;
        let (size, monitor) = (codes.len(), context.monitor);
        let mut counter = PartCounter::<u32>::new(columns, size);
        let first_pass = match counter.counts_quickly(size) {
            true => counter.counting_work(size),
            false => counter.measuring_work(size, u64::MAX),
        };
        let block_work = prices::scored_block(size, columns.coding.pegs) + first_pass;
        if !counter.counts_quickly(size) {
            // So large a set has no ideal split that would end the scan early.
            monitor.ensure_affordable(block_work.saturating_mul(columns.blocks()))?;
        }
        let mut fewest_parts = 0;
        for block in 0..columns.blocks() {
            monitor.spend(block_work)?;
            counter.coded.clear();
            columns.score(simd, block, codes, &mut counter.coded);
            let (members, mut lanes) = (counter.members(simd), columns.lanes(block));
            if counter.counts_quickly(size) {
                while fewest_parts < size && costs.even_split(size, fewest_parts + 1) >= limit {
                    fewest_parts += 1;
                }
                let open = counter.count(simd, members);
                lanes &= members.select(open + 1, open).simd_gt(fewest_parts as u8).to_bitmask();
                if lanes == 0 {
                    continue;
                }
                monitor.spend(counter.measuring_work(size, lanes))?;
            }
            counter.measure(simd, lanes);
            monitor
                .spend(prices::weighed_parts(counter.sizes.len() * lanes.count_ones() as usize))?;
            for lane in bits(lanes) {
                let is_member = members.to_bitmask() >> lane & 1 == 1;
                let weights = counter.sizes.iter().map(|sizes| costs.weight(sizes[lane] as usize));
                let cost = weights.fold(costs.weight(is_member.into()), |a, b| costs.join(a, b));
                if cost < limit {
                    match report(columns.guesses[block * BLOCK + lane], cost, is_member) {
                        Some(lower) => limit = lower,
                        None => return Ok(()),
                    }
                }
            }
        }
        Ok(())
    }
}
