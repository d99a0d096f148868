//! The row that the player is putting together, and their notes.

pub struct Draft {
    pub pegs: Vec<Option<u8>>,
    /// A held peg is carried into the next row, and typing passes over it.
    pub held: Vec<bool>,
    /// One past the last peg once typing has filled the row.
    cursor: usize,
    /// Symbols that the player believes absent. The arrows pass over them; typing does not.
    pub ruled_out: Vec<bool>,
}

impl Draft {
    pub fn new(pegs: usize, symbols: usize) -> Self {
        Self {
            pegs: vec![None; pegs],
            held: vec![false; pegs],
            cursor: 0,
            ruled_out: vec![false; symbols],
        }
    }

    /// The peg that the arrows and the hold key act on.
    pub fn focus(&self) -> usize {
        self.cursor.min(self.pegs.len() - 1)
    }

    pub fn move_to(&mut self, peg: usize) {
        self.cursor = peg.min(self.pegs.len() - 1);
    }

    /// Returns false if the row is full.
    pub fn put(&mut self, symbol: u8) -> bool {
        if self.cursor == self.pegs.len() {
            self.cursor = self.pegs.iter().position(Option::is_none).unwrap_or(self.cursor);
        }
        let Some(peg) = self.pegs.get_mut(self.cursor) else { return false };
        *peg = Some(symbol);
        self.cursor = self.first_free_from(self.cursor + 1);
        true
    }

    pub fn fill(&mut self, symbols: &[u8]) {
        self.pegs = symbols.iter().copied().map(Some).collect();
        self.cursor = self.pegs.len();
    }

    /// Clears the peg under the cursor, or else the last free one before it.
    pub fn erase(&mut self) {
        if self.pegs.get(self.cursor).is_none_or(Option::is_none) {
            let Some(before) = (0..self.cursor).rev().find(|&peg| !self.held[peg]) else { return };
            self.cursor = before;
        }
        (self.pegs[self.cursor], self.held[self.cursor]) = (None, false);
    }

    pub fn cycle(&mut self, forward: bool) {
        self.cursor = self.focus();
        let count = self.ruled_out.len();
        let start = self.pegs[self.cursor].map_or(if forward { count - 1 } else { 0 }, usize::from);
        let mut others = (1..=count)
            .map(|offset| (start + if forward { offset } else { count - offset }) % count);
        if let Some(symbol) = others.find(|&symbol| !self.ruled_out[symbol]) {
            self.pegs[self.cursor] = Some(symbol as u8);
        }
    }

    /// On an empty peg it holds what `above` has there.
    pub fn toggle_hold(&mut self, above: Option<&[u8]>) {
        let peg = self.focus();
        let was_empty = self.pegs[peg].is_none();
        self.pegs[peg] = self.pegs[peg].or(above.map(|symbols| symbols[peg]));
        self.held[peg] = self.pegs[peg].is_some() && !self.held[peg];
        if was_empty && self.held[peg] {
            self.cursor = self.first_free_from(peg);
        }
    }

    pub fn symbols(&self) -> Vec<u8> {
        self.pegs.iter().flatten().copied().collect()
    }

    pub fn start_next_row(&mut self) {
        for (peg, &held) in self.pegs.iter_mut().zip(&self.held) {
            *peg = peg.filter(|_| held);
        }
        self.cursor = self.first_free_from(0);
    }

    fn first_free_from(&self, start: usize) -> usize {
        (start..self.pegs.len()).find(|&peg| !self.held[peg]).unwrap_or(self.pegs.len())
    }
}
