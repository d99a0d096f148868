//! Making a variant.

use super::word_codes::{WordCodes, WordFilter};
use super::{
    LONGEST_CODE, Repeats, Rules, Scoring, Variant, VariantError, WordList, built_in_words, names,
    symbols,
};

/// What the codes of a game are made of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pieces {
    /// This many standard symbols, as in [`Rules::with_colors`].
    Colors(usize),
    /// Graphemes side by side, as in `RGB`, or names set off by commas or spaces. Each name gets a
    /// one-grapheme symbol of its own.
    Symbols(String),
    /// Secrets and guesses are these words, whose letters are the symbols.
    Words(WordList),
    /// The built-in lists of five-letter English words.
    BuiltInWords,
}

/// What a [`Variant`] is made from. Start from [`VariantOptions::new`] or from [`Rules`], and set
/// what you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantOptions {
    /// What the codes are made of.
    pub pieces: Pieces,
    /// From 1 to 16. It may be left out for words that all have one length.
    pub pegs: Option<usize>,
    /// How much the codemaker tells.
    pub scoring: Scoring,
    /// No symbol stands twice in a code. Words in which one does are left out.
    pub distinct: bool,
    /// No code starts with `0`.
    pub no_leading_zero: bool,
    /// `distinct` and `no_leading_zero` apply to secrets only.
    pub free_guesses: bool,
    /// A guess may leave pegs empty, written `_`. An empty peg matches nothing.
    pub blanks: bool,
    /// Further words that may be guessed but are never the secret.
    pub guess_words: Option<WordList>,
    /// Each guess keeps the exact symbols of earlier rows in place, and has each symbol as often as
    /// any one of them marked it exact or misplaced. It needs [`Scoring::Positions`].
    pub hard: bool,
}

impl VariantOptions {
    /// Ordinary Mastermind with these pieces.
    pub fn new(pieces: Pieces) -> Self {
        Self {
            pieces,
            pegs: None,
            scoring: Scoring::Counts,
            distinct: false,
            no_leading_zero: false,
            free_guesses: false,
            blanks: false,
            guess_words: None,
            hard: false,
        }
    }

    fn check_conflicts(&self) -> Result<(), VariantError> {
        let has_words = matches!(self.pieces, Pieces::Words(_) | Pieces::BuiltInWords);
        Err(VariantError::Conflict(match self {
            Self { blanks: true, .. } if has_words => "a guess with an empty peg would be no word",
            Self { guess_words: Some(_), .. } if !has_words => {
                "further words to guess need a list of secret words"
            }
            Self { hard: true, scoring, .. } if !scoring.marks_each_peg() => {
                "hard mode needs a mark for each place, which is the scoring called positions"
            }
            _ => return Ok(()),
        }))
    }

    fn checked_pegs(&self) -> Result<usize, VariantError> {
        match (self.pegs, &self.pieces) {
            (Some(pegs), _) if !(1..=LONGEST_CODE).contains(&pegs) => {
                Err(VariantError::PegCount(pegs))
            }
            (wanted, Pieces::Words(list)) => match (wanted, list.lengths()) {
                (Some(pegs), lengths) if lengths.contains(&pegs) => Ok(pegs),
                (None, lengths) if lengths.len() == 1 => Ok(lengths[0]),
                (_, lengths) => Err(VariantError::Lengths(lengths)),
            },
            (None | Some(built_in_words::LETTERS), Pieces::BuiltInWords) => {
                Ok(built_in_words::LETTERS)
            }
            (_, Pieces::BuiltInWords) => Err(VariantError::Conflict(
                "the built-in words have five letters; other lengths need a list of your own",
            )),
            (pegs, _) => pegs.ok_or(VariantError::Conflict("the number of pegs is missing")),
        }
    }
}

impl From<&Rules> for VariantOptions {
    fn from(rules: &Rules) -> Self {
        Self {
            pegs: Some(rules.pegs()),
            distinct: rules.distinct_secrets(),
            free_guesses: rules.repeats() == Repeats::InGuessesOnly,
            ..Self::new(Pieces::Symbols(rules.symbols().concat()))
        }
    }
}

impl Variant {
    /// The game that the options describe.
    pub fn new(options: &VariantOptions) -> Result<Self, VariantError> {
        options.check_conflicts()?;
        let &VariantOptions { scoring, distinct, no_leading_zero, blanks, hard, .. } = options;
        let free_guesses = options.free_guesses && (distinct || no_leading_zero);
        let (pegs, repeats) =
            (options.checked_pegs()?, Repeats::from_flags(distinct, free_guesses));
        let [as_secret, as_guess] = [true, !free_guesses].map(|applies| WordFilter {
            distinct: distinct && applies,
            no_leading_zero: no_leading_zero && applies,
        });
        let more = options.guess_words.as_ref();
        let (base, names, words) = match &options.pieces {
            &Pieces::Colors(colors) => {
                (Rules::of_any_length(pegs, symbols::standard(colors)?, repeats)?, None, None)
            }
            Pieces::Symbols(list) => {
                let (symbols, names) = names::read(list)?;
                (Rules::of_any_length(pegs, &symbols, repeats)?, names.map(Into::into), None)
            }
            Pieces::Words(list) => {
                let (letters, words) = WordCodes::pick(pegs, (list, as_secret), (more, as_guess))?;
                (Rules::of_letters(pegs, letters, repeats), None, Some(words.into()))
            }
            Pieces::BuiltInWords => {
                let (letters, words) = WordCodes::built_in([as_secret, as_guess], more)?;
                (Rules::of_letters(pegs, letters, repeats), None, Some(words))
            }
        };
        let variant =
            Self { base, scoring, no_leading_zero, free_guesses, blanks, hard, names, words };
        if !variant.has_words() && no_leading_zero && variant.barred_lead().is_none() {
            return Err(VariantError::Conflict("there is no leading zero to bar: 0 is no symbol"));
        }
        let fits = variant.has_words() || u64::try_from(variant.guess_space().count()).is_ok();
        if fits { Ok(variant) } else { Err(VariantError::TooManyCodes) }
    }
}
