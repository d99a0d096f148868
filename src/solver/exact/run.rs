//! Solves for every secret, keeping a complete strategy and a proven bound at hand all the while.

use std::num::NonZeroU32;
use std::sync::atomic::Ordering::Relaxed;

use super::bounds::{IMPOSSIBLE, UNLIMITED};
use super::claim::Claim;
use super::context::{Goal, Search};
use super::ledger::Ledger;
use super::memory::Memory;
use super::proof::Proof;
use super::widening::Widening;
use crate::rules::Code;
use crate::solver::arena::Arena;
use crate::solver::machine::Machine;
use crate::solver::monitor::{Budget, Monitor, Stopped};
use crate::solver::one_step::{Measure, OneStep};
use crate::solver::tree::{Node, Tree};
use crate::solver::{Options, Progress, Solution, SolveError, Strategy};

/// The proof's first turn, in which small boards are done.
const FIRST_TURN_MILLIS: u64 = 300;
/// Its turn once it may be near its end, and a deep search has had its first few widths.
const LONG_TURN_MILLIS: u64 = 60_000;
const FIRST_WIDTHS: u32 = 2;

/// A search of the whole board.
pub(super) struct Run<'a> {
    pub search: Search<'a>,
    pub codes: &'a [Code],
    pub options: &'a Options,
    pub limit: u32,
    pub ledger: &'a Ledger,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

