//! Finds the listed word that was typed without its accents.

use super::{Code, Variant, decomposed};

impl Variant {
    /// The symbols as they are, unless they spell no word and just one word has them with accents.
    pub(crate) fn with_accents(&self, symbols: Vec<u8>) -> Vec<u8> {
        match &self.accented_words(&symbols)[..] {
            [only] => only.symbols().to_vec(),
            _ => symbols,
        }
    }

    /// The listed words that have these symbols, with or without accents on them. A word that has
    /// just these symbols comes alone.
    pub(super) fn accented_words(&self, symbols: &[u8]) -> Vec<Code> {
        let Some(words) = self.words.as_ref().filter(|_| symbols.len() == self.pegs()) else {
            return Vec::new();
        };
        let typed = Code::from_fn(symbols.len(), |peg| symbols[peg]);
        if words.guesses.binary_search(&typed).is_ok() {
            return vec![typed];
        }
        // The words are sorted, so those that agree up to a peg stand together.
        let mut runs = vec![&words.guesses[..]];
        for (peg, &symbol) in symbols.iter().enumerate() {
            let forms = self.forms_of(symbol);
            let narrowed = runs.iter().flat_map(|run| {
                forms.iter().map(move |&form| {
                    let rest = &run[run.partition_point(|word| word.at(peg) < form)..];
                    &rest[..rest.partition_point(|word| word.at(peg) == form)]
                })
            });
            runs = narrowed.filter(|run| !run.is_empty()).collect();
        }
        runs.concat()
    }

    /// The symbol itself, and each letter that is made of it and accents.
    fn forms_of(&self, symbol: u8) -> Vec<u8> {
        let plain = self.text_of(symbol);
        let is_form = |letter: &str| {
            letter == plain
                || !letter.is_ascii() && decomposed(letter).starts_with(plain)
                || PLAIN_FORMS.contains(&(letter, plain))
        };
        let letters = self.symbols().iter().zip(0..);
        letters.filter(|(letter, _)| is_form(letter)).map(|(_, form)| form).collect()
    }
}

/// Letters that Unicode does not take apart, and what people type for them.
const PLAIN_FORMS: [(&str, &str); 4] = [("ı", "i"), ("ø", "o"), ("ł", "l"), ("đ", "d")];
