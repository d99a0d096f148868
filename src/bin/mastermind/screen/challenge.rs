//! Setting a code for a friend, or playing a code that a friend has set.

use crossterm::event::KeyCode;
use mastermind::app::{Board, ChosenRules, Link, Refusal, SecretEditor, SecretEditorAction};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::input::{Input, KeyHelp, key};
use super::page::{Context, Navigation, Page, sentence};
use super::play::Play;
use super::theme::Pegs;
use crate::text::advice;

pub struct ChallengePage {
    secret_editor: SecretEditor,
    /// Why the game could not be opened.
    refusal: Option<Refusal>,
}

impl ChallengePage {
    pub fn new(chosen: ChosenRules, context: &Context) -> Self {
        Self { secret_editor: SecretEditor::new(chosen, context.store.clock()), refusal: None }
    }

    fn play(&mut self, board: Result<Board, Refusal>) -> Navigation {
        match board {
            Ok(board) => return Navigation::Replace(Box::new(Play::new(board))),
            Err(refusal) => self.refusal = Some(refusal),
        }
        Navigation::Stay
    }
}

impl Page for ChallengePage {
    fn heading(&self) -> (String, String) {
        (format!("A code for a friend: {}", self.secret_editor.view().setup.title), String::new())
    }

    fn keys(&self) -> Vec<KeyHelp> {
        let is_set = self.secret_editor.view().invitation.is_some();
        let ready = [key("Enter", "keep the token"), key("Tab", "let them play it here")];
        ready
            .into_iter()
            .filter(|_| is_set)
            .chain([key("Bksp", "erase"), key("Esc", "menu")])
            .collect()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        self.refusal = None;
        match input {
            Input::Key(KeyCode::Esc) => return Navigation::Back,
            Input::Key(KeyCode::Tab) => {
                return self.play(self.secret_editor.start(&mut context.store));
            }
            Input::Key(KeyCode::Enter)
                if let Some(invitation) = self.secret_editor.view().invitation =>
            {
                let command = advice::invitation(&invitation.token);
                context.share(format!("I have set you a code.\n{command}"));
                return Navigation::Back;
            }
            Input::Paste(text) if Link::is_in(&text) => {
                let spec = Link::spec_in(&text);
                return self.play(spec.and_then(|spec| Board::open(&spec, &mut context.store)));
            }
            Input::Paste(text) => self.secret_editor.act(SecretEditorAction::Type(text)),
            Input::Key(KeyCode::Char(typed)) => {
                self.secret_editor.act(SecretEditorAction::Type(typed.into()))
            }
            Input::Pick(symbol) => self.secret_editor.act(SecretEditorAction::Put(symbol as u8)),
            Input::Key(KeyCode::Backspace | KeyCode::Delete) => {
                self.secret_editor.act(SecretEditorAction::Erase)
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let view = self.secret_editor.view();
        let pegs = Pegs::new(&view.setup, canvas.theme);
        let task = format!(
            "Type a secret: {}. Or paste a friend's token to play theirs.",
            view.setup.description
        );
        let y = canvas.paragraph(area, 0, &task, Style::new()) + 1;
        let code = view
            .pegs
            .iter()
            .flat_map(|it| [it.map_or(pegs.blank('_'), |it| pegs.peg(it)), " ".into()]);
        canvas.line(area, y, Line::from_iter(code));
        let per_line = usize::from(area.width / pegs.width).max(1);
        let lines = view.setup.symbols.len().div_ceil(per_line);
        for symbol in 0..view.setup.symbols.len() {
            let (x, line) = ((symbol % per_line) as u16 * pegs.width, y + 2 + symbol / per_line);
            let place =
                Rect::new(area.x + x, area.y + line as u16, pegs.width, 1).intersection(area);
            canvas.line(place, 0, pegs.peg(symbol as u8));
            canvas.on_click(place, Input::Pick(symbol));
        }
        let y = y + 3 + lines;
        match (self.refusal.as_ref().or(view.refusal.as_ref()), view.invitation) {
            (Some(refusal), _) => {
                canvas.paragraph(area, y, &sentence(&refusal.message), Style::new().bold())
            }
            (None, Some(invitation)) => {
                let note = "Press Enter, and this is printed when you quit, ready to copy:";
                let y = invitation
                    .warning
                    .iter()
                    .fold(y, |y, it| canvas.paragraph(area, y, it, Style::new()));
                let y = canvas.paragraph(area, y, note, Style::new());
                let command = advice::invitation(&invitation.token);
                canvas.paragraph(area, y, &command, Style::new().bold())
            }
            (None, None) => y,
        };
    }
}
