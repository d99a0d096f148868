//! The least total when only the most promising guesses of each large set are tried.
//!
//! That total depends on the set and the width alone, and a greater width never raises it. It is an
//! upper bound on the optimum and no more, so it has keys of its own in the table. Bounds of the
//! exact search hold for it too, and small sets are left to that search.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use super::bounds::{IMPOSSIBLE, Total, normalised, split_bound};
use super::key::{Key, Question};
use super::part::Part;
use super::search_state::Search;
use super::table::Bound;
use crate::rules::Code;
use crate::solver::guess_total::GuessTotal;
use crate::solver::monitor::Stopped;
use crate::solver::one_step::{Cost, FORECAST_UNIT, Measure, OneStep};
use crate::solver::partition::{open_parts, partition};
use crate::solver::prices;
use crate::solver::remaining::Remaining;
use crate::solver::tree::Node;
use crate::sort;

/// From this size on, the parts of a guess are searched in parallel. Their bounds are so weak that
/// taking them in turn would save little.
const PARALLEL_SET: usize = 1000;
/// No larger set is left to the exact search.
const EXACT_SET: usize = 30;
/// With more guesses, a one-step rule finishes a small set sooner than a count of all guesses' parts.
const MANY_GUESSES: u64 = 10_000;

pub(super) struct Deep<'a> {
    search: Search<'a>,
    ranker: OneStep<'a>,
    /// Only under rules with more than `MANY_GUESSES`.
    most_parts: Option<OneStep<'a>>,
    width: NonZeroU32,
}

impl<'a> Deep<'a> {
    pub fn new(search: Search<'a>, width: NonZeroU32) -> Self {
        let context = search.context;
        let measure = Measure::Forecast { branching: context.most_open_parts() as usize };
        let has_many_guesses = context.space.plain().is_some()
            && !context.possible_only
            && context.rules().pegs() > 4
            && context.rules().guess_count() > MANY_GUESSES;
        let most_parts = has_many_guesses.then(|| OneStep::new(context, Some(Measure::MostParts)));
        Self { search, ranker: OneStep::new(context, Some(measure)), most_parts, width }
    }

    /// The guesses to try, most promising first. The list for a smaller width is a prefix of this one.
    pub fn guesses(&self, codes: Remaining) -> Result<Vec<Code>, Stopped> {
        let width = self.width.get() as usize;
        let cheapest = self.ranker.cheapest(codes, width)?;
        // A forecast errs by about the root of the set's size. A guess far behind has no promise.
        let margin = FORECAST_UNIT * (width * codes.len().isqrt()) as Cost / 2;
        let max_cost = cheapest.keys().next().map_or(0, |best| best + margin);
        self.search.context.spend(prices::position(codes.len()))?;
        let symmetry = self.search.context.space.symmetry(&codes, true);
        let mut guesses = Vec::new();
        for (rank, (&cost, tied)) in (1usize..).zip(&cheapest) {
            // Where anagrams score alike, those with the same forecast leave nearly the same parts.
            let mut seen = BTreeSet::new();
            let are_alike = self.search.context.rules().scoring().scores_anagrams_alike();
            let tied = tied.iter().filter(|guess| {
                symmetry.is_first(**guess) && (!are_alike || seen.insert(guess.sorted()))
            });
            // Guesses with the very same forecast often come to the same total, so all but the
            // first go further back.
            let places =
                (1usize..=width).map(|turn| rank.saturating_mul(turn).saturating_mul(turn));
            guesses.extend(places.zip(tied).map(|(place, &guess)| (place, cost, guess)));
        }
        sort::by(&mut guesses, Ord::cmp);
        Ok(guesses
            .into_iter()
            .take(width)
            .filter(|&(_, cost, _)| cost <= max_cost)
            .map(|(_, _, guess)| guess)
            .collect())
    }

    /// The total after `guess` if it is below `cutoff`, else a bound of at least `cutoff`.
    pub fn total_after(
        &self,
        codes: Remaining,
        guess: Code,
        left: u32,
        cutoff: Total,
    ) -> Result<Total, Stopped> {
        let search = &self.search;
        search.context.spend(prices::listed_split(codes.len()))?;
        let sets = open_parts(search.context.rules().scoring(), &codes, guess);
        let mut parts: Vec<Part> =
            sets.iter().map(|(_, set)| search.part(codes.after(guess, set), left - 1)).collect();
        sort::by_key(&mut parts, |part| part.codes.len());
        for part in parts
            .iter_mut()
            .filter(|it| !it.state.bound.exact && self.is_left_to_exact_search(&it.codes))
        {
            search.look_up(part)?;
        }
        let mut total = GuessTotal::new(codes.len(), cutoff);
        parts.iter().for_each(|part| total.add_part(part.state.bound.lower));
        if codes.len() >= PARALLEL_SET && total.gap().is_some() {
            parts.reverse();
            let solve = |part: Part| Ok((part.state.bound.lower, self.total(part, IMPOSSIBLE)?));
            for (lower, solved) in search.context.machine.try_map(parts, true, solve)? {
                total.replace_part(lower, solved);
            }
        } else {
            for part in parts {
                let (lower, Some(gap)) = (part.state.bound.lower, total.gap()) else { break };
                total.replace_part(lower, self.total(part, lower + gap as Total)?);
            }
        }
        Ok(total.sum().min(IMPOSSIBLE.into()) as Total)
    }

