//! Help with a game played elsewhere.

use std::collections::VecDeque;

use crossterm::event::KeyCode;
use mastermind::app::{Advice, CoachClient, Command, Edit, Helper, HelperView, QueryState, Setup};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, first_visible};
use super::input::{Input, KeyHelp, key, step};
use super::page::{Context, Navigation, Page, THINKING, sentence};
use super::play_view::{self, row_line};
use super::review::ReviewPage;
use super::theme::Pegs;
use crate::text::advice;

const LONGEST_LINE: usize = 500;
const LISTED_REPAIRS: usize = 4;
const TYPING_HELP: &str =
    "To play another guess, type it first. You can paste a whole game, or type /new.";

pub struct HelperPage {
    helper: Helper,
    /// The new row's text, or that of the row being corrected.
    field: tui_input::Input,
    /// The repair that Enter would apply.
    repair: Option<usize>,
    /// Set if Enter was pressed before the coach had suggested the guess that the feedback is for.
    is_waiting: bool,
    /// Pasted lines that have still to be entered.
    pasted: VecDeque<String>,
    message: String,
    /// Which screenful of the words that are left is shown in place of the advice.
    words_page: Option<usize>,
    /// The revision of the rows that `field` and `repair` belong to.
    revision: u64,
}

impl HelperPage {
    pub fn new(setup: &Setup, context: &mut Context) -> Self {
        let helper = Helper::open(setup, &mut context.store);
        let (field, revision) = (helper.view().input.text.into(), helper.revision());
        Self {
            helper,
            field,
            pasted: VecDeque::new(),
            repair: None,
            is_waiting: false,
            message: String::new(),
            words_page: None,
            revision,
        }
    }

    /// Returns whether the edit succeeded.
    fn act(&mut self, edit: Edit, context: &mut Context) -> bool {
        let outcome = self.helper.act(edit, &mut context.store);
        self.is_waiting = outcome.as_ref().is_err_and(|refusal| refusal.code == "thinking");
        self.message = match &outcome {
            Ok(remarks) => remarks.iter().map(|remark| sentence(remark) + " ").collect(),
            Err(_) if self.is_waiting => String::new(),
            Err(refusal) => match self.helper.offered_rules().first() {
                Some(rules) => format!("Tab switches to {rules}. Not taken: {refusal}."),
                None => format!("Not taken: {refusal}."),
            },
        };
        self.follow_rows();
        outcome.is_ok()
    }

    fn follow_rows(&mut self) {
        if std::mem::replace(&mut self.revision, self.helper.revision()) != self.revision {
            self.repair = None;
            self.load_field();
        }
    }

    fn load_field(&mut self) {
        let view = self.helper.view();
        let row =
            |index| self.helper.setup().rules.format_clues(&self.helper.rows()[index..=index]);
        self.field = view.selected.map_or(view.input.text, row).into();
    }

    fn select(&mut self, row: Option<usize>, context: &mut Context) {
        self.act(Edit::Select(row), context);
        self.load_field();
    }

    fn submit(&mut self, selected: Option<usize>, context: &mut Context) -> Navigation {
        let text = self.field.value().to_owned();
        if let Some(row) = selected {
            if self.act(Edit::Replace { row, text }, context) {
                self.select(None, context);
            }
            return Navigation::Stay;
        }
        let words_page = self.words_page.take();
        let (is_taken, go) = match self.helper.command(&text) {
            Ok(command)
                if command == Command::ShowWords || words_page.is_some() && text.is_empty() =>
            {
                self.words_page = Some(words_page.map_or(0, |page| page + 1));
                (true, Navigation::Stay)
            }
            Ok(Command::Edit(edit)) => (self.act(edit, context), Navigation::Stay),
            Ok(Command::Review) => (true, self.review()),
            Ok(Command::Quit) => (true, Navigation::Back),
            // The rows, the advice and the help are always in view.
            Ok(_) => (true, Navigation::Stay),
            Err(refusal) => {
                self.message = format!("Not taken: {refusal}.");
                (false, Navigation::Stay)
            }
        };
        if is_taken {
            self.act(Edit::Write { row: None, text: String::new() }, context);
            self.field.reset();
        }
        go
    }

