//! Estimates what a guess leads to, by playing a strategy out on each of its parts.

use super::limited_search::{GuessCost, LimitedSearch};
use super::{Analyst, Value};
use crate::rules::Code;
use crate::solver::monitor::{Budget, Monitor};
use crate::solver::one_step::{Measure, OneStep};
use crate::solver::partition::open_parts;
use crate::solver::prices;
use crate::solver::remaining::Remaining;
use crate::sort;

/// How far the lengths of games spread, as the scale of a logistic curve for each guess of their
/// mean. The standard deviations of the presets lie between an eighth and a quarter of the mean.
const SPREAD: f64 = 0.09;

/// What a figure rests on, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    PartSizes,
    Strategy,
    Proof,
}

/// The sums over the games of all codes of a set. Games are lost only under a guess limit.
#[derive(Clone, Copy)]
pub(super) struct GameTotals {
    pub losses: f64,
    pub guesses: f64,
    pub evidence: Evidence,
}

impl GameTotals {
    pub fn without_loss(guesses: f64, evidence: Evidence) -> Self {
        Self { losses: 0.0, guesses, evidence }
    }

    pub fn of(cost: GuessCost, evidence: Evidence) -> Self {
        Self { losses: cost.losses() as f64, guesses: cost.guesses() as f64, evidence }
    }

    /// An estimate for `size` codes that take `mean` guesses each where there is no limit.
    pub fn from_mean(size: f64, mean: f64, left: u32) -> Self {
        let left = f64::from(left);
        let chance = 1.0 / (1.0 + libm::exp((mean - left - 0.5) / (SPREAD * mean)));
        // Each guess can at least try a code.
        let losses = (size * (1.0 - chance)).min(size - left).max(0.0);
        Self { losses, guesses: size * mean.min(left), evidence: Evidence::PartSizes }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            losses: self.losses + other.losses,
            guesses: self.guesses + other.guesses,
            evidence: self.evidence.min(other.evidence),
        }
    }

    /// The value of `guess`, if these are the games of `size` codes that open with it.
    pub fn value(self, guess: Code, size: f64, left: Option<u32>) -> Value {
        Value {
            guess,
            expected: (self.guesses + self.losses) / size,
            exact: self.evidence == Evidence::Proof,
            win_chance: left.map(|_| (size - self.losses) / size),
        }
    }
}

impl Analyst {
    /// The games that open with `guess`, when `left` guesses remain with this one.
    ///
    /// It takes the parts from the smallest up: exactly while `for_proofs` lasts, then by one-step
    /// rules while `work` lasts, then by size alone.
    pub(super) fn play_out(
        &self,
        (codes, left): (Remaining, Option<u32>),
        guess: Code,
        for_proofs: Budget,
        work: &Monitor,
    ) -> GameTotals {
        let mut parts = open_parts(self.space.rules.scoring(), &codes, guess);
        sort::by_key(&mut parts, |(_, part)| part.len());
        let (left, mut parts) = (left.map(|left| left - 1), parts.into_iter().peekable());
        let mut games = GameTotals::without_loss(codes.len() as f64, Evidence::Proof);
        work.lend(for_proofs, |work| {
            let mut limited = left.map(|left| (LimitedSearch::new(self, work), left));
            while let Some((_, part)) = parts.peek()
                && let Some(proven) = match &mut limited {
                    Some((search, left)) => prove_limited(search, codes.after(guess, part), *left),
                    None => self.prove_unlimited(codes.after(guess, part), work),
                }
            {
                games = games.plus(proven);
                parts.next();
            }
        });
        let entropy = self.rule(Some(Measure::Entropy), false, work);
        let limited = left.map(|left| (self.rule(Some(Measure::MostParts), false, work), left));
        parts.fold(games, |games, (_, part)| {
            games.plus(match &limited {
                Some((most_parts, left)) => {
                    self.follow_limited([most_parts, &entropy], codes.after(guess, &part), *left)
                }
                None => self.follow_unlimited(&entropy, codes.after(guess, &part)),
            })
        })
    }

    pub(super) fn prove_unlimited(&self, codes: Remaining, work: &Monitor) -> Option<GameTotals> {
        let total = match codes.len() {
            size @ ..=2 => 2 * size as u32 - 1,
            _ => self.cache.as_ref()?.least_total(self.context(work), codes).ok()?,
        };
        Some(GameTotals::without_loss(total.into(), Evidence::Proof))
    }

    fn follow_unlimited(&self, rule: &OneStep, codes: Remaining) -> GameTotals {
        let size = codes.len() as f64;
        match rule.plan(codes.to_vec(), codes.constraint, None, &|_| {}) {
            Ok(plan) => GameTotals::without_loss(plan.lengths.total() as f64, Evidence::Strategy),
            Err(_) => {
                GameTotals::without_loss(size * self.expected_from_size(size), Evidence::PartSizes)
            }
        }
    }

    /// The first rule is for the last three guesses, where the number of parts counts for more than
    /// their sizes.
    fn follow_limited(&self, rules: [&OneStep; 2], codes: Remaining, left: u32) -> GameTotals {
        let size = codes.len() as f64;
        if left <= 1 {
            let (losses, guesses) = (size - f64::from(left), size * f64::from(left));
            return GameTotals { losses, guesses, evidence: Evidence::Proof };
        }
        let rule = rules[usize::from(left > 3)];
        let paid = rule.context.spend(prices::listed_split(codes.len()));
        let Ok(guess) = paid.and_then(|()| rule.choose(codes)) else {
            return GameTotals::from_mean(size, self.expected_from_size(size), left);
        };
        let parts = open_parts(self.space.rules.scoring(), &codes, guess);
        parts.iter().fold(GameTotals::without_loss(size, Evidence::Strategy), |games, (_, part)| {
            games.plus(self.follow_limited(rules, codes.after(guess, part), left - 1))
        })
    }
}

fn prove_limited(search: &mut LimitedSearch, codes: Remaining, left: u32) -> Option<GameTotals> {
    let best = (left > 0).then(|| search.best(codes, left).ok())??;
    Some(GameTotals::of(best, Evidence::Proof))
}
