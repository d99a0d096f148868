//! The word lists in a rules form.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::notation::{capitalised, counted};
use crate::rules::{Pieces, VariantError, VariantOptions, WordList, decode};

/// A browser is slow to lay out a longer text.
const LONGEST_EDITED_FILE: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordLists {
    pub secrets: Option<NamedWordList>,
    pub guesses: Option<NamedWordList>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedWordList {
    /// The name of the file or other source, for the player.
    pub name: String,
    pub words: WordList,
    /// The file as it came. It is too large to store.
    #[serde(skip)]
    file: Option<Arc<[u8]>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct WordListView {
    /// Its name, and how many of its words the game has.
    pub description: String,
    /// A sentence on each kind of entry that was left out.
    pub notices: Vec<String>,
    /// Whether its entries with a capital are left out. `None` if that is no choice.
    pub lower_case_only: Option<bool>,
}

/// What the words of a list are for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum ListRole {
    Secrets,
    Guesses,
}

impl WordLists {
    pub(super) fn of(options: VariantOptions) -> Self {
        let name = || "the words of a saved game".to_owned();
        let list = |words| NamedWordList { name: name(), words, file: None };
        let secrets = if let Pieces::Words(words) = options.pieces { Some(words) } else { None };
        Self { secrets: secrets.map(list), guesses: options.guess_words.map(list) }
    }

    pub fn get(&self, role: ListRole) -> Option<&NamedWordList> {
        if role == ListRole::Secrets { &self.secrets } else { &self.guesses }.as_ref()
    }

    /// Keeps only the words of this length, since a whole dictionary would crowd games out of
    /// storage.
    pub(super) fn only(&self, length: usize) -> Self {
        let cut = |list: &NamedWordList| NamedWordList {
            name: list.name.clone(),
            words: list.words.only(length),
            file: None,
        };
        Self { secrets: self.secrets.as_ref().map(cut), guesses: self.guesses.as_ref().map(cut) }
    }
}

impl NamedWordList {
    /// Leaves out what are probably names.
    pub fn read(name: &str, file: &[u8]) -> Result<Self, VariantError> {
        let (name, words) = (name.to_owned(), WordList::parse(file)?);
        let list = Self { name, words, file: Some(file.into()) };
        Ok(if list.words.has_names() { list.with_lower_case_only(true) } else { list })
    }

    pub(super) fn with_lower_case_only(&self, is_on: bool) -> Self {
        let parse = if is_on { WordList::parse_lower_case_only } else { WordList::parse };
        let words = self.file.as_deref().and_then(|file| parse(file).ok());
        Self { words: words.unwrap_or_else(|| self.words.clone()), ..self.clone() }
    }

    /// The list for the player to read and change: the file itself if it is short, and otherwise the
    /// words that a game of this length takes from it.
    pub(super) fn text(&self, length: usize) -> String {
        match self.file.as_deref().filter(|file| file.len() <= LONGEST_EDITED_FILE) {
            Some(file) => decode(file).into_owned(),
            None => self.words.of_length(length).flat_map(|word| [word, "\n"]).collect(),
        }
    }

    pub fn view(&self, length: usize) -> WordListView {
        let words = &self.words;
        let count = counted(words.of_length(length).count() as u64, "word");
        let notices = words.notices().into_iter().chain(words.length_notice(length));
        let is_choice = words.report.is_lower_case_only || words.has_names();
        WordListView {
            description: format!("{}, {count}", self.name),
            notices: notices.map(|notice| capitalised(&notice) + ".").collect(),
            lower_case_only: is_choice.then_some(words.report.is_lower_case_only),
        }
    }
}
