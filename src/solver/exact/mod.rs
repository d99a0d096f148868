//! Exact search: the least total, or any strategy within a limit, for any set of codes.

mod board;
mod bounds;
mod extract;
mod guesses;
mod kernels;
mod key;
#[cfg(test)]
mod oracle;
mod position;
mod search;
mod split;
mod survey;
mod table;

pub(super) use board::solve;

use super::machine::Machine;
use super::monitor::{Monitor, Stopped};
use crate::rules::{Code, Rules};
use bounds::UNLIMITED;
use guesses::Lists;
use table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    LeastTotal,
    /// The first strategy found within the limit will do; its total stands in for the least.
    AnyStrategy,
}

/// What searches on one board keep from one to the next.
pub(super) struct Memory {
    table: Table,
    lists: Lists,
}

#[derive(Clone, Copy)]
struct Search<'a> {
    rules: &'a Rules,
    table: &'a Table,
    lists: &'a Lists,
    goal: Goal,
    /// Must be the same for all searches that share a table.
    possible_only: bool,
    machine: Machine,
    monitor: &'a Monitor<'a>,
}

impl Memory {
    pub fn new(rules: &Rules, table_bytes: u64) -> Self {
        Self { table: Table::new(table_bytes), lists: Lists::new(rules) }
    }

    /// The least total for `codes`, which must be sorted and not empty.
    pub fn least_total(
        &self,
        rules: &Rules,
        codes: &[Code],
        monitor: &Monitor,
    ) -> Result<u32, Stopped> {
        let search = self.search(rules, Machine::single_threaded(), monitor);
        let mut part = search.part(codes, UNLIMITED);
        search.solve(&mut part, bounds::IMPOSSIBLE)?;
        Ok(part.facts.known.lower)
    }

    /// The guess that gives the least total, and that total.
    pub fn best_guess(
        &self,
        rules: &Rules,
        codes: &[Code],
        monitor: &Monitor,
    ) -> Result<(Code, u32), Stopped> {
        let search = self.search(rules, Machine::single_threaded(), monitor);
        Ok(search.best_guess(codes, UNLIMITED)?.expect("without a limit every set can be solved"))
    }

    /// The guess that makes the longest game shortest, and that game's length.
    pub fn safest_guess(
        &self,
        rules: &Rules,
        codes: &[Code],
        monitor: &Monitor,
    ) -> Result<(Code, u32), Stopped> {
        let search = Search {
            goal: Goal::AnyStrategy,
            ..self.search(rules, Machine::single_threaded(), monitor)
        };
        let mut left = 1;
        loop {
            if let Some((guess, _)) = search.best_guess(codes, left)? {
                return Ok((guess, left));
            }
            left += 1;
        }
    }

    fn search<'a>(
        &'a self,
        rules: &'a Rules,
        machine: Machine,
        monitor: &'a Monitor,
    ) -> Search<'a> {
        let Self { table, lists } = self;
        Search {
            rules,
            table,
            lists,
            goal: Goal::LeastTotal,
            possible_only: false,
            machine,
            monitor,
        }
    }
}
