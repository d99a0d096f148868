//! What the optimum and the named strategies need for all secrets.

use std::time::Duration;

use mastermind::Preset;
use mastermind::solver::{Job, Lengths, Options, Solution, Strategy};

use super::settings::BreakerSettings;
use crate::system::watch::run_for;

/// The time limit for each strategy. A one-step strategy that takes longer is left out.
const TIME: Duration = Duration::from_secs(2);
const MAX_SECRETS: u64 = 1 << 20;
const TABLE_BYTES: u64 = 256 << 20;

#[derive(Default)]
pub struct Baselines {
    /// The least total, or the best found.
    pub optimum: Option<Baseline>,
    pub is_proven: bool,
    pub strategies: Vec<Baseline>,
}

pub struct Baseline {
    pub name: &'static str,
    pub total: u64,
    /// `None` if the total comes from an opening book.
    pub lengths: Option<Lengths>,
}

impl Baselines {
    pub fn of(settings: &BreakerSettings) -> Self {
        let solve = |strategy: Strategy| {
            let rules =
                Some(&settings.setup.rules).filter(|it| it.secret_count() <= MAX_SECRETS)?;
            let mut options = Options::new(strategy);
            options.max_guesses = settings.max_guesses.filter(|_| strategy.is_search());
            options.memory_bytes = TABLE_BYTES;
            run_for(TIME, &Job::new(rules, &options).ok()?).ok()
        };
        let one_step = Strategy::ALL.iter().filter(|strategy| !strategy.is_search());
        let strategies =
            one_step.filter_map(|&it| Some(Baseline::new(it.name(), solve(it)?))).collect();
        if let Some((total, is_proven)) = from_book(settings) {
            let optimum = Some(Baseline { name: "optimal", total, lengths: None });
            return Self { optimum, is_proven, strategies };
        }
        let optimum = solve(Strategy::Optimal);
        let is_proven = optimum.as_ref().is_some_and(|solution| solution.proven);
        Self { optimum: optimum.map(|it| Baseline::new("optimal", it)), is_proven, strategies }
    }

    pub fn proven_total(&self) -> Option<u64> {
        self.optimum.as_ref().filter(|_| self.is_proven).map(|optimum| optimum.total)
    }
}

impl Baseline {
    fn new(name: &'static str, solution: Solution) -> Self {
        Self { name, total: solution.lengths.total(), lengths: Some(solution.lengths) }
    }
}

/// The coach's par for the presets that take long to search, and whether that is proven.
fn from_book(settings: &BreakerSettings) -> Option<(u64, bool)> {
    let rules = &settings.setup.rules;
    let presets = [Preset::Alphabetic, Preset::BullsCows, Preset::Super, Preset::Words];
    let has_book =
        Preset::from_rules(&rules.with_hard(false)).is_some_and(|it| presets.contains(&it));
    if !has_book || settings.max_guesses.is_some() {
        return None;
    }
    let review = settings.setup.coach().position(&[]).review().ok()?;
    Some(((review.par * rules.secret_count() as f64).round() as u64, review.proven))
}
