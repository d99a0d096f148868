//! The least total when only the most promising guesses of each large set are tried.
//!
//! That total depends on the set and the width alone, and a greater width never raises it. It is an
//! upper bound on the optimum and no more, so it has keys of its own in the table. Bounds of the
//! exact search hold for it too, and small sets are left to that search.

use std::collections::HashSet;
use std::num::NonZeroU32;

use super::bounds::{IMPOSSIBLE, Total, normalised, split_bound};
use super::context::Search;
use super::key::{Key, Question};
use super::part::Part;
use super::table::Known;
use crate::rules::{Code, Scoring};
use crate::solver::monitor::Stopped;
use crate::solver::one_step::{Cost, FORECAST_UNIT, Measure, OneStep};
use crate::solver::partition::{open_parts, partition};
use crate::solver::prices;
use crate::solver::tree::Node;

/// In a set of this size the parts of a guess are searched side by side. Their bounds are too weak
/// to spare much by taking them in turn.
const SHARED_SET: usize = 1000;
/// No larger set is left to the exact search.
const EXACT_SET: usize = 30;
/// With more guesses, a one-step rule is done with a small set sooner than a survey.
const VAST_BOARD: u64 = 10_000;

pub(super) struct Deep<'a> {
    search: Search<'a>,
    ranker: OneStep<'a>,
    /// Where that rule is quicker than the exact search's look at every guess.
    most_parts: Option<OneStep<'a>>,
    width: NonZeroU32,
}

impl<'a> Deep<'a> {
    pub fn new(search: Search<'a>, width: NonZeroU32) -> Self {
        let Search { arena, possible_only, machine, monitor, .. } = search;
        let measure = Measure::Forecast { branching: search.most_open_parts() as usize };
        let rule = |measure| OneStep::new(arena, Some(measure), possible_only, machine, monitor);
        let is_vast = arena.plain().is_some()
            && !possible_only
            && arena.rules.pegs() > 4
            && arena.rules.guess_count() > VAST_BOARD;
        Self {
            search,
            ranker: rule(measure),
            most_parts: is_vast.then(|| rule(Measure::MostParts)),
            width,
        }
    }

    /// The guesses to try, most promising first. Those of a lesser width come first in this one.
    pub fn guesses(&self, codes: &[Code]) -> Result<Vec<Code>, Stopped> {
        let width = self.width.get() as usize;
        let field = self.ranker.field(codes, width)?;
        // A forecast errs by about the root of the set's size. A guess far behind has no promise.
        let margin = FORECAST_UNIT * (width * codes.len().isqrt()) as Cost / 2;
        let bar = field.keys().next().map_or(0, |best| best + margin);
        self.search.monitor.spend(prices::position(codes.len()))?;
        let symmetry = self.search.arena.symmetry(codes, true);
        let mut guesses = Vec::new();
        for (rank, (&cost, tied)) in (1usize..).zip(&field) {
            // Under a total, anagrams with the same forecast leave the same parts, or as good as.
            let mut seen = HashSet::new();
            let is_total = self.search.arena.rules.scoring() == Scoring::Total;
            let tied = tied.iter().filter(|guess| {
                symmetry.is_first(**guess) && (!is_total || seen.insert(guess.sorted()))
            });
            // Guesses with the very same forecast often come to the same total, so they wait.
            let places =
                (1usize..=width).map(|turn| rank.saturating_mul(turn).saturating_mul(turn));
            guesses.extend(places.zip(tied).map(|(place, &guess)| (place, cost, guess)));
        }
        guesses.sort_unstable();
        Ok(guesses
            .into_iter()
            .take(width)
            .filter(|&(_, cost, _)| cost <= bar)
            .map(|(_, _, guess)| guess)
            .collect())
    }

    /// The total after `guess` if it is below `cutoff`, else a bound of at least `cutoff`.
    pub fn total_after(
        &self,
        codes: &[Code],
        guess: Code,
        left: u32,
        cutoff: Total,
    ) -> Result<Total, Stopped> {
        let search = &self.search;
        search.monitor.spend(prices::listed_split(codes.len()))?;
        let sets = open_parts(search.arena.rules.scoring(), codes, guess);
        let mut parts: Vec<Part> = sets.iter().map(|(_, set)| search.part(set, left - 1)).collect();
        parts.sort_by_key(|part| part.codes.len());
        for part in parts
            .iter_mut()
            .filter(|it| !it.facts.known.exact && self.is_left_to_exact_search(it.codes))
        {
            search.recall(part)?;
        }
        let size = codes.len() as Total;
        let mut total =
            parts.iter().map(|part| part.facts.known.lower).fold(size, Total::saturating_add);
        if codes.len() >= SHARED_SET && total < cutoff {
            parts.reverse();
            let totals =
                search.machine.try_map(parts, true, |part| self.total(part, IMPOSSIBLE))?;
            return Ok(totals.into_iter().fold(size, Total::saturating_add).min(IMPOSSIBLE));
        }
        for part in parts {
            if total >= cutoff {
                break;
            }
            let others = total - part.facts.known.lower;
            total = others + self.total(part, cutoff - others)?;
        }
        Ok(total.min(IMPOSSIBLE))
    }

