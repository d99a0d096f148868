//! The helper: the rows of a game that is played elsewhere, and the coach's advice on them.
//!
//! Each set of rules has its own rows, so a change of rules never loses a row.

mod apply;
mod command;
mod copies;
mod edit;
mod editable_rows;
mod form;
mod offers;
mod row_input;
mod rules_change;
mod view;

use std::ops::Range;

pub use command::Command;
pub use edit::Edit;
pub use view::HelperView;

use super::coaching::{
    Advice, Answer, CachedAdvice, CoachClient, CoachQuery, QueryState, Question,
};
use super::parser::ParsedRows;
use super::store::{Format, names};
use super::{Parser, Refusal, RulesChoice, Setup, Store};
use crate::rules::{Clue, Code, Variant};
pub(super) use editable_rows::EditableRows;
pub(super) use row_input::RowInput;

pub struct Helper {
    setup: Setup,
    parser: Parser,
    /// The rules form. While it is not playable, `setup` holds the last rules that were.
    choice: RulesChoice,
    rules_history: RulesHistory,
    rows: EditableRows,
    /// The stored text of the rows, as it was last read or written.
    stored_rows: Option<String>,
    has_unsaved_rows: bool,
    /// The rows as they were before the first removal or correction that is not saved yet.
    rows_before_removal: Option<Vec<Clue>>,
    /// Goes up whenever the rows change.
    revision: u64,
    input: RowInput,
    stored_input: RowInput,
    /// The row that symbols are put into. `None` is the new row.
    selected: Option<usize>,
    correction: Option<Correction>,
    /// Remarks on the last edit, or why it was refused.
    outcome: Result<Vec<String>, Refusal>,
    offer: Offer,
    advice_query: CoachQuery<CachedAdvice>,
}

/// The fields of an existing row while the player edits them.
struct Correction {
    row: usize,
    input: RowInput,
    /// Whether the last edit was to the guess, and not to the reply.
    has_new_guess: bool,
    /// Why the fields are not a valid row. The row then keeps its old value.
    fault: Option<Refusal>,
}

