//! A user's file of words.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_segmentation::UnicodeSegmentation;

use super::limits::MAX_LIST_MIB;
use super::list_formats::read_entries;
use super::symbols::is_usable;
use super::unicode::{composed, is_combining_mark};
use super::{LONGEST_CODE, VariantError, decode, narrow, quote};

/// Words of any lengths, in lower case, from which a [`Variant`](super::Variant) picks its own.
///
/// Cloning is cheap. It serializes as one string.
#[derive(Clone, PartialEq, Eq)]
pub struct WordList {
    /// For each length from 1, the words as they came, each followed by a space.
    by_length: Arc<[String; LONGEST_CODE]>,
    pub(crate) report: Arc<ListReport>,
}

/// What reading a file found besides its words.
#[derive(Default, PartialEq, Eq)]
pub(crate) struct ListReport {
    /// The entries that hold something other than letters and digits.
    pub unusable: Entries,
    /// Those with bytes that are no UTF-8.
    pub undecodable: Entries,
    /// Those with a capital, whether or not they were left out.
    pub capitalised: Entries,
    pub is_lower_case_only: bool,
}

/// How many entries of some kind a list has, and the first few.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Entries {
    pub count: u64,
    pub first: Vec<String>,
}

impl Entries {
    const KEPT: usize = 3;

    fn add(&mut self, entry: &str) {
        self.count += 1;
        if self.first.len() < Self::KEPT {
            self.first.push(quote(entry));
        }
    }
}

impl WordList {
    /// The largest size of a list's file, in MiB.
    pub const LARGEST_MIB: u64 = MAX_LIST_MIB;

    /// Reads UTF-8 or UTF-16 in any letter case: words set off by white space or commas, a hunspell
    /// dictionary, a frequency list, a CSV file or JSON. Words of over 16 letters are passed over,
    /// like those of any length that is not picked.
    pub fn parse(bytes: &[u8]) -> Result<Self, VariantError> {
        Self::of_file(bytes, false)
    }

    /// Like [`parse`](Self::parse), but leaves out the entries with a capital, which are mostly names.
    pub fn parse_lower_case_only(bytes: &[u8]) -> Result<Self, VariantError> {
        Self::of_file(bytes, true)
    }

    fn of_file(bytes: &[u8], is_lower_case_only: bool) -> Result<Self, VariantError> {
        if bytes.len() as u64 > Self::LARGEST_MIB << 20 {
            return Err(VariantError::ListTooLarge);
        }
        let text = decode(bytes);
        let capital_i = if is_turkish(&text) { "ı" } else { "i" };
        let mut report = ListReport { is_lower_case_only, ..ListReport::default() };
        let mut by_length: [String; LONGEST_CODE] = Default::default();
        read_entries(&text, &mut |entry| {
            let is_plain = entry.bytes().all(|it| it.is_ascii() && !it.is_ascii_uppercase());
            let normalised = (!is_plain).then(|| normalised(entry, capital_i));
            let word = normalised.as_deref().unwrap_or(entry);
            let has_capital = !is_plain && entry.contains(char::is_uppercase);
            match length_of(word) {
                None if entry.contains(char::REPLACEMENT_CHARACTER) => {
                    report.undecodable.add(entry)
                }
                None => report.unusable.add(entry),
                Some(length) => {
                    if has_capital {
                        report.capitalised.add(entry);
                    }
                    if !(has_capital && is_lower_case_only) {
                        add_word(&mut by_length, word, length);
                    }
                }
            }
        });
        Ok(Self { by_length: by_length.into(), report: report.into() })
    }

    /// Takes back the words that a list has given out, set off by spaces. Nothing is guessed about
    /// their form, so stored words stay as they were.
    pub(crate) fn of_words(text: &str) -> Self {
        let mut by_length: [String; LONGEST_CODE] = Default::default();
        for entry in text.split(|c: char| c.is_whitespace() || c == ',') {
            let word = normalised(entry, "i");
            add_word(&mut by_length, &word, length_of(&word).unwrap_or(0));
        }
        Self { by_length: by_length.into(), report: Arc::default() }
    }

    /// How many entries were left out for holding something other than letters and digits.
    pub fn left_out(&self) -> u64 {
        self.report.unusable.count + self.report.undecodable.count
    }

