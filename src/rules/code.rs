use std::cmp::Ordering;
use std::fmt;

use super::{Feedback, LONGEST_CODE, MAX_PEGS};

/// Fills the pegs that a code does not have. No symbol has this number.
const NO_PEG: u8 = u8::MAX;

/// A secret or a guess: one symbol for each peg.
///
/// A code holds the indices of its symbols. A [`Variant`](super::Variant) makes, reads and prints
/// it. Codes sort in symbol order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code([u8; LONGEST_CODE]);

impl Code {
    #[inline(always)]
    pub(crate) fn from_fn(pegs: usize, mut symbol_at: impl FnMut(usize) -> u8) -> Self {
        let mut symbols = [NO_PEG; LONGEST_CODE];
        for (peg, symbol) in symbols[..pegs].iter_mut().enumerate() {
            *symbol = symbol_at(peg);
        }
        Self(symbols)
    }

    /// The symbol on each peg, counted from 0 in the order of the rules.
    #[inline]
    pub fn symbols(&self) -> &[u8] {
        &self.0[..LONGEST_CODE - (self.number().trailing_ones() / 8) as usize]
    }

    #[inline(always)]
    pub(crate) fn at(&self, peg: usize) -> u8 {
        self.0[peg]
    }

    #[inline(always)]
    pub(crate) fn with(mut self, peg: usize, symbol: u8) -> Self {
        self.0[peg] = symbol;
        self
    }

    /// The symbols of a plain code and some padding, which spares hot loops a check of the length.
    #[inline(always)]
    pub(crate) fn padded(&self) -> &[u8; MAX_PEGS] {
        self.0.first_chunk().expect("a plain code is not the longest")
    }

    /// A number that differs for each code. The first peg is its highest byte.
    #[inline(always)]
    pub(crate) fn number(&self) -> u128 {
        u128::from_be_bytes(self.0)
    }

    /// Like `number`, but with a missing peg before every symbol.
    #[inline(always)]
    fn sort_key(&self) -> u128 {
        const LOW_BITS: u128 = u128::from_ne_bytes([0x7f; LONGEST_CODE]);
        const ONES: u128 = u128::from_ne_bytes([1; LONGEST_CODE]);
        // Adds one to each byte, without a carry into the next.
        ((self.number() & LOW_BITS) + ONES) ^ (self.number() & !LOW_BITS)
    }

    /// The feedback that `guess` earns when this code is the secret.
    ///
    /// Secret and guess can change places without changing the result.
    ///
    /// ```
    /// use mastermind::{Feedback, Preset};
    ///
    /// let rules = Preset::Classic.variant();
    /// let (secret, guess) = (rules.parse_secret("4546")?, rules.parse_guess("6664")?);
    /// assert_eq!(secret.score(guess), Feedback::new(0, 2));
    /// # Ok::<(), mastermind::CodeError>(())
    /// ```
    pub fn score(self, guess: Code) -> Feedback {
        let mut unmatched = [0u8; 256];
        for &symbol in self.symbols() {
            unmatched[usize::from(symbol)] += 1;
        }
        let (mut exact, mut shared) = (0, 0);
        for (&guessed, &hidden) in guess.symbols().iter().zip(self.symbols()) {
            let left = &mut unmatched[usize::from(guessed)];
            exact += u8::from(guessed == hidden);
            shared += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        Feedback::new(exact, shared.saturating_sub(exact))
    }

    /// The anagram with its symbols in ascending order.
    pub(crate) fn sorted(mut self) -> Self {
        self.0.sort_unstable();
        self
    }

    pub(crate) fn copies_of(&self, symbol: u8) -> usize {
        self.symbols().iter().filter(|&&it| it == symbol).count()
    }

    /// Each symbol once, from the left.
    pub(crate) fn different_symbols(self) -> impl Iterator<Item = u8> {
        let is_first = move |&peg: &usize| !self.0[..peg].contains(&self.0[peg]);
        (0..self.symbols().len()).filter(is_first).map(move |peg| self.0[peg])
    }

    /// Each symbol that an earlier peg holds too.
    pub(crate) fn repeated_symbols(&self) -> impl Iterator<Item = u8> {
        let symbols = self.symbols();
        (1..symbols.len())
            .filter(|&peg| symbols[..peg].contains(&symbols[peg]))
            .map(|peg| symbols[peg])
    }
}

impl Ord for Code {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Code {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Code{:?}", self.symbols())
    }
}
