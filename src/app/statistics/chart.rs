//! The player's skill in each of their latest games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::coaching::{GameScore, RowsTopic};
use crate::app::store::{Document, Format, names};
use crate::app::{Clock, CoachQuery, EntryKind, Question, Store, StoredGame};
use crate::coach::{self, Tally};
use crate::game::Outcome;

/// The number of latest games in a chart.
const CHARTED_GAMES: usize = 40;
/// The trend is a moving average over this many games.
const TREND_GAMES: usize = 5;
const SCORES: &str = "costs";

pub(super) struct Point {
    /// A digest of the game.
    name: String,
    when: String,
    pub score: CoachQuery<GameScore>,
}

/// A cache of the scores of the charted games, since each takes a review to compute.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Scores {
    costs: BTreeMap<String, GameScore>,
}

impl Format for Scores {
    const NAME: &str = "mastermind-costs";
}

impl Document for Scores {
    const KIND: EntryKind = EntryKind::Settings;
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct ScoreView {
    pub when: String,
    pub skill: u8,
    pub cost: f64,
    /// The mean skill of this game and the few before it.
    pub trend: f64,
}

impl Scores {
    pub fn read(store: &mut Store) -> Self {
        store.document(SCORES).unwrap_or_default()
    }

    pub fn found_in(charts: &[Vec<Point>]) -> Self {
        let mut costs = BTreeMap::new();
        for point in charts.iter().flatten() {
            costs.extend(point.score.state().ready().map(|&score| (point.name.clone(), score)));
        }
        Self { costs }
    }

    /// Scores can be computed again, so they never take space that an unsaved game needs.
    pub fn write(&self, store: &mut Store) {
        if store.warning().is_none() {
            store.try_save_document(SCORES, self);
        }
    }
}

/// The games to chart, the latest first. Hinted and retried games are left out, since their skill is
/// not the player's own. So are games that were given up, since their score is incomplete.
pub(super) fn points(
    tally: &Tally,
    games: &[StoredGame],
    known: &Scores,
    clock: &dyn Clock,
) -> Vec<Point> {
    let is_own = matches!(tally.kind, coach::Kind::Unaided | coach::Kind::Adversary);
    let latest = games.iter().rev().filter(|StoredGame { record, .. }| {
        is_own && record.game.outcome() != Some(Outcome::GaveUp) && tally.covers(record)
    });
    let point = |StoredGame { record, .. }: &StoredGame| {
        let name = names::digest(&record.to_json());
        let question = Question::about_game(RowsTopic::Score, record);
        let stored = known.costs.get(&name).copied().filter(|it| it.skill.is_some());
        let score = CoachQuery::with_answer(question, stored);
        Point { name, when: clock.describe(record.played_at), score }
    };
    latest.take(CHARTED_GAMES).map(point).collect()
}

fn mean(scores: &[ScoreView]) -> f64 {
    scores.iter().map(|it| f64::from(it.skill)).sum::<f64>() / scores.len() as f64
}

pub(super) fn scores(latest_first: &[Point]) -> Vec<ScoreView> {
    let view = |point: &Point| {
        let &GameScore { cost, skill, .. } = point.score.state().ready()?;
        Some(ScoreView { when: point.when.clone(), skill: skill?, cost, trend: 0.0 })
    };
    let mut scores: Vec<ScoreView> = latest_first.iter().rev().filter_map(view).collect();
    for last in 0..scores.len() {
        scores[last].trend = mean(&scores[(last + 1).saturating_sub(TREND_GAMES)..=last]);
    }
    scores
}

pub(super) fn trend(scores: &[ScoreView]) -> Option<String> {
    let (earlier, later) = scores.split_at(scores.len() / 2);
    let mean = |games: &[ScoreView]| mean(games).round() as u8;
    match scores.len() {
        0 => None,
        1..4 => Some(format!("Your skill is {} of 100.", mean(scores))),
        _ => Some(format!(
            "Your skill was {} of 100 in your last {} games, and {} in the {} before.",
            mean(later),
            later.len(),
            mean(earlier),
            earlier.len()
        )),
    }
}
