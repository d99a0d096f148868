use std::sync::Arc;

use super::code_space::CodeSpace;
use super::word_codes::WordCodes;
use super::{Code, MAX_PEGS, MAX_SYMBOLS, Repeats, Reply, Rules, Scoring, digest};

/// The text of a peg left empty.
const BLANK: &str = "_";

/// Any game of the family: [`Rules`], a [`Scoring`], and which codes may be secrets and guesses.
///
/// Cloning is cheap. `Display` states the rules in words. It serializes as stored files hold it,
/// with its word lists.
///
/// ```
/// use mastermind::{Pieces, Scoring, Variant, VariantOptions, WordList};
///
/// let list = WordList::parse(b"speed erase abbey bobby")?;
/// let mut options = VariantOptions::new(Pieces::Words(list));
/// options.scoring = Scoring::Positions;
/// let game = Variant::new(&options)?;
///
/// let reply = game.reply(game.parse_secret("speed")?, game.parse_guess("erase")?);
/// assert_eq!(reply.to_string(), "Y..YY");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub(super) base: Rules,
    pub(super) scoring: Scoring,
    pub(super) no_leading_zero: bool,
    /// Whether guesses may repeat a symbol or start with 0 although secrets may not. It is false
    /// where secrets may do both, so that equal games compare equal.
    pub(super) free_guesses: bool,
    pub(super) blanks: bool,
    pub(super) hard: bool,
    /// A name for each symbol.
    pub(super) names: Option<Arc<[String]>>,
    pub(super) words: Option<Arc<WordCodes>>,
}

impl From<&Rules> for Variant {
    fn from(rules: &Rules) -> Self {
        Self {
            base: rules.clone(),
            scoring: Scoring::Counts,
            no_leading_zero: false,
            free_guesses: rules.repeats() == Repeats::InGuessesOnly,
            blanks: false,
            hard: false,
            names: None,
            words: None,
        }
    }
}

impl Variant {
    /// The pegs, the symbols, and where symbols may repeat, without the other rules.
    pub fn base(&self) -> &Rules {
        &self.base
    }

    /// The length of a code.
    pub fn pegs(&self) -> usize {
        self.base.pegs()
    }

    /// The symbols in order, one grapheme each. A blank is counted after them.
    pub fn symbols(&self) -> &[String] {
        self.base.symbols()
    }

    /// How much the codemaker tells.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The reply that `guess` earns against `secret`.
    pub fn reply(&self, secret: Code, guess: Code) -> Reply {
        self.scoring.reply(secret, guess)
    }

    /// How many secrets there are.
    pub fn secret_count(&self) -> u64 {
        self.count(self.words.as_ref().map(|words| &words.secrets), self.secret_space())
    }

    /// Every secret, in symbol order.
    pub fn secrets(&self) -> impl Iterator<Item = Code> + use<> {
        codes(self.words.as_ref().map(|words| words.secrets.clone()), self.secret_space())
    }

    /// How many legal guesses there are.
    pub fn guess_count(&self) -> u64 {
        self.count(self.words.as_ref().map(|words| &words.guesses), self.guess_space())
    }

    /// The guess at `index` among all [`guesses`](Self::guesses), without going through them.
    pub fn nth_guess(&self, index: u64) -> Option<Code> {
        (index < self.guess_count()).then(|| match &self.words {
            Some(words) => words.guesses[index as usize],
            None => self.guess_space().nth(index),
        })
    }

    /// Every legal guess, in symbol order.
    pub fn guesses(&self) -> impl Iterator<Item = Code> + use<> {
        codes(self.words.as_ref().map(|words| words.guesses.clone()), self.guess_space())
    }

    /// Whether version 1 of the stored formats, which has only the base rules, can hold this game.
    #[doc(hidden)]
    pub fn fits_format_version_1(&self) -> bool {
        self.is_plain() && self.names.is_none()
    }

    /// Whether the game plays like rules from [`Rules::new`], whatever its symbols are called.
    #[doc(hidden)]
    pub fn is_plain(&self) -> bool {
        self.scoring.has_two_counts()
            && !(self.no_leading_zero || self.blanks || self.has_words())
            && self.pegs() <= MAX_PEGS
            && self.symbols().len() <= MAX_SYMBOLS
    }

    #[doc(hidden)]
    pub fn has_words(&self) -> bool {
        self.words.is_some()
    }

    #[doc(hidden)]
    pub fn has_built_in_words(&self) -> bool {
        self.words.as_ref().is_some_and(|words| words.rarities.is_some())
    }

    /// Orders words from the commonest, as far as the lists tell. All other codes are equal in it.
    pub(crate) fn rarity(&self, code: Code) -> (bool, u8) {
        self.words.as_ref().map_or((false, 0), |words| words.rarity(code))
    }

    /// The word game in which these played words may be the secret too. Codes keep their meaning.
    /// It serves the coach, and is not for storing.
    pub(crate) fn with_secrets(&self, more: &[Code]) -> Self {
        let Some(words) = &self.words else { return self.clone() };
        let mut words = words.with_secrets(more);
        let used = more.iter().flat_map(Code::symbols).max().map_or(0, |&it| usize::from(it) + 1);
        let spare = words.spare_letters.drain(..used.saturating_sub(self.symbols().len()));
        let letters = self.symbols().iter().cloned().chain(spare).collect();
        let base = Rules::of_letters(self.pegs(), letters, self.base.repeats());
        Self { base, words: Some(words.into()), ..self.clone() }
    }

