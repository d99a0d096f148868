//! Editing through a form, which has a guess and reply selectors for each row and for the new row.

use super::row_input::RowInput;
use super::{Correction, Edit, Helper};
use crate::app::Refusal;
use crate::app::coaching::{Advice, QueryState};

impl Helper {
    pub(super) fn faulty_correction(&self) -> Option<(usize, &Refusal)> {
        self.correction.as_ref().and_then(|it| Some((it.row, it.fault.as_ref()?)))
    }

    pub(super) fn select(&mut self, row: Option<usize>) {
        self.selected = row.filter(|&row| row < self.rows().len());
        self.correction.take_if(|it| it.fault.is_none() && Some(it.row) != row);
    }

    pub(super) fn write(&mut self, row: Option<usize>, text: String) -> Result<(), Refusal> {
        self.change_input(row, |input, _| {
            input.text = text;
            Ok(())
        })
    }

    pub(super) fn count(
        &mut self,
        row: Option<usize>,
        which: usize,
        value: u8,
    ) -> Result<(), Refusal> {
        // If a whole row was typed and taken, its text must not contradict the new count.
        self.correction.take_if(|it| it.fault.is_none());
        let selected = self.selected.filter(|_| self.selected == row);
        self.change_input(row, |input, mut shown| {
            let no_selector = || Refusal::new("usage", "these rules have no such count");
            *shown.get_mut(which).ok_or_else(no_selector)? = value;
            input.counts = Some(shown);
            Ok(())
        })?;
        // Setting a count does not select the row for symbols.
        self.selected = selected;
        Ok(())
    }

    /// The first symbol that is put into a complete row starts its guess again. Once that is
    /// complete, the next symbol goes to the new row.
    pub(super) fn put(&mut self, symbol: u8) -> Result<(), Refusal> {
        let is_done = |it: &Correction| it.fault.is_none() && it.has_new_guess;
        if self.correction.as_ref().is_some_and(is_done) {
            self.select(None);
        }
        let is_begun = self
            .correction
            .as_ref()
            .is_some_and(|it| Some(it.row) == self.selected && it.has_new_guess);
        let (setup, starts_afresh) = (self.setup.clone(), self.selected.is_some() && !is_begun);
        self.change_input(self.selected, |input, _| {
            if starts_afresh {
                input.text.clear();
            }
            input.put(&setup, symbol)
        })
    }

    pub(super) fn erase(&mut self) -> Result<(), Refusal> {
        self.change_input(self.selected, |input, _| {
            input.erase();
            Ok(())
        })
    }

    pub(super) fn add(&mut self) -> Result<(), Refusal> {
        // If the form shows unplayable rules, the row cannot be meant for the previous rules.
        self.choice.setup()?;
        let row = self.input.read(&self.setup, &self.parser, None).inspect_err(|_| {
            let (text, selectors) =
                (self.input.text.clone(), self.input.selector_values(&self.setup, None));
            let reply =
                self.setup.read_selectors(&selectors).ok().filter(|_| !text.contains(['=', ':']));
            self.offer_rules_for(
                &reply.map_or(text.clone(), |it| format!("{text}={it}")),
                Edit::Add,
            );
        })?;
        let end = self.rows().len();
        self.splice(end..end, vec![row]);
        self.input = RowInput::default();
        self.select(None);
        Ok(())
    }

    pub(super) fn use_suggestion(&mut self) {
        if let QueryState::Ready(Advice::Guess(suggestion)) = self.advice() {
            let symbols = suggestion.guess.symbols.into_iter();
            self.input.text = symbols.map(|symbol| self.setup.rules.text_of(symbol)).collect();
            self.select(None);
        }
    }

    /// `change` also gets the values that the row's selectors show.
    fn change_input(
        &mut self,
        row: Option<usize>,
        change: impl FnOnce(&mut RowInput, Vec<u8>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.select(row);
        let Some(index) = row else {
            let shown = self.input.selector_values(&self.setup, None);
            return change(&mut self.input, shown);
        };
        let old = self.row(index)?;
        let mut input = match self.correction.as_ref().filter(|it| it.row == index) {
            Some(correction) => correction.input.clone(),
            None => RowInput::of(&self.setup, &old),
        };
        let shown = input.selector_values(&self.setup, Some(old.replies));
        let text = input.text.clone();
        change(&mut input, shown)?;
        let read = input.read(&self.setup, &self.parser, Some(old.replies));
        if let Ok(new) = read {
            self.splice(index..index + 1, vec![new]);
            input.counts = None;
        }
        let has_new_guess = input.text != text || read.is_err();
        self.selected = row;
        self.correction = Some(Correction { row: index, input, has_new_guess, fault: read.err() });
        Ok(())
    }
}