/// What `Edit::Accept` would take. An offer lasts until the next edit.
#[derive(Default)]
enum Offer {
    #[default]
    Nothing,
    /// The ways to read a paste. They have names if there are two.
    Previews(Vec<(&'static str, ParsedRows)>),
    /// Rules under which this refused edit would succeed.
    Rules(Vec<Variant>, Edit),
}

/// The rules that the player has gone through since they last changed a row, for undo and redo.
#[derive(Default)]
struct RulesHistory {
    behind: Vec<VisitedRules>,
    ahead: Vec<VisitedRules>,
}

struct VisitedRules {
    choice: RulesChoice,
    setup: Setup,
    rows: Vec<Clue>,
}

impl Helper {
    /// Opens the helper as the player left it under these rules.
    pub fn open(setup: &Setup, store: &mut Store) -> Self {
        Self::open_with(setup, &Parser::default(), store)
    }

    fn open_with(setup: &Setup, parser: &Parser, store: &mut Store) -> Self {
        let input: RowInput = store.document(&input_name(setup)).unwrap_or_default();
        let mut helper = Self {
            setup: setup.clone(),
            parser: parser.clone(),
            choice: RulesChoice::showing(setup, store.custom_rules()),
            rules_history: RulesHistory::default(),
            rows: EditableRows::new(&setup.rules),
            stored_rows: None,
            has_unsaved_rows: false,
            rows_before_removal: None,
            revision: 0,
            stored_input: input.clone(),
            input,
            selected: None,
            correction: None,
            outcome: Ok(Vec::new()),
            offer: Offer::Nothing,
            advice_query: CoachQuery::new(Question::advice(setup, &[])),
        };
        helper.sync(store);
        helper
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(super) fn choice(&self) -> &RulesChoice {
        &self.choice
    }

    pub fn rows(&self) -> &[Clue] {
        self.rows.rows()
    }

    /// A number that changes whenever the rows do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn advice(&self) -> QueryState<Advice> {
        self.advice_query.state().map(|advice_query| advice_query.advice.clone())
    }

    /// The guess that a feedback typed on its own would belong to.
    pub fn awaited(&self) -> Option<Code> {
        self.own_guess().or_else(|| match &self.advice_query.state().ready()?.advice {
            Advice::Guess(it) if !it.solved => self.setup.rules.guess(&it.guess.symbols).ok(),
            _ => None,
        })
    }

    fn own_guess(&self) -> Option<Code> {
        self.setup.rules.parse_played(self.input.own_guess.as_ref()?).ok()
    }

    /// Saves this window's changes and loads those of other windows. Returns whether another window
    /// changed the rows.
    pub fn sync(&mut self, store: &mut Store) -> bool {
        if !store.is_persistent() {
            return false;
        }
        let name = names::of_rules(&self.setup.rules);
        if std::mem::take(&mut self.has_unsaved_rows) {
            self.stored_rows =
                store.save_document(&name, self.stored_rows.take(), Some(&self.rows));
            store.remember_helper_setup(&self.setup);
        }
        if let Some(old) = self.rows_before_removal.take() {
            self.trim_copies(&old, store);
        }
        if self.input != self.stored_input {
            self.stored_input = self.input.clone();
            let input = Some(&self.input).filter(|&input| *input != RowInput::default());
            store.save_document(&input_name(&self.setup), None, input);
        }
        store.flush();

        let text = store.document_text::<EditableRows>(&name, self.stored_rows.as_deref());
        let newer = text.as_deref().filter(|_| text != self.stored_rows);
        let rows = newer.and_then(|text| EditableRows::decode(text).ok());
        let Some(rows) = rows.filter(|rows| *rows.rules() == self.setup.rules) else {
            return false;
        };
        let before = std::mem::replace(&mut self.rows, rows);
        self.stored_rows = text;
        let shared =
            before.rows().iter().zip(self.rows()).take_while(|(old, new)| old == new).count();
        let has_changed = before.rows() != self.rows();
        if has_changed {
            self.follow_splice(shared..before.rows().len(), self.rows().len() - shared);
            self.ask_coach();
        }
        has_changed
    }

    /// Saves the unfinished row again, since another window may have replaced it with its own.
    pub(super) fn leave(&self, store: &mut Store) {
        if self.input != RowInput::default() {
            store.save_document(&input_name(&self.setup), None, Some(&self.input));
        }
    }

    /// Every edit of the rows goes through here.
    fn splice(&mut self, range: Range<usize>, rows: Vec<Clue>) {
        if self.rows()[range.clone()] == rows {
            return;
        }
        let is_appended = range.start == self.rows().len();
        let advice_holds = match (self.advice_query.state(), &rows[..]) {
            (QueryState::Ready(advice_query), [next]) => {
                is_appended && advice_query.survives(self.rows(), next)
            }
            _ => false,
        };
        self.note_change(range.clone(), rows.len());
        self.rows.splice(range, rows);
        if !advice_holds {
            self.ask_coach();
        }
    }

    fn note_change(&mut self, range: Range<usize>, inserted: usize) {
        if !range.is_empty() {
            self.rows_before_removal.get_or_insert_with(|| self.rows.rows().to_vec());
        }
        self.follow_splice(range, inserted);
        (self.has_unsaved_rows, self.rules_history) = (true, RulesHistory::default());
    }

    /// Keeps the selection and the correction on their rows, unless those are replaced.
    fn follow_splice(&mut self, range: Range<usize>, inserted: usize) {
        let moved = |row: usize| match row {
            _ if row < range.start => Some(row),
            _ if row < range.end => None,
            _ => Some(row - range.len() + inserted),
        };
        self.selected = self.selected.and_then(moved);
        self.correction =
            self.correction.take().and_then(|it| Some(Correction { row: moved(it.row)?, ..it }));
        self.revision += 1;
    }

    fn ask_coach(&mut self) {
        self.advice_query = CoachQuery::new(Question::advice(&self.setup, self.rows()));
    }

    pub(super) fn ask_again_if_failed(&mut self) {
        self.advice_query.ask_again_if_failed();
    }
}

fn input_name(setup: &Setup) -> String {
    names::of_rules(&setup.rules) + "&helper"
}

impl CoachClient for Helper {
    fn questions(&self) -> Vec<&Question> {
        self.advice_query.questions()
    }

    fn receive(&mut self, question: &Question, answer: &Answer, _: &mut Store) {
        self.advice_query.accept(question, answer);
    }
}
