//! The game being played, with the row that the player is making.

mod action;
mod draft;
mod guess_warning;
mod input;
mod saving;
mod view;

pub use action::{Action, Mode};
pub use guess_warning::GuessWarning;
pub use view::{BoardView, Ending, HintView};

use super::coaching::{
    Answer, CoachClient, CoachQuery, GuessAmount, HintStage, QueryState, Question, RowsTopic,
    StagedHint,
};
use super::store::names;
use super::{Clock, GameSpec, Refusal, SecretSource, Setup, Store, StoredGame};
use crate::coach::{Coach, CoachError, Hint, Review, Terms};
use crate::game::{Game, Record, SavedGame};
use crate::rules::{Clue, Code};
use draft::Draft;
pub(super) use saving::StoredDraft;

pub struct Board {
    saved: StoredGame,
    is_saved: bool,
    /// Set if the record counts this game as a retry although it was not begun as a retry.
    is_repeat: bool,
    /// Whether it is the puzzle of a day that had not begun anywhere when it was opened.
    is_too_early: bool,
    draft: Draft,
    mode: Mode,
    /// The guess that the player was last warned about.
    warned_guess: Option<Code>,
    /// Why the last action was refused.
    refusal: Option<Refusal>,
    previous: action::PreviousAction,
    hint: Option<CoachQuery<StagedHint>>,
    hint_stage: usize,
    shows_count: bool,
    checks_guesses: bool,
    /// Requested when a friend's challenge is over.
    par: Option<CoachQuery<GuessAmount>>,
    count: Option<CoachQuery<String>>,
    reply: Option<CoachQuery<SavedGame>>,
}

impl Board {
    /// Opens the game as the player left it. A game that was given up before any guess has nothing
    /// to show, so it starts again as a retry.
    pub fn open(spec: &GameSpec, store: &mut Store) -> Result<Self, Refusal> {
        Self::open_attempt(spec, store, |game| game.outcome().is_none() || !game.rows().is_empty())
    }

    /// Opens the game for a line dialogue, which cannot show a finished game and so retries it.
    /// A protocol also retries an unfinished game, since scripts expect to make the first guess.
    pub fn open_for_dialogue(spec: &GameSpec, store: &mut Store) -> Result<Self, Refusal> {
        Self::open_attempt(
            spec,
            store,
            match spec.setup.protocol() {
                Some(_) => |game| game.outcome().is_none() && game.rows().is_empty(),
                None => |game| game.outcome().is_none(),
            },
        )
    }

    fn open_attempt(
        spec: &GameSpec,
        store: &mut Store,
        can_resume: fn(&Game) -> bool,
    ) -> Result<Self, Refusal> {
        let is_saved = !matches!(spec.source, SecretSource::Given(_));
        Ok(Self::new(spec.attempt(store, can_resume)?, is_saved, store))
    }

    /// Opens a saved game in its current state.
    pub fn resume(id: &str, store: &mut Store) -> Result<Self, Refusal> {
        Ok(Self::new(store.saved_game(id)?, true, store))
    }

    /// The same game again, with its first `rows` rows already played.
    pub fn retry(&self, rows: usize, store: &mut Store) -> Self {
        let mut record = self.saved.record.retry(rows);
        record.played_at = record.played_at.max(store.clock().now());
        let id = names::of_retry(&self.saved.id, store.clock().seed());
        Self::new(StoredGame { id, record }, self.is_saved, store)
    }

    /// A new game of the same kind.
    pub fn another(&self, store: &mut Store) -> Result<Self, Refusal> {
        let game = self.game();
        let source = if game.is_against_adversary() {
            SecretSource::Adversary
        } else {
            SecretSource::Random
        };
        Self::open(
            &GameSpec { setup: self.setup(), limit: game.max_guesses().into(), source },
            store,
        )
    }

    pub(super) fn new(saved: StoredGame, is_saved: bool, store: &mut Store) -> Self {
        let preferences = store.preferences();
        let mut board = Self {
            draft: Draft::new(saved.record.game.variant()),
            is_too_early: (saved.record.daily)
                .is_some_and(|date| !<dyn Clock>::has_begun_somewhere(date, store.clock().now())),
            saved,
            is_saved: is_saved && store.is_persistent(),
            is_repeat: false,
            mode: Mode::Typing,
            warned_guess: None,
            refusal: None,
            previous: action::PreviousAction::Other,
            hint: None,
            hint_stage: 0,
            shows_count: preferences.shows_count,
            checks_guesses: preferences.checks_guesses,
            par: None,
            count: None,
            reply: None,
        };
        board.load(store);
        board.forget_last_turn();
        board
    }

