//! One tab of the page: a board, the helper, a riddle and the statistics, with one store and one
//! address.

mod address;
mod forms;
mod games;
mod view;

use serde::Deserialize;

pub use view::SectionView;

use super::board::StoredDraft;
use super::chooser::{Chooser, GameKind};
use super::helper::{EditableRows, RowInput};
use super::open_riddle::RiddleNotes;
use super::store::{Format, Preferences, Session, Unsaved};
use super::{
    Action, Answer, Board, Calendar, CoachClient, CoachQuery, Edit, GameHistory, Helper,
    HistoryAction, ImportCounts, Limit, Link, ListRole, OpenRiddle, Parser, Question, Refusal,
    ReviewView, RiddleAction, RulesChoice, SecretEditorAction, Standing, Statistics, Store,
    WordLists,
};
use crate::rules::Preset;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Section {
    Play,
    Helper,
    Riddles,
    Record,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The address has changed. `game` is the game that the tab last showed at this address.
    Visit {
        link: Link,
        section: Section,
        game: Option<String>,
    },
    Board(Action),
    /// Retries the game from the turn with this index.
    Retry(usize),
    PlayAgain,
    OpenChooser,
    Choose(RulesChoice),
    /// Removes a word list from the rules form in view.
    DropList(ListRole),
    /// Sets whether a list of that form is read without its entries with a capital.
    LowerCaseOnly(ListRole, bool),
    /// Sets that form to one of its games.
    PickGame(String),
    Start(GameKind),
    /// Starts the preset with this name, with its usual limit.
    StartPreset(String, GameKind),
    /// Makes the preset with this name that of today's puzzle and the calendar.
    DailyGame(String),
    ShowRules(bool),
    /// Shows the review of the game on the board in place of its ending.
    ShowReview(bool),
    /// Opens a saved game, whether it is over or not.
    Continue(String),
    /// Today's puzzle unless a day is given.
    Daily(Option<String>),
    /// Shows the calendar this many months earlier.
    TurnCalendar(i32),
    SecretEditor(SecretEditorAction),
    /// A token, or a link with one.
    Accept(String),
    History(HistoryAction),
    CloseChooser,
    Helper(Edit),
    /// Opens the review of the helper's rows, or closes it.
    ReviewHelper,
    /// Also switches to the riddles section.
    Riddle(RiddleAction),
    /// Another window may have written, or there may be room again.
    Sync,
    /// The tab is being hidden, and may never be shown again.
    Leave,
    /// Asks again whatever the coach failed to answer.
    AskAgain,
    DismissNotices,
}

pub struct Window {
    store: Store,
    section: Section,
    query: String,
    board: Board,
    calendar: Calendar,
    /// The id of the game that was on the board when the calendar was loaded, and whether it was
    /// over.
    calendar_basis: (String, bool),
    /// The player's record after that game, once it is over.
    standing: Option<Standing>,
    shows_rules: bool,
    is_reviewing: bool,
    chooser: Option<Chooser>,
    parser: Parser,
    helper: Option<Helper>,
    open_riddle: Option<OpenRiddle>,
    review: Option<(Reviewed, CoachQuery<ReviewView>)>,
    record: Option<Statistics>,
    history: Option<GameHistory>,
    imported: Option<Result<ImportCounts, Refusal>>,
    bad_link: Option<Refusal>,
    notices: Vec<Refusal>,
}

/// What a review is of.
#[derive(PartialEq)]
enum Reviewed {
    Game(String),
    Helper { revision: u64 },
}

impl Window {
    /// Opens a new tab, or a tab that was reloaded while it showed `game`.
    pub fn open(
        mut store: Store,
        parser: Parser,
        link: &Link,
        section: Section,
        game: Option<&str>,
    ) -> Self {
        let shown = game.and_then(|id| store.game(id));
        let linked = address::linked(link, shown.as_ref(), &mut store);
        let (bad_link, linked) = (linked.as_ref().err().cloned(), linked.ok().flatten());
        let (board, query) =
            linked.unwrap_or_else(|| (address::last(shown, &mut store), String::new()));
        store.remember_current_game(board.saved());
        let mut window = Self {
            calendar: Calendar::open(store.daily_setup(), &mut store),
            shows_rules: !store.preferences().has_seen_rules && store.has_no_games(),
            is_reviewing: false,
            standing: None,
            calendar_basis: (board.saved().id.clone(), false),
            parser,
            store,
            section,
            query,
            board,
            chooser: None,
            helper: None,
            open_riddle: None,
            review: None,
            record: None,
            history: None,
            imported: None,
            bad_link,
            notices: Vec::new(),
        };
        window.settle();
        window
    }

