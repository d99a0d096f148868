//! The daily puzzles: which are done, the streak of days, and the time until the next.

use serde::Serialize;

use super::{Board, ChosenRules, Clock, Refusal, SecretSource, Setup, Store};
use crate::game::{Date, Outcome, Record};
use crate::rules::Preset;

const MINUTE: u64 = 60_000;

/// The result of the first attempt at a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum DayState {
    Open,
    Begun,
    Solved,
    /// Solved after the puzzle's own day, or before that had begun anywhere.
    SolvedLate,
    /// Lost, given up or discarded.
    Lost,
    Future,
}

/// Holds nothing that depends on the current time, so it need not be reloaded at midnight.
pub struct Calendar {
    setup: Setup,
    /// The state of each puzzle that has been begun under these rules.
    states: Vec<(Date, DayState)>,
    /// The day numbers of the puzzles, under any rules, that were solved on their day. Sorted.
    solved: Vec<i64>,
    /// The same for lost puzzles, in any order.
    lost: Vec<i64>,
    /// The month in view, counted back from the current month.
    months_back: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct CalendarView {
    /// The name of the rules.
    pub title: &'static str,
    #[cfg_attr(feature = "_typescript", tsify(type = "string"))]
    pub preset: Preset,
    pub today: DayView,
    pub streak: u64,
    pub longest_streak: u64,
    /// The time until the next puzzle, such as `5 h 12 min`.
    pub next_in: String,
    /// The milliseconds until `next_in` changes.
    pub stale_in: u64,
    pub month: String,
    pub is_latest_month: bool,
    /// The weekday of the month's first day, from 0 for Monday.
    pub first_weekday: usize,
    pub days: Vec<DayView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct DayView {
    pub date: String,
    pub state: DayState,
}

impl Calendar {
    pub fn open(setup: Setup, store: &mut Store) -> Self {
        let (mut states, mut solved, mut lost) = (Vec::new(), Vec::new(), Vec::new());
        let first_attempts = store.puzzles().into_iter().map(|game| game.record);
        for record in first_attempts.filter(|record| !record.retried && !record.is_untouched()) {
            let Some(date) = record.daily else { continue };
            let state = state_of(&record, store.clock());
            match state {
                DayState::Solved => {
                    if let Err(place) = solved.binary_search(&date.number()) {
                        solved.insert(place, date.number());
                    }
                }
                DayState::Lost => lost.push(date.number()),
                _ => {}
            }
            if record.game.variant().daily_key() == setup.rules.daily_key() {
                states.push((date, state));
            }
        }
        Self { setup, states, solved, lost, months_back: 0 }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Reloads the puzzles for these rules, and keeps the month in view.
    pub fn refresh(&mut self, setup: Setup, store: &mut Store) {
        *self = Self { months_back: self.months_back, ..Self::open(setup, store) };
    }

    /// Opens a day's puzzle, by default today's, under the calendar's rules.
    pub fn play(&self, date: Option<&str>, store: &mut Store) -> Result<Board, Refusal> {
        if self.setup.is_preset() {
            store.choose_daily(self.setup.preset);
        }
        let source = SecretSource::Daily(date.map(str::parse).transpose()?);
        Board::open(&ChosenRules::from(self.setup.clone()).spec(source), store)
    }

    /// Shows an earlier month, or with a negative number a later one.
    pub fn turn_back(&mut self, months: i32) {
        self.months_back = self.months_back.saturating_add(months).clamp(0, 1200);
    }

    pub fn view(&self, clock: &dyn Clock) -> Result<CalendarView, Refusal> {
        let today = clock.today()?;
        let month = today.months_later(-self.months_back).unwrap_or(today);
        let day = |date: Date| {
            let untouched = if date > today { DayState::Future } else { DayState::Open };
            let state = self.states.iter().rfind(|it| it.0 == date).map_or(untouched, |it| it.1);
            DayView { date: date.to_string(), state }
        };
        let wait = clock.until_tomorrow().max(1);
        let next_in = match wait.div_ceil(MINUTE) {
            minutes @ ..60 => format!("{minutes} min"),
            minutes => format!("{} h {} min", minutes / 60, minutes % 60),
        };
        let runs = || self.solved.chunk_by(|day, next| day + 1 == *next);
        Ok(CalendarView {
            title: self.setup.title(),
            preset: self.setup.preset,
            today: day(today),
            streak: self.streak(today.number()),
            longest_streak: runs().map(<[_]>::len).max().unwrap_or(0) as u64,
            next_in,
            stale_in: (wait - 1) % MINUTE + 1,
            month: month.month_title(),
            is_latest_month: self.months_back == 0,
            first_weekday: month.weekday(),
            days: month.whole_month().map(day).collect(),
        })
    }

    /// A streak is unbroken while today's puzzle is still open. It may reach past today, for a player
    /// who has travelled west or has a friend further east.
    fn streak(&self, today: i64) -> u64 {
        let earliest = if self.lost.contains(&today) { today } else { today - 1 };
        let mut runs = self.solved.chunk_by(|day, next| day + 1 == *next);
        let current = runs.find(|run| run[run.len() - 1] >= earliest && run[0] <= today + 2);
        current.map_or(0, |run| run.len() as u64)
    }
}

impl Store {
    /// The rules of "today's puzzle": the preset that the player chose for it, or else that of most
    /// of their puzzles, or else the classic one.
    pub fn daily_setup(&mut self) -> Setup {
        let preferences = self.preferences();
        let preset = preferences.daily_game.or_else(|| {
            let puzzles = self.puzzles();
            let played =
                puzzles.iter().filter_map(|it| Preset::from_rules(it.record.game.variant()));
            let played = Vec::from_iter(played);
            let times = |preset: &Preset| played.iter().filter(|&it| it == preset).count();
            let presets = Preset::ALL_WITH_WORDS.iter().copied();
            presets.filter(|it| times(it) > 0).max_by_key(times)
        });
        let Setup { preset, rules } =
            preset.and_then(|it| Setup::load(it).ok()).unwrap_or_else(|| Preset::Classic.into());
        Setup { preset, rules: rules.with_hard(preferences.hard) }
    }

    pub(super) fn choose_daily(&mut self, preset: Preset) {
        self.update_preferences(|it| it.daily_game = Some(preset));
    }
}

/// Release 1.0 stored only the time of a game, so that is read in the player's present time zone.
fn state_of(record: &Record, clock: &dyn Clock) -> DayState {
    let ended_on = || record.ended_on.or_else(|| clock.date_at(record.played_at).ok());
    let is_early =
        |date| ended_on() < Some(date) && <dyn Clock>::has_begun_somewhere(date, record.played_at);
    match record.game.outcome() {
        None if record.discarded => DayState::Lost,
        None => DayState::Begun,
        Some(Outcome::Won) if ended_on() == record.daily => DayState::Solved,
        Some(Outcome::Won) if record.daily.is_some_and(is_early) => DayState::Solved,
        Some(Outcome::Won) => DayState::SolvedLate,
        Some(_) => DayState::Lost,
    }
}