    /// Whether it has words with a capital that are probably names. Where most have one, that is
    /// just how the list is written.
    pub(crate) fn has_names(&self) -> bool {
        let all = || (1..=LONGEST_CODE).map(|length| self.of_length(length).count() as u64).sum();
        !self.report.is_lower_case_only
            && self.report.capitalised.count > 0
            && 2 * self.report.capitalised.count < all()
    }

    /// The length that the most words have.
    pub(crate) fn commonest_length(&self) -> Option<usize> {
        self.lengths().into_iter().rev().max_by_key(|&length| self.of_length(length).count())
    }

    /// The words that do not have this length.
    pub(crate) fn other_than(&self, length: usize) -> Entries {
        let mut others = Entries::default();
        let lengths = (1..=LONGEST_CODE).filter(|&other| other != length);
        lengths.flat_map(|other| self.of_length(other)).for_each(|word| others.add(word));
        others
    }

    /// The lengths that its words have, from the shortest.
    pub fn lengths(&self) -> Vec<usize> {
        (1..=LONGEST_CODE).filter(|&length| !self.by_length[length - 1].is_empty()).collect()
    }

    /// A list of only the words of this length.
    pub(crate) fn only(&self, length: usize) -> Self {
        let words = |index: usize| {
            if index + 1 == length { self.by_length[index].clone() } else { String::new() }
        };
        Self { by_length: Arc::new(std::array::from_fn(words)), report: Arc::default() }
    }

    /// The words of this length in the order of the file, duplicates included.
    pub(crate) fn of_length(&self, length: usize) -> impl Iterator<Item = &str> {
        let words = self.by_length.get(length.wrapping_sub(1));
        words.map_or("", String::as_str).split_terminator(' ')
    }
}

fn add_word(by_length: &mut [String; LONGEST_CODE], word: &str, length: usize) {
    if let Some(words) = length.checked_sub(1).and_then(|index| by_length.get_mut(index)) {
        words.extend([word, " "]);
    }
}

/// Turkish has an i with a dot and one without, and its capital I is the one without. An English
/// list may have an İzmir or two.
fn is_turkish(text: &str) -> bool {
    let own = text.matches(['İ', 'ı']).count();
    own > 0 && 100 * own >= text.matches(['I', 'i']).count()
}

/// One spelling for all the ways to write a word. Greek's two small sigmas are one letter.
fn normalised(entry: &str, capital_i: &str) -> String {
    if entry.is_ascii() && capital_i == "i" {
        return entry.to_ascii_lowercase();
    }
    let word = composed(&entry.chars().map(narrow).collect::<String>());
    composed(&word.replace('İ', "i").replace('I', capital_i).to_lowercase()).replace('ς', "σ")
}

/// The number of letters, or `None` if the word is not made of letters and digits.
fn length_of(word: &str) -> Option<usize> {
    if word.is_ascii() {
        return word.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(word.len());
    }
    let is_letter = |letter: &str| {
        letter.starts_with(|c: char| c.is_alphanumeric() && !is_combining_mark(c))
            && letter.chars().all(|c| c.is_alphanumeric() || is_combining_mark(c))
            && is_usable(letter)
    };
    letters(word).map(|letter| is_letter(letter).then_some(1)).sum()
}

/// The graphemes of a word. Most are found without Unicode's tables, which are many times slower.
pub(super) fn letters(mut word: &str) -> impl Iterator<Item = &str> {
    const FIRST_COMBINING_MARK: char = '\u{300}';
    let stands_alone = |c: char| c < FIRST_COMBINING_MARK || ('\u{370}'..'\u{483}').contains(&c);
    std::iter::from_fn(move || {
        let first = word.chars().next()?;
        let length = match word.chars().take(2).all(stands_alone) {
            true => first.len_utf8(),
            false => word.graphemes(true).next()?.len(),
        };
        let letter;
        (letter, word) = word.split_at(length);
        Some(letter)
    })
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("WordList").field("lengths", &self.lengths()).finish_non_exhaustive()
    }
}

impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.by_length.concat().trim_end())
    }
}

impl<'de> Deserialize<'de> for WordList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::of_words(&String::deserialize(deserializer)?))
    }
}
