//! The codes of a game and their replies. A code is known by its place among all guesses.

use std::collections::{BTreeMap, BTreeSet};

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use serde_json::{Value, json};

use crate::lines::{Lines, Result};

/// A reply must fit 16 bits.
const LONGEST_WORD: usize = 10;

/// Secrets, in rising order.
pub type Set = Vec<u16>;

#[derive(Default)]
pub struct Game {
    pub has_words: bool,
    pub is_distinct: bool,
    pub pegs: usize,
    pub symbols: Vec<String>,
    /// The symbols of every legal guess. Unless they are words, they are in rising order.
    pub codes: Vec<Vec<u8>>,
    pub secrets: Set,
    /// For each secret, its reply to each guess, once tabulated. A win is the highest reply.
    pub replies: Vec<Vec<u16>>,
}

impl Game {
    pub fn read_version(lines: &mut Lines) -> Result<()> {
        match lines.advance()?.expect("mastermind-certificate")?.bound()? {
            1 => Ok(()),
            _ => Err(lines.refusal("later-version", "this checker reads only version 1")),
        }
    }

    /// Reads up to the line after the rules.
    pub fn read(lines: &mut Lines) -> Result<Self> {
        let kind = lines.advance()?.expect("game")?.word().unwrap_or_default();
        let (has_words, is_distinct) = (kind == "words", kind == "distinct");
        let is_known = has_words || is_distinct || kind == "repeats";
        lines.require(is_known, "expected `repeats`, `distinct` or `words`")?;
        let pegs = lines.number(1 + if has_words { LONGEST_WORD } else { 16 })?;
        lines.advance()?.expect("symbols")?;
        let symbols = Vec::from_iter(std::iter::from_fn(|| lines.word().map(String::from)));
        let usable = symbols.iter().filter(|it| !it.is_empty() && !it.contains(char::is_control));
        let are_usable = BTreeSet::from_iter(usable).len() == symbols.len();
        lines.require(are_usable, "a symbol is empty, repeated or a control character")?;
        let most = if has_words { 255 } else { 36 };
        lines.limit(symbols.len() <= most, &format!("{most} symbols"))?;

        let mut game = Self { has_words, is_distinct, pegs, symbols, ..Self::default() };
        lines.advance()?;
        if has_words { game.read_words(lines) } else { game.list_codes(lines) }?;
        lines.require(pegs > 0 && !game.secrets.is_empty(), "the game has no secret")?;
        lines.limit(game.secrets.len() * game.codes.len() <= 1 << 29, "2^29 replies")?;
        Ok(game)
    }

    /// This takes seconds for a large game, so it waits until the strategy has been found sound.
    pub fn tabulate_replies(&mut self) {
        let row = |secret: u16| match self.secrets.binary_search(&secret) {
            Ok(_) => (0..self.codes.len()).map(|guess| self.score(secret, guess as u16)).collect(),
            Err(_) => Vec::new(),
        };
        self.replies = (0..self.codes.len()).into_par_iter().map(|code| row(code as u16)).collect();
    }

    fn score(&self, secret: u16, guess: u16) -> u16 {
        let score = if self.has_words { marks } else { counts };
        score(self.code(secret), self.code(guess))
    }

    fn list_codes(&mut self, lines: &mut Lines) -> Result<()> {
        self.codes = vec![Vec::new()];
        for _ in 0..self.pegs {
            for code in std::mem::take(&mut self.codes) {
                let may_follow = |symbol: &u8| !(self.is_distinct && code.contains(symbol));
                let symbols = (0..self.symbols.len() as u8).filter(may_follow);
                self.codes.extend(symbols.map(|symbol| [&code, &[symbol][..]].concat()));
            }
            lines.limit(self.codes.len() <= 1 << 16, "2^16 codes")?;
        }
        self.secrets = (0..self.codes.len()).map(|code| code as u16).collect();
        Ok(())
    }

