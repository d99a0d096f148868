//! Exact search under a guess limit that not every secret can be found within.
//!
//! Each guess costs 1 for every code that is still open, and each code that is never found costs
//! `LOSS` besides. So the least cost has the most wins first, and then the fewest guesses.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Analyst;
use crate::rules::{Code, GuessConstraint};
use crate::solver::guess_total::GuessTotal;
use crate::solver::monitor::{Monitor, Stopped};
use crate::solver::one_step::{Measure, OneStep};
use crate::solver::partition::{open_parts, partition};
use crate::solver::prices;
use crate::solver::remaining::Remaining;
use crate::sort;

/// More than the guesses of all games in any set that a search can finish.
const LOSS: u64 = 1 << 36;

/// A first guess, with what the best strategy after it comes to over all codes of a set.
#[derive(Clone, Copy)]
pub(super) struct GuessCost {
    pub guess: Code,
    cost: u64,
}

impl GuessCost {
    pub fn losses(self) -> u64 {
        self.cost / LOSS
    }

    pub fn guesses(self) -> u64 {
        self.cost % LOSS
    }
}

pub(super) struct LimitedSearch<'a> {
    analyst: &'a Analyst,
    most_parts: OneStep<'a>,
    work: &'a Monitor<'a>,
    solved: HashMap<(Vec<Code>, GuessConstraint, u32), GuessCost>,
}

impl<'a> LimitedSearch<'a> {
    pub fn new(analyst: &'a Analyst, work: &'a Monitor<'a>) -> Self {
        let most_parts = analyst.rule(Some(Measure::MostParts), false, work);
        Self { analyst, most_parts, work, solved: HashMap::new() }
    }

    /// `left` must be at least 1. If the work runs out, the error holds the best guess so far.
    pub fn best(&mut self, codes: Remaining, left: u32) -> Result<GuessCost, Option<GuessCost>> {
        // A last guess must be a possible code, and so must the first of two that are left.
        if left == 1 || codes.len() <= 2 {
            let guess = self.analyst.commonest(&codes);
            return Ok(GuessCost { guess, cost: least_cost(codes.len(), left, 2) });
        }
        if !self.analyst.scans_every_guess() {
            return Err(None);
        }
        if left == 2 {
            // The last guess wins once in each part.
            let guess = self.most_parts.choose(codes).map_err(|_| None)?;
            return self.after(codes, guess, left, usize::MAX, u64::MAX).map_err(|_| None);
        }
        let key = (codes.to_vec(), codes.constraint, left);
        if let Some(&choice) = self.solved.get(&key) {
            return Ok(choice);
        }
        let mut best = self.without_loss(codes, left).map_err(|_| None)?;
        if best.is_none() {
            self.try_every_guess(codes, left, &mut best).map_err(|_| best)?;
        }
        self.solved.extend(best.map(|choice| (key, choice)));
        best.ok_or(None)
    }

    /// The main search is far quicker, where every code can be found.
    fn without_loss(&self, codes: Remaining, left: u32) -> Result<Option<GuessCost>, Stopped> {
        let Some(cache) = &self.analyst.cache else { return Ok(None) };
        let best = cache.best_guess(self.analyst.context(self.work), codes, Some(left))?;
        Ok(best.map(|(guess, total)| GuessCost { guess, cost: total.into() }))
    }

    fn try_every_guess(
        &mut self,
        codes: Remaining,
        left: u32,
        best: &mut Option<GuessCost>,
    ) -> Result<(), Stopped> {
        let rules = &self.analyst.space.rules;
        self.work.spend(prices::listed_guesses(rules.guess_count() as usize))?;
        let symmetry = self.analyst.space.symmetry(&codes, true);
        let guesses =
            &mut self.analyst.allowed_guesses(codes).filter(|&guess| symmetry.is_first(guess));
        let guesses = self.most_parts.rank(&codes, guesses)?;
        // No guess splits a subset into more parts than the first of these splits the whole.
        let branching = partition(rules.scoring(), &codes, guesses[0]).len();
        for guess in guesses {
            let to_beat = best.map_or(u64::MAX, |choice| choice.cost);
            let choice = self.after(codes, guess, left, branching, to_beat)?;
            if choice.cost < to_beat {
                *best = Some(choice);
            }
        }
        Ok(())
    }

    /// The cost after `guess` if that is below `to_beat`, and else a bound of at least `to_beat`.
    fn after(
        &mut self,
        codes: Remaining,
        guess: Code,
        left: u32,
        branching: usize,
        to_beat: u64,
    ) -> Result<GuessCost, Stopped> {
        self.work.spend(prices::listed_split(codes.len()))?;
        let mut parts = open_parts(self.analyst.space.rules.scoring(), &codes, guess);
        sort::by_key(&mut parts, |(_, part)| Reverse(part.len()));
        let bound = |part: &[Code]| least_cost(part.len(), left - 1, branching);
        let mut total = GuessTotal::new(codes.len(), to_beat);
        parts.iter().for_each(|(_, part)| total.add_part(bound(part)));
        for (_, part) in &parts {
            if total.gap().is_none() {
                break;
            }
            let best = self.best(codes.after(guess, part), left - 1).map_err(|_| Stopped)?;
            total.replace_part(bound(part), best.cost);
        }
        Ok(GuessCost { guess, cost: total.sum() })
    }
}

/// No set of `size` costs less, if no guess makes more than `branching` parts. One guess finds one
/// code, two find one in each part, and each further one finds a code besides those in its parts.
fn least_cost(size: usize, left: u32, branching: usize) -> u64 {
    let (mut cost, mut found) = (0, 0);
    for guesses in 1..=left {
        if found >= size {
            break;
        }
        cost += (size - found) as u64;
        found = found.saturating_mul(branching).saturating_add(usize::from(guesses != 2));
    }
    cost + size.saturating_sub(found) as u64 * LOSS
}
