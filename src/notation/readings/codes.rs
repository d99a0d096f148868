//! Finds what is shaped like a code among the tokens of a line.

use std::collections::HashMap;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::short_form::is_marks;
use crate::notation::error::NotationError;
use crate::notation::fault::Fault;
use crate::notation::tokens::{Shape, Token, is_unspaced, span_of, tokens};
use crate::notation::vocabulary::Meaning;
use crate::rules::{Code, Variant, fold};

#[derive(Clone)]
pub(in crate::notation) struct FoundCode {
    pub code: Result<Code, NotationError>,
    /// Its bytes in the line.
    pub span: Range<usize>,
    pub(super) tokens: Range<usize>,
    pub kind: CodeKind,
}

impl FoundCode {
    /// A code from a cell or a value, which has no place in a line.
    pub(super) fn unplaced(code: Result<Code, Fault>) -> Self {
        Self { code: code.map_err(Into::into), span: 0..0, tokens: 0..0, kind: CodeKind::Sure }
    }
}

/// What else a code could be.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) enum CodeKind {
    Sure,
    /// Any word of that length would pass for one.
    Word,
    /// A word of the vocabulary.
    KnownWord,
    /// A word such as `BWW` or `XGXXG`.
    Marks,
}

pub(super) struct CodeFinder<'a> {
    pub rules: &'a Variant,
    /// Each symbol under its folded form, its name, and the words and pictures of its colour.
    symbols: HashMap<String, u8>,
    of_ascii: [Option<u8>; 128],
    has_names: bool,
    pub codes_look_like_words: bool,
}

/// Letters and digits, or pictures, with no gap between them.
pub(super) struct Run {
    tokens: Range<usize>,
    /// The symbol of each grapheme, or one symbol if the run is a name.
    symbols: Vec<Option<u8>>,
}

impl<'a> CodeFinder<'a> {
    pub fn new(rules: &'a Variant) -> Self {
        let names = rules.names().into_iter().flatten().map(String::as_str).zip(0..);
        let own: Vec<(&str, u8)> = rules.alphabet().zip(0..).chain(names).collect();
        // Later entries win, and of a symbol's own forms the first.
        let colors = rules.color_words();
        let has_names = rules.names().is_some() || !colors.is_empty();
        let all = colors.into_iter().chain(own.into_iter().rev());
        let symbols: HashMap<String, u8> = all.map(|(text, symbol)| (fold(text), symbol)).collect();
        let of_ascii = std::array::from_fn(|byte| {
            symbols.get(&fold(&char::from(byte as u8).to_string())).copied()
        });
        let letters = rules.symbols().iter().filter(|it| it.chars().all(char::is_alphabetic));
        let codes_look_like_words = rules.has_words() || letters.count() > 12;
        Self { rules, symbols, of_ascii, has_names, codes_look_like_words }
    }

    fn symbol(&self, grapheme: &str) -> Option<u8> {
        match grapheme.as_bytes() {
            &[byte] => self.of_ascii[usize::from(byte)],
            bytes => {
                // Two symbols may differ only in how an accent is encoded.
                let own = self.rules.alphabet().position(|it| it == grapheme).map(|it| it as u8);
                let keycap = || {
                    self.of_ascii
                        .get(usize::from(*bytes.first()?))?
                        .filter(|_| grapheme.ends_with('\u{20e3}'))
                };
                own.or_else(|| self.symbols.get(&fold(grapheme)).copied()).or_else(keycap)
            }
        }
    }

    pub fn runs(&self, line: &str, tokens: &[Token]) -> Vec<Run> {
        let (mut runs, mut was_text) = (Vec::<Run>::new(), None);
        for (at, token) in tokens.iter().enumerate() {
            let symbols = || match token.text.is_ascii() {
                true => token.text.bytes().map(|byte| self.of_ascii[usize::from(byte)]).collect(),
                false => Vec::from_iter(token.text.graphemes(true).map(|it| self.symbol(it))),
            };
            let is_text = match token.shape {
                Shape::Digits if self.is_row_number(tokens, at) => None,
                Shape::Digits | Shape::Word if !token.text.starts_with(is_unspaced) => Some(true),
                _ if symbols().contains(&None) => None,
                shape => Some(shape != Shape::Picture),
            };
            // A picture that only stands for a colour ends a run of letters, but a symbol does not.
            let is_own = |it: &Token| {
                it.shape != Shape::Picture || self.rules.alphabet().any(|own| own == it.text)
            };
            match runs.last_mut() {
                _ if is_text.is_none() => {}
                Some(run)
                    if token.gap == 0
                        && was_text.is_some()
                        && (is_text == was_text || tokens[at - 1..=at].iter().all(is_own)) =>
                {
                    run.tokens.end = at + 1;
                    run.symbols.extend(symbols());
                }
                _ => runs.push(Run { tokens: at..at + 1, symbols: symbols() }),
            }
            was_text = is_text;
        }
        if self.has_names { self.with_names(runs, line, tokens) } else { runs }
    }

