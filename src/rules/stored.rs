//! The JSON form of a variant. `docs/formats.md` describes it.

use std::borrow::Cow;
use std::cell::RefCell;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::built_in_words::LIST_NAME;
use super::{Pieces, RulesError, Scoring, Variant, VariantError, VariantOptions, WordList, names};

/// A player seldom has more word lists in use.
const CACHED_VARIANTS: usize = 8;

/// Keys with default values are left out, so a plain game has the same JSON as its `Rules`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "rules")]
struct StoredVariant<'a> {
    pegs: usize,
    symbols: String,
    distinct: bool,
    #[serde(default)]
    free_guesses: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    scoring: Scoring,
    #[serde(default, skip_serializing_if = "is_default")]
    no_leading_zero: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    blanks: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    hard: bool,
    /// The name of the built-in lists, which stands in for their words.
    #[serde(skip_serializing_if = "is_default")]
    list: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "is_default")]
    names: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    words: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "is_default")]
    guess_words: Option<Cow<'a, str>>,
    #[serde(skip_deserializing, skip_serializing_if = "is_default")]
    word_count: u64,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Variant {
    /// The rules for a report in JSON, with the number of secret words in place of the lists.
    pub fn summary(&self) -> impl Serialize + use<'_> {
        let word_count = if self.has_words() { self.secret_count() } else { 0 };
        StoredVariant { words: None, guess_words: None, word_count, ..self.stored() }
    }

    /// The version of a stored format that can hold these rules.
    pub(crate) fn format_version(&self) -> u64 {
        match self {
            _ if self.hard || self.has_built_in_words() => 3,
            _ if self.fits_format_version_1() => 1,
            _ => 2,
        }
    }

    /// Options from which `Variant::new` makes this game again.
    #[doc(hidden)]
    pub fn options(&self) -> VariantOptions {
        let mut options = self.stored().options();
        if let Some(names) = self.names() {
            options.pieces = Pieces::Symbols(names.join(","));
        }
        options
    }

    fn stored(&self) -> StoredVariant<'_> {
        let list = |which: usize| {
            let text = self.words.as_ref().map(|words| words.texts[which].as_str());
            text.filter(|text| !text.is_empty() && !self.has_built_in_words()).map(Cow::from)
        };
        StoredVariant {
            pegs: self.pegs(),
            symbols: self.symbols().concat(),
            distinct: self.base.distinct_secrets(),
            free_guesses: self.free_guesses,
            scoring: self.scoring,
            no_leading_zero: self.no_leading_zero,
            blanks: self.blanks,
            hard: self.hard,
            list: self.has_built_in_words().then_some(LIST_NAME.into()),
            names: self.names().map(<[String]>::to_vec),
            words: list(0),
            guess_words: list(1),
            word_count: 0,
        }
    }
}

impl StoredVariant<'_> {
    fn options(&self) -> VariantOptions {
        let &Self { scoring, distinct, no_leading_zero, free_guesses, blanks, hard, .. } = self;
        let pieces = match (&self.list, &self.words) {
            (Some(_), _) => Pieces::BuiltInWords,
            (None, Some(words)) => Pieces::Words(WordList::of_words(words)),
            (None, None) => Pieces::Symbols(self.symbols.clone()),
        };
        VariantOptions {
            pieces,
            guess_words: self.guess_words.as_deref().map(WordList::of_words),
            pegs: Some(self.pegs),
            scoring,
            distinct,
            no_leading_zero,
            free_guesses,
            blanks,
            hard,
        }
    }

    fn read(&self) -> Result<Variant, VariantError> {
        if self.list.as_deref().is_some_and(|name| name != LIST_NAME) {
            return Err(VariantError::Conflict("only a later release has its word lists"));
        }
        let mut variant = Variant::new(&self.options())?;
        if variant.symbols().concat() != self.symbols && !variant.has_words() {
            return Err(RulesError::UnusableSymbol(super::quote(&self.symbols)).into());
        }
        if let Some(names) = &self.names {
            if names.len() != variant.symbols().len() || variant.has_words() {
                return Err(VariantError::Conflict("the names do not match the symbols"));
            }
            names::check(names)?;
            variant.names = Some(names.as_slice().into());
        }
        Ok(variant)
    }

    /// Each saved game holds its word lists, and is read again at every key press. Turning
    /// thousands of words into codes each time would cause a visible delay.
    fn read_cached(&self) -> Result<Variant, VariantError> {
        thread_local!(static RECENT: RefCell<Vec<Variant>> = const { RefCell::new(Vec::new()) });
        if self.words.is_none() && self.list.is_none() {
            return self.read();
        }
        RECENT.with_borrow_mut(|recent| {
            let known = recent.iter().position(|variant| variant.stored() == *self);
            let variant = known.map_or_else(|| self.read(), |index| Ok(recent.remove(index)))?;
            recent.truncate(CACHED_VARIANTS - 1);
            recent.insert(0, variant.clone());
            Ok(variant)
        })
    }
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stored().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredVariant::deserialize(deserializer)?.read_cached().map_err(de::Error::custom)
    }
}
