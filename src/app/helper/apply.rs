//! Applies an [`Edit`] to the helper.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Edit, EditableRows, Helper, Offer};
use crate::app::coaching::{Advice, QueryState};
use crate::app::{Refusal, Store};
use crate::notation::counted;
use crate::rules::{Clue, Code, Replies};

impl Helper {
    /// Applies and saves an edit. Returns remarks on it, or why it was refused. The view shows the
    /// same until the next edit.
    pub fn act(&mut self, edit: Edit, store: &mut Store) -> Result<Vec<String>, Refusal> {
        let needs_the_rows_in_view = self.depends_on_rows(&edit);
        if self.sync(store) && needs_the_rows_in_view {
            let message = "another window has changed the rows, so look at them again";
            self.outcome = Err(Refusal::new("changed-elsewhere", message));
            return self.outcome.clone();
        }
        let outcome = self.act_unsaved(edit, store);
        self.sync(store);
        outcome
    }

    /// Like `act`, for a run of edits that the next [`sync`](Self::sync) saves together.
    pub fn act_unsaved(&mut self, edit: Edit, store: &mut Store) -> Result<Vec<String>, Refusal> {
        let is_selection = matches!(edit, Edit::Select(_));
        let known = self.notices();
        let outcome = self.apply(edit, store).map(|mut remarks| {
            remarks.extend(self.notices().into_iter().filter(|it| !known.contains(it)));
            remarks
        });
        if !is_selection {
            self.outcome = outcome.clone();
        }
        outcome
    }

    fn notices(&self) -> BTreeSet<String> {
        self.setup.rules.notices_of(self.rows())
    }

    fn depends_on_rows(&self, edit: &Edit) -> bool {
        match edit {
            Edit::Enter(text) => self.own_guess().is_none() && self.reply_in(text).is_ok(),
            Edit::Write { row, .. } | Edit::Count { row, .. } => row.is_some(),
            Edit::Put(_) | Edit::Erase => self.selected.is_some(),
            Edit::Preview(_)
            | Edit::Decline
            | Edit::Add
            | Edit::Append(_)
            | Edit::Rules(_)
            | Edit::Select(_)
            | Edit::PutBack => false,
            _ => true,
        }
    }

    pub(super) fn apply(&mut self, edit: Edit, store: &mut Store) -> Result<Vec<String>, Refusal> {
        let end = self.rows().len();
        // Selecting a row neither accepts nor declines an offer.
        let keeps_offer = matches!(edit, Edit::Select(_));
        let offer = if keeps_offer { Offer::Nothing } else { std::mem::take(&mut self.offer) };
        match edit {
            Edit::Enter(text) => {
                self.enter(text.trim())
                    .inspect_err(|_| self.offer_rules_for(&text, Edit::Enter(text.clone())))?;
            }
            Edit::Preview(text) => self.preview(&text)?,
            Edit::Decline => {}
            Edit::Accept(index) => return self.accept(offer, index, store),
            Edit::Replace { row, text } => {
                let replacement = self.read_row(&text, Some(self.row(row)?.guess))?;
                self.take_rows(row..row + 1, vec![replacement]);
            }
            Edit::Remove(row) => {
                self.row(row)?;
                self.take_rows(row..row + 1, Vec::new());
            }
            Edit::Repair(index) => self.repair(index)?,
            Edit::Append(text) => return self.take_history(end..end, &text, Edit::Append),
            Edit::ReplaceAll(text) => return self.take_history(0..end, &text, Edit::ReplaceAll),
            Edit::Clear => self.take_rows(0..end, Vec::new()),
            Edit::Undo => self.undo(store)?,
            Edit::Redo => self.redo(store)?,
            Edit::Rules(choice) => return Ok(self.choose_rules(choice, store)),
            Edit::Select(row) => self.select(row),
            Edit::Write { row, text } => self.write(row, text)?,
            Edit::Count { row, which, value } => self.count(row, which, value)?,
            Edit::Put(symbol) => self.put(symbol)?,
            Edit::Erase => self.erase()?,
            Edit::Add => self.add()?,
            Edit::PutBack => self.correction = None,
            Edit::UseSuggestion => self.use_suggestion(),
        }
        Ok(Vec::new())
    }

    pub(super) fn row(&self, index: usize) -> Result<Clue, Refusal> {
        self.rows().get(index).copied().ok_or_else(|| {
            let rows = counted(self.rows().len() as u64, "row");
            Refusal::new("usage", format!("give a row's number; the game has {rows}"))
        })
    }

