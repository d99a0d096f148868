//! The rules of a game, and what needs nothing but them.

use mastermind::notation::{Clues, Dialect, Reader};
use mastermind::{
    Clue, Code, Mark, Pieces, Preset, Scoring, Secrets, Variant, VariantOverrides, WordList,
};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::error::{Failure, Result, arguments, named};

/// The most codes in one Python list.
const LONGEST_LIST: u64 = 1 << 22;
const PICKLE_VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesArguments {
    game: Option<String>,
    pegs: Option<usize>,
    colors: Option<usize>,
    symbols: Option<String>,
    distinct: Option<bool>,
    scoring: Option<String>,
    #[serde(default)]
    free_guesses: bool,
    #[serde(default)]
    no_leading_zero: bool,
    #[serde(default)]
    blanks: bool,
    #[serde(default)]
    hard: bool,
    #[serde(default)]
    lower_case_only: bool,
}

/// One text for each row, or all of them in one text.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Rows {
    Each(Vec<String>),
    Pasted(String),
}

#[pyclass(frozen)]
#[derive(Serialize, Deserialize)]
pub struct Rules {
    version: u32,
    game: Preset,
    #[serde(rename = "rules")]
    pub variant: Variant,
    /// What was left out of the word lists.
    #[pyo3(get)]
    #[serde(skip)]
    notices: Vec<String>,
}

#[pymethods]
impl Rules {
    /// `lists` holds the files of the secret words and of further guesses.
    #[new]
    fn new(
        py: Python,
        options: &str,
        lists: [Option<Vec<u8>>; 2],
        for_riddles: bool,
    ) -> Result<Self> {
        let given: RulesArguments = arguments(options)?;
        py.detach(|| Self::of(given, lists, for_riddles))
    }

    fn stored(&self) -> String {
        json!(self).to_string()
    }

    #[staticmethod]
    fn from_stored(text: &str) -> Result<Self> {
        if arguments::<Value>(text)?["version"].as_u64() > Some(PICKLE_VERSION.into()) {
            return Err(Failure::new("later-version", "these rules are from a later release"));
        }
        arguments(text)
    }

    fn facts(&self) -> String {
        let rules = &self.variant;
        let facts = json!({
            "summary": rules.summary(),
            "description": rules.to_string(),
            "scoring": rules.scoring().name(),
            "secret_count": rules.secret_count(),
            "guess_count": rules.guess_count(),
            "max_guesses": self.game.max_guesses_for_variant(rules),
        });
        facts.to_string()
    }

    /// The reply as the rows write it, its JSON, and whether it is a win.
    fn score(&self, codes: &str) -> Result<(String, String, bool)> {
        let [secret, guess]: [String; 2] = arguments(codes)?;
        let reply = self.variant.reply(self.parse_secret(&secret)?, self.parse_guess(&guess)?);
        Ok((reply.to_string(), json!(reply).to_string(), reply.is_win()))
    }

    fn codes(&self, py: Python, secrets_only: bool) -> Result<Vec<String>> {
        let rules = &self.variant;
        if if secrets_only { rules.secret_count() } else { rules.guess_count() } > LONGEST_LIST {
            return Err(Failure::new("too-large", "a list can hold at most 2^22 codes"));
        }
        Ok(py.detach(|| match secrets_only {
            true => rules.secrets().map(|it| rules.format(it)).collect(),
            false => rules.guesses().map(|it| rules.format(it)).collect(),
        }))
    }

    fn nth_guess(&self, index: &str) -> Result<String> {
        let index: i128 = arguments(index)?;
        let guess = index.try_into().ok().and_then(|it| self.variant.nth_guess(it));
        let last = self.variant.guess_count() - 1;
        let refusal =
            || Failure::new("usage", format!("guesses are numbered 0 to {last}, not {index}"));
        Ok(self.variant.format(guess.ok_or_else(refusal)?))
    }

    fn seeded_secret(&self, seed: &str) -> Result<String> {
        let seed = arguments(seed).map_err(|it| it.about("seed"))?;
        Ok(self.variant.format(Secrets::for_variant(&self.variant, seed).draw()))
    }

