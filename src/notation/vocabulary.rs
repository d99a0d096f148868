//! What words mean. The words themselves are data, in `vocabulary.txt`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::{fold, listed_enum};

listed_enum! {
    /// A word may have several meanings. `vocabulary.txt` names each in lower case, with hyphens.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Meaning {
        /// The digit 0, unlike the words for "none" that count 0 too.
        Zero,
        /// Means 1, unless it is the article of a place.
        Article,
        /// Means 1, but only right before what it counts.
        A,
        All,
        /// Means the symbols not yet mentioned. Before "place" it means a wrong place.
        Other,
        /// Means 0 before what it counts, and is otherwise the Spanish "not".
        No,
        Not,
        /// Says that a count is part of the one before.
        Subset,
        /// Comes before the number of pegs, as in "one of the three digits".
        Of,
        /// The names of the counts. `Match` and `Colour` are names only where nothing else is said.
        Exact, Misplaced, Total, Match, Colour,
        /// Stands for one key peg where it has no number.
        KeyPeg,
        /// No key peg.
        Nil,
        /// Tells of a win. `LoneWin` does so only where little else is said.
        Win, LoneWin,
        /// Said of a symbol, or of a place.
        Right, Wrong, Well, Badly, Place,
        /// What a code is made of.
        Thing,
        /// The marks of a word game.
        Green, Yellow, Grey,
        Filler,
        /// Shows that the "I" before it is no letter of a guess.
        FirstPerson,
        /// Makes a statement less than certain, or is about another game.
        Hedge,
        /// The number before it counts no pegs, as in "2 tries".
        Unit,
        /// Comes before a row's number.
        Counter,
        /// The names of columns and of a log's values.
        Guess, Feedback, Remark,
        Prompt, Month, HalfDay, Markup,
        /// Sets the reader a task, so its sentence is no condition.
        Task,
        /// The subjects of conditions. `Sum` also names a table's totals row.
        Code, It, Sum, Product, Difference, Last, Tens, Hundreds, Middle, OrdinalEnding,
        /// What conditions say.
        Odd, Even, Prime, Square, Divisible, Greater, Less, AtLeast, AtMost, Times, Half, Plus, Minus,
        Equal, Contains, Lacks, Starts, Ends, Rising, Falling, Different, Repeat, Palindrome,
        Between, Until, And, Or, May,
        /// A filler in conditions alone.
        Linking,
        /// A program's answer to a line that it did not take.
        Refusal,
        /// What programs print between the rows. A `Beside` may share its line with a row.
        Aside, Beside,
        /// Begins prose that goes on to a blank line, or to a guess.
        Passage,
        /// Begins a review, whose table repeats the rows.
        Review,
        /// Begins a dialogue that lists all rows after each change, and its commands that remove rows.
        Relisting, Clear, TakeBack,
    }
}

/// All that the vocabulary says of a word or a phrase.
#[derive(Clone, Copy, Default)]
pub(super) struct Meanings {
    bits: u128,
    pub number: Option<u32>,
    /// 1 for "first".
    pub ordinal: Option<u8>,
    /// 2 for "twice".
    pub factor: Option<u8>,
    pub is_color: bool,
}

impl Meanings {
    pub fn of_number(number: u32) -> Self {
        Self { number: Some(number), ..Self::default() }
    }

    fn named(name: &str, bits: &[String]) -> Self {
        let none = Self::default();
        match name.split_once(':') {
            Some(("ordinal", value)) => Self { ordinal: value.parse().ok(), ..none },
            Some(("times", value)) => Self { factor: value.parse().ok(), ..none },
            Some((kind, _)) => Self { is_color: kind == "color", ..none },
            None => match bits.iter().position(|it| *it == name.replace('-', "")) {
                Some(bit) => Self { bits: 1 << bit, ..none },
                None => Self::of_number(name.parse().expect("a meaning or a number")),
            },
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            bits: self.bits | other.bits,
            number: self.number.or(other.number),
            ordinal: self.ordinal.or(other.ordinal),
            factor: self.factor.or(other.factor),
            is_color: self.is_color || other.is_color,
        }
    }

    pub fn is(self, meaning: Meaning) -> bool {
        self.bits >> meaning as u8 & 1 == 1
    }

    /// A colour's name alone does not count, since it belongs to a code and not to a sentence.
    pub fn is_known(self) -> bool {
        self.bits != 0 || self.number.is_some() || self.ordinal.or(self.factor).is_some()
    }
}

/// The indices of the first two sections.
pub(super) const ANY_LANGUAGE: usize = 0;
pub(super) const ENGLISH: usize = 1;

#[derive(Default)]
pub(super) struct Entry {
    /// The meanings in each language that has the word, by the index of its section.
    pub senses: Vec<(usize, Meanings)>,
    pub starts_longer_phrase: bool,
    /// The picture that a shortcode stands for.
    pub picture: Option<&'static str>,
}