    pub(super) fn take_rows(&mut self, range: Range<usize>, rows: Vec<Clue>) {
        self.input.own_guess = None;
        self.splice(range, rows);
    }

    fn take_history(
        &mut self,
        range: Range<usize>,
        text: &str,
        edit: fn(String) -> Edit,
    ) -> Result<Vec<String>, Refusal> {
        let history = self.read_paste(text, edit)?;
        self.take_rows(range, history.clues);
        Ok(history.notices)
    }

    fn repair(&mut self, index: usize) -> Result<(), Refusal> {
        let QueryState::Ready(Advice::DeadEnd(dead_end)) = self.advice() else {
            return Err(Refusal::new("usage", "there is no dead end to repair"));
        };
        let unlisted = || Refusal::new("usage", "give the number of a listed repair");
        let repair = dead_end.repairs.get(index).ok_or_else(unlisted)?;
        let replies = repair.replies.read(&self.setup.rules).ok_or_else(unlisted)?;
        let row = Clue { replies, ..self.row(repair.row)? };
        self.take_rows(repair.row..repair.row + 1, vec![row]);
        Ok(())
    }

    fn undo(&mut self, store: &mut Store) -> Result<(), Refusal> {
        let was_half_done = self.faulty_correction().is_some() || self.input.own_guess.is_some();
        (self.correction, self.input.own_guess) = (None, None);
        if was_half_done || self.undo_rules_change(store) {
            return Ok(());
        }
        if !self.rows.can_undo() {
            return Err(Refusal::new("usage", "there is nothing to undo"));
        }
        self.step_through_changes(EditableRows::undo);
        Ok(())
    }

    fn redo(&mut self, store: &mut Store) -> Result<(), Refusal> {
        if self.redo_rules_change(store) {
            return Ok(());
        }
        if !self.rows.can_redo() {
            return Err(Refusal::new("usage", "there is nothing to redo"));
        }
        self.step_through_changes(EditableRows::redo);
        Ok(())
    }

    fn step_through_changes(&mut self, step: fn(&mut EditableRows)) {
        self.note_change(0..usize::MAX, 0);
        step(&mut self.rows);
        self.ask_coach();
    }

    fn enter(&mut self, text: &str) -> Result<(), Refusal> {
        let is_reply = self.reply_in(text).is_ok();
        match self.setup.rules.parse_played(text) {
            Ok(guess) if !is_reply => self.input.own_guess = Some(self.setup.rules.format(guess)),
            Ok(guess) if self.own_guess().is_none() => {
                let code = self.setup.rules.format(guess);
                let message = format!(
                    "that could be a guess or a feedback; type a whole row such as {code}={}, or = \
                     and the feedback",
                    self.setup.read_selectors(&[1])?
                );
                return Err(Refusal::new("ambiguous", message));
            }
            _ if is_reply
                && self.awaited().is_none()
                && self.advice_query.open_question().is_some() =>
            {
                return Err(Refusal::new("thinking", "the coach has not suggested a guess yet"));
            }
            _ => {
                let (row, end) = (self.read_row(text, self.awaited())?, self.rows().len());
                self.take_rows(end..end, vec![row]);
            }
        }
        Ok(())
    }

    pub(super) fn reply_in(&self, text: &str) -> Result<Replies, Refusal> {
        self.parser.reply(&self.setup, text.trim().strip_prefix('=').unwrap_or(text))
    }

    /// A whole row, or just a feedback for `guess`.
    fn read_row(&self, text: &str, guess: Option<Code>) -> Result<Clue, Refusal> {
        match (guess, self.reply_in(text), self.parser.row(&self.setup, text)) {
            // With one peg, `c=0` is a row, though it could also say "no cows".
            (_, _, Ok(row)) if text.contains('=') => Ok(row),
            (Some(guess), Ok(replies), _) => Ok(Clue { guess, replies }),
            (_, _, Ok(row)) => Ok(row),
            (None, Ok(_), _) => Err(Refusal::new("usage", "type the guess before its feedback")),
            // Text that starts like no guess was probably meant as a feedback.
            (Some(_), Err(alone), Err(whole))
                if alone.code == "ambiguous"
                    || (whole.code != "bad-feedback" && !self.starts_like_a_guess(text)) =>
            {
                Err(alone)
            }
            (_, _, Err(whole)) => Err(whole),
        }
    }

    fn starts_like_a_guess(&self, text: &str) -> bool {
        let head =
            text.trim().chars().take_while(|c| !c.is_whitespace() && !c.is_ascii_punctuation());
        head.count() + 1 >= self.setup.rules.pegs().max(3)
    }
}
