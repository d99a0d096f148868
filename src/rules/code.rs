use std::cmp::Ordering;
use std::fmt;

use super::{Feedback, MAX_PEGS, MAX_SYMBOLS};

/// A secret or a guess: one symbol for each peg.
///
/// A code holds its symbols' places in the list of its [`Rules`](super::Rules), which make, read
/// and print it. Codes sort in symbol order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code {
    symbols: [u8; MAX_PEGS],
    pegs: u8,
}

impl Code {
    #[inline(always)]
    pub(crate) fn from_fn(pegs: usize, mut symbol_at: impl FnMut(usize) -> u8) -> Self {
        let mut symbols = [0; MAX_PEGS];
        for (peg, symbol) in symbols[..pegs].iter_mut().enumerate() {
            *symbol = symbol_at(peg);
        }
        Self { symbols, pegs: pegs as u8 }
    }

    /// The symbol on each peg, counted from 0 in the order of the rules.
    #[inline]
    pub fn symbols(&self) -> &[u8] {
        &self.symbols[..usize::from(self.pegs)]
    }

    /// The symbols followed by zeros, which spares hot loops a check of the length.
    #[inline(always)]
    pub(crate) fn padded(&self) -> &[u8; MAX_PEGS] {
        &self.symbols
    }

    /// One number that sorts as the code does.
    #[inline(always)]
    fn sort_key(&self) -> u128 {
        let mut bytes = [self.pegs; 16];
        bytes[..MAX_PEGS].copy_from_slice(&self.symbols);
        u128::from_be_bytes(bytes)
    }

    /// The feedback that `guess` earns when this code is the secret.
    ///
    /// Secret and guess can change places without changing the result.
    ///
    /// ```
    /// use mastermind::{Feedback, Preset};
    ///
    /// let rules = Preset::Classic.rules();
    /// let (secret, guess) = (rules.parse_secret("4546")?, rules.parse_guess("6664")?);
    /// assert_eq!(secret.score(guess), Feedback::new(0, 2));
    /// # Ok::<(), mastermind::CodeError>(())
    /// ```
    pub fn score(self, guess: Code) -> Feedback {
        let mut unmatched = [0u8; MAX_SYMBOLS];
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

    /// The next code in symbol order on a board with this many symbols.
    pub(super) fn successor(mut self, symbols: usize, distinct: bool) -> Option<Self> {
        let pegs = usize::from(self.pegs);
        let first_free = |code: &Self, peg: usize, from: u8| {
            (from..symbols as u8).find(|symbol| !distinct || !code.symbols[..peg].contains(symbol))
        };
        let (turned, symbol) = (0..pegs)
            .rev()
            .find_map(|peg| Some((peg, first_free(&self, peg, self.symbols[peg] + 1)?)))?;
        self.symbols[turned] = symbol;
        for peg in turned + 1..pegs {
            self.symbols[peg] = first_free(&self, peg, 0)?;
        }
        Some(self)
    }

    /// The first symbol that stands on two pegs.
    pub(crate) fn repeated_symbol(&self) -> Option<u8> {
        let mut seen = 0u64;
        self.symbols().iter().copied().find(|&symbol| {
            let again = seen >> symbol & 1 == 1;
            seen |= 1 << symbol;
            again
        })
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

/// The rule that a would-be code breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// Something in it is not a symbol of the game.
    #[error("{found} is not a symbol of this game; use {allowed}")]
    #[non_exhaustive]
    UnknownSymbol {
        /// What was found, quoted and safe to print.
        found: String,
        /// The game's symbols, in words.
        allowed: String,
    },
    /// It has too few or too many symbols.
    #[error("a code has exactly {expected} symbol{}, not {found}", if *expected == 1 { "" } else { "s" })]
    #[non_exhaustive]
    WrongLength {
        /// The number of pegs.
        expected: usize,
        /// The number of symbols given.
        found: usize,
    },
    /// It repeats a symbol where the rules bar that.
    #[error("{symbol} appears twice, and no symbol may repeat")]
    #[non_exhaustive]
    Repeated {
        /// The symbol that repeats.
        symbol: String,
    },
}

impl CodeError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::UnknownSymbol { .. } => "unknown-symbol",
            Self::WrongLength { .. } => "wrong-length",
            Self::Repeated { .. } => "repeated-symbol",
        }
    }
}
