use std::collections::{BTreeMap, BTreeSet};

use super::best_guesses::BestGuesses;
use super::cost::{Cost, Costs, Measure};
use super::scan::{GuessTables, Scan};
use super::shuffle_tables::ShuffleTables;
use super::{any_scoring, knuth, summed};
use crate::rules::Code;
use crate::solver::bitsets::Bitsets;
use crate::solver::context::Context;
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::remaining::Remaining;
use crate::sort;

/// Chooses guesses by a one-step rule.
pub(in crate::solver) struct OneStep<'a> {
    pub context: Context<'a>,
    /// `None` guesses the first possible code.
    costs: Option<Costs>,
    tables: GuessTables,
}

impl<'a> OneStep<'a> {
    pub fn new(context: Context<'a>, measure: Option<Measure>) -> Self {
        let rules = context.rules();
        // Few parts are larger. Under a budget the tables must not take longer than the search.
        let most = if context.monitor.has_budget() { 1 << 10 } else { 1 << 14 };
        let usual_size = (rules.secret_count() / 4).min(most) as usize;
        let costs = measure.map(|measure| Costs::new(measure, rules.pegs(), usual_size));
        let tables = GuessTables::new(context.space.plain().map_or(1, |it| it.pegs()));
        Self { context, costs, tables }
    }

    /// The rule's guess for `codes`, which must be sorted and not empty.
    pub fn choose(&self, codes: Remaining) -> Result<Code, Stopped> {
        self.context.spend(prices::choice(codes.len()))?;
        // With two codes, guessing the first tells them apart, which nothing can beat.
        let Some(costs) = self.costs.as_ref().filter(|_| codes.len() > 2) else {
            return Ok(codes[0]);
        };
        let mut best = BestGuesses::single(&codes);
        self.find_best(costs, codes, &mut best)?;
        Ok(best.guess)
    }

    /// The guesses at each of the `ranks` lowest costs, except some that a symmetry turns into
    /// earlier ones. A guess that may win is cheaper by the weight of one code. A guess that neither
    /// splits the codes nor may win is left out.
    pub fn cheapest(
        &self,
        codes: Remaining,
        ranks: usize,
    ) -> Result<BTreeMap<Cost, BTreeSet<Code>>, Stopped> {
        self.context.spend(prices::choice(codes.len()))?;
        let Some(costs) = &self.costs else { return Ok(BTreeMap::new()) };
        let mut best =
            BestGuesses::ranked(&codes, ranks, costs.weight(1), costs.weight(codes.len()));
        self.find_best(costs, codes, &mut best)?;
        Ok(best.into_ranking())
    }

    fn find_best(
        &self,
        costs: &Costs,
        codes: Remaining,
        best: &mut BestGuesses,
    ) -> Result<(), Stopped> {
        match self.context.space.plain() {
            Some(_) => scan_plain(self.context, (costs, &self.tables), &codes, best),
            None => any_scoring::find_best(self.context, costs, codes, best),
        }
    }

    /// `guesses` in the rule's order, best first.
    pub fn rank(
        &self,
        codes: &[Code],
        guesses: &mut dyn Iterator<Item = Code>,
    ) -> Result<Vec<Code>, Stopped> {
        let mut ranked = Vec::new();
        let mut enter = |guess, cost, possible: bool| ranked.push((cost, !possible, guess));
        match (&self.costs, self.context.space.plain()) {
            (None, _) => {
                guesses.for_each(|guess| enter(guess, 0, codes.binary_search(&guess).is_ok()))
            }
            (Some(costs), None) => {
                any_scoring::weigh_all(self.context, costs, codes, guesses.collect(), enter)?
            }
            (Some(costs), Some(rules)) => {
                let pegs = rules.pegs();
                let mut bitsets = Bitsets::new(codes, pegs, rules.symbols().len());
                for guess in guesses {
                    self.context.spend(prices::ranked_guess(bitsets.words(), pegs))?;
                    bitsets.group(guess.padded(), pegs);
                    let sizes = bitsets.part_sizes(guess.padded(), pegs);
                    enter(guess, costs.of_split(&sizes, pegs), sizes[pegs][pegs] > 0);
                }
            }
        }
        sort::by(&mut ranked, Ord::cmp);
        Ok(ranked.into_iter().map(|(_, _, guess)| guess).collect())
    }
}

/// The rules must be plain.
pub(super) fn scan_plain(
    context: Context,
    (costs, tables): (&Costs, &GuessTables),
    codes: &[Code],
    best: &mut BestGuesses,
) -> Result<(), Stopped> {
    let (pegs, symbols) = (context.rules().pegs(), context.rules().symbols().len());
    let members = &ShuffleTables::arrange(codes, pegs, symbols, context.monitor);
    let bitsets = Bitsets::new(members, pegs, symbols);
    let mut scan =
        Scan { context, tables, costs, codes, members, bitsets, best, samples_codes: false };
    match costs.measure {
        Measure::LargestPart => knuth::find_best(&mut scan),
        _ => summed::find_best(&mut scan),
    }
}
