//! Which game is on a window's board, and the address that goes with it.

use super::address::linked;
use super::{Section, Window};
use crate::app::{Action, Board, GameKind, HistoryAction, Link, Refusal};

impl Window {
    pub(super) fn visit(&mut self, link: &Link, game: Option<&str>) {
        let current = self.board.saved().clone();
        let shown = game.filter(|&id| id != current.id).and_then(|id| self.store.game(id));
        match linked(link, shown.as_ref().or(Some(&current)), &mut self.store) {
            // Keep the present board, since a new board would lack a hint that is in view.
            Ok(Some((board, query))) if board.saved().id == current.id => self.query = query,
            Ok(Some((board, query))) => self.show_board(board, query),
            // The player went back to a game that the tab had before.
            Ok(None) if let Some(game) = shown.filter(|game| !game.record.discarded) => {
                let board = Board::new(game, true, &mut self.store);
                self.show_board(board, String::new());
            }
            other => (self.query, self.bad_link) = (String::new(), other.err()),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let is_guess = action == Action::Guess;
        self.board.act(action, &mut self.store);
        if is_guess {
            self.bad_link = None;
            // With two tabs, the next visit belongs to the game that was played last.
            self.store.remember_current_game(self.board.saved());
        }
    }

    pub(super) fn retry(&mut self, rows: usize) {
        if self.board.is_over() {
            let board = self.board.retry(rows, &mut self.store);
            self.switch_to(Ok(board));
        }
    }

    pub(super) fn play_again(&mut self) {
        if self.board.is_over() {
            let board = self.board.another(&mut self.store);
            self.switch_to(board);
        }
    }

    pub(super) fn start(&mut self, kind: GameKind) {
        if let Some(board) = self.chooser.as_mut().and_then(|it| it.start(kind, &mut self.store)) {
            self.switch_to(board);
        }
    }

    pub(super) fn read_calendar(&mut self) {
        self.calendar.refresh(self.store.daily_setup(), &mut self.store);
    }

    /// If the game on the board is discarded, a new game replaces it.
    pub(super) fn change_history(&mut self, action: HistoryAction) {
        let discarded = self.history.as_mut().and_then(|it| it.act(action, &mut self.store));
        if discarded.as_ref() == Some(&self.board.saved().id)
            && let Ok(board) = self.board.another(&mut self.store)
        {
            self.show_board(board, String::new());
        }
        self.read_calendar();
    }

    /// Clears the query, so that the address cannot name the wrong game.
    pub(super) fn switch_to(&mut self, board: Result<Board, Refusal>) {
        match (board, &mut self.chooser) {
            (Ok(board), _) => {
                (self.section, self.chooser) = (Section::Play, None);
                self.show_board(board, String::new());
            }
            (Err(refusal), Some(chooser)) => chooser.refusal = Some(refusal),
            (Err(refusal), None) => self.notices.push(refusal),
        }
    }

    fn show_board(&mut self, board: Board, query: String) {
        self.store.remember_current_game(board.saved());
        (self.board, self.query, self.bad_link, self.is_reviewing) = (board, query, None, false);
    }
}
