//! A review, ready to chart.

use serde::{Deserialize, Serialize};

use super::mark_estimate;
use crate::app::{RowView, Setup};
use crate::coach::Review;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct ReviewView {
    pub skill: u8,
    pub summary: String,
    /// The same with averages, for those who ask.
    pub details: String,
    /// How the secret of a lost game could have been found.
    pub solution: Vec<String>,
    /// The index of the turn that mattered most.
    pub key_turn: Option<usize>,
    /// What the player could have known at that turn.
    pub lesson: Option<String>,
    /// An explanation of the figures.
    pub key: String,
    pub has_luck: bool,
    pub proven: bool,
    pub turns: Vec<TurnView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct TurnView {
    pub row: RowView,
    pub won: bool,
    pub verdict: String,
    /// Such as `44 codes`, after the turn.
    pub left: String,
    pub cost: String,
    pub luck: String,
    /// The lengths of the bars, from -1 to 1, on a scale that all turns share.
    pub cost_bar: f64,
    pub luck_bar: f64,
    pub comment: String,
}

impl ReviewView {
    pub(super) fn of(setup: &Setup, review: &Review) -> Self {
        // A whole guess fills a bar, unless some figure is larger.
        let figures = review.turns.iter().flat_map(|turn| [turn.cost, turn.luck.abs()]);
        let scale = figures.fold(1.0, f64::max);
        let turns = review.turns.iter().map(|turn| TurnView {
            row: setup.row_view(&turn.clue),
            won: turn.clue.is_win(),
            verdict: turn.verdict.name().to_owned(),
            left: turn.after.under(&setup.rules),
            cost: mark_estimate(format!("{:.2}", turn.cost), turn.proven),
            luck: mark_estimate(format!("{:+.2}", turn.luck), turn.proven),
            cost_bar: turn.cost / scale,
            luck_bar: turn.luck / scale,
            comment: turn.comment.clone(),
        });
        Self {
            skill: review.skill,
            summary: review.summary.clone(),
            details: review.details.clone(),
            solution: review.solution.clone(),
            key_turn: review.key_turn,
            lesson: review.lesson.clone(),
            key: review.key().to_owned(),
            has_luck: !review.terms.adversary,
            proven: review.proven,
            turns: turns.collect(),
        }
    }
}
