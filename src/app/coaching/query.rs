//! Tracks a question for the coach until its answer arrives.

use serde::Serialize;

use super::advice::CachedAdvice;
use super::guess_amount::{GameScore, GuessAmount};
use super::hint::StagedHint;
use super::question::{Answer, CoachOutput, Question, RowsTopic};
use super::review::ReviewView;
use super::riddle::ExplainedRiddle;
use crate::app::{Refusal, Setup, Store};
use crate::coach::Terms;
use crate::game::{Record, SavedGame};
use crate::rules::Clue;

/// A part of the app layer that has questions for the coach.
pub trait CoachClient {
    /// The open questions. They may be answered in any order.
    fn questions(&self) -> Vec<&Question>;

    /// An answer to a question that is no longer open is ignored.
    fn receive(&mut self, question: &Question, answer: &Answer, store: &mut Store);

    /// Answers every open question on this thread.
    fn answer_all(&mut self, store: &mut Store) {
        while let Some(question) = self.questions().pop().cloned() {
            self.receive(&question, &question.answer(), store);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(tag = "state", content = "value", rename_all = "snake_case")]
pub enum QueryState<T> {
    Pending,
    Ready(T),
    Failed(Refusal),
}

impl<T> QueryState<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }

    pub(in crate::app) fn map<U>(&self, convert: impl FnOnce(&T) -> U) -> QueryState<U> {
        match self {
            Self::Pending => QueryState::Pending,
            Self::Ready(value) => QueryState::Ready(convert(value)),
            Self::Failed(refusal) => QueryState::Failed(refusal.clone()),
        }
    }
}

/// A question and the state of its answer.
pub struct CoachQuery<T> {
    question: Question,
    state: QueryState<T>,
}

impl<T> CoachQuery<T> {
    pub(in crate::app) fn new(question: Question) -> Self {
        Self { question, state: QueryState::Pending }
    }

    /// Takes an answer that is already known, if there is one, so that the coach need not be asked.
    pub(in crate::app) fn with_answer(question: Question, answer: Option<T>) -> Self {
        Self { question, state: answer.map_or(QueryState::Pending, QueryState::Ready) }
    }

    pub fn state(&self) -> &QueryState<T> {
        &self.state
    }

    pub(in crate::app) fn open_question(&self) -> Option<&Question> {
        matches!(self.state, QueryState::Pending).then_some(&self.question)
    }

    /// A failure may be due to the network, so a question can always be asked again.
    pub(in crate::app) fn ask_again_if_failed(&mut self) {
        if matches!(self.state, QueryState::Failed(_)) {
            self.state = QueryState::Pending;
        }
    }

    /// Takes the answer if it belongs to this question and is still awaited, and returns whether it
    /// did.
    pub(in crate::app) fn accept(&mut self, question: &Question, answer: &Answer) -> bool
    where
        T: for<'a> TryFrom<&'a CoachOutput, Error = Refusal>,
    {
        let is_awaited = self.open_question() == Some(question);
        if is_awaited {
            let found = answer.as_ref().map_err(Clone::clone).and_then(T::try_from);
            self.state = found.map_or_else(QueryState::Failed, QueryState::Ready);
        }
        is_awaited
    }
}

impl CoachQuery<ReviewView> {
    /// For a game played elsewhere.
    pub fn review(setup: &Setup, rows: &[Clue]) -> Self {
        Self::new(Question::about(RowsTopic::Review, setup, Terms::default(), rows))
    }

    pub fn review_of_game(record: &Record) -> Self {
        Self::new(Question::review(record))
    }
}

impl<T: for<'a> TryFrom<&'a CoachOutput, Error = Refusal>> CoachClient for CoachQuery<T> {
    fn questions(&self) -> Vec<&Question> {
        Vec::from_iter(self.open_question())
    }

    fn receive(&mut self, question: &Question, answer: &Answer, _: &mut Store) {
        self.accept(question, answer);
    }
}

macro_rules! try_from_output {
    ($($variant:ident: $content:ty),*) => {$(
        impl TryFrom<&CoachOutput> for $content {
            type Error = Refusal;

            fn try_from(finding: &CoachOutput) -> Result<Self, Refusal> {
                match finding {
                    CoachOutput::$variant(content) => Ok(content.clone()),
                    _ => Err(Refusal::new("coach-failed", "the coach answered another question")),
                }
            }
        }
    )*};
}

try_from_output!(
    Count: String,
    Hint: StagedHint,
    Advice: CachedAdvice,
    Review: ReviewView,
    Reply: SavedGame,
    GuessAmount: GuessAmount,
    Score: GameScore,
    Riddle: ExplainedRiddle
);
