//! The value of a position in the middle of a game, as far as a budget of work can tell.

mod every_guess;
mod limited;
mod limited_search;
mod play_out;
mod preferred;
mod worst;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use super::context::Context;
use super::exact::SearchCache;
use super::monitor::{Budget, Monitor};
use super::one_step::{Measure, OneStep};
use super::options::USUAL_WIDTH;
use super::partition::{open_parts, partition};
use super::remaining::Remaining;
use super::search_space::{MOST_ANAGRAMS, MOST_COLUMN_GUESSES, SearchSpace};
use super::{SolveError, Strategy, TooLarge};
use crate::rules::{Code, GuessConstraint, Secrets, Variant};
use play_out::Evidence;

const TABLE_BYTES: u64 = 128 << 20;
/// With more legal guesses, only possible codes are tried as guesses.
const SCANNED_GUESSES: u64 = 1 << 22;
/// How many codes stand in for a set that is too large to score every guess against.
const SAMPLE: usize = 1500;
/// How many codes stand in for all secrets when whole games are played.
const PLAYED_SAMPLE: usize = 400;

/// What a guess is worth in a position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Value {
    /// The guess.
    pub guess: Code,
    /// The guesses that it takes to win on average, this one included.
    pub expected: f64,
    /// Whether a finished exact search gave `expected`. If not, it is the average of the best
    /// strategy found or, where even finding one is beyond the budget, an estimate from part sizes.
    pub exact: bool,
    /// Under a guess limit, the chance to win within it. `expected` then counts a lost game as one
    /// guess more than the limit.
    pub win_chance: Option<f64>,
}

impl Value {
    pub(crate) fn new(guess: Code, expected: f64, exact: bool) -> Self {
        Self { guess, expected, exact, win_chance: None }
    }
}

/// Evaluates positions under one set of rules, and remembers what it has worked out.
///
/// What it remembers costs no work, so under a budget a later answer may be better than the first.
///
/// ```
/// use mastermind::solver::{Analyst, Budget};
/// use mastermind::{Preset, Variant};
///
/// let rules = Variant::from(&Preset::Gotw.rules());
/// let codes: Vec<_> = rules.secrets().collect();
/// let analyst = Analyst::for_variant(&rules);
/// let best = analyst.position(&codes, Budget::millis(100))?;
/// assert!(best.exact);
/// assert_eq!(best.expected, 246.0 / 81.0);
/// let poor = analyst.guess(&codes, rules.parse_guess("RRRR")?, Budget::millis(100))?;
/// assert!(poor.expected > best.expected);
/// # Ok::<(), mastermind::solver::SolveError>(())
/// ```
pub struct Analyst {
    space: Arc<SearchSpace>,
    /// `None` where the rules are too large for exact search.
    cache: Option<Arc<SearchCache>>,
    possible_only: bool,
    bits_per_guess: Arc<OnceLock<f64>>,
    cancel: Option<Arc<AtomicBool>>,
}

impl Analyst {
    /// An analyst that knows nothing yet. Exact values need rules with at most 2^16 codes.
    pub fn for_variant(variant: &Variant) -> Self {
        let space = SearchSpace::new(variant);
        let is_small = variant.guess_count() <= TooLarge::EXACT_LIMIT
            && space.most_anagrams() <= MOST_ANAGRAMS;
        let cache = is_small.then(|| SearchCache::new(&space, TABLE_BYTES).into());
        let (space, bits_per_guess) = (space.into(), Arc::default());
        Self { space, cache, possible_only: false, bits_per_guess, cancel: None }
    }

    /// An analyst that shares what this one knows. Once `cancel` is set, its budgets count as spent.
    pub(crate) fn shared(&self, cancel: Option<Arc<AtomicBool>>) -> Self {
        let (space, cache) = (self.space.clone(), self.cache.clone());
        Self { space, cache, bits_per_guess: self.bits_per_guess.clone(), cancel, ..*self }
    }