    pub(super) fn saved(&self) -> &StoredGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.record.game
    }

    /// The game as the player's record counts it.
    pub fn record(&self) -> Record {
        let mut record = self.saved.record.clone();
        record.retried |= self.is_repeat;
        record
    }

    pub fn setup(&self) -> Setup {
        Setup::from(&self.saved.record)
    }

    /// A coach that knows this game's limit and codemaker.
    pub fn coach(&self) -> Coach {
        self.setup().coach().with_terms(self.game().into())
    }

    fn is_challenge(&self) -> bool {
        names::challenge_in(&self.saved.id).is_some()
    }

    /// Whether other people play the same secret, so that the result is worth sharing.
    pub fn has_shared_secret(&self) -> bool {
        self.saved.record.daily.is_some() || self.is_challenge()
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    /// Whether the game is saved, has a guess, and can be continued later.
    pub fn can_be_continued(&self, store: &Store) -> bool {
        self.is_saved
            && !self.is_over()
            && !self.game().rows().is_empty()
            && store.warning().is_none()
    }

    /// The player's input has ended. A game that is saved stays open, and any other is given up.
    pub fn end_input(&mut self, store: &mut Store) {
        if !self.is_saved {
            self.give_up(store);
        }
    }

    /// Plays a whole guess, and blocks until the codemaker replies.
    pub fn play(&mut self, guess: Code, store: &mut Store) -> Result<Clue, Refusal> {
        self.sync(store);
        let row = self.saved.record.game.play(guess)?;
        self.draft.start_next_row();
        self.finish_turn(store);
        Ok(row)
    }

    pub fn give_up(&mut self, store: &mut Store) {
        self.sync(store);
        if !self.is_over() {
            self.saved.record.game.give_up();
            self.finish_turn(store);
        }
    }

    /// Blocks until the coach has reviewed the game.
    pub fn review_now(&self) -> Result<Review, CoachError> {
        self.coach().position(self.game().clues()).with_secret(self.game().secret()).review()
    }

    /// Blocks until the coach has a hint.
    pub fn hint_now(&mut self, store: &mut Store) -> Result<Hint, CoachError> {
        let hint = self.coach().position(self.game().clues()).hint()?;
        self.note_hint(store);
        Ok(hint)
    }

    /// Blocks until the hint has advanced by a stage. The last stage is repeated.
    pub fn next_hint_stage(&mut self, store: &mut Store) -> Option<QueryState<HintStage>> {
        if !matches!(self.current_hint_stage(), Some(QueryState::Ready(HintStage::Guess(_)))) {
            self.act(Action::Hint, store);
            self.answer_all(store);
        }
        self.current_hint_stage()
    }

    fn current_hint_stage(&self) -> Option<QueryState<HintStage>> {
        Some(self.hint.as_ref()?.state().map(|hint| hint.stages[self.hint_stage].clone()))
    }

    /// A game counts as hinted only once a hint has arrived.
    fn note_hint(&mut self, store: &mut Store) {
        if !self.saved.record.hinted {
            self.saved.record.hinted = true;
            self.save(store);
        }
    }

    fn finish_turn(&mut self, store: &mut Store) {
        let (is_over, record) = (self.is_over(), &mut self.saved.record);
        record.discarded = false;
        record.ended_on = record.daily.filter(|_| is_over).and_then(|_| store.clock().today().ok());
        self.forget_last_turn();
        self.save(store);
    }

    fn forget_last_turn(&mut self) {
        (self.hint, self.reply, self.refusal, self.mode) = (None, None, None, Mode::Typing);
        self.recount();
        let par = || Question::about(RowsTopic::Par, &self.setup(), Terms::default(), &[]);
        self.par = (self.is_over() && self.is_challenge()).then(|| CoachQuery::new(par()));
    }

    fn recount(&mut self) {
        let question = || Question::about_game(RowsTopic::Count, &self.saved.record);
        self.count = (self.shows_count && !self.is_over()).then(|| CoachQuery::new(question()));
    }

    fn receive_reply(&mut self, reply: &QueryState<SavedGame>, store: &mut Store) {
        match reply.map(SavedGame::read) {
            QueryState::Pending => {}
            QueryState::Ready(Ok(record)) => {
                self.saved.record.game = record.game;
                self.draft.start_next_row();
                self.finish_turn(store);
            }
            QueryState::Ready(Err(fault)) => self.refusal = Some(action::not_counted(fault)),
            QueryState::Failed(fault) => self.refusal = Some(action::not_counted(fault)),
        }
    }
}

impl CoachClient for Board {
    fn questions(&self) -> Vec<&Question> {
        let reply = self.reply.as_ref().and_then(CoachQuery::open_question);
        let hint = self.hint.as_ref().and_then(CoachQuery::open_question);
        let count = self.count.as_ref().and_then(CoachQuery::open_question);
        let par = self.par.as_ref().and_then(CoachQuery::open_question);
        [reply, hint, count, par].into_iter().flatten().collect()
    }

    fn receive(&mut self, question: &Question, answer: &Answer, store: &mut Store) {
        self.sync(store);
        if let Some(count) = &mut self.count {
            count.accept(question, answer);
        }
        if let Some(par) = &mut self.par {
            par.accept(question, answer);
        }
        if let Some(hint) = &mut self.hint
            && hint.accept(question, answer)
            && hint.state().ready().is_some()
        {
            self.note_hint(store);
            if self.previous == action::PreviousAction::AskedTwice {
                self.act(Action::Hint, store);
            }
        }
        if let Some(reply) = self.reply.take_if(|reply| reply.accept(question, answer)) {
            self.receive_reply(reply.state(), store);
        }
    }
}
