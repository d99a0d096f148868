//! The coach's work, which may be slow. The app layer only asks questions. A front end has them
//! answered where that does not block input, and hands back the answers.

mod advice;
mod guess_amount;
mod hint;
mod query;
mod question;
mod review;
mod riddle;

pub use advice::{Advice, DeadEndView, SuggestedGuess};
pub use guess_amount::mark_estimate;
pub use hint::HintStage;
pub use query::{CoachClient, CoachQuery, QueryState};
pub use question::{Answer, Question};
pub use review::{ReviewView, TurnView};

pub(super) use advice::CachedAdvice;
pub(super) use guess_amount::{GameScore, GuessAmount};
pub(super) use hint::StagedHint;
pub(super) use question::RowsTopic;
pub(super) use riddle::{ExplainedRiddle, StepView};