    pub fn handle(&mut self, request: Request) {
        match request {
            Request::Visit { link, section, game } => {
                (self.section, self.chooser, self.imported) = (section, None, None);
                self.visit(&link, game.as_deref());
                self.act(Action::Cancel);
                self.sync();
            }
            Request::Board(action) => self.act(action),
            Request::Retry(rows) => self.retry(rows),
            Request::PlayAgain => self.play_again(),
            Request::OpenChooser => {
                self.chooser = Some(Chooser::open(&self.board, &mut self.store))
            }
            Request::Choose(_) if self.chooser.is_none() => {}
            Request::Choose(fields) | Request::Helper(Edit::Rules(fields)) => {
                self.fill_form(fields)
            }
            Request::DropList(role) => self.set_list(role, None),
            Request::LowerCaseOnly(role, is_on) => {
                self.change_form(|choice| choice.with_lower_case_only(role, is_on))
            }
            Request::PickGame(name) => self.change_form(|choice| choice.with_game(&name)),
            Request::Start(kind) => self.start(kind),
            Request::StartPreset(name, kind) => {
                self.change_form(|it| RulesChoice { limit: Limit::Usual, ..it.with_game(&name) });
                self.start(kind);
            }
            Request::DailyGame(name) => {
                Preset::from_name(&name).into_iter().for_each(|it| self.store.choose_daily(it));
                self.read_calendar();
            }
            Request::ShowRules(is_on) => {
                self.shows_rules = is_on;
                self.store.update_preferences(|it| it.has_seen_rules = true);
            }
            Request::ShowReview(is_on) => self.is_reviewing = is_on,
            Request::Continue(id) => {
                let (board, is_from_record) =
                    (Board::resume(&id, &mut self.store), self.chooser.is_none());
                self.switch_to(board);
                self.is_reviewing =
                    is_from_record && self.board.saved().id == id && self.board.is_over();
            }
            Request::Daily(date) => {
                self.read_calendar();
                let board = self.calendar.play(date.as_deref(), &mut self.store);
                self.switch_to(board);
            }
            Request::TurnCalendar(months) => self.calendar.turn_back(months),
            Request::SecretEditor(action) => {
                self.chooser.iter_mut().for_each(|it| it.edit_secret(action.clone()))
            }
            Request::Accept(text) => {
                let board =
                    Link::spec_in(&text).and_then(|spec| Board::open(&spec, &mut self.store));
                self.switch_to(board);
            }
            Request::History(action) => self.change_history(action),
            Request::CloseChooser => self.chooser = None,
            Request::Helper(edit) => {
                if let Some(helper) = &mut self.helper {
                    // The helper's view holds the outcome.
                    let _ = helper.act(edit, &mut self.store);
                }
            }
            Request::ReviewHelper if self.review.is_some() => self.review = None,
            Request::ReviewHelper => {
                self.review = self.helper.as_ref().map(|helper| {
                    let review = CoachQuery::review(helper.setup(), helper.rows());
                    (Reviewed::Helper { revision: helper.revision() }, review)
                });
            }
            Request::Riddle(action) => {
                self.section = Section::Riddles;
                let store = &mut self.store;
                self.open_riddle
                    .get_or_insert_with(|| OpenRiddle::reopen(store))
                    .act(action, store);
            }
            Request::Sync => self.sync(),
            Request::Leave => {
                self.store.flush();
                self.board.leave(&mut self.store);
                self.helper.iter().for_each(|helper| helper.leave(&mut self.store));
            }
            Request::AskAgain => {
                self.helper.iter_mut().for_each(Helper::ask_again_if_failed);
                self.review.iter_mut().for_each(|(_, review)| review.ask_again_if_failed());
                self.record.iter_mut().for_each(Statistics::ask_again_if_failed);
            }
            Request::DismissNotices => (self.bad_link, self.notices) = (None, Vec::new()),
        }
        self.settle();
    }

    pub fn export(&mut self) -> String {
        let (text, _) = self.store.export();
        self.settle();
        text
    }