    /// The part's total if it is below `cutoff`, else a bound of at least `cutoff`.
    fn total(&self, mut part: Part, cutoff: Total) -> Result<Total, Stopped> {
        if part.state.settles(cutoff) || self.is_left_to_exact_search(&part.codes) {
            self.try_most_parts(&mut part, cutoff)?;
            self.search.solve(&mut part, cutoff)?;
            return Ok(part.state.bound.lower);
        }
        let key = Key::literal(part.codes, Question::Deep(self.width.get()), part.left);
        self.search.cached(key, cutoff, || {
            Ok(self.best_guess(part.codes, part.left, cutoff)?.map_or(cutoff, |(_, total)| total))
        })
    }

    /// Often settles a small set. No guess makes more parts than that rule's, nor does a code of
    /// the set make as many unless the rule's guess is one. That bounds all guesses as the exact
    /// search's counts do, and if the rule's guess reaches the bound, it is the least total.
    fn try_most_parts(&self, part: &mut Part, cutoff: Total) -> Result<(), Stopped> {
        let Some(rule) = &self.most_parts else { return Ok(()) };
        if !part.state.settles(cutoff) {
            self.search.look_up(part)?;
        }
        if part.state.settles(cutoff) || part.state.is_refined || part.left < 2 {
            return Ok(());
        }
        let (codes, size, left) = (part.codes, part.codes.len() as u32, part.left);
        let guess = rule.choose(codes)?;
        let parts = partition(self.search.context.rules().scoring(), &codes, guess).len() as u32;
        let member_parts = parts - 1 - u32::from(codes.binary_search(&guess).is_err());
        let bound = |size, open: u32| split_bound(size, open.max(1), parts, left - 1);
        let lower = normalised(size + bound(size - 1, member_parts).min(bound(size, parts)))
            .max(part.state.bound.lower);
        let exact = lower < cutoff && self.total_after(codes, guess, left, lower + 1)? == lower;
        self.search.record(part, Bound { lower, exact });
        Ok(())
    }

    /// The first guess with the least total, if that is below `cutoff`.
    pub fn best_guess(
        &self,
        codes: Remaining,
        left: u32,
        cutoff: Total,
    ) -> Result<Option<(Code, Total)>, Stopped> {
        let mut best = None;
        for guess in self.guesses(codes)? {
            let to_beat = best.map_or(cutoff, |(_, total)| total);
            let total = self.total_after(codes, guess, left, to_beat)?;
            if total < to_beat {
                best = Some((guess, total));
            }
        }
        Ok(best)
    }

    /// The strategy that opens with `guess`, or `None` if it cannot keep the limit.
    pub fn tree(&self, codes: Remaining, guess: Code, left: u32) -> Result<Option<Node>, Stopped> {
        self.search.node_with_branches(codes, guess, &|part| {
            if self.is_left_to_exact_search(&part) {
                return self.search.tree(part, left - 1, None);
            }
            let total = self.total(self.search.part(part, left - 1), IMPOSSIBLE)?;
            for guess in self.guesses(part)? {
                if total < IMPOSSIBLE
                    && self.total_after(part, guess, left - 1, total + 1)? == total
                {
                    return self.tree(part, guess, left - 1);
                }
            }
            Ok(None)
        })
    }

    /// True of a small set, and of anagrams that only a win tells apart.
    pub fn is_left_to_exact_search(&self, codes: &[Code]) -> bool {
        let space = self.search.context.space;
        codes.len() <= (space.most_parts * 3 / 2).min(EXACT_SET)
            || space.rules.scoring().scores_anagrams_alike()
                && codes.iter().all(|code| code.sorted() == codes[0].sorted())
    }
}

#[cfg(test)]
mod tests {
    use super::super::bounds::UNLIMITED;
    use super::super::cache::SearchCache;
    use super::*;
    use crate::rules::{Preset, Secrets};
    use crate::solver::context::Context;
    use crate::solver::monitor::Monitor;
    use crate::solver::search_space::SearchSpace;

    #[test]
    fn the_rule_of_most_parts_settles_small_sets_as_the_exact_search_does() {
        let rules = Preset::Super.rules();
        let (space, monitor) = (SearchSpace::new(&(&rules).into()), Monitor::new(None, None));
        let [own, plain] = [(); 2].map(|()| SearchCache::new(&space, 1 << 26));
        let [own, plain] = [&own, &plain].map(|it| it.search(Context::new(&space, &monitor)));
        let (deep, mut random) = (Deep::new(own, NonZeroU32::MIN), Secrets::new(&rules, 1));
        assert!(deep.most_parts.is_some());
        for left in [UNLIMITED, 3, 2].into_iter().cycle().take(150) {
            let (secret, mut codes) = (random.draw(), Vec::from_iter(rules.secrets()));
            while codes.len() > EXACT_SET {
                let guess = random.draw();
                codes.retain(|code| code.score(guess) == secret.score(guess));
            }
            let codes = Remaining::at_start(&space.rules, &codes);
            let mut part = plain.part(codes, left);
            plain.solve(&mut part, IMPOSSIBLE).unwrap();
            assert_eq!(deep.total(own.part(codes, left), IMPOSSIBLE), Ok(part.state.bound.lower));
        }
    }
}
