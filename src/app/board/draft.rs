//! The row that the player is putting together, and their notes.

use serde::{Deserialize, Serialize};

use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Draft {
    pub pegs: Vec<Option<u8>>,
    /// A held peg is carried into the next row, and typing passes over it.
    pub held: Vec<bool>,
    /// Symbols that the player has ruled out. The arrow keys skip them, but they can be typed.
    pub ruled_out: Vec<bool>,
    /// One past the last peg once typing has filled the row.
    cursor: usize,
    /// Whether the player moved the cursor to its peg, rather than arriving there by typing.
    pub is_aimed: bool,
    /// The pegs in the order in which they were filled.
    filled: Vec<usize>,
}

impl Draft {
    pub fn new(rules: &Variant) -> Self {
        Self {
            pegs: vec![None; rules.pegs()],
            held: vec![false; rules.pegs()],
            ruled_out: vec![false; rules.choices()],
            cursor: 0,
            is_aimed: false,
            filled: Vec::new(),
        }
    }

    /// Whether a draft from storage is valid under these rules.
    pub fn suits(&self, rules: &Variant) -> bool {
        let (pegs, symbols) = (rules.pegs(), rules.choices());
        [self.pegs.len(), self.held.len(), self.ruled_out.len()] == [pegs, pegs, symbols]
            && self.cursor <= pegs
            && self.filled.iter().all(|&peg| peg < pegs)
            && self.symbols().iter().all(|&symbol| usize::from(symbol) < symbols)
    }

    pub fn is_blank(&self) -> bool {
        self.symbols().is_empty() && !self.ruled_out.contains(&true)
    }

    pub fn symbols(&self) -> Vec<u8> {
        self.pegs.iter().flatten().copied().collect()
    }

    /// The peg that the arrows and the hold key act on.
    pub fn focus(&self) -> usize {
        self.cursor.min(self.pegs.len() - 1)
    }

    pub fn aim_at(&mut self, peg: usize) {
        (self.cursor, self.is_aimed) = (peg.min(self.pegs.len() - 1), true);
    }

    /// Returns false if the row is full.
    pub fn put(&mut self, symbol: u8) -> bool {
        if self.cursor == self.pegs.len() {
            return false;
        }
        self.set(self.cursor, symbol);
        self.move_on_from(self.cursor + 1);
        true
    }

    /// A held peg stays held if it keeps its symbol.
    pub fn fill(&mut self, symbols: &[u8]) {
        for (peg, &symbol) in symbols.iter().enumerate() {
            self.held[peg] &= self.pegs[peg] == Some(symbol);
            self.set(peg, symbol);
        }
        self.move_on_from(self.pegs.len());
    }

    /// The most recently placed symbol that is still in the row, or else a held symbol.
    pub fn latest(&self) -> Option<u8> {
        self.filled.iter().rev().find_map(|&peg| self.pegs[peg]).or(self.symbols().pop())
    }

    /// Returns false if no peg was empty.
    pub fn fill_rest(&mut self, symbol: u8) -> bool {
        let empty: Vec<usize> =
            (0..self.pegs.len()).filter(|&it| self.pegs[it].is_none()).collect();
        empty.iter().for_each(|&peg| self.set(peg, symbol));
        self.move_on_from(self.pegs.len());
        !empty.is_empty()
    }

    /// Clears the peg that the player moved the cursor to, or else the peg that they filled last.
    pub fn erase(&mut self) {
        let aimed = self.is_aimed.then_some(self.cursor);
        let latest_first = self.filled.iter().copied().rev().chain((0..self.pegs.len()).rev());
        let free = latest_first.filter(|&peg| !self.held[peg]);
        let mut pegs = aimed.into_iter().chain(free);
        if let Some(peg) = pegs.find(|&peg| self.pegs.get(peg).is_some_and(Option::is_some)) {
            (self.pegs[peg], self.held[peg]) = (None, false);
            (self.cursor, self.is_aimed) = (peg, false);
        }
    }

    pub fn cycle(&mut self, forward: bool) {
        self.aim_at(self.cursor);
        let count = self.ruled_out.len();
        let start = self.pegs[self.cursor].map_or(if forward { count - 1 } else { 0 }, usize::from);
        let mut others = (1..=count)
            .map(|offset| (start + if forward { offset } else { count - offset }) % count);
        if let Some(symbol) = others.find(|&symbol| !self.ruled_out[symbol]) {
            self.set(self.cursor, symbol as u8);
        }
    }

    /// An empty peg first takes its symbol from the row `above`.
    pub fn toggle_hold(&mut self, above: Option<&[u8]>) {
        let peg = self.focus();
        let was_empty = self.pegs[peg].is_none();
        self.pegs[peg] = self.pegs[peg].or(above.map(|symbols| symbols[peg]));
        self.held[peg] = self.pegs[peg].is_some() && !self.held[peg];
        if was_empty && self.held[peg] {
            self.move_on_from(peg);
        }
    }

    pub fn start_next_row(&mut self) {
        for (peg, &held) in self.pegs.iter_mut().zip(&self.held) {
            *peg = peg.filter(|_| held);
        }
        self.filled.clear();
        self.move_on_from(0);
    }

    fn set(&mut self, peg: usize, symbol: u8) {
        self.pegs[peg] = Some(symbol);
        self.filled.retain(|&other| other != peg);
        self.filled.push(peg);
    }

    /// Moves the cursor to the next peg that is not held, or else to the first empty peg.
    fn move_on_from(&mut self, start: usize) {
        let next = (start..self.pegs.len()).find(|&peg| !self.held[peg]);
        let gap = self.pegs.iter().position(Option::is_none);
        (self.cursor, self.is_aimed) = (next.or(gap).unwrap_or(self.pegs.len()), false);
    }
}
