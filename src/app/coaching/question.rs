use serde::{Deserialize, Serialize};

use super::advice::CachedAdvice;
use super::guess_amount::{GameScore, GuessAmount};
use super::hint::StagedHint;
use super::review::ReviewView;
use super::riddle::ExplainedRiddle;
use crate::app::{Refusal, Setup};
use crate::coach::{CoachError, Terms};
use crate::game::{Record, SavedGame, SavedRow};
use crate::riddle::Level;
use crate::rules::{Clue, Code};

/// Holds all that its answer depends on, so it can be sent to another thread or a web worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question(Topic);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Topic {
    Rows(RowsTopic, Setup, Terms, Vec<SavedRow>),
    /// The review of a game that was played here, which may show how to find its secret.
    Review(Box<SavedGame>),
    Reply(Box<SavedGame>, Vec<u8>),
    Riddle(String),
    /// The level, the number of digits and the seed.
    NewRiddle(Level, usize, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::app) enum RowsTopic {
    Count,
    Hint,
    Advice,
    Review,
    /// The par of the rules. The rows are ignored.
    Par,
    /// A review's skill and cost.
    Score,
}

pub type Answer = Result<CoachOutput, Refusal>;

#[derive(Clone, Serialize, Deserialize)]
#[expect(private_interfaces, reason = "front ends only pass it on")]
pub enum CoachOutput {
    Count(String),
    Hint(StagedHint),
    Advice(CachedAdvice),
    Review(ReviewView),
    Reply(SavedGame),
    GuessAmount(GuessAmount),
    Score(GameScore),
    Riddle(ExplainedRiddle),
}

impl Question {
    pub(in crate::app) fn about(
        wanted: RowsTopic,
        setup: &Setup,
        terms: Terms,
        rows: &[Clue],
    ) -> Self {
        Self(Topic::Rows(wanted, setup.clone(), terms, SavedRow::all_of(&setup.rules, rows)))
    }

    pub(in crate::app) fn about_game(wanted: RowsTopic, record: &Record) -> Self {
        Self::about(wanted, &record.into(), (&record.game).into(), record.game.clues())
    }

    pub(in crate::app) fn review(record: &Record) -> Self {
        Self(Topic::Review(Box::new(SavedGame::of(record))))
    }

    pub(in crate::app) fn advice(setup: &Setup, rows: &[Clue]) -> Self {
        Self::about(RowsTopic::Advice, setup, Terms::default(), rows)
    }

    /// Asks for the game after one more guess, with the codemaker's reply.
    pub(in crate::app) fn reply(record: &Record, guess: Code) -> Self {
        Self(Topic::Reply(Box::new(SavedGame::of(record)), guess.symbols().to_vec()))
    }

    pub(in crate::app) fn riddle(text: String) -> Self {
        Self(Topic::Riddle(text))
    }

    pub(in crate::app) fn new_riddle(level: Level, digits: usize, seed: u64) -> Self {
        Self(Topic::NewRiddle(level, digits, seed))
    }

    /// Runs the coach, which may take seconds.
    pub fn answer(&self) -> Answer {
        Ok(match &self.0 {
            Topic::Rows(wanted, setup, terms, rows) => {
                let coach = setup.coach().with_terms(*terms);
                let rows = SavedRow::read_all(&setup.rules, rows)?;
                match wanted {
                    RowsTopic::Count => CoachOutput::Count(format!(
                        "{} left",
                        coach.position(&rows).remaining()?.under(&setup.rules)
                    )),
                    RowsTopic::Hint => CoachOutput::Hint(StagedHint::on(setup, &coach, &rows)?),
                    RowsTopic::Advice => CoachOutput::Advice(CachedAdvice::on(setup, &rows)?),
                    RowsTopic::Review => {
                        CoachOutput::Review(ReviewView::of(setup, &coach.position(&rows).review()?))
                    }
                    RowsTopic::Par => {
                        CoachOutput::GuessAmount(coach.par().ok_or(CoachError::Undecided)?.into())
                    }
                    RowsTopic::Score => {
                        CoachOutput::Score(GameScore::of(&coach.position(&rows).review()?))
                    }
                }
            }
            Topic::Review(game) => {
                let record = game.read()?;
                let (setup, game) = (Setup::from(&record), &record.game);
                let coach = setup.coach().with_terms(game.into());
                let review = coach.position(game.clues()).with_secret(game.secret()).review()?;
                CoachOutput::Review(ReviewView::of(&setup, &review))
            }
            Topic::Reply(game, symbols) => {
                let mut record = game.read()?;
                record.game.play(record.game.variant().guess(symbols)?)?;
                CoachOutput::Reply(SavedGame::of(&record))
            }
            Topic::Riddle(text) => CoachOutput::Riddle(ExplainedRiddle::read(text)?),
            &Topic::NewRiddle(level, digits, seed) => {
                CoachOutput::Riddle(ExplainedRiddle::made(level, digits, seed)?)
            }
        })
    }
}
