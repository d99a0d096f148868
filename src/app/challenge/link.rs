//! The page's addresses.

use serde::Deserialize;

use crate::app::{GameSpec, Refusal, SecretSource, Setup};
use crate::rules::Preset;

/// No code is as long as the shortest token.
const SHORTEST_TOKEN: usize = 20;

/// The parts of an address that can name a game.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct Link {
    pub game: Option<String>,
    pub seed: Option<String>,
    /// Empty for today's puzzle.
    pub daily: Option<String>,
    /// A token.
    pub challenge: Option<String>,
}

impl Link {
    /// Whether a pasted text is meant as a token or a link, rather than as a code.
    pub fn is_in(text: &str) -> bool {
        text.split_whitespace().any(|word| word.is_ascii() && word.len() >= SHORTEST_TOKEN)
    }

    /// Finds a token or a link to the page in `text`, which may be a whole message.
    pub fn spec_in(text: &str) -> Result<GameSpec, Refusal> {
        let part = |name: &str| {
            let mut pairs = text.split(['?', '&', '#']).skip(1);
            let value = pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
            value.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().map(str::to_owned)
        };
        let link = Self {
            game: part("game"),
            seed: part("seed"),
            daily: part("daily"),
            challenge: part("challenge"),
        };
        link.spec()?.map_or_else(|| GameSpec::from_token_in(text), Ok)
    }

    /// The query that opens whichever puzzle is today's.
    pub(in crate::app) fn of_todays_puzzle(preset: Preset) -> String {
        format!("game={}&daily=", preset.name())
    }

    /// `None` if the link names no game.
    pub(in crate::app) fn spec(&self) -> Result<Option<GameSpec>, Refusal> {
        if let Some(token) = &self.challenge {
            return GameSpec::from_token_in(token).map(Some);
        }
        if *self == Self::default() {
            return Ok(None);
        }
        let preset = self.game.as_deref().map_or(Some(Preset::Classic), Preset::from_name);
        let preset = preset.ok_or_else(|| {
            let names: Vec<&str> =
                Preset::ALL_WITH_WORDS.iter().map(|preset| preset.name()).collect();
            Refusal::new("usage", format!("the games are {}", names.join(", ")))
        })?;
        let setup = Setup::load(preset)?;
        let source = match (self.seed.as_deref(), self.daily.as_deref()) {
            (None, None) => SecretSource::Random,
            (None, Some("")) => SecretSource::Daily(None),
            (None, Some(date)) => SecretSource::Daily(Some(date.parse()?)),
            (Some(seed), None) => {
                let range = || format!("a seed is a whole number from 0 to {}", u64::MAX);
                let seed = seed.parse().map_err(|_| Refusal::new("usage", range()))?;
                SecretSource::first_of(&setup.rules, seed)
            }
            (Some(_), Some(_)) => {
                return Err(Refusal::new("usage", "it has both a seed and a day"));
            }
        };
        Ok(Some(GameSpec::new(setup, source)))
    }
}
