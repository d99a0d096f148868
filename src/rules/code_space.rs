//! Counting and listing the strings of symbols that some rules allow.

use super::Code;

#[derive(Clone, Copy)]
pub(super) struct CodeSpace {
    pub pegs: usize,
    pub symbols: u8,
    pub distinct: bool,
    /// A symbol that may not stand on the first peg.
    pub barred_lead: Option<u8>,
    /// Whether a peg may hold the blank, which comes after the symbols and may always repeat.
    pub blanks: bool,
}

impl CodeSpace {
    /// This cannot overflow: even 250 symbols on 16 pegs make fewer than 2^128 codes.
    pub fn count(self) -> u128 {
        let barred = self.barred_lead.map_or(0, |_| self.after_first_symbol());
        self.endings(self.pegs, self.symbols) - barred
    }

    /// Every code, in symbol order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        let first = self.completed(Code::from_fn(self.pegs, |_| 0), 0);
        std::iter::successors(first, move |&code| self.successor(code))
    }

    /// The code at `index` in symbol order.
    pub fn nth(self, index: u64) -> Code {
        let (mut index, mut unused) = (u128::from(index), Vec::from_iter(0..self.symbols));
        Code::from_fn(self.pegs, |peg| {
            let barred = self.barred_lead.filter(|_| peg == 0).map(u128::from);
            let left = unused.len() as u8 - u8::from(self.distinct);
            let endings = self.endings(self.pegs - peg - 1, left);
            if barred.is_some_and(|lead| index / endings >= lead) {
                index += endings;
            }
            // Each symbol has as many endings, and the codes with a blank here come after them all.
            let choice = (index / endings).min(unused.len() as u128) as usize;
            index -= choice as u128 * endings;
            match unused.get(choice) {
                Some(_) if self.distinct => unused.remove(choice),
                symbol => symbol.copied().unwrap_or(self.symbols),
            }
        })
    }

    fn after_first_symbol(self) -> u128 {
        self.endings(self.pegs - 1, self.symbols - u8::from(self.distinct))
    }

    /// The ways to fill `pegs` pegs when `symbols` symbols are free.
    fn endings(self, pegs: usize, symbols: u8) -> u128 {
        let symbols = u128::from(symbols);
        if !self.distinct {
            return (symbols + u128::from(self.blanks)).pow(pegs as u32);
        }
        let (mut all, mut choices_of_pegs, mut arrangements) = (0, 1, 1);
        for filled in 0..pegs as u128 {
            all += choices_of_pegs * arrangements * u128::from(self.blanks);
            choices_of_pegs = choices_of_pegs * (pegs as u128 - filled) / (filled + 1);
            arrangements *= symbols.saturating_sub(filled);
        }
        all + arrangements
    }

    #[inline]
    fn successor(self, code: Code) -> Option<Code> {
        let (turned, symbol) = (0..self.pegs)
            .rev()
            .find_map(|peg| Some((peg, self.first_free(&code, peg, code.at(peg) + 1)?)))?;
        self.completed(code.with(turned, symbol), turned + 1)
    }

    /// The first code that has the same symbols as `code` before peg `start`.
    #[inline]
    fn completed(self, code: Code, start: usize) -> Option<Code> {
        (start..self.pegs)
            .try_fold(code, |code, peg| Some(code.with(peg, self.first_free(&code, peg, 0)?)))
    }

    #[inline]
    fn first_free(self, code: &Code, peg: usize, from: u8) -> Option<u8> {
        (from..self.symbols + u8::from(self.blanks)).find(|&symbol| {
            let repeats = || symbol < self.symbols && code.symbols()[..peg].contains(&symbol);
            !(self.distinct && repeats() || peg == 0 && Some(symbol) == self.barred_lead)
        })
    }
}
