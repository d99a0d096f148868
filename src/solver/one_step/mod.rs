//! Strategies that look one guess ahead.

mod blocks;
mod catalogue;
mod cost;
mod earliest;
mod largest;
mod leaders;
mod moments;
mod multisets;
mod numbers;
mod octets;
#[cfg(test)]
mod oracle;
mod plan;
mod scan;
mod sieve;
mod tabled;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

pub(super) use catalogue::Catalogue;
pub(crate) use cost::{Cost, FORECAST_UNIT, Measure};

use super::arena::Arena;
use super::bitsets::Bitsets;
use super::lanes::dispatch_unrolled;
use super::machine::Machine;
use super::monitor::{Monitor, Stopped};
use super::prices;
use crate::rules::Code;
use cost::Costs;
use earliest::Earliest;
use leaders::Leaders;
use multisets::Shapes;

pub(crate) struct OneStep<'a> {
    arena: &'a Arena,
    /// `None` guesses the first possible code.
    costs: Option<Costs>,
    shapes: Shapes,
    earliest: OnceLock<Earliest>,
    possible_only: bool,
    machine: Machine,
    monitor: &'a Monitor<'a>,
}

impl<'a> OneStep<'a> {
    pub fn new(
        arena: &'a Arena,
        measure: Option<Measure>,
        possible_only: bool,
        machine: Machine,
        monitor: &'a Monitor<'a>,
    ) -> Self {
        let rules = &arena.rules;
        // Few parts are larger. Under a budget the tables must not take longer than the search.
        let most = if monitor.has_budget() { 1 << 10 } else { 1 << 14 };
        let usual_size = (rules.secret_count() / 4).min(most) as usize;
        let costs = measure.map(|measure| Costs::new(measure, rules.pegs(), usual_size));
        let shapes = Shapes::new(arena.plain().map_or(1, |rules| rules.pegs()));
        Self { arena, costs, shapes, earliest: OnceLock::new(), possible_only, machine, monitor }
    }

    fn earliest(&self) -> &Earliest {
        self.earliest.get_or_init(|| Earliest::of(&self.arena.rules))
    }

    /// The rule's guess for `codes`, which must be sorted and not empty.
    pub fn choose(&self, codes: &[Code]) -> Result<Code, Stopped> {
        self.monitor.spend(prices::choice(codes.len()))?;
        // With two codes, guessing the first tells them apart, which nothing can beat.
        let Some(costs) = self.costs.as_ref().filter(|_| codes.len() > 2) else {
            return Ok(codes[0]);
        };
        let mut leaders = Leaders::single(codes);
        self.find_leaders(costs, codes, &mut leaders)?;
        Ok(leaders.guess)
    }

    /// The guesses at each of the lowest so many costs, but for some that a symmetry turns into
    /// earlier ones. A guess that may win is cheaper by the weight of one code. One that neither
    /// splits the codes nor may win is left out.
    pub fn field(
        &self,
        codes: &[Code],
        ranks: usize,
    ) -> Result<BTreeMap<Cost, BTreeSet<Code>>, Stopped> {
        self.monitor.spend(prices::choice(codes.len()))?;
        let Some(costs) = &self.costs else { return Ok(BTreeMap::new()) };
        let mut leaders = Leaders::field(codes, ranks, costs.weight(1), costs.weight(codes.len()));
        self.find_leaders(costs, codes, &mut leaders)?;
        Ok(leaders.into_field())
    }

    fn find_leaders(
        &self,
        costs: &Costs,
        codes: &[Code],
        leaders: &mut Leaders,
    ) -> Result<(), Stopped> {
        let Some(rules) = self.arena.plain() else {
            return tabled::find_leaders(self, costs, codes, leaders);
        };
        let pegs = rules.pegs();
        dispatch_unrolled!(self.machine.level, pegs in [3, 4, 5, 6, 7], simd => {
            scan::find_leaders(simd, pegs, self, costs, codes, leaders)
        })
    }

    /// `guesses` in the rule's order, best first.
    pub fn rank(
        &self,
        codes: &[Code],
        guesses: impl Iterator<Item = Code>,
    ) -> Result<Vec<Code>, Stopped> {
        let mut ranked = Vec::new();
        let mut enter = |guess, cost, possible: bool| ranked.push((cost, !possible, guess));
        match (&self.costs, self.arena.plain()) {
            (None, _) => {
                guesses.for_each(|guess| enter(guess, 0, codes.binary_search(&guess).is_ok()))
            }
            (Some(costs), None) => tabled::weigh_all(self, costs, codes, guesses.collect(), enter)?,
            (Some(costs), Some(rules)) => {
                let pegs = rules.pegs();
                let mut bitsets = Bitsets::new(codes, pegs, rules.symbols().len());
                for guess in guesses {
                    self.monitor.spend(prices::ranked_guess(bitsets.words(), pegs))?;
                    bitsets.group(guess.padded(), pegs);
                    let sizes = bitsets.part_sizes(guess.padded(), pegs);
                    enter(guess, costs.of_split(&sizes, pegs), sizes[pegs][pegs] > 0);
                }
            }
        }
        ranked.sort_unstable();
        Ok(ranked.into_iter().map(|(_, _, guess)| guess).collect())
    }
}
