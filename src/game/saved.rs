//! The stored form of a record. `docs/formats.md` describes it.

use serde::{Deserialize, Serialize};

use super::{Game, Outcome, Record};
use crate::notation::ReplyFields;
use crate::rules::{Clue, Preset, Variant, decode, inert_line, quote};

const FORMAT: &str = "mastermind-game";
const LATEST_VERSION: u64 = 3;

/// Why a saved game could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The file is not a saved game, or holds an impossible one.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// The file was written by a later release.
    #[error("it has format version {0}, which only a later release reads")]
    LaterVersion(u64),
    /// The file holds a variant, which only [`Record::from_variant_json`] reads.
    #[error("it is a game of a variant, which Record::from_variant_json reads")]
    Variant,
}

impl RecordError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Damaged(_) => "malformed-file",
            Self::LaterVersion(_) | Self::Variant => "later-version",
        }
    }

    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(inert_line(&cause.to_string()).chars().take(160).collect())
    }
}

/// What every stored format begins with.
#[derive(Deserialize)]
pub(crate) struct Header {
    format: String,
    version: u64,
}

impl Header {
    /// Reads only the format and the version, since a later version may have another shape.
    pub fn check(json: &[u8], format: &str, latest: u64) -> Result<(), RecordError> {
        let header: Self = serde_json::from_slice(json).map_err(RecordError::damaged)?;
        check_version((&header.format, header.version), (format, latest))
    }
}

/// Both arguments are a format and a version. Earlier versions than `wanted` are accepted.
fn check_version(found: (&str, u64), wanted: (&str, u64)) -> Result<(), RecordError> {
    match found {
        (format, version) if format == wanted.0 && (1..=wanted.1).contains(&version) => Ok(()),
        (format, later) if format == wanted.0 && later > wanted.1 => {
            Err(RecordError::LaterVersion(later))
        }
        (format, version) => Err(RecordError::damaged(format!(
            "its format is {} {version}, not \"{}\"",
            quote(format),
            wanted.0
        ))),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    format: String,
    version: u64,
    game: Preset,
    rules: Variant,
    max_guesses: Option<u32>,
    secret: String,
    adversary: bool,
    daily: Option<String>,
    rows: Vec<SavedRow>,
    gave_up: bool,
    hinted: bool,
    retried: bool,
    played_at: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended_on: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    discarded: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRow {
    guess: String,
    #[serde(flatten)]
    reply: ReplyFields,
}

impl SavedRow {
    pub fn all_of(rules: &Variant, rows: &[Clue]) -> Vec<Self> {
        let saved = |row: &Clue| Self { guess: rules.format(row.guess), reply: row.replies.into() };
        rows.iter().map(saved).collect()
    }

    pub fn read_all(rules: &Variant, rows: &[Self]) -> Result<Vec<Clue>, RecordError> {
        let read = rows.iter().map(|row| {
            let no_reply = || RecordError::damaged("a row has no reply that its rules can give");
            // A stored word is taken as it is spelt, even if a listed one differs only by accents.
            let symbols = match rules.has_words() {
                true => rules.parse_symbols(&row.guess),
                false => rules.parse_whole(&row.guess),
            };
            Ok(Clue {
                replies: row.reply.read(rules).ok_or_else(no_reply)?,
                guess: symbols.and_then(|it| rules.played(&it)).map_err(RecordError::damaged)?,
            })
        });
        read.collect()
    }
}

impl SavedGame {
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn of(record: &Record) -> Self {
        let (game, rules) = (&record.game, record.game.variant());
        Self {
            format: FORMAT.to_owned(),
            version: rules.format_version(),
            game: record.preset,
            rules: rules.clone(),
            max_guesses: game.max_guesses(),
            secret: rules.format(game.hidden_code()),
            adversary: game.is_against_adversary(),
            daily: record.daily.map(|date| date.to_string()),
            rows: SavedRow::all_of(rules, game.clues()),
            gave_up: game.outcome() == Some(Outcome::GaveUp),
            hinted: record.hinted,
            retried: record.retried,
            played_at: record.played_at,
            ended_on: record.ended_on.map(|date| date.to_string()),
            discarded: record.discarded,
        }
    }

    /// Checks every row against the secret.
    pub fn read(&self) -> Result<Record, RecordError> {
        check_version((&self.format, self.version), (FORMAT, LATEST_VERSION))?;
        let rules = &self.rules;
        if self.version < rules.format_version() {
            return Err(RecordError::damaged("its rules need a later version than it claims"));
        }
        let secret = rules.parse_secret(&self.secret).map_err(RecordError::damaged)?;
        let mut game = Game::with_legal_secret(rules, secret).with_max_guesses(self.max_guesses);
        for (row, number) in SavedRow::read_all(rules, &self.rows)?.into_iter().zip(1..) {
            if game.play(row.guess).map_err(RecordError::damaged)? != row {
                return Err(RecordError::damaged(format!("row {number} does not fit the secret")));
            }
        }
        if self.gave_up {
            game.give_up();
        }
        if self.adversary {
            game = game.handed_to_adversary().map_err(RecordError::damaged)?;
        }
        let date = |text: &Option<String>| {
            text.as_deref().map(str::parse).transpose().map_err(RecordError::damaged)
        };
        Ok(Record {
            ended_on: date(&self.ended_on)?,
            discarded: self.discarded && game.outcome().is_none(),
            game,
            preset: self.game,
            daily: date(&self.daily)?,
            played_at: self.played_at,
            hinted: self.hinted,
            retried: self.retried,
        })
    }
}

impl Record {
    /// The record in its stored form, which every later release will read. It holds the secret.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&SavedGame::of(self)).expect("text and numbers always serialize")
    }

    /// Reads a stored record, and checks every row against its secret.
    pub fn from_variant_json(bytes: &[u8]) -> Result<Self, RecordError> {
        Header::check(bytes, FORMAT, LATEST_VERSION)?;
        serde_json::from_slice::<SavedGame>(bytes).map_err(RecordError::damaged)?.read()
    }

    /// Reads a user's file, in UTF-8 or UTF-16. `None` if it does not look like a saved game.
    #[doc(hidden)]
    pub fn from_file(bytes: &[u8]) -> Option<Result<Self, RecordError>> {
        let text = decode(bytes);
        let is_saved_game = text.contains(&format!("\"{FORMAT}\""));
        is_saved_game.then(|| Self::from_variant_json(text.as_bytes()))
    }
}