    /// Stops at the first line that is refused, which stays in the field.
    fn enter_pasted(&mut self, context: &mut Context) {
        while self.field.value().is_empty()
            && let Some(line) = self.pasted.pop_front()
        {
            Input::Paste(line).edit(&mut self.field, LONGEST_LINE);
            self.submit(None, context);
        }
        if !self.is_waiting && std::mem::take(&mut self.pasted).iter().any(|it| !it.is_empty()) {
            self.message += " The lines after it were left out.";
        }
    }

    fn review(&self) -> Navigation {
        Navigation::Into(Box::new(ReviewPage::of_rows(self.helper.setup(), self.helper.rows())))
    }

    fn repairs(&self) -> usize {
        match self.helper.advice() {
            QueryState::Ready(Advice::DeadEnd(dead_end)) => {
                dead_end.repairs.len().min(LISTED_REPAIRS)
            }
            _ => 0,
        }
    }

    fn draw_advice(&self, canvas: &mut Canvas, area: Rect, pegs: &Pegs) {
        let text = match self.helper.advice() {
            QueryState::Pending => THINKING.to_owned(),
            QueryState::Failed(error) => format!("No suggestion: {error}."),
            QueryState::Ready(Advice::DeadEnd(dead_end)) => {
                advice::dead_end(&dead_end, LISTED_REPAIRS).replace("\n\n", "\n")
            }
            QueryState::Ready(Advice::Guess(it)) if it.solved => {
                "Solved. Press ? for the review, or type /new.".to_owned()
            }
            QueryState::Ready(Advice::Guess(ref it))
                if let Some((page, words)) = self.words_page.zip(it.all_words.as_ref()) =>
            {
                let lines = textwrap::wrap(words, usize::from(area.width));
                let pages = Vec::from_iter(lines.chunks(usize::from(area.height).max(2) - 1));
                let more = if pages.len() > 1 { "Enter shows more, and " } else { "" };
                format!("{}\n{more}/rows goes back.", pages[page % pages.len()].join("\n"))
            }
            QueryState::Ready(Advice::Guess(suggestion)) => {
                let mut guess = Line::from("Try  ".bold());
                guess.extend(pegs.code(&suggestion.guess));
                let more = if suggestion.all_words.is_some() { " /words shows all." } else { "" };
                let y = canvas.paragraph(area, 0, &(suggestion.fitting + more), Style::new());
                canvas.line(area, y + 1, guess);
                canvas.paragraph(area, y + 3, &suggestion.reason, Style::new());
                return;
            }
        };
        canvas.paragraph(area, 0, &text, Style::new());
    }

    fn draw_entry(&self, view: &HelperView, canvas: &mut Canvas, area: Rect) {
        let label = match (view.selected, &view.awaited) {
            (Some(row), _) => format!("Row {}: ", row + 1),
            (None, Some(guess)) => format!("Feedback for {}: ", guess.text),
            (None, None) => "> ".to_owned(),
        };
        match self.repair {
            Some(index) => {
                canvas.line(area, 0, format!("Enter applies repair {}.", index + 1).bold());
            }
            None => canvas.field(area, 0, label.bold().into(), &self.field),
        }
        match self.message.as_str() {
            "" => {
                let rules = &self.helper.setup().rules;
                let forms = match rules.scoring().has_two_counts() {
                    true => "exact, then misplaced: 1,2 or BWW".to_owned(),
                    false => rules.scoring().reply_example(rules.pegs()),
                };
                let help = format!("Type {forms}. {TYPING_HELP}");
                canvas.paragraph(area, 1, &help, Style::new().dim())
            }
            message => canvas.paragraph(area, 1, message, Style::new()),
        };
    }
}

impl Page for HelperPage {
    fn heading(&self) -> (String, String) {
        ("Helper".to_owned(), self.helper.setup().rules.to_string())
    }

    fn keys(&self) -> Vec<KeyHelp> {
        let view = self.helper.view();
        let mut keys = vec![key("Enter", "take"), key("↑↓", "correct a row")];
        keys.extend(view.selected.map(|_| key("Del", "remove it")));
        keys.extend(match view.offered_rules[..] {
            [] => (self.repairs() > 0).then(|| key("Tab", "choose a repair")),
            _ => Some(key("Tab", "switch rules")),
        });
        keys.push(key("!", "undo"));
        keys.extend(view.can_redo.then(|| key("@", "redo")));
        keys.extend([key("?", "review"), key("Esc", "menu")]);
        keys
    }