    fn read_words(&mut self, lines: &mut Lines) -> Result<()> {
        let mut seen = BTreeSet::new();
        while matches!(lines.keyword(), "secret" | "guess") {
            lines.limit(self.codes.len() < 1 << 16, "2^16 words")?;
            self.secrets.extend((lines.keyword() == "secret").then_some(self.codes.len() as u16));
            let symbol = |text: &str| Some(self.symbols.iter().position(|it| it == text)? as u8);
            let word: Option<Vec<u8>> = std::iter::from_fn(|| lines.word().map(symbol)).collect();
            let word = word.filter(|it| it.len() == self.pegs && seen.insert(it.clone()));
            self.codes.push(word.ok_or_else(|| lines.malformed("expected a new word"))?);
            lines.advance()?;
        }
        Ok(())
    }

    pub fn code(&self, number: u16) -> &[u8] {
        &self.codes[usize::from(number)]
    }

    pub fn reply(&self, secret: u16, guess: u16) -> u16 {
        let row = self.replies.get(usize::from(secret));
        row.map_or_else(|| self.score(secret, guess), |row| row[usize::from(guess)])
    }

    /// The codes other than the guess, by their replies. Parts are in order of their first codes.
    pub fn open_parts(&self, set: &[u16], guess: u16) -> BTreeSet<Set> {
        let mut parts = BTreeMap::<u16, Set>::new();
        for &code in set.iter().filter(|&&code| code != guess) {
            parts.entry(self.reply(code, guess)).or_default().push(code);
        }
        parts.into_values().collect()
    }

    /// The number of the code with `symbol(peg)` on each peg, which must be legal and no word.
    pub fn number(&self, symbol: impl Fn(usize) -> u8) -> u16 {
        let (mut number, mut barred) = (0, 0u64);
        for symbol in (0..self.pegs).map(symbol) {
            let choices = self.symbols.len() as u32 - barred.count_ones();
            number = number * choices + (!barred & ((1 << symbol) - 1)).count_ones();
            barred |= u64::from(self.is_distinct) << symbol;
        }
        number as u16
    }

    pub fn spell(&self, code: u16) -> String {
        self.code(code).iter().map(|&it| &*self.symbols[usize::from(it)]).collect()
    }

    pub fn to_json(&self) -> Value {
        let mut rules = json!({ "pegs": self.pegs, "symbols": self.symbols.concat() });
        (rules["distinct"], rules["free_guesses"]) = (self.is_distinct.into(), false.into());
        if self.has_words {
            rules["scoring"] = "positions".into();
            rules["word_count"] = self.secrets.len().into();
        }
        rules
    }
}

/// The exact pegs, and the symbols that the two codes share, in one number.
fn counts(secret: &[u8], guess: &[u8]) -> u16 {
    let exact = secret.iter().zip(guess).filter(|(a, b)| a == b).count();
    let copies = |symbol: u8, code: &[u8]| code.iter().filter(|&&it| it == symbol).count();
    let is_shared = |&peg: &usize| copies(guess[peg], &guess[..peg]) < copies(guess[peg], secret);
    (exact * (secret.len() + 1) + (0..guess.len()).filter(is_shared).count()) as u16
}

/// A digit in base 3 for each letter of the guess: 2 if it is exact, 1 if the secret has a copy of
/// it that is neither exact nor taken by an earlier letter, and else 0.
fn marks(secret: &[u8], guess: &[u8]) -> u16 {
    let mut taken: [bool; LONGEST_WORD] = std::array::from_fn(|at| secret.get(at) == guess.get(at));
    guess.iter().zip(secret).fold(0, |marks, (letter, own)| {
        let is_free_copy = |&at: &usize| letter != own && secret[at] == *letter && !taken[at];
        let copy = (0..secret.len()).find(is_free_copy).inspect(|&at| taken[at] = true);
        3 * marks + if letter == own { 2 } else { u16::from(copy.is_some()) }
    })
}
