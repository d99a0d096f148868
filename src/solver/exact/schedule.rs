//! Solves for every secret, in such an order that a whole strategy and a proven bound are always at hand.

use std::num::NonZeroU32;
use std::sync::atomic::Ordering::Relaxed;

use super::best_so_far::BestSoFar;
use super::bounds::{IMPOSSIBLE, UNLIMITED};
use super::cache::SearchCache;
use super::claim::Claim;
use super::proof::Proof;
use super::root::RootSearch;
use super::search_state::{Goal, Search};
use super::widening::Widening;
use crate::rules::Code;
use crate::solver::context::Context;
use crate::solver::monitor::{Budget, Monitor, Stopped};
use crate::solver::one_step::{Measure, OneStep};
use crate::solver::remaining::Remaining;
use crate::solver::{Options, Progress, Solution, SolveError, Strategy};

/// The proof's first time slice, which is enough for a small game.
const FIRST_SLICE_MILLIS: u64 = 300;
/// Its slice once it may be near its end, and a deep search has had its first few widths.
const LONG_SLICE_MILLIS: u64 = 60_000;
const FIRST_WIDTHS: u32 = 2;

pub(in crate::solver) fn solve(
    context: Context,
    (cache, so_far): (&SearchCache, &BestSoFar),
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Solution, SolveError> {
    let search = cache.search(context);
    let secrets = Vec::from_iter(context.rules().secrets());
    let codes = Remaining::at_start(context.rules(), &secrets);
    let limit = options.max_guesses.unwrap_or(UNLIMITED);
    let run = RootSearch { search, codes, options, limit, so_far, progress };
    let claim = run.start().and_then(|best_opening| match options.strategy {
        Strategy::OptimalWorst => run.minimise_longest_game().map(Some),
        _ => run.minimise_total(best_opening),
    });
    match (so_far.strategy(), claim) {
        (Some((tree, lengths)), _) => Ok(Solution {
            proven: matches!(claim, Ok(Some(claim)) if claim.is_confirmed_by(&tree, &lengths)),
            lower_bound: claim.is_err().then(|| so_far.lower()),
            width: NonZeroU32::new(so_far.width()).filter(|_| options.strategy == Strategy::Deep),
            tree,
            lengths,
        }),
        (None, Ok(_)) => Err(SolveError::NoStrategy(limit)),
        (None, Err(Stopped)) => Err(SolveError::Cancelled),
    }
}

impl RootSearch<'_> {
    /// One-step rules give the first upper bound. Returns the opening of the better one, if it
    /// keeps the limit.
    fn start(&self) -> Result<Option<Code>, Stopped> {
        let context = self.search.context;
        let own = BestSoFar::new(self.options);
        let greedy = |measure, monitor| {
            let solver = OneStep::new(Context { monitor, ..context }, measure);
            let tree = self.tree(
                solver
                    .plan(self.codes.to_vec(), self.codes.constraint, self.options.first, &|_| {})?
                    .root,
            );
            own.offer(tree);
            Ok(())
        };
        let unstoppable = Monitor::new(None, None);
        let outcome = [Measure::MostParts, Measure::ExpectedSize]
            .into_iter()
            .try_for_each(|measure| greedy(Some(measure), context.monitor));
        if outcome.is_err() {
            // The simple rule is quick, and gives a cancelled search a strategy to return.
            greedy(None, &unstoppable)?;
        }
        if self.options.strategy != Strategy::OptimalWorst {
            self.so_far.raise(self.search.part(self.codes, UNLIMITED).state.bound.lower.into());
        }
        let best_opening = own.opening();
        if let Some((tree, _)) = own.strategy() {
            self.so_far.improve(tree);
        }
        outcome.map(|()| best_opening)
    }

    /// Finds any strategy within `left` guesses, if there is one, and returns its opening.
    fn find_within(&self, left: u32) -> Result<Option<Code>, Stopped> {
        let search = Search { goal: Goal::AnyStrategy, ..self.search };
        let Some(root) = search.tree(self.codes, left, self.options.first)? else {
            return Ok(None);
        };
        let opening = root.guess();
        self.so_far.improve(self.tree(root));
        Ok(Some(opening))
    }

    fn minimise_longest_game(&self) -> Result<Claim, Stopped> {
        loop {
            self.report_bounds();
            let lower = self.so_far.lower();
            if lower >= self.so_far.upper().unwrap_or(u64::from(self.limit) + 1)
                || self.find_within(lower as u32)?.is_some()
            {
                return Ok(Claim::LongestGame(lower));
            }
            self.so_far.raise(lower + 1);
        }
    }

    fn minimise_total(&self, best_opening: Option<Code>) -> Result<Option<Claim>, Stopped> {
        let Some(best_opening) =
            best_opening.map_or_else(|| self.find_within(self.limit), |it| Ok(Some(it)))?
        else {
            return Ok(Some(Claim::Total(IMPOSSIBLE.into())));
        };
        let mut widening = Widening::new(self);
        if self.options.strategy == Strategy::Deep {
            return widening.resume(self.search).map(|()| None);
        }
        // A proof may never end, so a deep search takes turns with it. The deep search gets most of
        // the time while the bounds are far apart, all of it near a deadline, and none once an
        // opening's total is known.
        let (mut proof, monitor) = (Proof::new(self, best_opening)?, self.search.context.monitor);
        let mut millis = FIRST_SLICE_MILLIS;
        while !proof.has_solved_opening() && !widening.is_done() {
            if proof.is_near() && self.so_far.width() >= FIRST_WIDTHS {
                millis = millis.max(LONG_SLICE_MILLIS);
            }
            let slice = monitor
                .time_slice(Budget::millis(
                    millis.saturating_mul(1 << widening.idle_widths().min(10)),
                ))
                .or_until(&self.so_far.is_near_deadline);
            if let Ok(claim) = proof.resume(self.search.with_monitor(&slice)) {
                return Ok(Some(claim));
            }
            monitor.spend(0)?;
            millis = millis.saturating_add(millis / 2);
            if !proof.has_solved_opening() {
                let share = if proof.is_near() { millis / 8 } else { millis.saturating_mul(2) };
                let is_near_deadline = self.so_far.is_near_deadline.load(Relaxed);
                let slice = monitor.time_slice(if is_near_deadline {
                    Budget::UNLIMITED
                } else {
                    Budget::millis(share)
                });
                widening.resume(self.search.with_monitor(&slice)).or_else(|_| monitor.spend(0))?;
            }
        }
        proof.resume(self.search).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::super::table::Bound;
    use super::*;
    use crate::rules::{Preset, Scoring};
    use crate::solver::partition::open_parts;
    use crate::solver::search_space::SearchSpace;

    #[test]
    fn near_a_deadline_the_deep_search_gets_all_the_work() {
        let rules = Preset::BullsCows.rules();
        let (space, options) =
            (SearchSpace::new(&(&rules).into()), Options::new(Strategy::Optimal));
        let (cache, so_far) = (SearchCache::new(&space, 1 << 26), BestSoFar::new(&options));
        so_far.is_near_deadline.store(true, Relaxed);
        let cancel = std::sync::atomic::AtomicBool::new(false);
        let stop_at_width_four = |_| cancel.store(so_far.width() >= 4, Relaxed);
        let monitor = Monitor::new(Some(&cancel), None);
        let stopped =
            solve(Context::new(&space, &monitor), (&cache, &so_far), &options, &stop_at_width_four)
                .unwrap();
        let deep = Options { width: NonZeroU32::new(4), ..Options::new(Strategy::Deep) };
        let deep = crate::solver::Solver::for_variant(&space.rules, &deep).solve().unwrap();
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
        let space = SearchSpace::new(&(&rules).into());
        for is_damaged in [false, true] {
            let (cache, monitor) = (SearchCache::new(&space, 1 << 20), Monitor::new(None, None));
            let search = cache.search(Context::new(&space, &monitor));
            if is_damaged {
                let mut part = search.part(Remaining::at_start(&space.rules, &largest), UNLIMITED);
                search.look_up(&mut part).unwrap();
                search.table.insert(part.state.key.unwrap(), Bound { lower: 2000, exact: true });
            }
            let state = (&cache, &BestSoFar::new(&options));
            let solution = solve(search.context, state, &options, &|_| {}).unwrap();
            assert_eq!(solution.tree.verify(), Ok(solution.lengths));
            assert_eq!((solution.proven, solution.lower_bound), (!is_damaged, None));
        }
    }
}
