//! A game's own nouns, from which the coach builds its sentences.

use crate::deduce::Count;
use crate::notation::{Dialect, counted};
use crate::rules::{Code, Mark, Replies, Variant};

const NUMBERS: [&str; 10] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth";
/// A sentence names at most this many codes.
pub(crate) const NAMED_CODES: usize = 12;

pub(crate) struct Phrases<'a> {
    pub rules: &'a Variant,
    /// The word for a row: "clue" in a riddle, "row" in a game.
    row: &'static str,
    /// What the symbols are called.
    pub noun: &'static str,
    dialect: Dialect,
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn list(items: impl IntoIterator<Item = String>, last: &str) -> String {
    joined(items.into_iter().collect(), last)
}

fn joined(mut items: Vec<String>, last: &str) -> String {
    match (items.pop(), items.is_empty()) {
        (Some(end), false) => format!("{} {last} {end}", items.join(", ")),
        (end, _) => end.unwrap_or_default(),
    }
}

pub(crate) fn number(count: usize) -> String {
    NUMBERS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `first` for 0.
pub(crate) fn ordinal(index: usize) -> &'static str {
    ORDINALS.split(' ').nth(index).unwrap_or_default()
}

pub(crate) fn be(count: usize) -> &'static str {
    if count > 1 { "are" } else { "is" }
}

/// The ending of a noun.
pub(crate) fn plural(count: usize) -> &'static str {
    if count > 1 { "s" } else { "" }
}

/// A verb in the present tense, for so many subjects.
pub(crate) fn verb(stem: &str, subjects: usize) -> String {
    format!("{stem}{}", if subjects > 1 { "" } else { "s" })
}

impl<'a> Phrases<'a> {
    pub fn of_riddle(rules: &'a Variant) -> Self {
        Self { row: "clue", ..Self::of_game(rules, Dialect::Plain) }
    }

    pub fn of_game(rules: &'a Variant, dialect: Dialect) -> Self {
        Self { rules, row: "row", noun: rules.symbol_noun(), dialect }
    }

    /// `clue 2` or `clues 1 and 3`.
    pub fn rows(&self, rows: &[usize]) -> String {
        let numbers = list(rows.iter().map(|row| (row + 1).to_string()), "and");
        format!("{}{} {numbers}", self.row, plural(rows.len()))
    }

    pub fn row(&self, row: usize) -> String {
        self.rows(&[row])
    }

    /// `one digit` or `two digits`.
    pub fn counted(&self, count: usize) -> String {
        format!("{} {}{}", number(count), self.noun, plural(count))
    }

    /// A symbol on its own. A letter is a capital, or "a" would pass for a word.
    pub fn symbol(&self, symbol: u8) -> String {
        let (name, capital) =
            (self.rules.name_of(symbol), self.rules.name_of(symbol).to_uppercase());
        let is_letter =
            self.rules.names().is_none() && capital.chars().count() == name.chars().count();
        if is_letter { capital } else { name.to_owned() }
    }

    pub fn symbols(&self, symbols: &[u8], last: &str) -> String {
        list(symbols.iter().map(|&symbol| self.symbol(symbol)), last)
    }

    /// `the 7`, but `red`.
    pub fn the(&self, symbols: &str) -> String {
        if self.rules.names().is_some() { symbols.to_owned() } else { format!("the {symbols}") }
    }

    /// `a 7` and `an 8`, but `red`.
    pub fn a(&self, symbols: &str) -> String {
        match symbols.starts_with(|first| "8AEFHILMNORSX".contains(first)) {
            _ if self.rules.names().is_some() => symbols.to_owned(),
            true => format!("an {symbols}"),
            false => format!("a {symbols}"),
        }
    }

    /// `first` or `last`.
    pub fn place(&self, peg: usize) -> &'static str {
        if peg > 1 && peg + 1 == self.rules.pegs() { "last" } else { ordinal(peg) }
    }

    pub fn places(&self, pegs: &[usize], last: &str) -> String {
        list(pegs.iter().map(|&peg| self.place(peg).to_owned()), last)
    }

    /// `the first digit`
    pub fn peg(&self, peg: usize) -> String {
        format!("the {} {}", self.place(peg), self.noun)
    }

    /// `44 codes` or `127 words`.
    pub fn count(&self, count: Count) -> String {
        count.under(self.rules)
    }

    pub fn codes(&self, codes: &[Code], last: &str) -> String {
        let named = codes.iter().take(NAMED_CODES).map(|&code| self.rules.spell(code));
        list(named.chain((codes.len() > NAMED_CODES).then(|| "others".to_owned())), last)
    }

    /// The codes by name if they are few, and otherwise their number.
    pub fn codes_or_count(&self, codes: &[Code]) -> String {
        match codes.len() {
            0 => format!("no {}", self.rules.code_noun()),
            1 => format!("only {}", self.codes(codes, "and")),
            2..=NAMED_CODES => self.codes(codes, "and"),
            many => counted(many as u64, self.rules.code_noun()),
        }
    }

    /// A reply as its players know it: squares for marks, and black and white beside colours.
    pub fn reply(&self, replies: Replies) -> String {
        let words = self.dialect.describe_replies(replies);
        match replies.only().and_then(|reply| reply.marks()) {
            Some(marks) => marks.into_iter().map(Mark::square).collect(),
            None if self.noun == "colour" => {
                words.replace("exact", "black").replace("misplaced", "white")
            }
            None => words,
        }
    }
}
