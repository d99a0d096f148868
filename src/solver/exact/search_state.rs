use super::key::Question;
use super::part::{Part, PartState};
use super::scorer::Scorer;
use super::table::TranspositionTable;
use crate::solver::context::Context;
use crate::solver::monitor::Monitor;
use crate::solver::remaining::Remaining;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    LeastTotal,
    /// The first strategy found within the limit will do; its total stands in for the least.
    AnyStrategy,
}

/// What stays the same throughout one search. All searches that share a table must agree on
/// `context.possible_only`.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub context: Context<'a>,
    pub table: &'a TranspositionTable,
    pub scorer: &'a dyn Scorer,
    pub goal: Goal,
}

impl<'a> Search<'a> {
    pub fn with_monitor(self, monitor: &'a Monitor) -> Self {
        Self { context: Context { monitor, ..self.context }, ..self }
    }

    pub fn question(&self) -> Question {
        match self.goal {
            Goal::LeastTotal => Question::LeastTotal,
            Goal::AnyStrategy => Question::AnyStrategy,
        }
    }

    /// A set of which only the size is known so far.
    pub fn part<'c>(&self, codes: Remaining<'c>, left: u32) -> Part<'c> {
        let state = PartState::from_size(codes.len() as u32, left, self.context.most_open_parts());
        Part { codes, left: Part::limit(&codes, left), state }
    }
}
