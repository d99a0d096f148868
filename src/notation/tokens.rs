//! The lexer: a line as numbers, words and punctuation, each with what the vocabulary says of it.
//!
//! Markup, dates and times are left out, since they say nothing about a game.

use std::borrow::Cow;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::vocabulary::{self, ANY_LANGUAGE, ENGLISH, Entry, Meaning, Meanings};
use crate::rules::{is_combining_mark, narrow};

/// No word of a script without spaces is longer in the vocabulary.
const LONGEST_UNSPACED: usize = 6;
const LONGEST_SHORTCODE: usize = 30;
/// The gap that a tab counts as.
const TAB: u16 = 64;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Digits,
    Word,
    /// An emoji or another sign.
    Picture,
    /// In its ASCII form.
    Punctuation(char),
}

#[derive(Clone)]
pub(super) struct Token<'a> {
    /// As written, or the picture that a shortcode stands for.
    pub text: &'a str,
    pub span: Range<usize>,
    pub shape: Shape,
    /// The width of the white space before it.
    pub gap: u16,
    pub meanings: Meanings,
}

impl Token<'_> {
    pub fn is(&self, meaning: Meaning) -> bool {
        self.meanings.is(meaning)
    }

    pub fn is_any(&self, meanings: &[Meaning]) -> bool {
        meanings.iter().any(|&meaning| self.is(meaning))
    }

    pub fn number(&self) -> Option<u32> {
        self.meanings.number
    }

    pub fn is_digits(&self) -> bool {
        self.shape == Shape::Digits
    }

    pub fn is_word(&self) -> bool {
        self.shape == Shape::Word
    }

    pub fn is_punctuation(&self) -> bool {
        matches!(self.shape, Shape::Punctuation(_))
    }

    /// Whether this is one of the punctuation `marks`.
    pub fn is_one_of(&self, marks: &str) -> bool {
        matches!(self.shape, Shape::Punctuation(mark) if marks.bytes().any(|it| char::from(it) == mark))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.shape, Shape::Word | Shape::Picture) && !self.meanings.is_known()
    }

    /// As a name is written.
    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase) && self.text.contains(char::is_lowercase)
    }

    /// Whether this is one of the punctuation `marks`, with no space before it.
    pub fn is_attached(&self, marks: &str) -> bool {
        self.gap == 0 && self.is_one_of(marks)
    }

    /// A word of one letter, in lower case.
    pub fn letter(&self) -> Option<char> {
        let mut letters = self.text.chars().map(narrow).flat_map(char::to_lowercase);
        letters.next().filter(|_| self.is_word() && letters.next().is_none())
    }
}

/// The bytes from the first token to the last.
pub(super) fn span_of(tokens: &[Token]) -> Range<usize> {
    tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

/// A token with its key and its entry in the vocabulary.
type Piece<'a> = (Token<'a>, Cow<'a, str>, Option<&'static Entry>);

/// A phrase of the vocabulary is one token, the longest first.
pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let pieces = pieces(line);
    let (mut words, mut next) = (Vec::with_capacity(pieces.len()), 0);
    while let Some((first, _, entry)) = pieces.get(next) {
        let (mut token, mut entry, mut length) = (first.clone(), *entry, 1);
        if let Some((phrase, taken)) = phrase(&pieces[next..]) {
            token.span.end = pieces[next + taken - 1].0.span.end;
            (token.text, token.shape) = (&line[token.span.clone()], Shape::Word);
            (entry, length) = (Some(phrase), taken);
        }
        words.push((token, entry.map_or(&[][..], |it| &it.senses)));
        next += length;
    }
    without_noise(in_one_language(words))
}

/// The longest phrase that the pieces begin with, and how many of them it takes.
fn phrase(pieces: &[Piece]) -> Option<(&'static Entry, usize)> {
    pieces[0].2.filter(|entry| entry.starts_longer_phrase)?;
    let (mut phrase, mut longest) = (pieces[0].1.to_string(), None);
    for ((_, key, _), length) in pieces[1..].iter().zip(2..) {
        phrase.extend(["_", key]);
        let Some(entry) = vocabulary::look_up(&phrase) else { break };
        longest = Some((entry, length)).filter(|_| !entry.senses.is_empty()).or(longest);
    }
    longest
}

