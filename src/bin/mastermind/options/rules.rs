//! The rules options that most commands share.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mastermind::app::Setup;
use mastermind::notation::Given;
use mastermind::{
    Pieces, Preset, Scoring, Variant, VariantError, VariantOptions, VariantOverrides, WordList,
};

use crate::system::failure::{Failure, Result};
use crate::system::{files, output};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// The game to start from; the options below override it [default: classic]
    #[arg(long, value_name = "NAME", value_parser = preset_parser())]
    game: Option<Preset>,
    /// Length of a code, 1 to 16
    #[arg(long, value_name = "N")]
    pegs: Option<usize>,
    /// Number of symbols: up to 9 are digits from 1, 10 are 0 to 9, up to 26 are letters
    #[arg(long, value_name = "N", alias = "colours", conflicts_with = "symbols")]
    colors: Option<usize>,
    /// Your own 2 to 36 symbols, in order, such as RGBYOP, or their names, such as red,green,blue
    #[arg(long, value_name = "TEXT")]
    symbols: Option<String>,
    /// Bar a symbol from standing twice in a code
    #[arg(long, conflicts_with = "repeats")]
    distinct: bool,
    /// Let a symbol stand twice in a code
    #[arg(long)]
    repeats: bool,
    /// Let guesses repeat a symbol or start with 0, even where secrets may not
    #[arg(long)]
    free_guesses: bool,
    /// What a reply tells: both counts, the exact one, their total, or a mark for each peg
    /// [default: counts]
    #[arg(long, value_name = "NAME", value_parser = scoring_parser())]
    scoring: Option<Scoring>,
    /// Play with this file's words; if they have several lengths, --pegs picks one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["colors", "symbols"])]
    words: Option<PathBuf>,
    /// Further words that may be guessed but are never the secret
    #[arg(long, value_name = "FILE")]
    guess_words: Option<PathBuf>,
    /// Leave out a list's entries that have a capital, which are mostly names
    #[arg(long)]
    lower_case_only: bool,
    /// Hard mode: a guess keeps each green letter in place, and uses each yellow one
    #[arg(long)]
    hard: bool,
    /// Bar codes that start with 0
    #[arg(long)]
    no_leading_zero: bool,
    /// Let a guess leave pegs empty, written _
    #[arg(long)]
    blanks: bool,
}

fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    let value = |&preset: &Preset| {
        let alias = (preset == Preset::Words).then_some(Preset::WORDS_ALIAS);
        PossibleValue::new(preset.name()).aliases(alias)
    };
    PossibleValuesParser::new(Preset::ALL_WITH_WORDS.iter().map(value))
        .try_map(|name| Preset::from_name(&name).ok_or("no such game"))
}

fn scoring_parser() -> impl TypedValueParser<Value = Scoring> {
    PossibleValuesParser::new(Scoring::ALL.iter().map(|scoring| scoring.name()))
        .try_map(|name| Scoring::from_name(&name).ok_or("no such scoring"))
}

impl RulesArgs {
    pub fn of(preset: Preset) -> Self {
        Self { game: Some(preset), ..Self::default() }
    }

    /// Reads the word lists, so call it once.
    pub fn setup(&self) -> Result<Setup> {
        let overrides = self.overrides()?;
        Ok(Setup::from_preset(overrides.preset(), self.checked(&overrides.options())?))
    }

    /// Whether no option is given but `--hard`.
    pub fn is_at_most_hard(&self) -> bool {
        *self == Self { hard: self.hard, ..Self::default() }
    }

    pub fn is_hard(&self) -> bool {
        self.hard
    }

    pub fn for_new_riddles(&self) -> Result<Variant> {
        self.checked(&self.overrides()?.riddle_options())
    }

    /// Only the rules that the options state, since the text of a riddle tells the rest.
    pub fn given(&self) -> Result<Given> {
        let options = self.overrides()?.riddle_options();
        let has_pieces = self.game.is_some()
            || self.colors.is_some()
            || self.symbols.is_some()
            || self.words.is_some();
        Ok(Given {
            pieces: has_pieces.then(|| options.pieces.clone()),
            pegs: self.pegs.or(self.game.and(options.pegs)),
            scoring: self.scoring.or((self.game == Some(Preset::Words)).then_some(options.scoring)),
            // A riddle's clues may repeat a digit even where its answer does not.
            rest: Some(options).map(|mut rest| {
                rest.free_guesses = true;
                rest
            }),
        })
    }

    fn overrides(&self) -> Result<VariantOverrides> {
        let list =
            |path: &Option<PathBuf>| path.as_deref().map(|it| self.read_list(it)).transpose();
        let symbols = self.colors.map(Pieces::Colors).or(self.symbols.clone().map(Pieces::Symbols));
        let has_words =
            self.words.is_some() || self.game == Some(Preset::Words) && symbols.is_none();
        if self.guess_words.is_some() && !has_words {
            return Err(Failure::bad_input(
                "usage",
                "--guess-words needs --words, or --game words",
            ));
        }
        let mut overrides = VariantOverrides::default();
        overrides.pieces = list(&self.words)?.map(Pieces::Words).or(symbols);
        overrides.guess_words = list(&self.guess_words)?;
        overrides.distinct = (self.distinct || self.repeats).then_some(self.distinct);
        (overrides.game, overrides.pegs, overrides.scoring) = (self.game, self.pegs, self.scoring);
        (overrides.free_guesses, overrides.no_leading_zero) =
            (self.free_guesses, self.no_leading_zero);
        (overrides.blanks, overrides.hard) = (self.blanks, self.hard);
        Ok(overrides)
    }

    fn read_list(&self, path: &Path) -> Result<WordList> {
        let list = files::read_words(path, self.lower_case_only)?;
        let names = list.names_notice().map(|it| it + "; --lower-case-only leaves them out");
        for notice in list.notices().into_iter().chain(names) {
            output::notice(&format!("note: {}: {notice}", files::name(path)));
        }
        Ok(list)
    }

    fn checked(&self, options: &VariantOptions) -> Result<Variant> {
        Variant::new(options).map_err(|error| match (&error, &self.words) {
            (VariantError::Lengths(lengths), Some(path)) => {
                let tip = if lengths.is_empty() { "" } else { "; use --pegs" };
                Failure::bad_input(error.code(), format!("{error}{tip}")).about(files::name(path))
            }
            _ => error.into(),
        })
    }
}

/// The value of `--max-guesses`: a number, or `none`.
#[derive(Clone, Copy, PartialEq)]
pub struct GuessLimit(pub Option<u32>);

impl std::str::FromStr for GuessLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        match text.parse() {
            Ok(limit @ 1..) => Ok(Self(Some(limit))),
            _ if text == "none" => Ok(Self(None)),
            _ => Err("give a whole number from 1, or none"),
        }
    }
}
