//! The saved games as a list to pick from.

use serde::{Deserialize, Serialize};

use super::board::StoredDraft;
use super::{Clock, Refusal, Store, StoredGame};
use crate::game::Outcome;
use crate::notation::counted;
use crate::rules::Preset;

/// The number of games that are listed at first, and added on request.
const PAGE: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct GameLine {
    pub id: String,
    pub title: String,
    /// The game's progress, and whatever else tells it from other games with the same title.
    pub detail: String,
    pub when: String,
}

impl GameLine {
    pub fn of(saved: &StoredGame, clock: &dyn Clock) -> Self {
        let (game, rules) = (&saved.record.game, saved.record.game.variant());
        let guesses = counted(game.rows().len() as u64, "guess");
        let stage = match (game.outcome(), game.clues().last()) {
            (Some(Outcome::Won), _) => format!("won in {guesses}"),
            (Some(Outcome::OutOfGuesses), _) => format!("lost after {guesses}"),
            (Some(Outcome::GaveUp), _) => format!("given up after {guesses}"),
            (None, None) => "at guess 1".to_owned(),
            (None, Some(last)) => {
                format!("at guess {}, after {}", game.rows().len() + 1, rules.spell(last.guess))
            }
        };
        let help = if saved.record.hinted { ", with hints" } else { "" };
        let custom =
            Preset::from_rules(rules).map_or_else(|| format!("; {rules}"), |_| String::new());
        Self {
            id: saved.id.clone(),
            title: saved.title(),
            detail: format!("{stage}{help}{custom}"),
            when: clock.describe(saved.record.played_at),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum HistoryAction {
    MoreUnfinished,
    MoreFinished,
    /// Asks for confirmation, and discards nothing yet.
    Discard(String),
    ConfirmDiscard,
    Cancel,
}

pub struct GameHistory {
    /// The unfinished games and the finished games, each with the latest first.
    games: [Vec<StoredGame>; 2],
    /// How many of each are listed.
    listed: [usize; 2],
    discarding: Option<String>,
    refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct HistoryView {
    pub unfinished: GameList,
    pub finished: GameList,
    /// The id of the game whose discarding awaits confirmation.
    pub discarding: Option<String>,
    pub discard_warning: Option<&'static str>,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct GameList {
    pub lines: Vec<GameLine>,
    /// How many older games are not listed.
    pub more: usize,
}

impl Store {
    /// Up to `most` of the games that can be continued, the latest first.
    pub fn unfinished(&mut self, most: usize) -> Vec<GameLine> {
        let games = self.history().into_iter().filter(|game| game.record.game.outcome().is_none());
        games.take(most).map(|game| GameLine::of(&game, self.clock())).collect()
    }

    /// The game with this id, long or short.
    pub fn find_game(&mut self, id: &str) -> Option<StoredGame> {
        self.history().into_iter().find(|game| game.id == id || game.short_id() == id)
    }

    /// The latest game that has a row to review.
    pub fn last_played(&mut self) -> Option<StoredGame> {
        self.games().into_iter().rfind(|game| !game.record.game.rows().is_empty())
    }

    /// Takes an unfinished game out of the history.
    pub fn discard(&mut self, id: &str) -> Result<(), Refusal> {
        let mut game = self.saved_game(id)?;
        if game.record.game.outcome().is_some() {
            return Err(Refusal::new("game-over", "a finished game stays in the record"));
        }
        self.save_document::<StoredDraft>(id, None, None);
        game.record.discarded = true;
        self.save_game(game, true);
        Ok(())
    }
}

impl GameHistory {
    pub fn open(store: &mut Store) -> Self {
        let mut history =
            Self { games: Default::default(), listed: [PAGE; 2], discarding: None, refusal: None };
        history.refresh(store);
        history
    }

    pub fn refresh(&mut self, store: &mut Store) {
        let games = store.history().into_iter();
        self.games = games.partition(|game| game.record.game.outcome().is_none()).into();
    }

    /// Returns the id of the discarded game, if there is one.
    pub fn act(&mut self, action: HistoryAction, store: &mut Store) -> Option<String> {
        let asked = self.discarding.take();
        self.refusal = None;
        match action {
            HistoryAction::MoreUnfinished => self.listed[0] += PAGE,
            HistoryAction::MoreFinished => self.listed[1] += self.listed[1].max(PAGE),
            HistoryAction::Discard(id) => self.discarding = Some(id),
            HistoryAction::ConfirmDiscard => {
                self.refusal = store.discard(asked.as_ref()?).err();
                self.refresh(store);
                return asked.filter(|_| self.refusal.is_none());
            }
            HistoryAction::Cancel => {}
        }
        None
    }

    /// Every game in the order of the view, for a front end that scrolls through them itself.
    pub fn all(&self) -> impl Iterator<Item = &StoredGame> {
        self.games.iter().flatten()
    }

    pub fn view(&self, clock: &dyn Clock) -> HistoryView {
        let [unfinished, finished] = [0, 1].map(|which| {
            let (games, listed) = (&self.games[which], self.listed[which]);
            let lines = games.iter().take(listed).map(|game| GameLine::of(game, clock));
            GameList { lines: lines.collect(), more: games.len().saturating_sub(listed) }
        });
        let (discarding, refusal) = (self.discarding.clone(), self.refusal.clone());
        let asked = self.games[0].iter().find(|game| Some(&game.id) == discarding.as_ref());
        let discard_warning = asked.and_then(StoredGame::discard_warning);
        HistoryView { unfinished, finished, discarding, discard_warning, refusal }
    }
}