/// Gives each word its meanings in the languages that know most words of the line. A word that
/// those lack keeps all its meanings, unless it is short and the line is English, like "son" or "um".
fn in_one_language<'a>(words: Vec<(Token<'a>, &[(usize, Meanings)])>) -> Vec<Token<'a>> {
    let mut votes = [0u16; 64];
    let languages = words
        .iter()
        .filter(|word| word.0.text.len() > 1)
        .flat_map(|word| word.1)
        .map(|sense| sense.0);
    languages
        .filter(|&it| it != ANY_LANGUAGE)
        .for_each(|it| votes[it] = votes[it].saturating_add(1));
    let most = votes.into_iter().max().unwrap_or(0);
    let is_chosen = |language: usize| language == ANY_LANGUAGE || votes[language] == most;
    let is_english = most > 1 && is_chosen(ENGLISH);
    let with_meanings = |(mut token, senses): (Token<'a>, &[(usize, Meanings)])| {
        let is_likely_talk = is_english && token.text.len() <= 3;
        let takes_all = !is_likely_talk && !senses.iter().any(|sense| is_chosen(sense.0));
        let taken = senses.iter().filter(|sense| takes_all || is_chosen(sense.0));
        token.meanings = taken.fold(token.meanings, |all, sense| all.and(sense.1));
        token
    };
    words.into_iter().map(with_meanings).collect()
}

/// Chinese, Japanese and Korean, in which a word need not end at a space.
pub(super) fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

/// Word processors and East Asian keyboards have their own forms of punctuation.
fn plain_punctuation(character: char) -> char {
    match narrow(character) {
        '‐'..='―' | '−' => '-',
        '‘' | '’' | '´' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '→' | '⇒' | '➡' | '➜' | '➔' | '⟶' | '👉' => '>',
        '•' | '◦' | '▪' | '‣' | '▶' | '►' | '×' => '*',
        '。' | '…' => '.',
        '、' => ',',
        '¿' | '¡' => '!',
        other => other,
    }
}

fn pieces(line: &str) -> Vec<Piece<'_>> {
    let is_letter = |c: char| (c.is_alphabetic() || is_combining_mark(c)) && !is_unspaced(c);
    let (mut pieces, mut start, mut gap) = (Vec::<Piece>::with_capacity(16), 0, 0u16);
    while let Some(first) = line[start..].chars().next() {
        let (rest, plain) = (&line[start..], plain_punctuation(first));
        let run = |belongs: &dyn Fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let grapheme = || rest.graphemes(true).next().map_or(1, str::len);
        let shortcode = shortcode(rest);
        let (length, shape) = match plain {
            _ if let Some(length) = ignored(rest, first) => {
                let width = if first == '\t' { TAB } else { first.is_whitespace().into() };
                (start, gap) = (start + length, gap.saturating_add(width));
                continue;
            }
            _ if let Some((length, _)) = shortcode => (length, Shape::Picture),
            '0'..='9' => {
                (run(&|c| narrow(c).is_ascii_digit() || is_combining_mark(c)), Shape::Digits)
            }
            _ if first.is_ascii_punctuation() => (1, Shape::Punctuation(plain)),
            _ if plain.is_ascii_punctuation() => (grapheme(), Shape::Punctuation(plain)),
            _ if is_unspaced(first) => (known_prefix(rest).unwrap_or_else(grapheme), Shape::Word),
            _ if is_letter(first) => (run(&is_letter), Shape::Word),
            _ => (grapheme(), Shape::Picture),
        };
        let is_ending =
            |ending: &&str| rest[..length].ends_with('n') && rest[length..].starts_with(ending);
        let negation = ["'t", "’t"].into_iter().find(is_ending);
        let length = length + negation.map_or(0, str::len);
        let text = shortcode.map_or(&rest[..length], |it| it.1);
        let mut meanings = Meanings::default();
        let key = match shape {
            Shape::Digits => {
                let digits = text.chars().filter_map(|c| narrow(c).to_digit(10));
                let number = digits.fold(0u32, |all, it| all.saturating_mul(10).saturating_add(it));
                meanings = Meanings::of_number(number);
                "#".into()
            }
            // In the vocabulary's phrases `#` stands for a number, so a real `#` must not match.
            Shape::Punctuation('#') => "".into(),
            Shape::Punctuation(mark) if !first.is_ascii() => String::from(mark).into(),
            _ if negation.is_some() => "not".into(),
            _ => vocabulary::key(text),
        };
        let entry = if shape == Shape::Digits { None } else { vocabulary::look_up(&key) };
        let span = start..start + length;
        pieces.push((Token { text, span, shape, gap, meanings }, key, entry));
        (start, gap) = (start + length, 0);
    }
    pieces
}

