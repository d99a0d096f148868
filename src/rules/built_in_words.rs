//! The lists of the game `words`. `examples/word_lists` makes their file.
//!
//! Daily secrets and stored games depend on these words. So other words need another name.

use std::sync::OnceLock;

use super::{VariantError, WordList};

/// What stored games call the lists. It ends in their version.
pub(crate) const LIST_NAME: &str = "english-1";
pub(super) const LETTERS: usize = 5;
const DIGEST: u64 = 0x47aa_3df6_c79f_0f72;

/// The page fetches the text only when a word game is opened.
static SUPPLIED: OnceLock<String> = OnceLock::new();

fn text() -> Option<&'static str> {
    #[cfg(not(all(target_family = "wasm", feature = "_browser")))]
    return Some(include_str!("words/english-1.txt"));
    #[cfg(all(target_family = "wasm", feature = "_browser"))]
    SUPPLIED.get().map(String::as_str)
}

impl WordList {
    /// The name of the built-in lists, which is also that of their file.
    #[doc(hidden)]
    pub const BUILT_IN_NAME: &str = LIST_NAME;

    /// Hands over the file of the built-in lists. Returns whether it is the right one.
    #[doc(hidden)]
    pub fn supply_built_in(text: String) -> bool {
        let is_right = super::digest(&text) == DIGEST;
        if is_right {
            SUPPLIED.get_or_init(|| text);
        }
        is_right
    }

    #[doc(hidden)]
    pub fn has_built_in() -> bool {
        text().is_some()
    }
}

pub(super) struct Entry {
    pub word: &'static str,
    pub is_secret: bool,
    /// SCOWL's size for the word, from 10 for the commonest.
    pub rarity: u8,
}

pub(super) fn entries() -> Result<Vec<Entry>, VariantError> {
    let text = text().ok_or(VariantError::Conflict(
        "the word lists could not be downloaded; check the connection and try again",
    ))?;
    let of_line = |line: &'static str| {
        let mut fields = line.split(' ');
        let (is_secret, rarity) = (fields.next()? == "secret", fields.next()?.parse().ok()?);
        Some(fields.map(move |word| Entry { word, is_secret, rarity }))
    };
    Ok(text.lines().filter(|line| !line.starts_with('#')).filter_map(of_line).flatten().collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_lists_have_not_changed_under_their_name() {
        assert_eq!(crate::rules::digest(super::text().unwrap()), super::DIGEST);
    }
}
