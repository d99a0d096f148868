//! Why a code is illegal, and why some rules make no game.

use super::limits::{LONGEST_CODE, MAX_LETTERS, MAX_LIST_MIB, MAX_PEGS, MAX_SYMBOLS, MAX_WORDS};

/// The rule that some symbols, meant as a code, break.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// Part of the text is not a symbol of the game.
    #[error("{found} is not a symbol of this game; use {allowed}")]
    #[non_exhaustive]
    UnknownSymbol {
        /// What was found, quoted and safe to print.
        found: String,
        /// The game's symbols, in words.
        allowed: String,
    },
    /// The code has too few or too many symbols.
    #[error("a code has exactly {expected} symbol{}, not {found}", if *expected == 1 { "" } else { "s" })]
    #[non_exhaustive]
    WrongLength {
        /// The number of pegs.
        expected: usize,
        /// The number of symbols given.
        found: usize,
    },
    /// The code repeats a symbol where the rules bar that.
    #[error("{symbol} appears twice, and no symbol may repeat")]
    #[non_exhaustive]
    Repeated {
        /// The symbol that repeats.
        symbol: String,
    },
    /// The code starts with 0 where the rules bar that.
    #[error("a code may not start with 0")]
    LeadingZero,
    /// A secret has an empty peg.
    #[error("only a guess may leave a peg empty")]
    BlankInSecret,
    /// The code is not one of the game's words.
    #[error("{word} is not in the word list")]
    #[non_exhaustive]
    NotListed {
        /// The word, quoted and safe to print.
        word: String,
    },
    /// A secret is one of the words that may only be guessed.
    #[error("{word} may be guessed, but is never the secret")]
    #[non_exhaustive]
    GuessOnly {
        /// The word, quoted and safe to print.
        word: String,
    },
    /// The code is no word, and several words differ from it only by accents.
    #[error("{word} could be {choices}; type its accents")]
    #[non_exhaustive]
    Ambiguous {
        /// The word as typed, quoted and safe to print.
        word: String,
        /// The words that it could be, likewise.
        choices: String,
    },
    /// In hard mode, a guess does not keep a symbol where an earlier row found it.
    #[error("in hard mode a guess must keep the {symbol} in place {place}")]
    #[non_exhaustive]
    NotInPlace {
        /// The symbol.
        symbol: String,
        /// Its place, counted from 1.
        place: usize,
    },
    /// In hard mode, a guess has a symbol less often than an earlier row found it.
    #[error("in hard mode a guess must use the {symbol}{}", times_phrase(*times))]
    #[non_exhaustive]
    Lacks {
        /// The symbol.
        symbol: String,
        /// How often the guess must have it.
        times: usize,
    },
}

fn times_phrase(times: usize) -> String {
    match times {
        1 => String::new(),
        2 => " twice".to_owned(),
        _ => format!(" {times} times"),
    }
}

impl CodeError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::UnknownSymbol { .. } => "unknown-symbol",
            Self::WrongLength { .. } => "wrong-length",
            Self::Repeated { .. } => "repeated-symbol",
            Self::LeadingZero => "leading-zero",
            Self::BlankInSecret => "blank-in-secret",
            Self::NotListed { .. } | Self::GuessOnly { .. } | Self::Ambiguous { .. } => {
                "unknown-word"
            }
            Self::NotInPlace { .. } | Self::Lacks { .. } => "hard-mode",
        }
    }
}

/// Why some rules cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The number of pegs is out of range.
    #[error("a code needs 1 to {MAX_PEGS} pegs, not {0}")]
    PegCount(usize),
    /// The number of symbols is out of range.
    #[error("a game needs 2 to {MAX_SYMBOLS} symbols, not {0}")]
    SymbolCount(usize),
    /// There are no standard symbols for this many colours.
    #[error("colours run from 2 to 26, not {0}; for up to {MAX_SYMBOLS}, list the symbols")]
    ColorCount(usize),
    /// A symbol could not be told from the text around it.
    #[error(
        "{0} cannot be a symbol: white space, ASCII punctuation, and control, invisible \
         or joining characters are not allowed"
    )]
    UnusableSymbol(String),
    /// A symbol is listed twice.
    #[error("the symbol {0} is listed twice")]
    SymbolTwice(String),
    /// Two symbols would be read as one.
    #[error("the symbols {0} and {1} differ only in case or form")]
    SymbolsAlike(String, String),
    /// A symbol's name could not be told from the text around it.
    #[error(
        "{0} cannot be a name: use up to 24 visible characters, with no punctuation but hyphens"
    )]
    UnusableName(String),
    /// Without repeats, there are more pegs than symbols to fill them.
    #[error("{pegs} distinct pegs cannot be drawn from {symbols} symbols")]
    #[non_exhaustive]
    TooFewSymbols {
        /// The number of pegs.
        pegs: usize,
        /// The number of symbols.
        symbols: usize,
    },
}

impl RulesError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        "impossible-rules"
    }
}

/// Why some options make no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// The pegs or the symbols are at fault.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The number of pegs is out of range.
    #[error("a code needs 1 to {LONGEST_CODE} pegs, not {0}")]
    PegCount(usize),
    /// There would be 2^64 codes or more.
    #[error("these rules have 2^64 codes or more; take fewer pegs or fewer symbols")]
    TooManyCodes,
    /// Two options cannot hold together, for this reason.
    #[error("{0}")]
    Conflict(&'static str),
    /// The number of pegs is missing, or is none of these lengths, which the list's words have.
    #[error("{}", lengths_message(.0))]
    Lengths(Vec<usize>),
    /// A list's file is larger than [`WordList::LARGEST_MIB`](crate::WordList::LARGEST_MIB).
    #[error("a word list may hold at most {MAX_LIST_MIB} MiB")]
    ListTooLarge,
    /// The lists have too many words of the game's length.
    #[error("a game may have at most {} million words", MAX_WORDS / 1_000_000)]
    TooManyWords,
    /// The words have too many different letters.
    #[error("the words of a game may use at most {MAX_LETTERS} different letters")]
    TooManyLetters,
}

fn lengths_message(lengths: &[usize]) -> String {
    let lengths: Vec<String> = lengths.iter().map(usize::to_string).collect();
    match lengths.join(", ").as_str() {
        "" => format!("the list has no word of up to {LONGEST_CODE} letters or digits"),
        lengths => {
            format!("the number of pegs must pick one of the list's word lengths: {lengths}")
        }
    }
}

impl VariantError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Rules(_) | Self::PegCount(_) | Self::TooManyCodes => "impossible-rules",
            Self::Conflict(_) | Self::Lengths(_) => "usage",
            Self::ListTooLarge | Self::TooManyWords | Self::TooManyLetters => "too-large",
        }
    }
}