    /// The 3 of `3. 1122`, `#3 1 1 2 2` or `Clue 3: 475`.
    fn is_row_number(&self, tokens: &[Token], at: usize) -> bool {
        let (length, pegs) = (tokens[at].text.len(), self.rules.pegs());
        let (before, after) = (tokens[..at].last(), &tokens[at + 1..]);
        let goes_on = after.len() > 1;
        let singles = after
            .iter()
            .take(pegs + 1)
            .take_while(|it| it.is_digits() && it.text.len() == 1 && it.gap == 1)
            .count();
        match before {
            Some(mark) if mark.is_one_of("#") => true,
            _ if length >= 3 && length == pegs || length > 3 => false,
            None => after.first().is_some_and(|it| it.is_one_of(".)")) && goes_on,
            Some(word) if word.is(Meaning::Counter) && !word.is(Meaning::Thing) => {
                let is_before_code =
                    after.get(1).is_some_and(|it| it.text.len() == pegs) && after.len() > 2;
                singles == pegs && !word.is(Meaning::Guess)
                    || after.first().is_some_and(|it| it.is_one_of(":.)"))
                        && (length != pegs || is_before_code || after.len() == 2 && length == 1)
            }
            Some(_) => false,
        }
    }

    /// Makes one symbol of each run that is a name, and of runs that hyphens join into one.
    fn with_names(&self, runs: Vec<Run>, line: &str, tokens: &[Token]) -> Vec<Run> {
        let named = |first: &Run, last: &Run| {
            let text = &line[span_of(&tokens[first.tokens.start..last.tokens.end])];
            self.symbols.get(&fold(text)).copied().filter(|_| text.len() > 1)
        };
        let (mut joined, mut next) = (Vec::with_capacity(runs.len()), 0);
        while let Some(run) = runs.get(next) {
            let name = (next..runs.len().min(next + 3))
                .rev()
                .find_map(|last| Some((last, named(run, &runs[last])?)));
            // A short form may happen to spell a name.
            let is_code = run.symbols.len() == self.rules.pegs() && !run.symbols.contains(&None);
            let is_among_names = [next.wrapping_sub(1), next + 1]
                .iter()
                .any(|&at| runs.get(at).is_some_and(|it| named(it, it).is_some()));
            let (last, symbols) = match name {
                Some((last, symbol)) if !is_code || is_among_names => (last, vec![Some(symbol)]),
                _ => (next, run.symbols.clone()),
            };
            joined.push(Run { tokens: run.tokens.start..runs[last].tokens.end, symbols });
            next = last + 1;
        }
        joined
    }

    /// The codes in a line, from left to right and without overlap.
    pub fn codes(&self, tokens: &[Token], runs: &[Run]) -> Vec<FoundCode> {
        let (mut found, mut next) = (Vec::new(), 0);
        while next < runs.len() {
            let group =
                &runs[next..next + evenly_spaced(tokens, &runs[next..], self.rules.pegs()).max(1)];
            let symbols = group.iter().flat_map(|it| it.symbols.iter().copied());
            // Part of `6-5-0-7` is no shorter code.
            let is_joined = |at: usize| match tokens.get(at.wrapping_sub(1)..at.wrapping_add(2)) {
                Some([one, dash, other]) => {
                    dash.is_attached("-")
                        && other.gap == 0
                        && one.text.len() + other.text.len() == 2
                }
                _ => false,
            };
            let (start, end) = (group[0].tokens.start, group[group.len() - 1].tokens.end);
            let is_part = group.len() > 1
                && is_joined(start + 1)
                && (is_joined(start.wrapping_sub(1)) || is_joined(end));
            let is_code = !is_part
                && symbols.clone().count() == self.rules.pegs()
                && symbols.clone().all(|it| it.is_some());
            let code = is_code.then(|| {
                self.rules.played(&Vec::from_iter(symbols.flatten())).map_err(Fault::from)
            });
            next += if is_code { group.len() } else { 1 };
            found.extend(
                code.map(|code| self.found(tokens, group, code, self.codes_look_like_words)),
            );
        }
        found
    }

