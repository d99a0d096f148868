use serde::Serialize;

use super::offers::PastePreview;
use super::{Helper, RowInput};
use crate::app::{
    Advice, CodeView, QueryState, Refusal, RowView, RulesChoice, RulesFormView, Setup, SetupView,
};
use crate::rules::Replies;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct HelperView {
    pub setup: SetupView,
    pub choice: RulesChoice,
    pub form: RulesFormView,
    pub rows: Vec<RowView>,
    /// For each symbol, the best mark that it has earned.
    pub earned: Vec<Option<char>>,
    /// The fields of each existing row. `input` is the new row.
    pub fields: Vec<RowInputView>,
    pub input: RowInputView,
    pub selected: Option<usize>,
    /// The row whose fields are not valid.
    pub faulty_row: Option<usize>,
    /// The guess that a feedback typed on its own would belong to.
    pub awaited: Option<CodeView>,
    /// Why the last edit was refused, and remarks on it if it succeeded.
    pub refusal: Option<Refusal>,
    pub remarks: Vec<String>,
    /// The rows of a paste that has yet to be accepted.
    pub previews: Vec<PastePreview>,
    /// Rules under which the refused edit would succeed.
    pub offered_rules: Vec<String>,
    /// Why there is no advice: the rules or a row in the form are not valid.
    pub obstacle: Option<Refusal>,
    pub advice: Option<QueryState<Advice>>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct RowInputView {
    pub text: String,
    /// The symbols that the text spells, or none if it does not parse.
    pub symbols: Vec<u8>,
    /// The value of each selector.
    pub counts: Vec<u8>,
    /// The key pegs for those values. `None` until the player has chosen a reply that can be.
    pub key_pegs: Option<String>,
    pub has_reply: bool,
}

impl RowInput {
    fn view(&self, setup: &Setup, old: Option<Replies>) -> RowInputView {
        let (counts, has_reply) =
            (self.selector_values(setup, old), self.counts.is_some() || old.is_some());
        let replies = setup.read_selectors(&counts).ok().filter(|_| has_reply);
        RowInputView {
            text: self.text.clone(),
            symbols: setup.rules.parse_whole(&self.text).unwrap_or_default(),
            counts,
            key_pegs: replies.map(|it| it.key_pegs(setup.rules.pegs())),
            has_reply,
        }
    }
}

impl Helper {
    pub fn view(&self) -> HelperView {
        let (setup, obstacle) = (&self.setup, self.obstacle());
        let fields = self.rows().iter().enumerate().map(|(index, row)| {
            let correction = self.correction.as_ref().filter(|it| it.row == index);
            let input = correction.map_or_else(|| RowInput::of(setup, row), |it| it.input.clone());
            input.view(setup, Some(row.replies))
        });
        let is_half_done = obstacle.is_some() || self.input.own_guess.is_some();
        HelperView {
            setup: setup.view(),
            choice: self.choice.clone(),
            form: self.choice.view(),
            rows: self.rows().iter().map(|row| setup.row_view(row)).collect(),
            earned: setup.earned(self.rows()),
            fields: fields.collect(),
            input: self.input.view(setup, None),
            selected: self.selected,
            faulty_row: self.faulty_correction().map(|(row, _)| row),
            awaited: self.awaited().map(|guess| setup.code_view(guess)),
            refusal: self.outcome.clone().err(),
            remarks: self.outcome.clone().unwrap_or_default(),
            previews: self.previews(),
            offered_rules: self.offered_rules(),
            advice: obstacle.is_none().then(|| self.advice()),
            obstacle,
            can_undo: is_half_done || !self.rules_history.behind.is_empty() || self.rows.can_undo(),
            can_redo: !self.rules_history.ahead.is_empty() || self.rows.can_redo(),
        }
    }

    pub(in crate::app) fn obstacle(&self) -> Option<Refusal> {
        let rules = self.choice.setup().err().map(|error| Refusal::from(error).about("the rules"));
        rules.or_else(|| {
            let (row, fault) = self.faulty_correction()?;
            Some(fault.clone().about(format!("row {}", row + 1)))
        })
    }
}
