//! A game as a player knows it: with its name, its day, and the help that they had.

use super::{Date, Game, Outcome};
use crate::notation::{Dialect, counted};
use crate::rules::{Clue, Mark, Preset, Reply, Variant};

/// A game with what it takes to show it, share it, count it and save it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game itself.
    pub game: Game,
    /// The preset that its rules started from, whose words it uses.
    pub preset: Preset,
    /// The day whose puzzle it is, if any.
    pub daily: Option<Date>,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Whether the player asked for a hint.
    pub hinted: bool,
    /// Whether the player had met this secret before.
    pub retried: bool,
    /// The player's local date when a day's puzzle ended. Release 1.0 did not note it.
    pub(crate) ended_on: Option<Date>,
    /// Whether the player discarded the game unfinished. The record is kept so that another attempt
    /// at its secret counts as a retry.
    pub(crate) discarded: bool,
}

impl Record {
    /// A record of an ordinary game.
    pub fn new(preset: Preset, game: Game) -> Self {
        Self {
            game,
            preset,
            daily: None,
            played_at: 0,
            hinted: false,
            retried: false,
            ended_on: None,
            discarded: false,
        }
    }

    /// That day's puzzle, with the preset's usual guess limit.
    pub fn daily_for_variant(preset: Preset, variant: &Variant, date: Date) -> Self {
        let game = Game::with_legal_secret(variant, date.secret(variant))
            .with_max_guesses(preset.max_guesses_for_variant(variant));
        Self { daily: Some(date), ..Self::new(preset, game) }
    }

    /// The same game again, with its first `rows` rows already played.
    #[must_use]
    pub fn retry(&self, rows: usize) -> Self {
        Self { game: self.game.rewound(rows), retried: true, ended_on: None, ..self.clone() }
    }

    /// Whether both are attempts at one secret on the same terms.
    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        self.daily == other.daily && self.game.has_same_setup(&other.game)
    }

    /// Whether the player has learnt nothing about the secret yet.
    pub(crate) fn is_untouched(&self) -> bool {
        self.game.clues().is_empty() && self.game.outcome().is_none() && !self.hinted
    }

    /// Merges two copies of one game. `None` if neither continues the other.
    pub(crate) fn joined(&self, other: &Self) -> Option<Self> {
        let (earlier, later) =
            if other.game.is_continued_by(&self.game) { (other, self) } else { (self, other) };
        let is_same_stage = earlier.game == later.game;
        (self.daily == other.daily && earlier.game.is_continued_by(&later.game)).then(|| Self {
            game: later.game.clone(),
            played_at: if is_same_stage {
                self.played_at.max(other.played_at)
            } else {
                later.played_at
            },
            ended_on: self.ended_on.into_iter().chain(other.ended_on).min(),
            // Playing on undoes a discard.
            discarded: later.discarded || is_same_stage && earlier.discarded,
            hinted: self.hinted || other.hinted,
            retried: self.retried || other.retried,
            ..*self
        })
    }

    /// The words in which the game gives feedback.
    pub fn dialect(&self) -> Dialect {
        self.preset.into()
    }

    /// The game's name, with its day or its adversary.
    pub fn title(&self) -> String {
        let name = self.preset.title_for_variant(self.game.variant());
        match self.daily {
            Some(date) => format!("{name}, puzzle of {date}"),
            None if self.game.is_against_adversary() => format!("{name}, against the adversary"),
            None => name.to_owned(),
        }
    }

    /// A finished game's result for others to see. It holds the replies but no code.
    pub fn share_text(&self) -> Option<String> {
        let guesses = counted(self.game.clues().len() as u64, "guess");
        let result = match self.game.outcome()? {
            Outcome::Won => format!("Solved in {guesses}"),
            Outcome::OutOfGuesses | Outcome::GaveUp => format!("Not solved after {guesses}"),
        };
        let help = match (self.retried, self.hinted) {
            (true, _) => ", on a retry",
            (false, true) => ", with hints",
            (false, false) => "",
        };
        let rules = self.game.variant();
        let is_named = self.preset.has(&rules.with_hard(false));
        let custom = if is_named { String::new() } else { format!("{rules}\n") };
        let row = |row: &Clue| match row.replies.only().and_then(Reply::marks) {
            Some(marks) if rules.has_words() => marks.into_iter().map(Mark::square).collect(),
            _ => row.key_pegs(),
        };
        let rows: String = self.game.clues().iter().map(|it| row(it) + "\n").collect();
        Some(format!("{}\n{custom}{result}{help}\n{rows}", self.title()))
    }
}
