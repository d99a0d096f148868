//! The rows that were read from a user's text, and the coach's answer to them.

use mastermind::Code;
use mastermind::app::{DeadEndView, Setup};
use mastermind::coach::{Coach, CoachError, Terms};
use mastermind::game::Record;
use mastermind::notation::{Clues, counted};
use serde::Serialize;
use serde_json::{Value, json};

use crate::system::failure::{Failure, Result, Status};
use crate::system::output;
use crate::text::advice;

pub struct Rows {
    pub setup: Setup,
    pub terms: Terms,
    /// Rows that did not come from a text have no line number.
    pub read: Clues,
    /// Known once the game is over, or if the user gave it.
    pub secret: Option<Code>,
}

impl Rows {
    pub fn of(record: &Record) -> Self {
        let mut read = Clues::default();
        read.clues = record.game.clues().to_vec();
        Self {
            setup: record.into(),
            terms: (&record.game).into(),
            read,
            secret: record.game.secret(),
        }
    }

    pub fn new(setup: Setup, read: Clues) -> Self {
        Self { setup, terms: Terms::default(), read, secret: None }
    }

    pub fn coach(&self) -> Coach {
        self.setup.coach().with_terms(self.terms)
    }

    pub fn print_notices(&self, source: &str) {
        for notice in &self.read.notices {
            output::notice(&format!("note: {source}: {notice}"));
        }
    }

    /// The rows as they were understood. Empty if they were written in the standard notation.
    pub fn text(&self) -> String {
        if !self.read.is_interpreted || self.read.clues.is_empty() {
            return String::new();
        }
        let rows = self.read.clues.iter().zip(1..).map(|(row, number)| {
            format!("{number:>3}. {}\n", advice::row(&self.setup.row_view(row)))
        });
        let count = counted(self.read.clues.len() as u64, "row");
        format!("Read {count}:\n{}\n", rows.collect::<String>())
    }

    /// Prints the rows and the answer to them. A dead end is an answer too, with status 1.
    pub fn print_answer<T: Serialize>(
        &self,
        answer: std::result::Result<T, CoachError>,
        json: bool,
        text: impl FnOnce(&T) -> String,
    ) -> Result {
        match answer {
            Ok(answer) if json => Ok(output::print_json(&self.json(&answer))?),
            Ok(answer) => Ok(output::print(&(self.text() + &text(&answer)))?),
            Err(CoachError::DeadEnd(it)) => {
                let text = || match &it.unlisted_hint {
                    Some(hint) => self.text() + &advice::hint(&self.setup, hint, false),
                    None => self.text() + &advice::dead_end(&DeadEndView::of(&it), usize::MAX),
                };
                output::print_either(json, &self.json(&it), text)?;
                Err(Failure::Quiet(Status::Negative))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// An answer with `read` and `skipped` added.
    pub fn json(&self, answer: &impl Serialize) -> Value {
        output::joined(json!(answer), json!(self.read.report(&self.setup.rules)))
    }
}