    fn min_width(&self) -> u16 {
        play_view::min_width(&self.helper.setup().view())
    }

    fn coach_client(&mut self) -> Option<&mut dyn CoachClient> {
        Some(&mut self.helper)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.is_waiting &= !self.helper.sync(&mut context.store);
        self.follow_rows();
        if self.is_waiting {
            self.submit(None, context);
        }
        self.enter_pasted(context);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let (selected, rows) = (self.helper.view().selected, self.helper.rows().len());
        let repair = self.repair.take();
        if !self.pasted.is_empty() && input != Input::Key(KeyCode::Esc) {
            return Navigation::Stay;
        }
        (self.message, self.is_waiting) = (String::new(), false);
        let edit = match (input, selected, repair) {
            (Input::Key(KeyCode::Enter), _, Some(index)) => Edit::Repair(index),
            (Input::Key(KeyCode::Enter), ..) => return self.submit(selected, context),
            (Input::Key(KeyCode::Esc), None, None) => return Navigation::Back,
            // After a guess or a count, `?` stands for an unknown count.
            (Input::Key(KeyCode::Char('?')), ..) if self.field.value().is_empty() => {
                return self.review();
            }
            (Input::Key(KeyCode::Char('!')), ..) => Edit::Undo,
            (Input::Key(KeyCode::Char('@')), ..) => Edit::Redo,
            (Input::Key(KeyCode::Delete), Some(row), _) => Edit::Remove(row),
            (Input::Paste(text), ..) if text.trim().contains(['\n', '\r']) => {
                if !self.helper.is_history(&text) {
                    self.pasted = text.split(['\n', '\r']).map(str::to_owned).collect();
                    self.select(None, context);
                    self.field.reset();
                    self.enter_pasted(context);
                    return Navigation::Stay;
                }
                Edit::Append(text)
            }
            (Input::Key(KeyCode::Esc), ..) => Edit::Select(None),
            (Input::Pick(row), ..) => Edit::Select(Some(row)),
            (Input::Key(code @ (KeyCode::Up | KeyCode::Down)), ..) => {
                Edit::Select(Some(step(selected.unwrap_or(rows), rows + 1, code == KeyCode::Down)))
            }
            (Input::Key(KeyCode::Tab), ..) if !self.helper.offered_rules().is_empty() => {
                if self.act(Edit::Accept(0), context) {
                    self.act(Edit::Write { row: None, text: String::new() }, context);
                    self.field.reset();
                }
                return Navigation::Stay;
            }
            (Input::Key(KeyCode::Tab), ..) if self.repairs() > 0 => {
                self.repair = Some(repair.map_or(0, |index| step(index, self.repairs(), true)));
                return Navigation::Stay;
            }
            (input, ..) => {
                input.edit(&mut self.field, LONGEST_LINE);
                // A correction is taken with Enter; the new row's text is saved as it is typed.
                if selected.is_some() {
                    return Navigation::Stay;
                }
                Edit::Write { row: None, text: self.field.value().to_owned() }
            }
        };
        match edit {
            Edit::Select(row) => self.select(row, context),
            edit => drop(self.act(edit, context)),
        }
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let view = self.helper.view();
        let pegs = Pegs::new(&view.setup, canvas.theme);
        let room = view.rows.len().min(usize::from(area.height.saturating_sub(12)).max(1));
        let heights =
            [Constraint::Length(room as u16 + 1), Constraint::Fill(1), Constraint::Length(3)];
        let [rows, advice, entry] = area.layout(&Layout::vertical(heights));
        let first = first_visible(view.rows.len(), room, view.selected.unwrap_or(view.rows.len()));
        for (index, row) in view.rows.iter().enumerate().skip(first).take(room) {
            let mut line = row_line(index + 1, row, &pegs, rows.width);
            if Some(index) == view.selected {
                line.spans[0] = format!("▸{:>2}  ", index + 1).bold();
            }
            let place = canvas.line(rows, index - first, line);
            canvas.on_click(place, Input::Pick(index));
        }
        self.draw_advice(canvas, advice, &pegs);
        self.draw_entry(&view, canvas, entry);
    }
}
