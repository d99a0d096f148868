//! A hint in stages, each of which gives more away.

use serde::{Deserialize, Serialize};

use super::SuggestedGuess;
use crate::app::{Refusal, Setup};
use crate::coach::Coach;
use crate::coach::explanation::TurnLesson;
use crate::coach::phrases::Phrases;
use crate::rules::Clue;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::app) struct StagedHint {
    /// The last is always the guess.
    pub stages: Vec<HintStage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum HintStage {
    /// The indices of the rows to look at, and a sentence that points to them.
    Rows(Vec<usize>, String),
    /// What those rows show, and why.
    Reason(String),
    Guess(SuggestedGuess),
}

impl StagedHint {
    pub(super) fn on(setup: &Setup, coach: &Coach, rows: &[Clue]) -> Result<Self, Refusal> {
        let hint = coach.position(rows).hint_with(&SuggestedGuess::options(&setup.rules))?;
        let phrases = Phrases::of_game(&setup.rules, setup.dialect());
        let lesson = TurnLesson::of(
            &phrases,
            rows,
            &hint.candidates[..hint.candidates.len().min(10)],
            hint.remaining,
        );
        let before_guess =
            lesson.map(|it| [HintStage::Rows(it.rows, it.nudge), HintStage::Reason(it.reason)]);
        let guess = HintStage::Guess(SuggestedGuess::brief(setup, &hint));
        Ok(Self { stages: before_guess.into_iter().flatten().chain([guess]).collect() })
    }
}
