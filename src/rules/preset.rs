use serde::{Deserialize, Serialize};

use super::{Pieces, Repeats, Rules, Scoring, Variant, VariantOptions};

/// A game with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Preset {
    /// Alphabetic Mastermind: 3 distinct letters from a to z.
    Alphabetic,
    /// The game of Guru of the Week #41: 4 pegs of R, G and B.
    Gotw,
    /// The board game: 4 pegs, 6 colours, 10 guesses.
    Classic,
    /// Super Mastermind: 5 pegs, 8 colours, 12 guesses.
    Super,
    /// Bulls and Cows: 4 distinct digits.
    BullsCows,
    /// Five-letter English words, a mark for each place, 6 guesses.
    Words,
}

impl Preset {
    /// Every preset that [`Rules`] describe in full, which is all but [`Words`](Self::Words).
    pub const ALL: &[Preset] = Self::ALL_WITH_WORDS.split_at(5).0;

    /// Every preset, in the order in which menus list them.
    pub const ALL_WITH_WORDS: &[Preset] =
        &[Self::Alphabetic, Self::Gotw, Self::Classic, Self::Super, Self::BullsCows, Self::Words];

    /// The other name that [`from_name`](Self::from_name) takes for [`Words`](Self::Words).
    #[doc(hidden)]
    pub const WORDS_ALIAS: &str = "wordle";

    /// The preset with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        let named = Self::ALL_WITH_WORDS.iter().copied().find(|preset| preset.name() == name);
        named.or((name == Self::WORDS_ALIAS).then_some(Self::Words))
    }

    /// The preset that has exactly these rules.
    #[doc(hidden)]
    pub fn from_rules(rules: &Variant) -> Option<Self> {
        Self::ALL_WITH_WORDS.iter().copied().find(|preset| preset.has(rules))
    }

    /// Other rules are told from those of `Words` without its lists, which the page may not have.
    pub(crate) fn has(self, rules: &Variant) -> bool {
        (self == Self::Words) == rules.has_built_in_words() && self.variant() == *rules
    }

    pub(crate) fn has_in_hard_mode(self, rules: &Variant) -> bool {
        rules.is_hard() && self.has(&rules.with_hard(false))
    }

    /// The name that `--game` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Alphabetic => "alphabetic",
            Self::Gotw => "gotw",
            Self::Classic => "classic",
            Self::Super => "super",
            Self::BullsCows => "bulls-cows",
            Self::Words => "words",
        }
    }

    /// The name that players see.
    pub fn title(self) -> &'static str {
        match self {
            Self::Alphabetic => "Alphabetic Mastermind",
            Self::Gotw => "Three Colours",
            Self::Classic => "Classic Mastermind",
            Self::Super => "Super Mastermind",
            Self::BullsCows => "Bulls and Cows",
            Self::Words => "Words",
        }
    }

    /// The name for a game that started from this preset and ended up with `rules`.
    pub fn title_for_variant(self, rules: &Variant) -> &'static str {
        match rules {
            _ if self.has(rules) => self.title(),
            _ if self.has_in_hard_mode(rules) => "Words in Hard Mode",
            _ if rules.has_words() => "Word Mastermind",
            _ => "Custom Mastermind",
        }
    }

    /// The preset's rules.
    pub fn variant(self) -> Variant {
        let base = match self {
            Self::Alphabetic => Rules::with_colors(3, 26, Repeats::Barred),
            Self::Gotw => Rules::new(4, "RGB", Repeats::Allowed),
            Self::Classic => Rules::with_colors(4, 6, Repeats::Allowed),
            Self::Super => Rules::with_colors(5, 8, Repeats::Allowed),
            Self::BullsCows => Rules::with_colors(4, 10, Repeats::Barred),
            Self::Words => return Variant::new(&self.options()).expect("the lists are there"),
        };
        Variant::from(&base.expect("every preset has legal rules"))
    }

    /// The options that give the preset's rules, as a start for other rules.
    pub fn options(self) -> VariantOptions {
        match self {
            Self::Words => VariantOptions {
                scoring: Scoring::Positions,
                ..VariantOptions::new(Pieces::BuiltInWords)
            },
            _ => self.variant().base().into(),
        }
    }

    /// How many guesses a player gets. There is no limit if `rules` differ from the preset's own
    /// by more than hard mode.
    pub fn max_guesses_for_variant(self, rules: &Variant) -> Option<u32> {
        match self {
            _ if !self.has(rules) && !self.has_in_hard_mode(rules) => None,
            Self::Words => Some(6),
            Self::Classic => Some(10),
            Self::Super => Some(12),
            Self::Alphabetic | Self::Gotw | Self::BullsCows => None,
        }
    }
}
