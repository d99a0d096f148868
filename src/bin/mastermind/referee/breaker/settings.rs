//! The games that every codebreaker plays.

use std::collections::BTreeSet;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use mastermind::app::Setup;
use mastermind::{Code, Secrets, Variant};

use super::protocol::Protocol;

pub struct BreakerSettings {
    pub setup: Setup,
    pub secrets: Vec<Code>,
    pub max_guesses: Option<u32>,
    pub protocol: Protocol,
}

impl BreakerSettings {
    pub fn is_sample(&self) -> bool {
        (self.secrets.len() as u64) < self.setup.rules.secret_count()
    }
}

/// `size` different secrets, or all if there are no more. They are shuffled, so that one secret tells
/// nothing of the next.
pub fn sample(rules: &Variant, size: u64, seed: u64) -> Vec<Code> {
    let mut secrets = match size < rules.secret_count() {
        true => draw(rules, size, seed),
        false => rules.secrets().collect(),
    };
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    secrets.sort_by_cached_key(|_| random.next_u64());
    secrets
}

fn draw(rules: &Variant, size: u64, seed: u64) -> Vec<Code> {
    let (mut random, mut secrets) = (Secrets::for_variant(rules, seed), BTreeSet::new());
    while (secrets.len() as u64) < size {
        secrets.insert(random.draw());
    }
    secrets.into_iter().collect()
}
