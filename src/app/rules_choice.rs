//! The form in which a player picks a preset or makes up rules.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::{ListRole, NamedWordList, Setup, WordListView, WordLists};
use crate::notation::{BOX_COLORS, PegColor, capitalised};
use crate::rules::{
    MAX_PEGS, Pieces, Preset, Rules, Scoring, Variant, VariantError, VariantOptions,
};

/// The names and titles of the games that are no presets. The last is any other rules.
const OWN_WORDS: [&str; 2] = ["own-words", "Your own words"];
const HACKING: [&str; 2] = ["hacking", "Hacking game (passwords)"];
const CUSTOM: [&str; 2] = ["custom", "Custom rules"];

/// The form's fields. They need not make playable rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct RulesChoice {
    /// If this is `None`, the fields below make the rules.
    #[cfg_attr(feature = "_typescript", tsify(type = "string | null"))]
    pub preset: Option<Preset>,
    pub pegs: usize,
    pub colors: usize,
    /// Replaces the standard symbols unless it is empty.
    pub symbols: String,
    pub distinct: bool,
    pub free_guesses: bool,
    pub limit: Limit,
    #[serde(default)]
    #[cfg_attr(feature = "_typescript", tsify(type = "string"))]
    pub scoring: Scoring,
    #[serde(default)]
    pub no_leading_zero: bool,
    #[serde(default)]
    pub blanks: bool,
    /// It applies wherever each peg is marked, to a preset too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hard: bool,
    /// Whether the secret words of `lists` replace the symbols.
    #[serde(skip)]
    pub own_words: bool,
    /// The lists are too large to send with every view and request.
    #[serde(skip)]
    pub lists: WordLists,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct RulesFormView {
    pub box_colors: Vec<BoxColor>,
    /// The name and the title of each game that the form offers.
    pub games: Vec<[&'static str; 2]>,
    pub game: &'static str,
    pub secret_words: Option<WordListView>,
    pub guess_words: Option<WordListView>,
    pub has_hard_mode: bool,
    /// The name and the label of each scoring.
    pub scorings: Vec<(&'static str, String)>,
    /// Whether the form has another scoring, blanks or a rule on leading zeros.
    pub has_extra_rules: bool,
}

/// A peg colour that the player's own boxed game may have.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct BoxColor {
    pub name: &'static str,
    /// The background and the text colour.
    pub color: [[u8; 3]; 2],
    pub is_chosen: bool,
    /// The new value of the form's `symbols` if this colour is toggled.
    pub symbols: String,
}

/// How many guesses a game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Usual,
    None,
    Guesses(u32),
}

impl Limit {
    pub fn under(self, setup: &Setup) -> Option<u32> {
        match self {
            Self::Usual => setup.usual_limit(),
            Self::None => None,
            Self::Guesses(most) => Some(most.max(1)),
        }
    }
}

impl From<Option<u32>> for Limit {
    fn from(most: Option<u32>) -> Self {
        most.map_or(Self::None, Self::Guesses)
    }
}

impl RulesChoice {
    /// The form filled in with these rules.
    pub fn custom(rules: &Variant) -> Self {
        let (options, pegs, colors) =
            (rules.options(), rules.pegs(), rules.symbols().len().clamp(2, 26));
        let is_standard = Rules::with_colors(1, colors, crate::Repeats::Allowed)
            .is_ok_and(|standard| standard.symbols() == rules.symbols() && rules.names().is_none());
        let VariantOptions {
            distinct, free_guesses, scoring, no_leading_zero, blanks, hard, ..
        } = options;
        Self {
            preset: None,
            pegs,
            colors,
            symbols: match &options.pieces {
                Pieces::Symbols(symbols) if !is_standard => symbols.clone(),
                _ => String::new(),
            },
            distinct,
            free_guesses,
            limit: Limit::Usual,
            scoring,
            no_leading_zero,
            blanks,
            hard,
            own_words: rules.has_words(),
            lists: WordLists::of(options),
        }
    }

    /// The form that shows `setup`. If that is a preset, the other fields keep the player's last
    /// custom rules.
    pub(super) fn showing(setup: &Setup, last_custom: Option<Self>) -> Self {
        let fields = || Self::custom(&setup.rules);
        if setup.is_preset() {
            let (preset, hard) = (Some(setup.preset), setup.rules.is_hard());
            let pegs = if setup.rules.has_words() { Preset::Classic } else { setup.preset };
            let fields = last_custom.unwrap_or_else(|| Self::custom(&pegs.variant()));
            return Self { preset, limit: Limit::Usual, hard, ..fields };
        }
        last_custom.filter(|last| last.setup().as_ref() == Ok(setup)).unwrap_or_else(fields)
    }

    /// Custom rules that equal a preset's count as that preset.
    pub fn setup(&self) -> Result<Setup, VariantError> {
        let rules = match self.preset {
            Some(preset) => Setup::load(preset)?.rules,
            None => cached_variant(self.options()?)?,
        };
        let preset = Preset::from_rules(&rules).unwrap_or(Preset::Classic);
        Ok(Setup { preset, rules: rules.with_hard(self.hard) })
    }

