//! A user's file of words.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unicode_segmentation::UnicodeSegmentation;

use super::limits::MAX_LIST_MIB;
use super::symbols::is_usable;
use super::unicode::{composed, is_combining_mark};
use super::{LONGEST_CODE, VariantError, decode, narrow};

/// Words of any lengths, in lower case, from which a [`Variant`](super::Variant) picks its own.
///
/// Cloning is cheap. It serializes as one string.
#[derive(Clone, PartialEq, Eq)]
pub struct WordList {
    /// For each length from 1, the words as they came, each followed by a space.
    by_length: Arc<[String; LONGEST_CODE]>,
    left_out: u64,
}

impl WordList {
    /// The largest size of a list's file, in MiB.
    pub const LARGEST_MIB: u64 = MAX_LIST_MIB;

    /// Reads UTF-8 or UTF-16 in any letter case, with words set off by white space or commas.
    /// Words of over 16 letters are passed over, like those of any length that is not picked.
    pub fn parse(bytes: &[u8]) -> Result<Self, VariantError> {
        if bytes.len() as u64 > Self::LARGEST_MIB << 20 {
            return Err(VariantError::ListTooLarge);
        }
        let mut by_length: [String; LONGEST_CODE] = Default::default();
        let mut left_out = 0;
        let text = decode(bytes);
        let entries = text.split(|c: char| c.is_whitespace() || narrow(c) == ',');
        for entry in entries.filter(|entry| !entry.is_empty()) {
            let normalised = (!entry.is_ascii()).then(|| normalised(entry));
            let word = normalised.as_deref().unwrap_or(entry);
            let Some(length) = length_of(word) else {
                left_out += 1;
                continue;
            };
            if let Some(words) = by_length.get_mut(length - 1) {
                words.extend([word, " "]);
            }
        }
        by_length.iter_mut().for_each(|words| words.make_ascii_lowercase());
        Ok(Self { by_length: by_length.into(), left_out })
    }

    /// How many entries were left out for holding something other than letters and digits.
    pub fn left_out(&self) -> u64 {
        self.left_out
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
        Self { by_length: Arc::new(std::array::from_fn(words)), left_out: 0 }
    }

    /// The words of this length in the order of the file, duplicates included.
    pub(super) fn of_length(&self, length: usize) -> impl Iterator<Item = &str> {
        self.by_length[length - 1].split_terminator(' ')
    }
}

/// One spelling for all the ways to write a word. Greek's two small sigmas are one letter.
fn normalised(entry: &str) -> String {
    composed(&entry.chars().map(narrow).collect::<String>().to_lowercase()).replace('ς', "σ")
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
        Self::parse(String::deserialize(deserializer)?.as_bytes()).map_err(de::Error::custom)
    }
}