    /// What may be mistyped codes: runs of about the right length, or mostly of symbols.
    pub fn near_misses(&self, line: &str, tokens: &[Token], runs: &[Run]) -> Vec<FoundCode> {
        let (mut found, mut next, pegs) = (Vec::new(), 0, self.rules.pegs());
        while let Some(run) = runs.get(next) {
            let group = &runs[next..next + evenly_spaced(tokens, &runs[next..], pegs).max(1)];
            let written = &tokens[run.tokens.start..group[group.len() - 1].tokens.end];
            let (known, length) =
                (run.symbols.iter().flatten().count(), run.symbols.len().max(group.len()));
            let is_word = group.len() == 1
                && written.iter().all(Token::is_word)
                && (self.codes_look_like_words || known < length);
            let is_marks = self.rules.scoring().marks_each_peg()
                && length == pegs
                && is_marks(written[0].text, self.rules);
            let is_near =
                !is_word && length + 1 >= pegs.max(4) && (group.len() > 1 || 2 * known >= length);
            let is_about_as_long =
                length > 1 && (length.abs_diff(pegs) <= 1 || written[0].is_digits() && next == 0);
            if (is_near || is_about_as_long && group.len() == 1)
                && !is_marks
                && !(written[0].is_word() && written[0].meanings.is_known() && written.len() == 1)
            {
                let code = self.whole(&line[span_of(written)]).and(Err(Fault::NoGuess));
                let code = self.found(tokens, group, code, true);
                found.push(FoundCode {
                    kind: if is_near { CodeKind::Sure } else { CodeKind::KnownWord },
                    ..code
                });
            }
            next += group.len();
        }
        found
    }

    fn found(
        &self,
        tokens: &[Token],
        group: &[Run],
        code: Result<Code, Fault>,
        is_wordlike: bool,
    ) -> FoundCode {
        let range = group[0].tokens.start..group[group.len() - 1].tokens.end;
        let kind = match &tokens[range.clone()] {
            [word] if word.is_word() && word.meanings.is_known() && group[0].symbols.len() > 1 => {
                CodeKind::KnownWord
            }
            [word] if is_wordlike && self.could_be_marks(word) => CodeKind::Marks,
            [word] if word.is_word() && is_wordlike => CodeKind::Word,
            _ => CodeKind::Sure,
        };
        let span = span_of(&tokens[range.clone()]);
        FoundCode { code: code.map_err(|fault| fault.at(span.clone())), span, tokens: range, kind }
    }

    /// Among words without digits, a number is likelier a reply than a guess.
    fn could_be_marks(&self, word: &Token) -> bool {
        let is_digit = |symbol: &String| symbol.starts_with(|c: char| c.is_ascii_digit());
        is_marks(word.text, self.rules)
            || word.is_digits()
                && self.rules.has_words()
                && !self.rules.symbols().iter().any(is_digit)
    }

    /// Reads a cell that must be a code, in any form that a line may have it.
    pub fn in_cell(&self, text: &str) -> Result<Code, Fault> {
        self.whole(text).or_else(|fault| {
            let tokens = tokens(text);
            match &self.codes(&tokens, &self.runs(text, &tokens))[..] {
                [only] if only.tokens.len() == tokens.len() => {
                    only.code.clone().map_err(|it| it.fault().clone())
                }
                _ => Err(fault),
            }
        })
    }

    /// Reads a text that must be a code and nothing else.
    pub fn whole(&self, text: &str) -> Result<Code, Fault> {
        let text = text.trim().trim_start_matches('=');
        let is_separator = |c: char| ";|".contains(c) || c == '-' && self.rules.names().is_none();
        self.rules.parse_played(&text.replace(is_separator, " ")).map_err(|error| {
            let padded = format!("{text:0>width$}", width = self.rules.pegs());
            let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
            match is_number && self.rules.parse_guess(&padded).is_ok() {
                true => Fault::DroppedZero { written: text.to_owned(), padded },
                false => error.into(),
            }
        })
    }
}

/// How many of the first runs, up to `most`, are single symbols with the same gap between them.
fn evenly_spaced(tokens: &[Token], runs: &[Run], most: usize) -> usize {
    let singles =
        runs.iter().take(most).take_while(|run| matches!(run.symbols[..], [Some(_)])).count();
    let mut spacing = None;
    let mut is_even = |&at: &usize| {
        let (between, token) = (
            &tokens[runs[at - 1].tokens.end..runs[at].tokens.start],
            &tokens[runs[at].tokens.start],
        );
        let is_spacing = between.len() <= 3 && between.iter().all(|it| it.is_one_of(",;|-\"'[]()"));
        // Names are often padded into columns, but a wider gap between digits ends the code.
        let width = if between.is_empty() && token.text.len() == 1 { token.gap } else { 0 };
        let mark = between.iter().find(|it| it.is_one_of(",;|-"));
        let is_spaced_dash = mark.is_some_and(|it| it.is_one_of("-") && it.gap > 0);
        let (mark, width) = (mark.map(|it| it.shape), width + u16::from(is_spaced_dash));
        let starts_a_pair = match &tokens[runs[at].tokens.end..] {
            [next, count, ..]
                if token.is_digits() && count.is_digits() && (next.gap, count.gap) == (0, 0) =>
            {
                Some(next.shape) != mark
                    && (next.is_one_of("/") || next.is_one_of("-") && count.text == "0")
            }
            _ => false,
        };
        let is_name = token.is_word() && token.text.len() > 1;
        is_spacing
            && !starts_a_pair
            && (is_name || *spacing.get_or_insert((mark, width)) == (mark, width))
    };
    singles.min(1) + (1..singles).take_while(&mut is_even).count()
}
