//! A player's statistics. The tallies are known at once, and pars and scores arrive from the coach.

mod chart;
mod standing;

pub use standing::Standing;

use serde::Serialize;

use super::coaching::{GameScore, GuessAmount, RowsTopic};
use super::{Answer, CoachClient, CoachQuery, QueryState, Question, Setup, Store, StoredGame};
use crate::coach::{Stats, Tally};
use crate::rules::Preset;
use chart::{Point, ScoreView, Scores, points, scores, trend};

pub struct Statistics {
    /// The ids of the games that are counted.
    counted: Vec<String>,
    stats: Stats,
    /// These two have an item for each tally.
    pars: Vec<CoachQuery<GuessAmount>>,
    charts: Vec<Vec<Point>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct StatisticsView {
    pub played: u64,
    pub won: u64,
    pub tallies: Vec<TallyView>,
    /// Whether some figures are still awaited from the coach.
    pub is_pending: bool,
    /// Whether the coach could not be reached for some figures.
    pub has_failed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct TallyView {
    pub title: String,
    pub played: u64,
    pub won: u64,
    pub streak: u64,
    pub longest_streak: u64,
    /// The mean length of the player's wins, and the mean length under best play.
    pub average: Option<String>,
    pub par: Option<String>,
    pub par_proven: bool,
    pub distribution: Vec<u64>,
    /// The scores of the latest games, oldest first, and a sentence that sums them up.
    pub scores: Vec<ScoreView>,
    pub trend: Option<String>,
}

impl Statistics {
    pub fn open(store: &mut Store) -> Self {
        Self::of(&store.finished_games(), store)
    }

    /// Reloads if the set of finished games has changed.
    pub fn refresh(&mut self, store: &mut Store) {
        let games = store.finished_games();
        if !games.iter().map(|game| &game.id).eq(&self.counted) {
            *self = Self::of(&games, store);
        }
    }

    /// For a caller that cannot wait for a review of each game.
    #[must_use]
    pub fn without_charts(mut self) -> Self {
        self.charts.iter_mut().for_each(Vec::clear);
        self
    }

    fn of(games: &[StoredGame], store: &mut Store) -> Self {
        let stats = Stats::without_pars(games.iter().map(|game| &game.record));
        let known = Scores::read(store);
        let par = |tally: &Tally| {
            let setup = Setup { preset: Preset::Classic, rules: tally.variant.clone() };
            CoachQuery::new(Question::about(RowsTopic::Par, &setup, tally.terms(), &[]))
        };
        Self {
            counted: games.iter().map(|game| game.id.clone()).collect(),
            pars: stats.games.iter().map(par).collect(),
            charts: stats.games.iter().map(|it| points(it, games, &known, store.clock())).collect(),
            stats,
        }
    }

    /// The tallies with the pars that have arrived.
    pub fn stats(&self) -> Stats {
        let mut stats = self.stats.clone();
        for (tally, par) in stats.games.iter_mut().zip(&self.pars) {
            let par = par.state().ready();
            (tally.par, tally.par_proven) =
                (par.map(|it| it.value), par.is_some_and(|it| it.proven));
        }
        stats
    }

    pub fn view(&self) -> StatisticsView {
        let tallies = self.stats.games.iter().zip(&self.pars).zip(&self.charts);
        let tallies = tallies.map(|((tally, par), chart)| {
            let (par, scores) = (par.state().ready(), scores(chart));
            TallyView {
                title: tally.title.clone(),
                played: tally.played,
                won: tally.won,
                streak: tally.streak,
                longest_streak: tally.longest_streak,
                average: tally.average.map(|average| format!("{average:.2}")),
                par: par.map(|par| par.as_par(tally.terms().adversary)),
                par_proven: par.is_some_and(|par| par.proven),
                distribution: tally.distribution.clone(),
                trend: trend(&scores),
                scores,
            }
        });
        StatisticsView {
            played: self.stats.played,
            won: self.stats.won,
            tallies: tallies.collect(),
            is_pending: !self.questions().is_empty(),
            has_failed: self.pars.iter().any(is_unreached) || self.scores().any(is_unreached),
        }
    }

    pub(super) fn ask_again_if_failed(&mut self) {
        self.pars.iter_mut().for_each(CoachQuery::ask_again_if_failed);
        self.scores_mut().for_each(CoachQuery::ask_again_if_failed);
    }

    fn scores(&self) -> impl Iterator<Item = &CoachQuery<GameScore>> {
        self.charts.iter().flatten().map(|point| &point.score)
    }

    fn scores_mut(&mut self) -> impl Iterator<Item = &mut CoachQuery<GameScore>> {
        self.charts.iter_mut().flatten().map(|point| &mut point.score)
    }
}

fn is_unreached<T>(query: &CoachQuery<T>) -> bool {
    matches!(query.state(), QueryState::Failed(fault) if fault.code == "coach-failed")
}

impl CoachClient for Statistics {
    /// One at a time, since there may be hundreds.
    fn questions(&self) -> Vec<&Question> {
        let par = self.pars.iter().find_map(CoachQuery::open_question);
        Vec::from_iter(par.or_else(|| self.scores().find_map(CoachQuery::open_question)))
    }

    fn receive(&mut self, question: &Question, answer: &Answer, store: &mut Store) {
        let before = Scores::found_in(&self.charts);
        self.pars.iter_mut().for_each(|query| _ = query.accept(question, answer));
        self.scores_mut().for_each(|query| _ = query.accept(question, answer));
        let scores = Scores::found_in(&self.charts);
        if scores != before {
            scores.write(store);
        }
    }
}