    pub(crate) fn has_free_guesses(&self) -> bool {
        self.free_guesses
    }

    pub(crate) fn names(&self) -> Option<&[String]> {
        self.names.as_deref()
    }

    /// The symbol that no secret starts with.
    pub(crate) fn barred_lead(&self) -> Option<u8> {
        let zero = || self.symbols().iter().position(|symbol| symbol == "0");
        self.no_leading_zero.then(zero)?.map(|index| index as u8)
    }

    /// The number that stands for an empty peg, where guesses may have one.
    pub(crate) fn blank(&self) -> Option<u8> {
        self.blanks.then_some(self.symbols().len() as u8)
    }

    /// How many things a guess can put on a peg: the symbols, and the blank if there is one.
    pub(crate) fn choices(&self) -> usize {
        self.symbols().len() + usize::from(self.blanks)
    }

    /// The text of everything that a played code may hold, by its number: the symbols, and then the
    /// blank, or letters that no listed word has.
    pub(crate) fn alphabet(&self) -> impl Iterator<Item = &str> + Clone {
        let spare = self.words.as_ref().map_or(&[][..], |words| &words.spare_letters);
        let letters = self.symbols().iter().chain(spare).map(String::as_str);
        letters.chain(self.blanks.then_some(BLANK))
    }

    /// A symbol as people say it: by its name if it has one.
    pub fn name_of(&self, symbol: u8) -> &str {
        let name = self.names().and_then(|names| names.get(usize::from(symbol)));
        name.map_or_else(|| self.text_of(symbol), String::as_str)
    }

    /// A symbol's one grapheme, or `?` if these rules lack the symbol.
    #[inline]
    pub(crate) fn text_of(&self, symbol: u8) -> &str {
        let usual = self.symbols().get(usize::from(symbol)).map(String::as_str);
        usual.or_else(|| self.alphabet().nth(symbol.into())).unwrap_or("?")
    }

    /// The symbols in a few words, such as `1 to 6` or `red green blue`.
    pub(crate) fn describe_symbols(&self) -> String {
        self.names().map_or_else(|| self.base.describe_symbols(), |names| names.join(" "))
    }

    /// The secret at `index` in symbol order.
    pub(crate) fn nth_secret(&self, index: u64) -> Code {
        match &self.words {
            Some(words) => words.secrets[index as usize],
            None => self.secret_space().nth(index),
        }
    }

    /// The part of the rules that a seeded secret depends on.
    pub(crate) fn seed_key(&self) -> [u64; 3] {
        let listed = self.words.as_ref().map(|words| format!("words {:x}", words.digests[0]));
        self.key(listed.or(self.barred_lead().map(|zero| format!("zero {zero}"))))
    }

    /// The part of the rules that a daily secret depends on. It includes the scoring and the legal
    /// guesses, so that solving one variant's puzzle does not give away another's.
    pub(crate) fn daily_key(&self) -> [u64; 3] {
        let more_guesses = self.words.as_ref().map_or(0, |words| words.digests[1]);
        let (secrets, scoring) = (self.seed_key()[2], self.scoring.name());
        let extra_rules = format!("{secrets:x} {scoring} {} {more_guesses:x}", self.blanks);
        self.key((!self.is_plain()).then_some(extra_rules))
    }

    /// Without `extra_rules` this is the key of release 1.0, whose secrets must not change.
    fn key(&self, extra_rules: Option<String>) -> [u64; 3] {
        let extra_rules = extra_rules.map_or(0, |text| digest(&text) << 1);
        let symbols = if self.has_words() { 0 } else { self.symbols().len() as u64 };
        [self.pegs() as u64, symbols, extra_rules | u64::from(self.base.distinct_secrets())]
    }

    pub(crate) fn with_scoring(&self, scoring: Scoring) -> Self {
        Self { scoring, ..self.clone() }.with_hard(self.hard)
    }

    /// The same game with repeats in its secrets, if that is another game.
    pub(crate) fn allowing_repeats(&self) -> Option<Self> {
        let relaxed = Self { base: self.base.allowing_repeats(), ..self.clone() };
        (self.base.distinct_secrets() && !self.has_words()).then_some(relaxed)
    }

    /// The same game without repeats in its secrets, if that is another game. The guesses stay.
    pub(crate) fn barring_repeats(&self) -> Option<Self> {
        let can_bar = !self.base.distinct_secrets()
            && !self.has_words()
            && self.pegs() <= self.symbols().len();
        can_bar.then(|| Self {
            base: self.base.barring_repeats(),
            free_guesses: true,
            ..self.clone()
        })
    }

    pub(super) fn secret_space(&self) -> CodeSpace {
        CodeSpace { barred_lead: self.barred_lead(), ..self.base.secret_space() }
    }

    pub(super) fn guess_space(&self) -> CodeSpace {
        let barred_lead = self.barred_lead().filter(|_| !self.free_guesses);
        CodeSpace { barred_lead, blanks: self.blanks, ..self.base.guess_space() }
    }

    fn count(&self, listed: Option<&Arc<[Code]>>, space: CodeSpace) -> u64 {
        listed.map_or_else(|| space.count().try_into().unwrap_or(u64::MAX), |it| it.len() as u64)
    }
}

fn codes(listed: Option<Arc<[Code]>>, space: CodeSpace) -> impl Iterator<Item = Code> {
    let (mut spelt, mut indices) = (space.codes(), 0..);
    std::iter::from_fn(move || match &listed {
        Some(words) => words.get(indices.next()?).copied(),
        None => spelt.next(),
    })
}
