//! Checking that some symbols make a legal guess or secret.

use super::code_space::CodeSpace;
use super::{Code, CodeError, Variant, quote};

impl Variant {
    /// The guess with these symbols, each counted from 0, if it is legal.
    pub fn guess(&self, symbols: &[u8]) -> Result<Code, CodeError> {
        let code = self.played(symbols)?;
        match &self.words {
            Some(words) if words.guesses.binary_search(&code).is_err() => Err(self.unlisted(code)),
            _ => Ok(code),
        }
    }

    /// The secret with these symbols, each counted from 0, if it is legal.
    pub fn secret(&self, symbols: &[u8]) -> Result<Code, CodeError> {
        let code = self.code(symbols, self.secret_space())?;
        match &self.words {
            Some(words) if words.secrets.binary_search(&code).is_err() => {
                self.guess(symbols)?;
                Err(CodeError::GuessOnly { word: self.quoted(code) })
            }
            _ => Ok(code),
        }
    }

    /// Like `guess`, but accepts an unlisted word, which a game played elsewhere may have allowed.
    pub(crate) fn played(&self, symbols: &[u8]) -> Result<Code, CodeError> {
        self.code(symbols, self.guess_space())
    }

    fn code(&self, symbols: &[u8], space: CodeSpace) -> Result<Code, CodeError> {
        let is_unknown = |&&symbol: &&u8| {
            symbol >= space.symbols && self.alphabet().nth(symbol.into()).is_none()
        };
        if let Some(unknown) = symbols.iter().find(is_unknown) {
            return Err(self.unknown_symbol(format!("number {unknown}, counting from 0,")));
        }
        if symbols.len() != space.pegs {
            return Err(CodeError::WrongLength { expected: space.pegs, found: symbols.len() });
        }
        if !space.blanks && self.blank().is_some_and(|blank| symbols.contains(&blank)) {
            return Err(CodeError::BlankInSecret);
        }
        let code = Code::from_fn(space.pegs, |peg| symbols[peg]);
        let mut repeated = code.repeated_symbols().filter(|&symbol| Some(symbol) != self.blank());
        if let Some(twice) = space.distinct.then(|| repeated.next()).flatten() {
            return Err(CodeError::Repeated { symbol: self.name_of(twice).to_owned() });
        }
        if space.barred_lead == Some(symbols[0]) { Err(CodeError::LeadingZero) } else { Ok(code) }
    }

    /// `found` must be safe to print.
    pub(crate) fn unknown_symbol(&self, found: String) -> CodeError {
        let blank = if self.blanks { ", or _ for an empty peg" } else { "" };
        CodeError::UnknownSymbol { found, allowed: self.describe_symbols() + blank }
    }

    fn unlisted(&self, code: Code) -> CodeError {
        let words = self.accented_words(code.symbols());
        let (word, choices) = (self.quoted(code), words.iter().map(|&it| self.quoted(it)));
        match Vec::from_iter(choices.take(5)).join(" or ") {
            choices if words.len() > 1 => CodeError::Ambiguous { word, choices },
            _ => CodeError::NotListed { word },
        }
    }

    fn quoted(&self, code: Code) -> String {
        quote(&code.symbols().iter().map(|&symbol| self.text_of(symbol)).collect::<String>())
    }
}
