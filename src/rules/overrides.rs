//! Rules as a user states them: a game to start from, and what differs from it.

use super::{Pieces, Preset, Scoring, VariantOptions, WordList};

/// The rules options of the command line. Start from the default and set what you need.
///
/// ```
/// use mastermind::{Preset, Variant, VariantOverrides};
///
/// let mut overrides = VariantOverrides::default();
/// (overrides.game, overrides.pegs) = (Some(Preset::BullsCows), Some(3));
/// assert_eq!(Variant::new(&overrides.options())?.secret_count(), 720);
/// # Ok::<(), mastermind::VariantError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantOverrides {
    /// The game to start from.
    pub game: Option<Preset>,
    /// A word list also drops the game's number of pegs, since the words have their own length.
    pub pieces: Option<Pieces>,
    /// See [`VariantOptions::pegs`].
    pub pegs: Option<usize>,
    /// See [`VariantOptions::scoring`].
    pub scoring: Option<Scoring>,
    /// See [`VariantOptions::distinct`].
    pub distinct: Option<bool>,
    /// See [`VariantOptions::no_leading_zero`].
    pub no_leading_zero: bool,
    /// See [`VariantOptions::free_guesses`].
    pub free_guesses: bool,
    /// See [`VariantOptions::blanks`].
    pub blanks: bool,
    /// See [`VariantOptions::guess_words`].
    pub guess_words: Option<WordList>,
    /// See [`VariantOptions::hard`].
    pub hard: bool,
}

impl VariantOverrides {
    /// The game to start from, which is [`Preset::Classic`] unless another is given.
    pub fn preset(&self) -> Preset {
        self.game.unwrap_or(Preset::Classic)
    }

    /// The options of the game that is meant.
    pub fn options(&self) -> VariantOptions {
        self.over(self.preset().options())
    }

    /// The same for a riddle, which has three digits unless a game is given.
    pub fn riddle_options(&self) -> VariantOptions {
        let digits = VariantOptions { pegs: Some(3), ..VariantOptions::new(Pieces::Colors(10)) };
        self.over(self.game.map_or(digits, Preset::options))
    }

    fn over(&self, base: VariantOptions) -> VariantOptions {
        let has_own_words = matches!(self.pieces, Some(Pieces::Words(_)));
        VariantOptions {
            pieces: self.pieces.clone().unwrap_or(base.pieces),
            pegs: self.pegs.or(base.pegs.filter(|_| !has_own_words)),
            scoring: self.scoring.unwrap_or(base.scoring),
            distinct: self.distinct.unwrap_or(base.distinct),
            no_leading_zero: self.no_leading_zero,
            free_guesses: self.free_guesses,
            blanks: self.blanks,
            guess_words: self.guess_words.clone(),
            hard: self.hard,
        }
    }
}
