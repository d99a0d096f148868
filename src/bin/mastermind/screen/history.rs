//! The saved games, to continue, review or discard.

use crossterm::event::KeyCode;
use mastermind::app::{Board, GameHistory, GameLine, HistoryAction, StoredGame};
use mastermind::notation::counted;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, first_visible};
use super::input::{Input, KeyHelp, key};
use super::page::{Context, Navigation, Page, sentence};
use super::play::Play;
use crate::system::output::inert;

/// The lines for each game. As many are kept at the bottom for a message.
const LINES: usize = 2;
const PAGE_STEP: usize = 10;

pub struct HistoryPage {
    history: GameHistory,
    selected: usize,
}

impl HistoryPage {
    pub fn new(context: &mut Context) -> Self {
        Self { history: GameHistory::open(&mut context.store), selected: 0 }
    }

    fn chosen(&self) -> Option<&StoredGame> {
        self.history.all().nth(self.selected)
    }

    fn open(&self, context: &mut Context) -> Navigation {
        match self.chosen().map(|game| Board::resume(&game.id, &mut context.store)) {
            Some(Ok(board)) if board.is_over() => {
                Navigation::Both(Play::review(&board), Box::new(Play::new(board)))
            }
            Some(board) => Play::open(board, Navigation::Into, context),
            None => Navigation::Stay,
        }
    }
}

impl Page for HistoryPage {
    fn heading(&self) -> (String, String) {
        ("Your games".to_owned(), counted(self.history.all().count() as u64, "game"))
    }

    fn keys(&self) -> Vec<KeyHelp> {
        let actions = match self.chosen().map(|game| game.record.game.outcome()) {
            Some(Some(_)) => vec![key("↑↓", "choose"), key("Enter", "review")],
            Some(None) => {
                vec![key("↑↓", "choose"), key("Enter", "continue"), key("Del", "discard")]
            }
            None => Vec::new(),
        };
        actions.into_iter().chain([key("Esc", "menu")]).collect()
    }

    /// The selection stays on its game.
    fn refresh(&mut self, context: &mut Context) {
        let id = self.chosen().map(|game| game.id.clone());
        self.history.refresh(&mut context.store);
        self.selected =
            self.history.all().position(|game| Some(&game.id) == id.as_ref()).unwrap_or(0);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let is_asking = self.history.view(context.store.clock()).discarding.is_some();
        let action = match (&input, self.chosen()) {
            (Input::Key(KeyCode::Delete | KeyCode::Backspace), Some(game))
                if game.record.game.outcome().is_none() =>
            {
                if is_asking {
                    HistoryAction::ConfirmDiscard
                } else {
                    HistoryAction::Discard(game.id.clone())
                }
            }
            _ => HistoryAction::Cancel,
        };
        self.history.act(action, &mut context.store);
        let selected = match input {
            Input::Key(KeyCode::Esc | KeyCode::Char('q')) if !is_asking => return Navigation::Back,
            Input::Key(KeyCode::Enter) => return self.open(context),
            Input::Pick(index) if index == self.selected => return self.open(context),
            Input::Pick(index) => index,
            Input::Key(KeyCode::Up) => self.selected.saturating_sub(1),
            Input::Key(KeyCode::Down) => self.selected + 1,
            Input::Key(KeyCode::PageUp) => self.selected.saturating_sub(PAGE_STEP),
            Input::Key(KeyCode::PageDown) => self.selected + PAGE_STEP,
            Input::Key(KeyCode::Home) => 0,
            Input::Key(KeyCode::End) => usize::MAX,
            _ => self.selected,
        };
        self.selected = selected.min(self.history.all().count().saturating_sub(1));
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let (count, room) =
            (self.history.all().count(), (usize::from(area.height) / LINES).saturating_sub(1));
        let first = first_visible(count, room, self.selected);
        for (index, game) in self.history.all().enumerate().skip(first).take(room) {
            let GameLine { title, detail, when, .. } = GameLine::of(game, canvas.clock);
            let (y, title) = ((index - first) * LINES, format!(" {title} "));
            let line = match index == self.selected {
                true => vec![" ▸".into(), title.reversed()],
                false => vec!["  ".into(), title.into()],
            };
            let place = canvas.line(area, y, Line::from(line));
            canvas.line(area, y + 1, inert(&format!("     {when}: {detail}")).dim());
            canvas.on_click(Rect { height: LINES as u16, ..place }, Input::Pick(index));
        }
        let view = self.history.view(canvas.clock);
        let message = match (view.refusal, view.discarding) {
            (Some(refusal), _) => sentence(&refusal.message),
            (_, Some(_)) => format!(
                "Press Del again to discard this game. {}",
                view.discard_warning.unwrap_or_default()
            ),
            _ if count == 0 => "No games yet. Every game that you play is listed here.".to_owned(),
            _ => String::new(),
        };
        let y = if count == 0 { 1 } else { room * LINES };
        canvas.paragraph(area, y, &message, Style::new().bold());
    }
}