pub(in crate::solver) fn solve(
    (arena, memory, ledger): (&Arena, &Memory, &Ledger),
    machine: Machine,
    options: &Options,
    monitor: &Monitor,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Solution, SolveError> {
    let search =
        Search { possible_only: options.possible_only, ..memory.search(arena, machine, monitor) };
    let (codes, limit) =
        (&Vec::from_iter(arena.rules.secrets()), options.max_guesses.unwrap_or(UNLIMITED));
    let run = Run { search, codes, options, limit, ledger, progress };
    let claim = run.start().and_then(|favourite| match options.strategy {
        Strategy::OptimalWorst => run.minimise_longest_game().map(Some),
        _ => run.minimise_total(favourite),
    });
    match (ledger.best(), claim) {
        (Some((tree, lengths)), _) => Ok(Solution {
            proven: matches!(claim, Ok(Some(claim)) if claim.is_borne_out_by(&tree, &lengths)),
            lower_bound: claim.is_err().then(|| ledger.lower()),
            width: NonZeroU32::new(ledger.width()).filter(|_| options.strategy == Strategy::Deep),
            tree,
            lengths,
        }),
        (None, Ok(_)) => Err(SolveError::NoStrategy(limit)),
        (None, Err(Stopped)) => Err(SolveError::Cancelled),
    }
}

impl Run<'_> {
    pub fn tree(&self, root: Node) -> Tree {
        Tree::new(&self.search.arena.rules, root)
    }

    pub fn report_bounds(&self) {
        let (lower, upper) = (self.ledger.lower(), self.ledger.upper());
        let openings = self.ledger.pages().openings;
        (self.progress)(Progress::Bounds { lower, upper, openings });
    }

    /// One-step rules give the first upper bound. Returns the opening of the better one, if it
    /// keeps the limit.
    fn start(&self) -> Result<Option<Code>, Stopped> {
        let Search { arena, machine, monitor, possible_only, .. } = self.search;
        let own = Ledger::new(self.options);
        let greedy = |measure, monitor| {
            let solver = OneStep::new(arena, measure, possible_only, machine, monitor);
            let tree =
                self.tree(solver.plan(self.codes.to_vec(), self.options.first, &|_| {})?.root);
            own.offer(tree);
            Ok(())
        };
        let unstoppable = Monitor::new(None, None);
        let outcome = [Measure::MostParts, Measure::ExpectedSize]
            .into_iter()
            .try_for_each(|measure| greedy(Some(measure), monitor));
        if outcome.is_err() {
            // The simple rule takes no time to speak of, and leaves something to show.
            greedy(None, &unstoppable)?;
        }
        if self.options.strategy != Strategy::OptimalWorst {
            self.ledger.raise(self.search.part(self.codes, UNLIMITED).facts.known.lower.into());
        }
        let favourite = own.opening();
        if let Some((tree, _)) = own.best() {
            self.ledger.improve(tree);
        }
        outcome.map(|()| favourite)
    }

    /// Finds any strategy within `left` guesses, if there is one, and returns its opening.
    fn find_within(&self, left: u32) -> Result<Option<Code>, Stopped> {
        let search = Search { goal: Goal::AnyStrategy, ..self.search };
        let Some(root) = search.tree(self.codes, left, self.options.first)? else {
            return Ok(None);
        };
        let opening = root.guess();
        self.ledger.improve(self.tree(root));
        Ok(Some(opening))
    }

    fn minimise_longest_game(&self) -> Result<Claim, Stopped> {
        loop {
            self.report_bounds();
            let lower = self.ledger.lower();
            if lower >= self.ledger.upper().unwrap_or(u64::from(self.limit) + 1)
                || self.find_within(lower as u32)?.is_some()
            {
                return Ok(Claim::LongestGame(lower));
            }
            self.ledger.raise(lower + 1);
        }
    }

    fn minimise_total(&self, favourite: Option<Code>) -> Result<Option<Claim>, Stopped> {
        let Some(favourite) =
            favourite.map_or_else(|| self.find_within(self.limit), |it| Ok(Some(it)))?
        else {
            return Ok(Some(Claim::Total(IMPOSSIBLE.into())));
        };
        let mut widening = Widening::new(self);
        if self.options.strategy == Strategy::Deep {
            return widening.go_on(self.search).map(|()| None);
        }
        // A proof may never end, so a deep search takes turns with it. That has the larger share
        // while the bounds are far apart, all when it is late, and none once an opening's total is known.
        let (mut proof, monitor) = (Proof::new(self, favourite)?, self.search.monitor);
        let mut millis = FIRST_TURN_MILLIS;
        while !proof.has_leader() && !widening.is_done() {
            if proof.is_near() && self.ledger.width() >= FIRST_WIDTHS {
                millis = millis.max(LONG_TURN_MILLIS);
            }
            let turn = monitor
                .turn(Budget::millis(millis.saturating_mul(1 << widening.idle_widths().min(10))))
                .or_until(&self.ledger.is_late);
            if let Ok(claim) = proof.go_on(Search { monitor: &turn, ..self.search }) {
                return Ok(Some(claim));
            }
            monitor.spend(0)?;
            millis = millis.saturating_add(millis / 2);
            if !proof.has_leader() {
                let share = if proof.is_near() { millis / 8 } else { millis.saturating_mul(2) };
                let is_late = self.ledger.is_late.load(Relaxed);
                let turn =
                    monitor.turn(if is_late { Budget::UNLIMITED } else { Budget::millis(share) });
                widening
                    .go_on(Search { monitor: &turn, ..self.search })
                    .or_else(|_| monitor.spend(0))?;
            }
        }
        proof.go_on(self.search).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::super::table::Known;
    use super::*;
    use crate::rules::{Preset, Scoring};
    use crate::solver::partition::open_parts;

    #[test]
    fn when_it_is_late_the_deep_search_gets_all_the_work() {
        let rules = Preset::BullsCows.rules();
        let (arena, options) = (Arena::new(&(&rules).into()), Options::new(Strategy::Optimal));
        let (memory, ledger) = (Memory::new(&arena, 1 << 26), Ledger::new(&options));
        ledger.is_late.store(true, Relaxed);
        let cancel = std::sync::atomic::AtomicBool::new(false);
        let stop_at_width_four = |_| cancel.store(ledger.width() >= 4, Relaxed);
        let (machine, monitor) = (Machine::single_threaded(), Monitor::new(Some(&cancel), None));
        let stopped =
            solve((&arena, &memory, &ledger), machine, &options, &monitor, &stop_at_width_four)
                .unwrap();
        let deep = Options { width: NonZeroU32::new(4), ..Options::new(Strategy::Deep) };
        let deep = crate::solver::solve(&rules, &deep).unwrap();
        assert_eq!((stopped.lengths.total(), stopped.proven), (deep.lengths.total(), false));
    }

    /// A wrong entry is what two sets with one key would leave in the table.
    #[test]
    fn a_total_that_the_tree_does_not_have_is_not_proven() {
        let rules = Preset::Classic.rules();
        let codes: Vec<Code> = rules.secrets().collect();
        let first = rules.parse_guess("1123").unwrap();
        let options = Options { first: Some(first), ..Options::new(Strategy::Optimal) };
        let parts = open_parts(Scoring::Counts, &codes, first).into_iter().map(|(_, part)| part);
        let largest = parts.max_by_key(Vec::len).unwrap();
        let arena = Arena::new(&(&rules).into());
        for is_damaged in [false, true] {
            let (memory, monitor) = (Memory::new(&arena, 1 << 20), Monitor::new(None, None));
            let search = memory.search(&arena, Machine::single_threaded(), &monitor);
            if is_damaged {
                let mut part = search.part(&largest, UNLIMITED);
                search.recall(&mut part).unwrap();
                search.table.insert(part.facts.key.unwrap(), Known { lower: 2000, exact: true });
            }
            let state = (&arena, &memory, &Ledger::new(&options));
            let solution = solve(state, search.machine, &options, &monitor, &|_| {}).unwrap();
            assert_eq!(solution.tree.verify(), Ok(solution.lengths));
            assert_eq!((solution.proven, solution.lower_bound), (!is_damaged, None));
        }
    }
}
