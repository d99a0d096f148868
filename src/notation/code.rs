use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use crate::rules::{Clue, Code, CodeError, Rules, Variant, decomposed, fold, narrow, quote};

/// Reading and writing codes.
impl Variant {
    /// Reads a guess such as `1122`, `1 1 2 2`, `1,1,2,2` or `[1, 1, 2, 2]`, in either case, or by
    /// its symbols' names.
    pub fn parse_guess(&self, text: &str) -> Result<Code, CodeError> {
        self.guess(&self.parse_whole(text)?)
    }

    /// Reads a secret, in the forms that [`parse_guess`](Self::parse_guess) takes.
    pub fn parse_secret(&self, text: &str) -> Result<Code, CodeError> {
        self.secret(&self.parse_whole(text)?)
    }

    /// Reads a guess that was made elsewhere, which may be a word that the list lacks.
    pub fn parse_played(&self, text: &str) -> Result<Code, CodeError> {
        self.played(&self.parse_whole(text)?)
    }

    /// Reads the secret of a game played elsewhere, which may be a word that the lists lack.
    pub fn parse_played_secret(&self, text: &str) -> Result<Code, CodeError> {
        if self.has_words() { self.parse_played(text) } else { self.parse_secret(text) }
    }

    /// Reads the symbols of a whole code. Short forms go first, since they may happen to spell a name.
    pub(crate) fn parse_whole(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        let is_short_code = self.names().is_some() && self.tokens(text).count() == 1;
        let short = is_short_code.then(|| self.parse_graphemes(text).ok()).flatten();
        let symbols = short.filter(|it| it.len() == self.pegs());
        symbols.map_or_else(|| self.parse_symbols(text).map(|it| self.with_accents(it)), Ok)
    }

    /// Reads any number of symbols, such as a half-typed guess, each counted from 0.
    pub fn parse_symbols(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        if self.names().is_none() {
            return self.parse_graphemes(text);
        }
        let read = |token: &str| {
            let named = self.find_name(token).map(|symbol| vec![symbol]);
            let joined = || token.split('-').map(|part| self.find_name(part)).collect();
            named.or_else(joined).ok_or_else(|| self.unknown_symbol(quote(token)))
        };
        match self.tokens(text).collect::<Vec<_>>()[..] {
            [only] => read(only).or_else(|error| self.parse_graphemes(only).map_err(|_| error)),
            ref tokens => {
                Ok(tokens.iter().copied().map(read).collect::<Result<Vec<_>, _>>()?.concat())
            }
        }
    }

    /// Reads symbols by their one-grapheme forms alone.
    pub(crate) fn parse_graphemes(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        text.graphemes(true)
            .filter(|grapheme| !self.is_filler(grapheme))
            .map(|grapheme| {
                self.find_symbol(grapheme).ok_or_else(|| self.unknown_symbol(quote(grapheme)))
            })
            .collect()
    }

    fn tokens<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        text.split(|c: char| self.is_filler(c.encode_utf8(&mut [0; 4]))).filter(|it| !it.is_empty())
    }

    /// Writes a code with one grapheme a peg. A symbol that these rules lack shows as `?`.
    pub fn format(&self, code: Code) -> String {
        code.symbols().iter().map(|&symbol| self.text_of(symbol)).collect()
    }

    /// Writes a code for people: by its symbols' names, if they have names.
    pub fn spell(&self, code: Code) -> String {
        let names: Vec<&str> = code.symbols().iter().map(|&symbol| self.name_of(symbol)).collect();
        names.join(if self.names().is_some() { " " } else { "" })
    }

    /// Writes clues as the command line takes them: `1122=1,0 1344=0,?`.
    pub fn format_clues(&self, clues: &[Clue]) -> String {
        let text = |Clue { guess, replies }: &Clue| format!("{}={replies}", self.format(*guess));
        clues.iter().map(text).collect::<Vec<_>>().join(" ")
    }

    /// A phrase on each guess made elsewhere that these rules would have refused.
    #[doc(hidden)]
    pub fn notices_of(&self, rows: &[Clue]) -> BTreeSet<String> {
        let (mut notices, mut constraint) = (BTreeSet::new(), self.constraint_after(&[]));
        for (row, number) in rows.iter().zip(1..).filter(|_| self.has_words() || self.is_hard()) {
            if let Err(error) = self.guess(row.guess.symbols()) {
                notices.insert(format!("{error}; its row is used all the same"));
            }
            if let Err(error) = self.check_under(&constraint, row.guess) {
                notices.insert(format!("{error}; row {number} is used all the same"));
            }
            constraint =
                row.replies.only().map_or(constraint, |it| constraint.after(row.guess, it));
        }
        notices
    }

    /// The symbol with this name or short form.
    pub(super) fn find_name(&self, word: &str) -> Option<u8> {
        find(self.names().into_iter().flatten().map(String::as_str), word)
            .or_else(|| self.find_symbol(word))
    }

    pub(super) fn find_symbol(&self, grapheme: &str) -> Option<u8> {
        // Words with a dotless i are Turkish, where I is its capital.
        let is_dotless = grapheme == "I" && self.has_words() && self.alphabet().any(|it| it == "ı");
        find(self.alphabet(), if is_dotless { "ı" } else { grapheme })
    }

    /// Whether `grapheme` only sets symbols apart or wraps them.
    pub(super) fn is_filler(&self, grapheme: &str) -> bool {
        let is_filler = |c: char| c.is_whitespace() || ",[](){}\"'".contains(narrow(c));
        grapheme.chars().all(is_filler) && !self.symbols().iter().any(|symbol| symbol == grapheme)
    }
}

/// The index of `wanted`. An exact match goes first, then another case, then any other spelling.
fn find<'a>(texts: impl Iterator<Item = &'a str> + Clone, wanted: &str) -> Option<u8> {
    let place = |is_it: &dyn Fn(&str) -> bool| texts.clone().position(is_it);
    let index = place(&|text| text == wanted)
        .or_else(|| place(&|text| text.eq_ignore_ascii_case(wanted)))
        .or_else(|| {
            let folded = fold(wanted);
            place(&|text| fold(text) == folded)
        })?;
    Some(index as u8)
}

impl Rules {
    /// Like [`parse_symbols`](Self::parse_symbols), but accepts no separators and no other case.
    #[doc(hidden)]
    pub fn parse_strictly(&self, text: &str) -> Option<Vec<u8>> {
        let index = |grapheme: &str| {
            let is_spelt = |&index: &u8| {
                decomposed(&self.symbols()[usize::from(index)]) == decomposed(grapheme)
            };
            Variant::from(self).find_symbol(grapheme).filter(is_spelt)
        };
        text.graphemes(true).map(index).collect()
    }
}
