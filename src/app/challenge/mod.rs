//! Passing a game to someone else: a secret that the player sets, or a game that they have played.

mod link;
mod secret_editor;
mod token;

pub use link::Link;
pub use secret_editor::{SecretEditor, SecretEditorAction, SecretEditorView};

use serde::Serialize;

use super::store::names;
use super::{GameSpec, Limit, SecretSource, Setup, StoredGame};
use crate::notation::grouped;
use crate::rules::{Code, digest};

/// A game as a token and as a link.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct Invitation {
    pub token: String,
    /// What follows the page's own address.
    pub link: String,
    /// A sentence for the sender, if the link is too long to send.
    pub warning: Option<String>,
}

/// Many chats cut a message off at about so many characters.
const LONGEST_MESSAGE: usize = 2000;

impl GameSpec {
    /// A game whose secret one player has set for another. `random` tells it from other challenges.
    pub fn challenge(setup: Setup, limit: Limit, secret: Code, random: u64) -> Self {
        Self { setup, limit, source: SecretSource::Challenge { secret, number: random as u32 } }
    }

    /// A token goes after `#`, since a word list makes it longer than hosts allow a query to be.
    pub fn invitation(&self) -> Option<Invitation> {
        let token = self.token()?;
        let link =
            self.query().map_or_else(|| format!("#challenge={token}"), |it| format!("?{it}"));
        let warning = (link.len() > LONGEST_MESSAGE).then(|| {
            format!(
                "This holds your whole word list in {} characters, and most chats will cut it short. \
                 Send it as a file or by mail.",
                grouped(link.len() as u64)
            )
        });
        Some(Invitation { token, link, warning })
    }

    /// The query that names this game. Only a preset with its usual limit has a query.
    pub(super) fn query(&self) -> Option<String> {
        let Setup { preset, rules } = &self.setup;
        let is_usual =
            preset.has(rules) && self.limit.under(&self.setup) == self.setup.usual_limit();
        match self.source {
            SecretSource::Seeded { seed, round: 0, .. } if is_usual => {
                Some(names::of_seeded(rules, seed, 0))
            }
            SecretSource::Daily(Some(date)) if is_usual => Some(names::of_daily(rules, date)),
            _ => None,
        }
    }
}

impl StoredGame {
    /// The specification that opens this same game, so that a player who has seen it gets a retry.
    pub(super) fn spec(&self) -> GameSpec {
        let (game, setup) = (&self.record.game, Setup::from(&self.record));
        let secret = game.hidden_code();
        let seeded =
            names::seed_in(&self.id).map(|seed| SecretSource::first_of(&setup.rules, seed));
        let source = match (self.record.daily, seeded) {
            _ if game.is_against_adversary() => SecretSource::Adversary,
            (Some(date), _) => SecretSource::Daily(Some(date)),
            (_, Some(source @ SecretSource::Seeded { secret: drawn, .. })) if drawn == secret => {
                source
            }
            _ => {
                let own = || digest(names::first_attempt(&self.id)) as u32;
                SecretSource::Challenge {
                    secret,
                    number: names::challenge_in(&self.id).unwrap_or_else(own),
                }
            }
        };
        GameSpec { setup, limit: game.max_guesses().into(), source }
    }
}
