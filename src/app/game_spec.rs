//! Describes a game to open, and finds or creates the player's attempt at it.

use crate::app::store::names;
use crate::app::{Limit, Refusal, Setup, Store, StoredGame};
use crate::game::{Date, Game, Record};
use crate::rules::{Code, Secrets, Variant};

#[derive(Clone, Debug)]
pub struct GameSpec {
    pub setup: Setup,
    pub limit: Limit,
    pub source: SecretSource,
}

/// Where the secret comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SecretSource {
    Random,
    /// `round` is the number of secrets that the seed has given before.
    Seeded {
        seed: u64,
        round: usize,
        secret: Code,
    },
    /// Today's puzzle, unless a day is given.
    Daily(Option<Date>),
    Adversary,
    /// Another player set the secret. `number` tells this challenge from their others.
    Challenge {
        secret: Code,
        number: u32,
    },
    /// The same, played by a guest at the device of the player who set it.
    Guest {
        secret: Code,
        number: u32,
    },
    /// The player named the secret, so the game is not saved.
    Given(Code),
}

impl SecretSource {
    /// The sources that a seed gives, one after another.
    pub fn seeded(rules: &Variant, seed: u64) -> impl Iterator<Item = Self> + use<> {
        let mut secrets = Secrets::for_variant(rules, seed);
        (0..).map(move |round| Self::Seeded { seed, round, secret: secrets.draw() })
    }

    pub(in crate::app) fn first_of(rules: &Variant, seed: u64) -> Self {
        Self::Seeded { seed, round: 0, secret: Secrets::for_variant(rules, seed).draw() }
    }
}

/// The games of one run of the program, without end.
pub struct GameSequence {
    next: GameSpec,
    later: Box<dyn Iterator<Item = SecretSource>>,
}

impl GameSequence {
    /// The first game is `first`, unless that is random. All others are against the adversary, or
    /// from the seed, or else random.
    pub fn new(mut first: GameSpec, adversary: bool, seed: Option<u64>) -> Self {
        let mut later: Box<dyn Iterator<Item = SecretSource>> = match seed {
            _ if adversary => Box::new(std::iter::repeat(SecretSource::Adversary)),
            Some(seed) => Box::new(SecretSource::seeded(&first.setup.rules, seed)),
            None => Box::new(std::iter::empty()),
        };
        if first.source == SecretSource::Random {
            first.source = later.next().unwrap_or(SecretSource::Random);
        }
        Self { next: first, later }
    }

    pub fn take(&mut self) -> GameSpec {
        let following = GameSpec {
            source: self.later.next().unwrap_or(SecretSource::Random),
            ..self.next.clone()
        };
        std::mem::replace(&mut self.next, following)
    }
}

impl GameSpec {
    pub fn new(setup: Setup, source: SecretSource) -> Self {
        Self { setup, limit: Limit::Usual, source }
    }

    /// The game as it starts for a player who has never seen it.
    pub(in crate::app) fn fresh(&self, store: &Store) -> Result<StoredGame, Refusal> {
        let (Setup { preset, rules }, clock) = (&self.setup, store.clock());
        let unnamed =
            |game| (names::of_unrepeatable(rules, clock.seed()), Record::new(*preset, game));
        let (id, mut record) = match self.source {
            SecretSource::Random => {
                let source = SecretSource::first_of(rules, clock.seed());
                return Self { source, ..self.clone() }.fresh(store);
            }
            SecretSource::Seeded { seed, round, secret } => (
                names::of_seeded(rules, seed, round),
                Record::new(*preset, Game::for_variant(rules, secret)?),
            ),
            SecretSource::Daily(date) => {
                let date = date.map_or_else(|| clock.today(), Ok)?;
                (names::of_daily(rules, date), Record::daily_for_variant(*preset, rules, date))
            }
            SecretSource::Challenge { secret, number } => (
                names::of_challenge(rules, number),
                Record::new(*preset, Game::for_variant(rules, secret)?),
            ),
            SecretSource::Guest { secret, number } => (
                names::of_guests_challenge(rules, number),
                Record::new(*preset, Game::for_variant(rules, secret)?),
            ),
            SecretSource::Adversary => unnamed(Game::adversary_for_variant(rules)?),
            SecretSource::Given(secret) => unnamed(Game::for_variant(rules, secret)?),
        };
        record.game = record.game.with_max_guesses(self.limit.under(&self.setup));
        Ok(StoredGame { id, record })
    }

    /// Returns a saved attempt at this game that `can_resume` accepts, preferring the first
    /// attempt. Otherwise it returns a new attempt, which is a retry if the player has played this
    /// secret before.
    pub(super) fn attempt(
        &self,
        store: &mut Store,
        can_resume: fn(&Game) -> bool,
    ) -> Result<StoredGame, Refusal> {
        let mut fresh = self.fresh(store)?;
        if let SecretSource::Random | SecretSource::Adversary | SecretSource::Given(_) = self.source
        {
            return Ok(fresh);
        }
        let attempts = store.attempts_at(&fresh);
        let has_played = attempts.iter().any(|game| !game.record.is_untouched());
        let suitable = attempts.iter().filter(|StoredGame { record, .. }| {
            let is_stale_first = has_played && record.is_untouched() && !record.retried;
            let is_discarded = record.discarded && !record.is_untouched();
            record.is_same_game(&fresh.record)
                && can_resume(&record.game)
                && !is_stale_first
                && !is_discarded
        });
        let chosen = suitable.max_by_key(|game| !game.record.retried);
        if let Some(saved) = chosen.and_then(|game| store.game(&game.id)) {
            return Ok(saved);
        }
        if has_played {
            fresh.id = names::of_retry(&fresh.id, store.clock().seed());
            fresh.record.retried = true;
            // A retry must sort after the earlier attempts, even if the clock has been set back.
            fresh.record.played_at = attempts.last().map_or(0, |game| game.record.played_at);
        }
        Ok(fresh)
    }
}