    /// The part's total if it is below `cutoff`, else a bound of at least `cutoff`.
    fn total(&self, mut part: Part, cutoff: Total) -> Result<Total, Stopped> {
        if part.facts.settles(cutoff) || self.is_left_to_exact_search(part.codes) {
            self.try_most_parts(&mut part, cutoff)?;
            self.search.solve(&mut part, cutoff)?;
            return Ok(part.facts.known.lower);
        }
        let key = Key::literal(part.codes, Question::Deep(self.width.get()), part.left);
        self.search.remembered(key, cutoff, || {
            Ok(self.best_guess(part.codes, part.left, cutoff)?.map_or(cutoff, |(_, total)| total))
        })
    }

    /// Often settles a small set. No guess makes more parts than that rule's, nor does a code of
    /// the set make as many unless the rule's guess is one. That bounds all guesses as the exact
    /// search's survey does, and if the rule's guess reaches the bound, it is the least total.
    fn try_most_parts(&self, part: &mut Part, cutoff: Total) -> Result<(), Stopped> {
        let Some(rule) = &self.most_parts else { return Ok(()) };
        if !part.facts.settles(cutoff) {
            self.search.recall(part)?;
        }
        if part.facts.settles(cutoff) || part.facts.estimated || part.left < 2 {
            return Ok(());
        }
        let (codes, size, left) = (part.codes, part.codes.len() as u32, part.left);
        let guess = rule.choose(codes)?;
        let parts = partition(Scoring::Counts, codes, guess).len() as u32;
        let member_parts = parts - 1 - u32::from(codes.binary_search(&guess).is_err());
        let bound = |size, open: u32| split_bound(size, open.max(1), parts, left - 1);
        let lower = normalised(size + bound(size - 1, member_parts).min(bound(size, parts)))
            .max(part.facts.known.lower);
        let exact = lower < cutoff && self.total_after(codes, guess, left, lower + 1)? == lower;
        self.search.record(part, Known { lower, exact });
        Ok(())
    }

    /// The first guess with the least total, if that is below `cutoff`.
    pub fn best_guess(
        &self,
        codes: &[Code],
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
    pub fn tree(&self, codes: &[Code], guess: Code, left: u32) -> Result<Option<Node>, Stopped> {
        self.search.branch_out(codes, guess, |part| {
            if self.is_left_to_exact_search(part) {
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

    /// A small set, or anagrams that only a win tells apart.
    pub fn is_left_to_exact_search(&self, codes: &[Code]) -> bool {
        let arena = self.search.arena;
        codes.len() <= (arena.most_parts * 3 / 2).min(EXACT_SET)
            || arena.rules.scoring() == Scoring::Total
                && codes.iter().all(|code| code.sorted() == codes[0].sorted())
    }
}

#[cfg(test)]
mod tests {
    use super::super::bounds::UNLIMITED;
    use super::super::memory::Memory;
    use super::*;
    use crate::rules::{Preset, Secrets};
    use crate::solver::arena::Arena;
    use crate::solver::machine::Machine;
    use crate::solver::monitor::Monitor;

    #[test]
    fn the_rule_of_most_parts_settles_small_sets_as_the_exact_search_does() {
        let rules = Preset::Super.rules();
        let (arena, monitor) = (Arena::new(&(&rules).into()), Monitor::new(None, None));
        let [own, plain] = [(); 2].map(|()| Memory::new(&arena, 1 << 26));
        let [own, plain] =
            [&own, &plain].map(|it| it.search(&arena, Machine::single_threaded(), &monitor));
        let (deep, mut random) = (Deep::new(own, NonZeroU32::MIN), Secrets::new(&rules, 1));
        assert!(deep.most_parts.is_some());
        for left in [UNLIMITED, 3, 2].into_iter().cycle().take(150) {
            let (secret, mut codes) = (random.draw(), Vec::from_iter(rules.secrets()));
            while codes.len() > EXACT_SET {
                let guess = random.draw();
                codes.retain(|code| code.score(guess) == secret.score(guess));
            }
            let mut part = plain.part(&codes, left);
            plain.solve(&mut part, IMPOSSIBLE).unwrap();
            assert_eq!(deep.total(own.part(&codes, left), IMPOSSIBLE), Ok(part.facts.known.lower));
        }
    }
}