const COLOR_WORDS: &str = include_str!("color_words.txt");

/// Each language's name and lines.
fn sections(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.split("\n[").skip(1).filter_map(|section| section.split_once(']'))
}

/// Each line as its language's index and name, its meaning, and its words.
fn lines() -> impl Iterator<Item = (usize, &'static str, &'static str, &'static str)> {
    sections(include_str!("vocabulary.txt")).enumerate().flat_map(|(index, (language, lines))| {
        let colors = sections(COLOR_WORDS).find(|it| it.0 == language).map_or("", |it| it.1);
        let lines = lines.lines().chain(colors.lines()).filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| line.split_once(' ')).map(move |it| (index, language, it.0, it.1))
    })
}

static ENTRIES: LazyLock<HashMap<Cow<'static, str>, Entry>> = LazyLock::new(|| {
    let bits = Vec::from_iter(Meaning::ALL.iter().map(|it| format!("{it:?}").to_lowercase()));
    let mut entries = HashMap::<_, Entry>::with_capacity(3000);
    for (language, _, name, words) in lines() {
        let meanings = Meanings::named(name, &bits);
        for phrase in words.split_whitespace().map(key) {
            for (end, _) in phrase.match_indices('_') {
                entries.entry(phrase[..end].to_owned().into()).or_default().starts_longer_phrase =
                    true;
            }
            let entry = entries.entry(phrase).or_default();
            entry.picture = name.strip_prefix("sign:");
            match entry.senses.last_mut() {
                Some((last, known)) if *last == language => *known = known.and(meanings),
                _ => entry.senses.push((language, meanings)),
            }
        }
    }
    entries
});

/// The form under which a word is looked up.
pub(super) fn key(word: &str) -> Cow<'_, str> {
    match word.is_ascii() {
        true if !word.bytes().any(|byte| byte.is_ascii_uppercase()) => word.into(),
        true => word.to_ascii_lowercase().into(),
        false => fold(word).replace(|c| matches!(c, '\u{300}'..='\u{36f}' | '\u{fe0e}'), "").into(),
    }
}

pub(super) fn look_up(key: &str) -> Option<&'static Entry> {
    ENTRIES.get(key)
}

/// The languages in which sentences are read.
pub(super) fn languages() -> Vec<&'static str> {
    let mut names = Vec::from_iter(lines().filter(|line| line.2 == "place").map(|line| line.1));
    names.dedup();
    names
}

/// Each word or picture for a colour, with the colour's English name.
pub(super) fn color_words() -> impl Iterator<Item = (&'static str, &'static str)> {
    let colors =
        COLOR_WORDS.lines().filter_map(|line| line.strip_prefix("color:")?.split_once(' '));
    colors.flat_map(|(color, words)| words.split(' ').map(move |word| (word, color)))
}

/// The word that `word` is likeliest a slip for, of those that change what a reply says.
pub(super) fn nearest(word: &str, most_edits: usize) -> Option<&'static str> {
    static WEIGHTY: LazyLock<Vec<(Cow<'static, str>, &str)>> = LazyLock::new(|| {
        let names =
            "exact misplaced match right wrong well badly place not all thing green yellow grey";
        let is_weighty =
            |name: &str| name.parse::<u8>().is_ok() || names.split(' ').any(|it| it == name);
        let words = lines().filter(|line| is_weighty(line.2)).flat_map(|line| line.3.split(' '));
        words
            .filter(|it| it.chars().count() > 2 && !it.contains('_'))
            .map(|it| (key(it), it))
            .collect()
    });
    let word = key(word);
    let ends = |text: &str| [text.bytes().next(), text.bytes().next_back()];
    // One slip leaves the first or the last letter, which rules most words out quickly.
    let is_close = |known: &str| {
        known.len().abs_diff(word.len()) <= most_edits
            && ends(known).into_iter().zip(ends(&word)).any(|(a, b)| a == b)
    };
    let close = WEIGHTY.iter().filter(|it| word.len() > 2 && is_close(&it.0));
    let edits = close.map(|(known, spelt)| (strsim::osa_distance(known, &word), *spelt));
    edits.filter(|it| it.0 <= most_edits).min_by_key(|it| it.0).map(|it| it.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_gives_words_their_meanings_by_language() {
        let senses = |word| &look_up(&key(word)).unwrap().senses;
        assert!(senses("KÜHE")[0].1.is(Meaning::Misplaced));
        assert!(
            matches!(senses("dos")[..], [(_, two), (_, of)] if two.number == Some(2) && of.is(Meaning::Of))
        );
        assert_eq!(
            languages()[..6],
            ["English", "French", "Spanish", "German", "Portuguese", "Italian"]
        );
        assert_eq!(nearest("tow", 1), Some("two"));
    }
}
