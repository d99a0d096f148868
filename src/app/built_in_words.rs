//! Tells the page when to fetch the built-in word lists.

use crate::rules::{Preset, WordList};

/// Whether an address, a request, a question or a stored entry may name the built-in word lists.
pub fn names_built_in_words(text: &str) -> bool {
    let is_token = |word: &str| word.len() > 20 && word[..2].eq_ignore_ascii_case("m2");
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let is_game = |(key, value): (&str, &str)| {
        matches!(key, "game" | "preset") && Preset::from_name(value) == Some(Preset::Words)
    };
    text.contains(WordList::BUILT_IN_NAME)
        || words.clone().zip(words.clone().skip(1)).any(is_game)
        || words.clone().any(is_token)
}
