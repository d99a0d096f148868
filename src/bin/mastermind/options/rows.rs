//! The rows of a game, from arguments or a file, and the rules that they were played under.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use clap::value_parser;
use mastermind::app::Setup;
use mastermind::game::Record;
use mastermind::notation::{Clues, checked_text};
use mastermind::{Clue, Code, Variant, WordList};

use super::rules::RulesArgs;
use crate::system::failure::{Failure, Result};
use crate::system::{files, output};
use crate::text::reading::Rows;

/// A saved game holds its word lists, so it may be large. Histories have a much lower limit of
/// their own.
const LIMIT_MIB: u64 = 2 * WordList::LARGEST_MIB;

#[derive(clap::Args)]
pub struct RowsArgs {
    /// A guess and its feedback, such as 1122=1,0 or "abc 1 hit 2 matches"
    #[arg(value_name = "ROW")]
    rows: Vec<String>,
    /// Read rows from a text, a table, a log or a saved game, or - for standard input; any ROW
    /// comes after them
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// The guesses that the game allows after these rows; the best guess then has the best chance to
    /// win within them
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    pub guesses_left: Option<u32>,
    /// The codemaker is the adversary; the best guess then has the shortest sure win
    #[arg(long, conflicts_with = "guesses_left")]
    adversary: bool,
    /// Count as best only guesses that could be the secret
    #[arg(long)]
    pub possible_only: bool,
    #[arg(skip)]
    bytes: OnceCell<Vec<u8>>,
}

impl RowsArgs {
    pub fn read(&self, rules: &RulesArgs) -> Result<Rows> {
        self.read_under(rules.setup()?, *rules != RulesArgs::default())
    }

    /// A saved game brings its own rules. If `is_firm`, they must equal those of `setup`.
    pub fn read_under(&self, setup: Setup, is_firm: bool) -> Result<Rows> {
        let mut rows = match self.file.as_ref().zip(self.file_bytes()?) {
            Some((path, bytes)) => read_file(path, bytes, setup, is_firm)?,
            None => Rows::new(setup, Clues::default()),
        };
        let Rows { setup, read, .. } = &mut rows;
        let (rows_of_file, notices_of_file) = (read.clues.len(), read.notices.len());
        if let Err(error) = setup.reader().add_clues(read, &self.rows) {
            let text = &self.rows[read.clues.len() - rows_of_file];
            let tip = match error.code() {
                _ if Path::new(text).is_file() => "; to read a file, use --file",
                _ if !error.mends().is_empty() => "",
                "unknown-symbol" if !setup.rules.has_words() => {
                    ", or set your own with --game or --symbols"
                }
                "bad-feedback" if setup.rules.parse_guess(text).is_ok() => {
                    "; put a row with spaces in quotes"
                }
                _ => "",
            };
            let message = format!("row {}: {error}{tip}", read.clues.len() + 1);
            return Err(Failure::bad_input(error.code(), message));
        }
        for notice in &read.notices[notices_of_file..] {
            output::notice(&format!("note: {notice}"));
        }
        Ok(self.with_terms(rows))
    }

    /// The guesses of a game that is given without replies, scored against `secret` or else against
    /// the last of them. `None` if anything but guesses is given.
    pub fn read_guesses(&self, rules: &RulesArgs, secret: Option<&str>) -> Result<Option<Rows>> {
        let setup = rules.setup()?;
        let text = self.file_bytes()?.map(checked_text).transpose();
        let Ok(text) = text.map(Option::unwrap_or_default) else { return Ok(None) };
        let (rules, reader) = (&setup.rules, setup.reader());
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let texts = Vec::from_iter(lines.chain(self.rows.iter().map(String::as_str)));
        let is_a_guess = |text: &&str| rules.parse_played(text).is_ok();
        let is_a_row =
            |text: &&str| !is_a_guess(text) && (text.contains('=') || reader.clue(text).is_ok());
        if !texts.iter().any(is_a_guess) || texts.iter().any(is_a_row) {
            return Ok(None);
        }
        let guess = |(text, number): (&&str, usize)| {
            rules
                .parse_played(text)
                .map_err(|it| Failure::from(it).about(format!("guess {number}")))
        };
        let guesses = match texts.iter().zip(1..).map(guess).collect::<Result<Vec<_>>>() {
            Ok(guesses) => guesses,
            // These may be rows whose replies stand apart from their guesses.
            Err(_) if texts.iter().any(|text| reader.replies(text).is_ok()) => return Ok(None),
            Err(_) if self.file.is_some() && secret.is_none() => return Ok(None),
            Err(failure) => return Err(failure),
        };
        let secret = match secret {
            Some(text) => parse_secret(rules, text)?,
            None => rules.parse_played_secret(texts[texts.len() - 1]).map_err(|error| {
                Failure::from(error).about("without --secret, the last guess is the secret")
            })?,
        };
        let mut read = Clues::default();
        read.clues = Vec::from_iter(
            guesses
                .into_iter()
                .map(|guess| Clue { guess, replies: rules.reply(secret, guess).into() }),
        );
        Ok(Some(self.with_terms(Rows { secret: Some(secret), ..Rows::new(setup, read) })))
    }

    /// The file is read once, since it may be standard input.
    fn file_bytes(&self) -> Result<Option<&[u8]>> {
        let Some(path) = &self.file else { return Ok(None) };
        if self.bytes.get().is_none() {
            let _ = self.bytes.set(files::read(path, LIMIT_MIB)?);
        }
        Ok(self.bytes.get().map(Vec::as_slice))
    }

    fn with_terms(&self, mut rows: Rows) -> Rows {
        let Rows { setup, read, terms, .. } = &mut rows;
        let notices = setup.rules.notices_of(&read.clues);
        notices.iter().for_each(|notice| output::notice(&format!("note: {notice}")));
        if let Some(left) = self.guesses_left {
            (terms.max_guesses, terms.adversary) = (Some(read.clues.len() as u32 + left), false);
        }
        terms.adversary |= self.adversary;
        terms.possible_only = self.possible_only;
        rows
    }
}

pub fn parse_secret(rules: &Variant, text: &str) -> Result<Code> {
    rules.parse_played_secret(text).map_err(|error| Failure::from(error).about("the secret"))
}

fn read_file(path: &Path, bytes: &[u8], setup: Setup, is_firm: bool) -> Result<Rows> {
    let name = files::name(path);
    if let Some(record) = Record::from_file(bytes) {
        let rows = Rows::of(&record.map_err(|error| Failure::from(error).about(&name))?);
        if is_firm && setup.rules != rows.setup.rules {
            let message = format!(
                "this saved game has {}; leave out the options that set other rules",
                rows.setup.rules
            );
            return Err(Failure::bad_input("usage", message).about(name));
        }
        return Ok(rows);
    }
    let read = setup.reader().clues(bytes).map_err(|error| Failure::from(error).about(&name))?;
    let rows = Rows::new(setup, read);
    rows.print_notices(&name);
    if rows.read.clues.is_empty() {
        output::notice(&format!("note: {name} holds no rows"));
    }
    Ok(rows)
}
