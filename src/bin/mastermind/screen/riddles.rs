//! Lock riddles: a new one or a pasted one, to solve or to have explained.

use crossterm::event::KeyCode;
use mastermind::app::{CoachClient, OpenRiddle, OpenRiddleView, RiddleAction, RiddleView};
use mastermind::riddle::Level;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::input::{Input, KeyHelp, key, step};
use super::page::{Context, Navigation, Page, THINKING, sentence};

const LONGEST_ANSWER: usize = 200;
const DIGITS: [usize; 3] = [3, 4, 5];

pub struct Riddles {
    open_riddle: OpenRiddle,
    answer: tui_input::Input,
    /// Indices of the level and the digits for a new riddle.
    level: usize,
    digits: usize,
    /// Whether the next symbol is to be crossed out.
    is_crossing: bool,
    /// The first line of the clues and steps in view. Drawing clamps it.
    scroll: usize,
}

impl Riddles {
    pub fn new(context: &mut Context) -> Self {
        let open_riddle = OpenRiddle::reopen(&mut context.store);
        let (level, digits) = open_riddle.view().wanted;
        Self {
            open_riddle,
            answer: Default::default(),
            level: Level::ALL.iter().position(|&it| it == level).unwrap_or(0),
            digits: DIGITS.iter().position(|&it| it == digits).unwrap_or(0),
            is_crossing: false,
            scroll: 0,
        }
    }

    fn action(&mut self, input: Input) -> Option<RiddleAction> {
        let OpenRiddleView { sheet, series, .. } = self.open_riddle.view();
        let symbols = sheet.map_or(Vec::new(), |sheet| sheet.setup.symbols);
        let is_crossing = std::mem::take(&mut self.is_crossing);
        match input {
            Input::Paste(text) if text.trim().contains(['\n', '\r', ':', '=']) => {
                return Some(RiddleAction::Paste(text));
            }
            Input::Key(KeyCode::Char('+')) => {
                return Some(RiddleAction::New {
                    level: Level::ALL[self.level],
                    digits: DIGITS[self.digits],
                });
            }
            Input::Key(KeyCode::Char(key @ ('<' | '>'))) if let Some((index, count)) = series => {
                return Some(RiddleAction::Show(step(index, count, key == '>')));
            }
            Input::Key(KeyCode::Tab) => self.level = step(self.level, Level::ALL.len(), true),
            Input::Key(KeyCode::Char('#')) => self.digits = step(self.digits, DIGITS.len(), true),
            Input::Key(KeyCode::Up | KeyCode::PageUp) => {
                self.scroll = self.scroll.saturating_sub(3)
            }
            Input::Key(KeyCode::Down | KeyCode::PageDown) => {
                self.scroll = self.scroll.saturating_add(3)
            }
            Input::Key(KeyCode::Char('?')) => {
                self.scroll = usize::MAX;
                return Some(RiddleAction::NextStep);
            }
            Input::Key(KeyCode::Char('!')) => return Some(RiddleAction::StartOver),
            Input::Key(KeyCode::Char('-')) => self.is_crossing = !is_crossing,
            Input::Key(KeyCode::Char(typed)) if is_crossing => {
                let symbol = symbols
                    .iter()
                    .position(|it| it.text.eq_ignore_ascii_case(&typed.to_string()))?;
                return Some(RiddleAction::Cross { peg: None, symbol: symbol as u8 });
            }
            Input::Pick(cell) => {
                return Some(RiddleAction::Cross {
                    peg: Some(cell / symbols.len()),
                    symbol: (cell % symbols.len()) as u8,
                });
            }
            Input::Key(KeyCode::Enter) => return Some(RiddleAction::Check),
            input => {
                input.edit(&mut self.answer, LONGEST_ANSWER);
                return Some(RiddleAction::Write(self.answer.value().to_owned()));
            }
        }
        None
    }

    fn draw_text(&mut self, sheet: &RiddleView, canvas: &mut Canvas, area: Rect) {
        let in_use = sheet.steps.last().map_or(&[][..], |step| &step.rows);
        let clues = sheet.clues.iter().enumerate().map(|(index, (code, text))| {
            let cursor = if in_use.contains(&index) { '▸' } else { ' ' };
            format!("{cursor}{:>2}. {}  {text}", index + 1, code.text)
        });
        let in_use = sheet.steps.last().map_or(&[][..], |step| &step.conditions);
        let conditions = sheet.conditions.iter().enumerate().map(|(index, text)| {
            let cursor = if in_use.contains(&index) { '▸' } else { ' ' };
            format!("{cursor} Condition {}: {text}", index + 1)
        });
        let steps = sheet
            .steps
            .iter()
            .zip(1..)
            .map(|(step, number)| format!("Step {number}: {}", step.text));
        let remarks = sheet.remarks.iter().map(|remark| sentence(remark));
        let paragraphs = clues
            .chain(conditions)
            .chain([String::new()])
            .chain(remarks)
            .chain(steps)
            .chain(sheet.conclusion.clone());
        canvas.scrolled(area, &paragraphs.collect::<Vec<_>>().join("\n"), &mut self.scroll);
    }
}

