//! Finds the cheapest guesses under any rules, by scoring blocks of guesses against every code.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::OneStep;
use super::cost::{Cost, Costs};
use super::leaders::Leaders;
use super::scan::THOROUGH_SYMMETRY;
use crate::rules::Code;
use crate::solver::lanes::{BLOCK, bits};
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::replies::{Columns, Tally};

/// The codes themselves go first, since they win ties.
#[inline(never)]
pub(super) fn find_leaders(
    solver: &OneStep,
    costs: &Costs,
    codes: &[Code],
    leaders: &mut Leaders,
) -> Result<(), Stopped> {
    let (arena, size) = (solver.arena, codes.len());
    let is_worth_it = arena.group.is_some() && size >= THOROUGH_SYMMETRY;
    let symmetry = is_worth_it.then(|| arena.symmetry(codes, true));
    let is_needed = |&guess: &Code| symmetry.as_ref().is_none_or(|it| it.is_locally_first(guess));

    // The cost to stay below for a guess after `last`, unless not even the ideal one does.
    let bar = |leaders: &Leaders, last: Code, is_possible: bool, ideal: Cost| {
        leaders
            .limit(last, is_possible)
            .filter(|&limit| limit >= ideal)
            .map(|it| it.saturating_add(1))
    };
    let improve = |leaders: &mut Leaders, columns: &Columns, are_members: bool, ideal: Cost| {
        let Some(limit) = bar(leaders, columns.guesses[0], are_members, ideal) else {
            return Ok(());
        };
        Scan { solver, costs, codes, columns }.run(limit, &mut |guess, cost, is_member| {
            if is_member == are_members {
                leaders.enter(guess, cost, is_member);
            }
            bar(leaders, guess, are_members, ideal)
        })
    };
    let open_parts = arena.most_parts - 1;
    let members = Columns::new(&arena.rules, codes.iter().copied().filter(is_needed).collect());
    let ideal = costs.join(costs.weight(1), costs.even_split(size - 1, open_parts));
    improve(leaders, &members, true, ideal)?;

    let (ideal, guesses) = (costs.even_split(size, open_parts), arena.rules.guess_count() as usize);
    if solver.possible_only || bar(leaders, codes[0], false, ideal).is_none() || guesses == size {
        return Ok(());
    }
    solver.monitor.afford(prices::columns(guesses))?;
    if symmetry.is_none() {
        return improve(leaders, arena.columns(), false, ideal);
    }
    solver.monitor.spend(prices::columns(guesses))?;
    let needed = Columns::new(&arena.rules, arena.rules.guesses().filter(is_needed).collect());
    improve(leaders, &needed, false, ideal)
}

/// Hands over each guess with its cost, and whether it is one of the codes.
pub(super) fn weigh_all(
    solver: &OneStep,
    costs: &Costs,
    codes: &[Code],
    guesses: Vec<Code>,
    mut hear: impl FnMut(Code, Cost, bool),
) -> Result<(), Stopped> {
    let columns = &Columns::new(&solver.arena.rules, guesses);
    Scan { solver, costs, codes, columns }.run(Cost::MAX, &mut |guess, cost, is_member| {
        hear(guess, cost, is_member);
        Some(Cost::MAX)
    })
}

struct Scan<'a> {
    solver: &'a OneStep<'a>,
    costs: &'a Costs,
    codes: &'a [Code],
    columns: &'a Columns,
}

/// Hears of a guess that is below the limit, and answers with a new limit, or `None` to end.
type Listener<'a> = &'a mut dyn FnMut(Code, Cost, bool) -> Option<Cost>;

impl Scan<'_> {
    fn run(&self, limit: Cost, hear: Listener) -> Result<(), Stopped> {
        dispatch!(self.solver.machine.level, simd => self.run_on(simd, limit, hear))
    }

    #[inline(always)]
    fn run_on<S: Simd>(&self, simd: S, mut limit: Cost, hear: Listener) -> Result<(), Stopped> {
        let Self { solver, costs, codes, columns } = *self;
        let (size, monitor) = (codes.len(), solver.monitor);
        let mut tally = Tally::<u32>::new(columns, size);
        let block_work =
            prices::scored_block(size, columns.coding.pegs) + tally.counting_work(size);
        if !tally.counts_quickly(size) {
            // So large a set has no ideal split that would end the scan early.
            monitor.afford(block_work.saturating_mul(columns.blocks()))?;
        }
        let mut fewest_parts = 0;
        for block in 0..columns.blocks() {
            monitor.spend(block_work)?;
            tally.coded.clear();
            columns.score(simd, block, codes, &mut tally.coded);
            let (members, mut lanes) = (tally.members(simd), columns.lanes(block));
            if tally.counts_quickly(size) {
                while fewest_parts < size && costs.even_split(size, fewest_parts + 1) >= limit {
                    fewest_parts += 1;
                }
                let open = tally.count(simd, members);
                lanes &= members.select(open + 1, open).simd_gt(fewest_parts as u8).to_bitmask();
                if lanes == 0 {
                    continue;
                }
                monitor.spend(tally.measuring_work(size, lanes))?;
            }
            tally.measure(simd, lanes);
            monitor
                .spend(prices::weighed_parts(tally.sizes.len() * lanes.count_ones() as usize))?;
            for lane in bits(lanes) {
                let is_member = members.to_bitmask() >> lane & 1 == 1;
                let weights = tally.sizes.iter().map(|sizes| costs.weight(sizes[lane] as usize));
                let cost = weights.fold(costs.weight(is_member.into()), |a, b| costs.join(a, b));
                if cost < limit {
                    match hear(columns.guesses[block * BLOCK + lane], cost, is_member) {
                        Some(lower) => limit = lower,
                        None => return Ok(()),
                    }
                }
            }
        }
        Ok(())
    }
}
