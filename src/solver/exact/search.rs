//! Branch and bound on the total: a set of `n` codes costs `n` for its first guess, plus the totals
//! of the parts that the guess leaves open.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::bounds::{IMPOSSIBLE, Total, exceeded_capacity, normalised};
use super::evaluator::{GuessEvaluator, Step};
use super::key::Key;
use super::part::Part;
use super::position::Position;
use super::search_state::{Goal, Search};
use super::table::Bound;
use crate::solver::monitor::Stopped;

/// Sets of this size have enough work in them to share among threads.
pub(super) const PARALLEL_SET: usize = 48;
const SMALL_SET: usize = 64;
/// From this size on, the result of each guess is stored, so that a search can go on where it stopped.
const RESUMABLE_SET: usize = 512;

impl Search<'_> {
    /// Raises what is known of the part's total until it is exact or at least `cutoff`.
    pub fn solve(&self, part: &mut Part, cutoff: Total) -> Result<(), Stopped> {
        if !part.state.settles(cutoff) {
            self.look_up(part)?;
        }
        if !part.state.settles(cutoff) {
            let position = self.position(part)?;
            self.record(part, self.try_moves(&position, part.state.bound.lower, cutoff)?);
        }
        Ok(())
    }

    /// The total after `guess` if it is below `cutoff`, else a bound of at least `cutoff`.
    pub fn total_after(
        &self,
        evaluator: &mut GuessEvaluator,
        guess: usize,
        cutoff: Total,
    ) -> Result<Total, Stopped> {
        evaluator.total(guess, cutoff, |part: &mut Part, step, cutoff| match step {
            Step::LargestPart => self.bound_by_largest_part(part),
            Step::QuickBound => self.bound_quickly(part),
            Step::LookUp => self.look_up(part),
            Step::CountParts => self.bound_by_part_counts(part),
            Step::Strata => self.bound_by_strata(part, cutoff),
            Step::Solve => self.solve(part, cutoff),
        })
    }

    /// What the table holds under `key` if that is exact or reaches `cutoff`. Else it calls `total`,
    /// which must answer as `total_after` does, and stores the result.
    pub fn cached(
        &self,
        key: Key,
        cutoff: Total,
        total: impl FnOnce() -> Result<Total, Stopped>,
    ) -> Result<Total, Stopped> {
        if let Some(bound) = self.table.get(key).filter(|it| it.exact || it.lower >= cutoff) {
            return Ok(bound.lower);
        }
        let lower = total()?;
        self.table.insert(key, Bound { lower, exact: lower < cutoff });
        Ok(lower)
    }

    /// Raises the part's bound by its quick bound and by what the table holds.
    pub fn look_up(&self, part: &mut Part) -> Result<(), Stopped> {
        self.bound_quickly(part)?;
        if part.state.bound.exact {
            return Ok(());
        }
        let new_key = || Key::of(self.context.space, part.codes, self.question(), part.left);
        let key = *part.state.key.get_or_insert_with(new_key);
        if let Some(bound) = self.table.get(key) {
            part.state.raise(bound);
            part.state.is_refined = true;
        }
        Ok(())
    }

    /// Finds the part impossible if every guess on it leaves more codes together than the guesses
    /// after that one can find. The table is not told, since the test is quick and such parts are many.
    fn bound_by_largest_part(&self, part: &mut Part) -> Result<(), Stopped> {
        let (size, branching) = (part.codes.len() as u32, self.context.most_open_parts());
        if let Some(most @ 1..) = exceeded_capacity(size, branching, part.left - 1)
            && !self.scorer.may_split_within(&self.context, &part.codes, most)?
        {
            part.state.raise(Bound { lower: IMPOSSIBLE, exact: false });
        }
        Ok(())
    }

    /// Raises the part's bound to that of its most promising guess, without searching further.
    fn bound_by_part_counts(&self, part: &mut Part) -> Result<(), Stopped> {
        let part_counts = self.position(part)?.part_counts;
        self.record(
            part,
            Bound { lower: part_counts.cheapest, exact: part_counts.perfect.is_some() },
        );
        Ok(())
    }

    pub fn record(&self, part: &mut Part, bound: Bound) {
        part.state.raise(bound);
        part.state.is_refined = true;
        if let Some(key) = part.state.key {
            self.table.insert(key, part.state.bound);
        }
    }

    /// The total if it is below `cutoff`, else a bound of at least `cutoff`.
    fn try_moves(
        &self,
        position: &Position,
        lower: Total,
        cutoff: Total,
    ) -> Result<Bound, Stopped> {
        let lower = lower.max(position.part_counts.cheapest);
        if position.part_counts.perfect.is_some() || lower >= cutoff {
            return Ok(Bound { lower, exact: position.part_counts.perfect.is_some() });
        }
        let (best, refuted) = (AtomicU32::new(cutoff), AtomicU32::new(IMPOSSIBLE));
        let is_satisfied =
            |best: Total| best < cutoff && (best <= lower || self.goal == Goal::AnyStrategy);
        // A small set's best guess is nearly always among the few most promising. Trying those first
        // saves listing and sorting thousands.
        let size = position.codes.len();
        let mut range = 0..if size <= SMALL_SET { cutoff.min(lower + 2) } else { cutoff };
        // Under a mere limit, most guesses fail at once, and would only crowd the table.
        let set_key = (size >= RESUMABLE_SET && self.goal == Goal::LeastTotal)
            .then(|| Key::literal(position.codes, self.question(), position.left));
        loop {
            let shortlist = position.shortlist(range.clone())?;
            let evaluator = || GuessEvaluator::new(position);
            self.context.machine.try_each(
                &shortlist.moves,
                size >= PARALLEL_SET,
                evaluator,
                |evaluator, &candidate| {
                    let to_beat = best.load(Relaxed);
                    if is_satisfied(to_beat) || candidate.bound() >= to_beat {
                        return Ok(false);
                    }
                    if position.is_worth_trying(candidate) {
                        let mut total = || self.total_after(evaluator, candidate.index(), to_beat);
                        let total = match set_key {
                            Some(set) => {
                                self.cached(set.after(position.guess(candidate)), to_beat, total)?
                            }
                            None => total()?,
                        };
                        (if total < to_beat { &best } else { &refuted }).fetch_min(total, Relaxed);
                    }
                    Ok(true)
                },
            )?;
            let best = best.load(Relaxed);
            if is_satisfied(best) || shortlist.beyond >= best {
                let exact = best < cutoff;
                let bound = refuted.into_inner().min(shortlist.beyond);
                return Ok(Bound { lower: if exact { best } else { normalised(bound) }, exact });
            }
            range = range.end..best;
        }
    }
}