/// The length of white space, an invisible character or a terminal's colour code at the start.
fn ignored(text: &str, first: char) -> Option<usize> {
    if let Some(code) = text.strip_prefix("\u{1b}[") {
        let rest = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        return rest.starts_with('m').then(|| text.len() - rest.len() + 1);
    }
    let is_invisible = matches!(
        first,
        '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'
    );
    (first.is_whitespace() || is_invisible).then_some(first.len_utf8())
}

/// The length and the picture of a shortcode such as `:red_circle:` at the start.
fn shortcode(text: &str) -> Option<(usize, &'static str)> {
    let end = text.strip_prefix(':')?.bytes().take(LONGEST_SHORTCODE).position(|it| it == b':')?;
    Some((end + 2, vocabulary::look_up(&text[..end + 2])?.picture?))
}

fn known_prefix(text: &str) -> Option<usize> {
    let ends = text.char_indices().take(LONGEST_UNSPACED).map(|(at, c)| at + c.len_utf8());
    ends.filter(|&end| vocabulary::look_up(&vocabulary::key(&text[..end])).is_some()).last()
}

fn without_noise(tokens: Vec<Token>) -> Vec<Token> {
    let (mut kept, mut next, mut gap) = (Vec::<Token>::with_capacity(tokens.len()), 0, 0);
    while let Some(token) = tokens.get(next) {
        let rest = &tokens[next..];
        // `2:10` is no time as the end of `1 1 2 2:10`, or as all of a line.
        let last_word = kept.iter().rev().take(2).find(|it| !it.is_punctuation());
        let is_in_code = token.text.len() == 1 && last_word.is_some_and(|it| it.text.len() == 1);
        let stamp = || date_or_time(rest).filter(|&length| !is_in_code && length < tokens.len());
        match markup(rest).or_else(stamp) {
            Some(length) => (next, gap) = (next + length, gap.max(token.gap).max(1)),
            None => {
                kept.push(Token { gap: token.gap.max(gap), ..token.clone() });
                (next, gap) = (next + 1, 0);
            }
        }
    }
    kept
}

/// How many of the first tokens are HTML, Markdown's emphasis, or the `(s)` of a plural.
fn markup(tokens: &[Token]) -> Option<usize> {
    let text = |at: usize| tokens.get(at).map_or("", |it| it.text);
    let is_tag = |at: usize| tokens.get(at).is_some_and(|it| it.is(Meaning::Markup));
    match (text(0), text(1), text(2)) {
        ("`", ..) => Some(1),
        ("*", "*", _) => Some(2),
        ("<", _, ">") if is_tag(1) => Some(3),
        ("<", "/", _) | ("<", _, "/") if (is_tag(1) || is_tag(2)) && text(3) == ">" => Some(4),
        ("&", "nbsp", ";") => Some(3),
        ("(", "s" | "es", ")") if tokens[0].gap == 0 => Some(3),
        _ => None,
    }
}

/// How many of the first tokens make a date or a time.
fn date_or_time(tokens: &[Token]) -> Option<usize> {
    let digits =
        |at: usize| tokens.get(at).filter(|it| it.is_digits()).map_or(0, |it| it.text.len());
    let is_year = |at: usize| digits(at) == 4 && matches!(tokens[at].number(), Some(1970..2100));
    let joins = |at: usize, marks: &str| {
        tokens.get(at..at + 2).is_some_and(|it| it[0].is_attached(marks) && it[1].gap == 0)
    };
    let is_month = |at: usize| tokens.get(at).is_some_and(|it| it.is(Meaning::Month));
    let is_day = |at: usize| (1..=2).contains(&digits(at));
    let is_iso = is_year(0) && digits(2) == 2 && digits(4) == 2;
    let is_local = is_day(0) && is_day(2) && (is_year(4) || digits(4) == 2 && !joins(1, "-"));
    match () {
        () if (is_iso || is_local) && joins(1, "-/.") && joins(3, "-/.") => Some(5),
        () if is_day(0) && digits(2) == 2 && joins(1, ":") => {
            let length = if digits(4) == 2 && joins(3, ":") { 5 } else { 3 };
            Some(length + usize::from(tokens.get(length).is_some_and(|it| it.is(Meaning::HalfDay))))
        }
        () if is_day(0) && is_month(1) && is_year(2) => Some(3),
        () if is_month(0) && is_day(1) && is_year(3) => Some(4),
        () if is_month(0) && is_year(1) => Some(2),
        () => None,
    }
}