/// A line for each peg, with a dot for each symbol that is crossed out.
fn draw_places(sheet: &RiddleView, canvas: &mut Canvas, area: Rect) {
    for ((peg, crossed), place) in sheet.crossed.iter().enumerate().zip(area.rows()) {
        let mut line = Line::from(format!("Place {:<2}", peg + 1).dim());
        for (index, (symbol, &is_out)) in sheet.setup.symbols.iter().zip(crossed).enumerate() {
            let x = place.x + line.width() as u16;
            line.push_span(if is_out { " ·".dim() } else { format!(" {}", symbol.text).bold() });
            let cell = Rect { x, width: place.x + line.width() as u16 - x, ..place };
            canvas.on_click(
                cell.intersection(place),
                Input::Pick(peg * sheet.setup.symbols.len() + index),
            );
        }
        canvas.line(place, 0, line);
    }
}

impl Page for Riddles {
    fn heading(&self) -> (String, String) {
        let OpenRiddleView { sheet, series, .. } = self.open_riddle.view();
        let about = sheet.map(|sheet| {
            sheet.level.map_or(String::new(), |level| format!("{} · ", level.name()))
                + &sheet.setup.description
        });
        let place =
            series.map_or(String::new(), |(index, count)| format!(": {} of {count}", index + 1));
        (format!("Lock riddles{place}"), about.unwrap_or_default())
    }

    fn keys(&self) -> Vec<KeyHelp> {
        let level = ["level: easy", "level: medium", "level: hard"][self.level];
        let digits = ["3 digits", "4 digits", "5 digits"][self.digits];
        let view = self.open_riddle.view();
        let can_undo = view.sheet.as_ref().is_some_and(|sheet| sheet.can_undo);
        let solving = [
            key("Enter", "check"),
            key("?", "next step"),
            key("-", "cross out"),
            key("!", if can_undo { "undo" } else { "start over" }),
            key("↑↓", "scroll"),
        ];
        let mut keys = Vec::from_iter(solving.into_iter().filter(|_| view.sheet.is_some()));
        keys.extend(view.series.into_iter().flat_map(|_| [key("<", "previous"), key(">", "next")]));
        keys.extend([
            key("+", "new riddle"),
            key("Tab", level),
            key("#", digits),
            key("Esc", "menu"),
        ]);
        keys
    }

    fn coach_client(&mut self) -> Option<&mut dyn CoachClient> {
        Some(&mut self.open_riddle)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.open_riddle.sync(&mut context.store);
        let answer = self.open_riddle.view().sheet.map(|sheet| sheet.answer).unwrap_or_default();
        if answer != self.answer.value() {
            self.answer = answer.into();
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        if input == Input::Key(KeyCode::Esc) && !self.is_crossing {
            return Navigation::Back;
        }
        if let Some(action) = self.action(input) {
            self.open_riddle.act(action, &mut context.store);
            self.refresh(context);
        }
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let view = self.open_riddle.view();
        let verdict = view.sheet.as_ref().and_then(|sheet| sheet.verdict.clone());
        let message = match (&view.refusal, verdict) {
            _ if view.is_pending => THINKING.to_owned(),
            _ if self.is_crossing => {
                "Type a symbol to cross it out everywhere, or click one place.".to_owned()
            }
            (Some(refusal), _) => sentence(&refusal.message),
            (None, verdict) => verdict.map(|it| it.text).unwrap_or_default(),
        };
        let Some(sheet) = &view.sheet else {
            let help = "Press + for a new riddle, or paste one just as you found it.";
            let y = canvas.paragraph(area, 1, help, Style::new());
            canvas.paragraph(area, y + 1, &message, Style::new().bold());
            return;
        };
        let pegs = (sheet.setup.pegs as u16).min(area.height / 3);
        let heights = [Constraint::Fill(1), Constraint::Length(pegs), Constraint::Length(3)];
        let [text, places, entry] = area.layout(&Layout::vertical(heights).spacing(1));
        self.draw_text(sheet, canvas, text);
        draw_places(sheet, canvas, places);
        canvas.field(entry, 0, "Your answer: ".bold().into(), &self.answer);
        canvas.paragraph(entry, 1, &message, Style::new());
    }
}
