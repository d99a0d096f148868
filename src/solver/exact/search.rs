//! Branch and bound on the total: a set of `n` codes costs `n` for its first guess, plus the totals
//! of the parts that the guess leaves open.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::bounds::{IMPOSSIBLE, Total, normalised};
use super::context::{Goal, Search};
use super::key::Key;
use super::part::Part;
use super::position::Position;
use super::split::{Effort, Splitter};
use super::table::Known;
use crate::solver::monitor::Stopped;

/// Sets of this size have enough work in them to share among threads.
pub(super) const SHARED_SET: usize = 48;
const SMALL_SET: usize = 64;
/// From this size on, what each guess came to is kept, so that a search can go on where it stopped.
const LOGGED_SET: usize = 512;

impl Search<'_> {
    /// Raises what is known of the part's total until it is exact or at least `cutoff`.
    pub fn solve(&self, part: &mut Part, cutoff: Total) -> Result<(), Stopped> {
        if !part.facts.settles(cutoff) {
            self.recall(part)?;
        }
        if !part.facts.settles(cutoff) {
            let position = self.position(part)?;
            self.record(part, self.try_moves(&position, part.facts.known.lower, cutoff)?);
        }
        Ok(())
    }

    /// The total after `guess` if it is below `cutoff`, else a bound of at least `cutoff`.
    pub fn total_after(
        &self,
        splitter: &mut Splitter,
        guess: usize,
        cutoff: Total,
    ) -> Result<Total, Stopped> {
        splitter.total(guess, cutoff, |part: &mut Part, effort, cutoff| match effort {
            Effort::Glance => self.glance(part),
            Effort::Recall => self.recall(part),
            Effort::Estimate if self.scorer.size_bounds_are_close() => self.estimate(part),
            Effort::Estimate => self.add_up_strata(part, cutoff),
            Effort::Solve => self.solve(part, cutoff),
        })
    }

    /// `total` under the same contract, or what the table holds under `key` if that will do.
    pub fn remembered(
        &self,
        key: Key,
        cutoff: Total,
        total: impl FnOnce() -> Result<Total, Stopped>,
    ) -> Result<Total, Stopped> {
        if let Some(known) = self.table.get(key).filter(|it| it.exact || it.lower >= cutoff) {
            return Ok(known.lower);
        }
        let lower = total()?;
        self.table.insert(key, Known { lower, exact: lower < cutoff });
        Ok(lower)
    }

    /// Learns what can be had without looking at all guesses.
    pub fn recall(&self, part: &mut Part) -> Result<(), Stopped> {
        self.glance(part)?;
        if part.facts.known.exact {
            return Ok(());
        }
        let new_key = || Key::of(self.arena, part.codes, self.question(), part.left);
        let key = *part.facts.key.get_or_insert_with(new_key);
        if let Some(known) = self.table.get(key) {
            part.facts.learn(known);
            part.facts.estimated = true;
        }
        Ok(())
    }

    /// Raises the part's bound to that of its most promising guess, without searching further.
    fn estimate(&self, part: &mut Part) -> Result<(), Stopped> {
        let survey = self.position(part)?.survey;
        self.record(part, Known { lower: survey.cheapest, exact: survey.perfect.is_some() });
        Ok(())
    }

    pub fn record(&self, part: &mut Part, known: Known) {
        part.facts.learn(known);
        part.facts.estimated = true;
        if let Some(key) = part.facts.key {
            self.table.insert(key, part.facts.known);
        }
    }

    /// The total if it is below `cutoff`, else a bound of at least `cutoff`.
    fn try_moves(
        &self,
        position: &Position,
        lower: Total,
        cutoff: Total,
    ) -> Result<Known, Stopped> {
        let lower = lower.max(position.survey.cheapest);
        if position.survey.perfect.is_some() || lower >= cutoff {
            return Ok(Known { lower, exact: position.survey.perfect.is_some() });
        }
        let (best, refuted) = (AtomicU32::new(cutoff), AtomicU32::new(IMPOSSIBLE));
        let is_satisfied =
            |best: Total| best < cutoff && (best <= lower || self.goal == Goal::AnyStrategy);
        // A small set's best guess is nearly always among the few most promising. Trying those first
        // spares listing and sorting thousands.
        let size = position.codes.len();
        let mut range = 0..if size <= SMALL_SET { cutoff.min(lower + 2) } else { cutoff };
        let log = (size >= LOGGED_SET)
            .then(|| Key::literal(position.codes, self.question(), position.left));
        loop {
            let shortlist = position.shortlist(range.clone())?;
            let splitter = || Splitter::new(position);
            self.machine.try_each(
                &shortlist.moves,
                size >= SHARED_SET,
                splitter,
                |splitter, &candidate| {
                    let to_beat = best.load(Relaxed);
                    if is_satisfied(to_beat) || candidate.bound() >= to_beat {
                        return Ok(false);
                    }
                    if position.is_worth_trying(candidate) {
                        let mut total = || self.total_after(splitter, candidate.index(), to_beat);
                        let total = match log {
                            Some(set) => self.remembered(
                                set.after(position.guess(candidate)),
                                to_beat,
                                total,
                            )?,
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
                return Ok(Known { lower: if exact { best } else { normalised(bound) }, exact });
            }
            range = range.end..best;
        }
    }
}