    /// Takes the rows so far and a guess. Returns the guess in its standard form.
    fn check_guess(&self, turn: &str) -> Result<String> {
        let (rows, guess): (Rows, String) = arguments(turn)?;
        let guess = self.parse_guess(&guess)?;
        self.variant.check_after(&self.read(&rows)?.clues, guess)?;
        Ok(self.variant.format(guess))
    }

    fn board(&self, rows: &str) -> Result<String> {
        let read = self.read(&arguments(rows)?)?;
        Ok(Value::from_iter(read.clues.iter().map(|clue| self.drawn_row(clue))).to_string())
    }
}

impl Rules {
    fn of(given: RulesArguments, lists: [Option<Vec<u8>>; 2], for_riddles: bool) -> Result<Self> {
        let parse =
            if given.lower_case_only { WordList::parse_lower_case_only } else { WordList::parse };
        let [words, guess_words] = lists.map(|it| it.as_deref().map(parse).transpose());
        let (words, guess_words) = (words?, guess_words?);
        let notices = words.iter().chain(&guess_words).flat_map(WordList::notices).collect();
        let pieces = [
            words.map(Pieces::Words),
            given.colors.map(Pieces::Colors),
            given.symbols.map(Pieces::Symbols),
        ];
        if pieces.iter().flatten().count() > 1 {
            return Err(Failure::new("usage", "give only one of words, colors and symbols"));
        }
        let game = |name: String| match Preset::from_name(&name) {
            Some(preset) => Ok(preset),
            None => named("game", &name, Preset::ALL_WITH_WORDS, Preset::name),
        };
        let scoring = |name: String| named("scoring", &name, Scoring::ALL, Scoring::name);

        let mut overrides = VariantOverrides::default();
        overrides.game = given.game.map(game).transpose()?;
        overrides.scoring = given.scoring.map(scoring).transpose()?;
        (overrides.pieces, overrides.guess_words) =
            (pieces.into_iter().flatten().next(), guess_words);
        (overrides.pegs, overrides.distinct) = (given.pegs, given.distinct);
        (overrides.free_guesses, overrides.no_leading_zero) =
            (given.free_guesses, given.no_leading_zero);
        (overrides.blanks, overrides.hard) = (given.blanks, given.hard);
        let options = if for_riddles { overrides.riddle_options() } else { overrides.options() };
        let (game, variant) = (overrides.preset(), Variant::new(&options)?);
        Ok(Self { version: PICKLE_VERSION, game, variant, notices })
    }

    pub fn dialect(&self) -> Dialect {
        self.game.into()
    }

    pub fn parse_secret(&self, text: &str) -> Result<Code> {
        self.variant.parse_secret(text).map_err(|it| Failure::from(it).about("the secret"))
    }

    pub fn parse_guess(&self, text: &str) -> Result<Code> {
        self.variant.parse_guess(text).map_err(|it| Failure::from(it).about("the guess"))
    }

    pub fn read(&self, rows: &Rows) -> Result<Clues> {
        let (reader, mut read) = (Reader::for_variant(&self.variant), Clues::default());
        let reader = reader.with_dialect(self.dialect());
        match rows {
            Rows::Pasted(text) => Ok(reader.clues(text.as_bytes())?),
            Rows::Each(texts) => match reader.add_clues(&mut read, texts) {
                Ok(()) => Ok(read),
                Err(error) => {
                    Err(Failure::from(error).about(format!("row {}", read.clues.len() + 1)))
                }
            },
        }
    }

    fn drawn_row(&self, clue: &Clue) -> Value {
        let (rules, colors) = (&self.variant, self.variant.peg_colors());
        let peg = |&symbol: &u8| {
            let color = colors.get(usize::from(symbol)).copied().flatten();
            json!({ "number": symbol, "name": rules.name_of(symbol), "colors": color.map(|it| [it.fill, it.ink]) })
        };
        let mark = |mark| match mark {
            Mark::Exact => 2,
            Mark::Misplaced => 1,
            _ => 0,
        };
        let marks = clue.replies.only().and_then(|reply| reply.marks());
        json!({
            "guess": rules.spell(clue.guess),
            "pegs": Value::from_iter(clue.guess.symbols().iter().map(peg)),
            "marks": marks.map(|all| Vec::from_iter(all.into_iter().map(mark))),
            "key_pegs": clue.key_pegs(),
            "words": self.dialect().describe_replies(clue.replies),
        })
    }
}