    /// The failed writes, for a later tab to [`recover`](Self::recover).
    pub fn unsaved(&self) -> Option<String> {
        self.store.unsaved()
    }

    /// Takes a file that the player picked, or why it could not be read.
    pub fn import(&mut self, file: Result<&[u8], Refusal>) {
        self.imported = Some(file.and_then(|file| self.store.import(file)));
        self.handle(Request::Sync);
    }

    /// Saves what an earlier tab could not, and returns whether that text could be read.
    pub fn recover(unsaved: &str, store: &mut Store) -> bool {
        Unsaved::decode(unsaved).is_ok_and(|unsaved| {
            let has_games = unsaved.restore_games(store);
            unsaved.restore::<EditableRows>(store);
            unsaved.restore::<RowInput>(store);
            unsaved.restore::<StoredDraft>(store);
            unsaved.restore::<RiddleNotes>(store);
            unsaved.restore::<WordLists>(store);
            unsaved.restore::<Session>(store);
            unsaved.restore::<Preferences>(store);
            has_games
        })
    }

    /// The open questions of the section in view.
    pub fn questions(&self) -> Vec<&Question> {
        let helper = self.helper.iter().filter(|_| self.section == Section::Helper);
        let mut questions = self.board.questions();
        questions.extend(helper.flat_map(CoachClient::questions));
        questions.extend(self.review.iter().flat_map(|(_, review)| review.questions()));
        questions.extend(self.open_riddle.iter().flat_map(CoachClient::questions));
        questions.extend(self.record.iter().flat_map(CoachClient::questions));
        questions
    }

    pub fn receive(&mut self, question: &Question, answer: &Answer) {
        let store = &mut self.store;
        self.board.receive(question, answer, store);
        self.helper.iter_mut().for_each(|helper| helper.receive(question, answer, store));
        self.review.iter_mut().for_each(|(_, review)| review.receive(question, answer, store));
        self.open_riddle
            .iter_mut()
            .for_each(|open_riddle| open_riddle.receive(question, answer, store));
        self.record.iter_mut().for_each(|record| record.receive(question, answer, store));
        self.settle();
    }

    fn sync(&mut self) {
        self.board.sync(&mut self.store);
        if let Some(helper) = &mut self.helper {
            helper.sync(&mut self.store);
        }
        if self.section == Section::Record {
            self.record.iter_mut().for_each(|record| record.refresh(&mut self.store));
            self.history.iter_mut().for_each(|history| history.refresh(&mut self.store));
        }
        self.read_calendar();
        self.open_riddle.iter_mut().for_each(|open_riddle| open_riddle.sync(&mut self.store));
    }

    /// Loads what the section in view needs, and drops what it no longer needs.
    fn settle(&mut self) {
        let store = &mut self.store;
        if self.section != Section::Record {
            (self.record, self.history) = (None, None);
        }
        let basis = (self.board.saved().id.clone(), self.board.is_over());
        if std::mem::replace(&mut self.calendar_basis, basis) != self.calendar_basis {
            self.calendar.refresh(store.daily_setup(), store);
            let (id, is_over) = &self.calendar_basis;
            self.standing = is_over.then(|| Standing::after(id, store)).flatten();
        }
        let subject = match self.section {
            Section::Play => {
                let has_review = self.board.is_over() && !self.board.game().rows().is_empty();
                has_review.then(|| Reviewed::Game(self.board.saved().id.clone()))
            }
            Section::Helper => {
                let helper = self.helper.get_or_insert_with(|| Helper::reopen(&self.parser, store));
                let revision = helper.revision();
                helper.obstacle().is_none().then_some(Reviewed::Helper { revision })
            }
            Section::Riddles => {
                self.open_riddle.get_or_insert_with(|| OpenRiddle::reopen(store));
                None
            }
            Section::Record => {
                self.record.get_or_insert_with(|| Statistics::open(store));
                self.history.get_or_insert_with(|| GameHistory::open(store));
                None
            }
        };
        self.review.take_if(|(reviewed, _)| Some(&*reviewed) != subject.as_ref());
        if let (None, Some(game @ Reviewed::Game(_))) = (&self.review, subject) {
            self.review = Some((game, CoachQuery::review_of_game(&self.board.record())));
        }
        self.notices.extend(store.take_notices());
    }
}