    fn options(&self) -> Result<VariantOptions, VariantError> {
        let &Self { distinct, free_guesses, scoring, no_leading_zero, blanks, .. } = self;
        let words = |role| self.list(role).map(|list| list.words.clone());
        Ok(VariantOptions {
            pieces: match (words(ListRole::Secrets), self.symbols.trim()) {
                (Some(words), _) => Pieces::Words(words),
                _ if self.own_words => return Err(VariantError::Conflict("the words are missing")),
                (None, "") => Pieces::Colors(self.colors),
                (None, symbols) => Pieces::Symbols(symbols.to_owned()),
            },
            pegs: Some(self.pegs),
            guess_words: words(ListRole::Guesses),
            scoring,
            distinct,
            no_leading_zero,
            free_guesses,
            blanks,
            hard: false,
        })
    }

    /// The list, if the form has it and uses it.
    pub fn list(&self, role: ListRole) -> Option<&NamedWordList> {
        self.lists.get(role).filter(|_| self.own_words)
    }

    /// Sets or removes a list. New secret words set `pegs` to their commonest length. Removing them
    /// removes the guess words too.
    #[must_use]
    pub fn with_list(mut self, role: ListRole, list: Option<NamedWordList>) -> Self {
        match (role, list) {
            (ListRole::Guesses, list) => self.lists.guesses = list,
            (ListRole::Secrets, None) => self.lists = WordLists::default(),
            (ListRole::Secrets, Some(list)) => {
                self.pegs = list.words.commonest_length().unwrap_or(self.pegs);
                (self.lists.secrets, self.own_words) = (Some(list), true);
            }
        }
        self
    }

    #[must_use]
    pub(super) fn with_lower_case_only(mut self, role: ListRole, is_on: bool) -> Self {
        let WordLists { secrets, guesses } = &mut self.lists;
        let list = if role == ListRole::Secrets { secrets } else { guesses };
        *list = list.as_ref().map(|list| list.with_lower_case_only(is_on));
        self
    }

    /// The form for one of the games of its view. A word game starts without restrictions.
    #[must_use]
    pub(super) fn with_game(self, name: &str) -> Self {
        let words = |scoring| Self {
            preset: None,
            own_words: true,
            scoring,
            distinct: false,
            no_leading_zero: false,
            blanks: false,
            ..self.clone()
        };
        match Preset::from_name(name) {
            None if name == OWN_WORDS[0] => words(Scoring::Positions),
            None if name == HACKING[0] => words(Scoring::Exact),
            None if self.own_words => {
                Self { preset: None, own_words: false, scoring: Scoring::Counts, ..self }
            }
            preset => Self { preset, ..self },
        }
    }

    fn game(&self) -> &'static str {
        match self.preset {
            Some(preset) => preset.name(),
            None if !self.own_words => CUSTOM[0],
            None if self.scoring == Scoring::Exact => HACKING[0],
            None => OWN_WORDS[0],
        }
    }

    fn has_extra_rules(&self) -> bool {
        !self.scoring.has_two_counts() || self.no_leading_zero || self.blanks
    }

    /// The first version of a stored format that can hold these fields.
    pub(super) fn format_version(&self) -> u64 {
        let has_names = self.symbols.trim().contains(|c: char| c == ',' || c.is_whitespace());
        match () {
            () if self.hard => 3,
            () if self.has_extra_rules() || self.pegs > MAX_PEGS || has_names => 2,
            () => 1,
        }
    }

    pub fn view(&self) -> RulesFormView {
        let listed = self.symbols.split(|c: char| c == ',' || c.is_whitespace());
        // Symbols that are not a list of names, such as RGBYOP, are replaced by the first colour.
        let is_list = listed.clone().nth(1).is_some();
        let names: Vec<&str> = listed
            .filter(|name| !name.is_empty() && (is_list || BOX_COLORS.contains(name)))
            .collect();
        let box_color = |name: &'static str| {
            let PegColor { fill, ink } = PegColor::named(name)?;
            let mut others = names.clone();
            others.retain(|other| !other.eq_ignore_ascii_case(name));
            let is_chosen = others.len() < names.len();
            others.extend((!is_chosen).then_some(name));
            // Without a comma, one name would be read as its letters.
            let symbols = others.join(", ") + if others.len() == 1 { "," } else { "" };
            Some(BoxColor { name, color: [fill, ink], is_chosen, symbols })
        };
        let presets = Preset::ALL_WITH_WORDS.iter().map(|preset| [preset.name(), preset.title()]);
        RulesFormView {
            box_colors: BOX_COLORS.into_iter().filter_map(box_color).collect(),
            games: presets.chain([OWN_WORDS, HACKING, CUSTOM]).collect(),
            game: self.game(),
            secret_words: self.list(ListRole::Secrets).map(|list| list.view(self.pegs)),
            guess_words: self.list(ListRole::Guesses).map(|list| list.view(self.pegs)),
            has_hard_mode: self
                .preset
                .map_or(self.scoring, |it| it.options().scoring)
                .marks_each_peg(),
            scorings: Scoring::ALL.iter().map(|it| (it.name(), capitalised(it.label()))).collect(),
            has_extra_rules: self.has_extra_rules() && !self.own_words,
        }
    }
}

/// The form is checked at every key, and building rules from thousands of words is too slow for
/// that.
fn cached_variant(options: VariantOptions) -> Result<Variant, VariantError> {
    type Made = (VariantOptions, Result<Variant, VariantError>);
    thread_local!(static LAST: RefCell<Option<Made>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|(known, _)| *known != options);
        last.get_or_insert_with(|| (options.clone(), Variant::new(&options))).1.clone()
    })
}
