//! The page that plays a game, and its keys. `play_view` draws it.

use crossterm::event::KeyCode;
use mastermind::app::{
    Action, Board, BoardView, Calendar, Clock, CoachClient, HintStage, Mode, QueryState, Refusal,
};
use mastermind::notation::counted;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::input::{Input, KeyHelp, key};
use super::page::{Context, Navigation, Page, THINKING, sentence};
use super::play_view::{self, PageState};
use super::review::ReviewPage;
use crate::text::statistics;

pub struct Play {
    board: Board,
    /// How many rows the player has scrolled back, and how many lines down the message.
    scroll: usize,
    message_scroll: usize,
    is_sharing: bool,
    shows_all_keys: bool,
    /// Set once a daily puzzle is over.
    calendar: Option<Calendar>,
}

impl Play {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            scroll: 0,
            message_scroll: 0,
            is_sharing: false,
            shows_all_keys: false,
            calendar: None,
        }
    }

    /// Goes to the board, or stays and shows why it could not be opened.
    pub fn open(
        board: Result<Board, Refusal>,
        go: fn(Box<dyn Page>) -> Navigation,
        context: &mut Context,
    ) -> Navigation {
        let board = board.map_err(|refusal| context.notices.push(refusal));
        board.map_or(Navigation::Stay, |board| go(Box::new(Self::new(board))))
    }

    pub fn review(board: &Board) -> Box<dyn Page> {
        Box::new(ReviewPage::of_game(&board.record()))
    }

    fn message(&self, view: &BoardView, clock: &dyn Clock) -> String {
        if let Some(ending) = view.ending.as_ref().filter(|_| view.refusal.is_none()) {
            let days = self.calendar.as_ref().and_then(|calendar| calendar.view(clock).ok());
            return match (self.is_sharing, days) {
                (true, _) => {
                    "This gives nothing away. It is printed again when you quit, ready to copy."
                        .into()
                }
                (false, Some(days)) => {
                    format!("{} {}", ending.verdict, statistics::daily_summary(&days))
                }
                (false, None) => {
                    format!("{} Press r to see what you could have known.", ending.verdict)
                }
            };
        }
        match (&view.refusal, view.mode, &view.hint) {
            (Some(refusal), ..) => sentence(&refusal.message),
            _ if let Some(warning) = &view.guess_warning => {
                format!("{} Press Enter again to play it.", sentence(&warning.reason))
            }
            (_, Mode::Marking, _) => {
                format!(
                    "Type or click a {} to rule it out, or to bring it back.",
                    view.setup.symbol_noun
                )
            }
            (_, Mode::Filling, _) => {
                format!("Type or click a {} to fill the row with it.", view.setup.symbol_noun)
            }
            (_, Mode::GivingUp, _) => "Press ! again to give up and see the secret.".into(),
            _ if view.awaits_reply => "The adversary is thinking…".into(),
            (.., Some(QueryState::Pending)) => THINKING.into(),
            (.., Some(QueryState::Ready(hint))) => match &hint.stage {
                HintStage::Rows(_, pointer) => format!("Hint: {pointer}"),
                HintStage::Reason(reason) => format!("Hint: {reason}"),
                HintStage::Guess(suggestion) => format!("Hint: {}", suggestion.reason),
            },
            (.., Some(QueryState::Failed(error))) => format!("No hint: {error}."),
            _ if !view.draft.is_blank => String::new(),
            _ if let Some(notice) = view.notice => notice.into(),
            _ if view.is_retry => {
                "This is the same secret again. Your record keeps retries separate.".into()
            }
            _ if view.rows.is_empty() => {
                let noun = view.setup.symbol_noun;
                format!(
                    "Find the secret. Type {} and press Enter.",
                    counted(view.setup.pegs as u64, noun)
                )
            }
            _ => String::new(),
        }
    }

    fn read_calendar(&mut self, context: &mut Context) {
        let is_wanted = self.board.is_over() && self.board.record().daily.is_some();
        self.calendar = is_wanted.then(|| Calendar::open(self.board.setup(), &mut context.store));
    }

    fn handle_after_end(&mut self, input: &Input, context: &mut Context) -> Navigation {
        match *input {
            Input::Key(KeyCode::Char('r')) => return Navigation::Into(Self::review(&self.board)),
            Input::Key(KeyCode::Char('t')) => {
                *self = Self::new(self.board.retry(0, &mut context.store))
            }
            Input::Retry(rows) => *self = Self::new(self.board.retry(rows, &mut context.store)),
            Input::Key(KeyCode::Char('n')) => match self.board.another(&mut context.store) {
                Ok(board) => *self = Self::new(board),
                Err(refusal) => context.notices.push(refusal),
            },
            Input::Key(KeyCode::Char('s')) => {
                if let Some(ending) = self.board.ending_now(&mut context.store) {
                    context.share(play_view::result(&ending));
                }
                self.is_sharing = true;
            }
            _ => {}
        }
        Navigation::Stay
    }
}