    pub(crate) fn monitor(&self, budget: Budget) -> Monitor<'_> {
        Monitor::new(self.cancel.as_deref(), Some(budget))
    }

    /// With `possible_only`, every guess that it chooses or plans could be the secret.
    pub(crate) fn with_possible_only(self, possible_only: bool) -> Self {
        Self { possible_only, ..self }
    }

    /// The best guess when the secret is one of `codes`, all equally likely. In hard mode, no
    /// earlier row limits the guess.
    pub fn position(&self, codes: &[Code], budget: Budget) -> Result<Value, SolveError> {
        Ok(self.best(Remaining::at_start(&self.space.rules, &self.checked(codes)?), budget))
    }

    /// The value of `guess` when the secret is one of `codes`, with best play after it.
    pub fn guess(&self, codes: &[Code], guess: Code, budget: Budget) -> Result<Value, SolveError> {
        let (rules, codes) = (&self.space.rules, self.checked(codes)?);
        Ok(self.worth(Remaining::at_start(rules, &codes), rules.guess(guess.symbols())?, budget))
    }

    fn checked(&self, codes: &[Code]) -> Result<Vec<Code>, SolveError> {
        let legal = codes.iter().map(|code| self.space.rules.secret(code.symbols()));
        let codes = sorted_set(legal.collect::<Result<_, _>>()?);
        if codes.is_empty() { Err(SolveError::NoCodes) } else { Ok(codes) }
    }

    /// Here and below, `codes` must be legal, sorted and not empty.
    pub(crate) fn best(&self, codes: Remaining, budget: Budget) -> Value {
        let work = self.monitor(budget);
        if let Some(proven) = self.prove(codes, budget.share(2), &work) {
            return proven;
        }

        let choose =
            |strategy| work.lend(budget.share(4), |work| self.one_step(codes, strategy, work));
        let first = choose(Strategy::Entropy)
            .or_else(|| work.lend(budget.share(2), |work| self.word_for_sample(codes, work)))
            .unwrap_or_else(|| self.sampled_guess(codes));
        let play_out = |guess| {
            let games = self.play_out((codes, None), guess, budget.share(12), &work);
            (games.value(guess, codes.len() as f64, None), games.evidence)
        };
        let (mut best, _) = play_out(first);
        // Nothing beats a possible code that sets all others apart.
        if codes.binary_search(&first).is_ok()
            && codes.len() <= self.space.most_parts
            && partition(self.space.rules.scoring(), &codes, first).len() == codes.len()
        {
            return Value { exact: true, ..best };
        }
        let mut tried = vec![first];
        for guess in [Strategy::ExpectedSize, Strategy::MostParts].into_iter().filter_map(choose) {
            if !tried.contains(&guess) {
                tried.push(guess);
                let (value, evidence) = play_out(guess);
                // An estimate from part sizes is too coarse to overrule the most informative guess.
                if evidence > Evidence::PartSizes && value.expected < best.expected {
                    best = value;
                }
            }
        }
        Value { exact: false, ..best }
    }

    /// The best guess by exact search alone, if that finishes within `most` of `work`.
    pub(crate) fn prove(&self, codes: Remaining, most: Budget, work: &Monitor) -> Option<Value> {
        let cache = self.cache.as_ref().filter(|_| !is_hopeless(&codes, most))?;
        let (guess, total) =
            work.lend(most, |work| cache.best_guess(self.context(work), codes, None)).ok()??;
        Some(Value::new(guess, f64::from(total) / codes.len() as f64, true))
    }

    /// The guess of the strategy `deep`, if that finishes within the budget.
    pub(crate) fn deep(&self, codes: Remaining, budget: Budget) -> Option<Value> {
        let work = self.monitor(budget);
        let found = self.cache.as_ref()?.deep_guess(self.context(&work), codes, USUAL_WIDTH);
        let (guess, total) = found.ok()??;
        Some(Value::new(guess, f64::from(total) / codes.len() as f64, false))
    }

    pub(crate) fn worth(&self, codes: Remaining, guess: Code, budget: Budget) -> Value {
        let games = self.play_out((codes, None), guess, budget.share(4), &self.monitor(budget));
        games.value(guess, codes.len() as f64, None)
    }

    /// An estimate for a set of `size` codes of which only a fair sample is at hand.
    pub(crate) fn worth_from_sample(&self, sample: &[Code], size: u64, guess: Code) -> Value {
        let parts = open_parts(self.space.rules.scoring(), sample, guess).into_iter();
        let shares = parts.map(|(_, part)| part.len() as f64 / sample.len() as f64);
        let further =
            shares.map(|share| share * self.expected_from_size((share * size as f64).max(1.0)));
        Value::new(guess, 1.0 + further.sum::<f64>(), false)
    }

    /// Assumes that each guess but the last tells as much as any other.
    fn expected_from_size(&self, size: f64) -> f64 {
        let bits_per_guess = self.bits_per_guess.get_or_init(|| match self.space.plain() {
            Some(_) => self.bits_of_opening(),
            None => self.bits_of_sample_games(),
        });
        (1.0 + libm::log2(size) / bits_per_guess).max(2.0 - 1.0 / size)
    }

    fn bits_of_opening(&self) -> f64 {
        let sample = self.random_secrets(SAMPLE);
        let guess = self.sampled_guess(Remaining::at_start(&self.space.rules, &sample));
        let parts = partition(self.space.rules.scoring(), &sample, guess);
        let shares = parts.iter().map(|(_, part)| part.len() as f64 / sample.len() as f64);
        shares.map(|share| -share * libm::log2(share)).sum()
    }

    /// Under a variant, later guesses can tell far less than the opening.
    fn bits_of_sample_games(&self) -> f64 {
        let (sample, monitor) = (self.random_secrets(PLAYED_SAMPLE), Budget::UNLIMITED.monitor());
        let size = sample.len() as f64;
        let plan = self.rule(Some(Measure::Entropy), true, &monitor).plan(
            sample,
            GuessConstraint::FREE,
            None,
            &|_| {},
        );
        let further_guesses = plan.map_or(0.0, |plan| plan.lengths.total() as f64 / size - 1.0);
        libm::log2(size.max(2.0)) / further_guesses.max(0.5)
    }

    /// Sorted, and without repeats.
    fn random_secrets(&self, draws: usize) -> Vec<Code> {
        let mut secrets = Secrets::for_variant(&self.space.rules, 0);
        sorted_set((0..draws).map(|_| secrets.draw()).collect())
    }

    /// The most informative of some of the codes, judged on those same codes.
    pub(crate) fn sampled_guess(&self, codes: Remaining) -> Code {
        let (sample, monitor) = (sample(&codes), Budget::UNLIMITED.monitor());
        self.rule(Some(Measure::Entropy), true, &monitor)
            .choose(codes.with(&sample))
            .unwrap_or(codes[0])
    }

    /// The most informative of all words, judged on some of the codes. Words have no symmetry, so a
    /// sample of them is unlikely to hold a guess as good as the best.
    fn word_for_sample(&self, codes: Remaining, work: &Monitor) -> Option<Code> {
        self.space
            .rules
            .has_words()
            .then(|| self.one_step(codes.with(&sample(&codes)), Strategy::Entropy, work))?
    }

    /// The guess of a one-step strategy, if the size of the rules and the budget allow it.
    pub(crate) fn one_step(
        &self,
        codes: Remaining,
        strategy: Strategy,
        work: &Monitor,
    ) -> Option<Code> {
        (codes.len() <= 2 || self.possible_only || self.scans_every_guess())
            .then(|| self.rule(strategy.measure(), false, work).choose(codes).ok())?
    }

    /// Guesses that differ by more than a symmetry, best first by a one-step strategy: all legal
    /// ones if the budget allows, else some of the codes.
    pub(crate) fn ranking(
        &self,
        codes: Remaining,
        strategy: Strategy,
        budget: Budget,
    ) -> Vec<Code> {
        let (monitor, unlimited) = (self.monitor(budget), Budget::UNLIMITED.monitor());
        let measure = strategy.measure();
        let symmetry = self.space.symmetry(&codes, true);
        let guesses = &mut self.allowed_guesses(codes).filter(|&guess| symmetry.is_first(guess));
        let all = (measure.is_some() && self.scans_every_guess() && budget.0 > 0)
            .then(|| self.rule(measure, false, &monitor).rank(&codes, guesses).ok());
        all.flatten().unwrap_or_else(|| {
            let some = sorted_set(
                sample(&codes).into_iter().map(|code| symmetry.earliest(code)).collect(),
            );
            self.rule(measure, true, &unlimited)
                .rank(&codes, &mut some.into_iter())
                .unwrap_or_default()
        })
    }

    /// A test for whether a symmetry of `codes` turns a guess into `other`.
    pub(crate) fn equivalence_to(
        &self,
        codes: Remaining,
        other: Code,
    ) -> impl Fn(Code) -> bool + use<> {
        let symmetry = self.space.symmetry(&codes, true);
        let earliest = symmetry.earliest(other);
        move |guess| symmetry.earliest(guess) == earliest
    }

    fn allowed_guesses(&self, codes: Remaining) -> impl Iterator<Item = Code> {
        let is_possible = move |guess| codes.binary_search(&guess).is_ok();
        self.space.rules.guesses().filter(move |&guess| {
            if self.possible_only { is_possible(guess) } else { codes.constraint.allows(guess) }
        })
    }

    fn context<'a>(&'a self, monitor: &'a Monitor) -> Context<'a> {
        Context { possible_only: self.possible_only, ..Context::new(&self.space, monitor) }
    }

    fn scans_every_guess(&self) -> bool {
        let most = if self.space.plain().is_some() { SCANNED_GUESSES } else { MOST_COLUMN_GUESSES };
        self.space.rules.guess_count() <= most
    }

    fn rule<'a>(
        &'a self,
        measure: Option<Measure>,
        possible_only: bool,
        monitor: &'a Monitor,
    ) -> OneStep<'a> {
        let possible_only = possible_only || self.possible_only || !self.scans_every_guess();
        OneStep::new(Context { possible_only, ..self.context(monitor) }, measure)
    }
}

fn sorted_set(mut codes: Vec<Code>) -> Vec<Code> {
    codes.sort_unstable();
    codes.dedup();
    codes
}

/// Whether exact search is almost sure to outlast the budget. Its work grows at least as the square
/// of the set's size.
fn is_hopeless(codes: &[Code], budget: Budget) -> bool {
    (codes.len() as u64).pow(2) > budget.0 / 50
}

fn sample(codes: &[Code]) -> Vec<Code> {
    sample_of(codes, SAMPLE)
}

/// Up to `most` codes from all over the set, in order.
fn sample_of(codes: &[Code], most: usize) -> Vec<Code> {
    let (size, count) = (codes.len() as u64, codes.len().min(most) as u64);
    (0..count)
        .map(|index| {
            // One from each stretch, at an uneven place: a fixed stride would keep to one last symbol.
            let (start, end) = (index * size / count, (index + 1) * size / count);
            codes[(start + (index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % (end - start))
                as usize]
        })
        .collect()
}

impl std::fmt::Debug for Analyst {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Analyst").field("rules", &self.space.rules).finish_non_exhaustive()
    }
}