fn action(input: Input, mode: Mode) -> Action {
    match input {
        Input::Key(KeyCode::Enter) => Action::Guess,
        Input::Key(KeyCode::Left) => Action::Left,
        Input::Key(KeyCode::Right) => Action::Right,
        Input::Key(KeyCode::Up) => Action::NextSymbol,
        Input::Key(KeyCode::Down) => Action::PreviousSymbol,
        Input::Key(KeyCode::Backspace | KeyCode::Delete) => Action::Erase,
        Input::Key(KeyCode::Tab) => Action::ToggleCount,
        Input::Key(KeyCode::Char(' ')) => Action::Space,
        Input::Key(KeyCode::Char('?')) => Action::Hint,
        Input::Key(KeyCode::Char('=')) => Action::Fill,
        Input::Key(KeyCode::Char('#')) => Action::ToggleCheck,
        Input::Key(KeyCode::Char('-')) => Action::StartMarking,
        Input::Key(KeyCode::Char('!')) if mode == Mode::GivingUp => Action::ConfirmGiveUp,
        Input::Key(KeyCode::Char('!')) => Action::GiveUp,
        Input::Key(KeyCode::Char(typed)) => Action::Type(typed.into()),
        Input::Paste(text) => Action::Paste(text),
        Input::Pick(symbol) => Action::Put(symbol as u8),
        Input::Mark(symbol) => Action::Mark(symbol as u8),
        Input::Peg(peg) => Action::AimAt(peg),
        Input::Key(_) | Input::Retry(_) => Action::Cancel,
    }
}

impl Page for Play {
    fn heading(&self) -> (String, String) {
        let view = self.board.view();
        let turn = view.rows.len() + 1;
        let status = match (view.ending, view.max_guesses) {
            (Some(ending), _) => if ending.won { "won" } else { "lost" }.to_owned(),
            (None, Some(limit)) => format!("guess {turn} of {limit}"),
            (None, None) => format!("guess {turn}"),
        };
        (view.title, view.count.map_or(String::new(), |count| count + " · ") + &status)
    }

    fn keys(&self) -> Vec<KeyHelp> {
        if self.board.is_over() {
            return vec![
                key("r", "review"),
                key("n", "new game"),
                key("t", "try again"),
                key("s", "share"),
                key("PgUp/PgDn", "scroll"),
                key("Esc", "menu"),
            ];
        }
        let view = self.board.view();
        let hint = match view.hint.as_ref().and_then(QueryState::ready).map(|hint| &hint.stage) {
            None => "hint",
            Some(HintStage::Rows(..)) => "tell me",
            Some(HintStage::Reason(_)) => "suggest a guess",
            Some(HintStage::Guess(_)) => "use the hint",
        };
        let mut keys =
            vec![key("Enter", "guess"), key("Bksp", "erase"), key("?", hint), key("Esc", "menu")];
        if self.shows_all_keys {
            keys.extend([key("←→↑↓", "pick"), key("Space", "keep this peg")]);
            keys.extend(view.setup.can_repeat.then(|| key("=", "fill the row")));
            keys.extend([
                key("-", "rule out"),
                key("Tab", if view.shows_count { "hide the count" } else { "count what is left" }),
                key(
                    "#",
                    if view.checks_guesses {
                        "stop warning me"
                    } else {
                        "warn if a guess cannot win"
                    },
                ),
                key("!", "give up"),
            ]);
        }
        keys.push(key("/", if self.shows_all_keys { "fewer keys" } else { "more keys" }));
        keys
    }

    fn min_width(&self) -> u16 {
        play_view::min_width(&self.board.setup().view())
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let view = self.board.view();
        let (message, is_sharing) = (self.message(&view, canvas.clock), self.is_sharing);
        let words_width = self.board.setup().reply_width() as u16;
        let (scroll, message_scroll) = (&mut self.scroll, &mut self.message_scroll);
        let extras = PageState { message, is_sharing, words_width, scroll, message_scroll };
        play_view::draw(&view, extras, canvas, area);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let BoardView { mode, hint, .. } = self.board.view();
        let stage = hint.as_ref().and_then(QueryState::ready).map(|hint| &hint.stage);
        let has_reason = matches!(stage, Some(HintStage::Reason(_)));
        match input {
            Input::Key(KeyCode::PageUp) if has_reason && self.message_scroll > 0 => {
                self.message_scroll = self.message_scroll.saturating_sub(3)
            }
            Input::Key(KeyCode::PageDown) if has_reason && self.scroll == 0 => {
                self.message_scroll += 3
            }
            Input::Key(KeyCode::Esc) if mode == Mode::Typing => return Navigation::Back,
            Input::Key(KeyCode::PageUp) => self.scroll += 3,
            Input::Key(KeyCode::PageDown) => self.scroll = self.scroll.saturating_sub(3),
            _ if self.board.is_over() => return self.handle_after_end(&input, context),
            Input::Key(KeyCode::Char('/')) => self.shows_all_keys ^= true,
            _ => {
                self.scroll = 0;
                if !has_reason {
                    self.message_scroll = 0;
                }
                self.board.act(action(input, mode), &mut context.store);
                self.read_calendar(context);
            }
        }
        Navigation::Stay
    }

    fn coach_client(&mut self) -> Option<&mut dyn CoachClient> {
        Some(&mut self.board)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.board.sync(&mut context.store);
        self.read_calendar(context);
    }
}
