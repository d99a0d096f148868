//! Finds a secret, whatever is wrong with the replies.
//!
//! It assumes one model of the replies after another, each for as long as some code fits: that they
//! are right, that they have one of the usual bugs, and that only one count is right. At last it
//! tries every code, the best fitting first.

use std::collections::{HashMap, HashSet};

use mastermind::{Clue, Code, Secrets};

use super::near_misses::near_misses;
use super::scoring_bugs::{PrintedCounts, ScoredGuess, ScoringBug};
use super::settings::MakerSettings;

/// How many guesses are compared for each turn, and on how many codes.
const OPTIONS: usize = 24;
const SAMPLE: usize = 100;
/// More replies than this hardly change which codes fit best.
const RANKED_ROWS: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum PlayStyle {
    Quick,
    /// Before the winning guess, plays every pattern in which a guess can overlap the secret.
    Thorough,
    /// Once the secret is known, plays near misses until the winning guess is this turn's.
    Within(usize),
}

/// An assumption about how the program computes its replies.
#[derive(Clone, Copy)]
struct ReplyModel {
    bug: ScoringBug,
    /// Picks out the part of a reply that is assumed to be reliable.
    trusted: fn(PrintedCounts) -> PrintedCounts,
}

pub struct SecretSearch<'a> {
    settings: &'a MakerSettings,
    style: PlayStyle,
    pub rows: Vec<ScoredGuess>,
    tried: HashSet<Code>,
    /// The last is in use.
    models: Vec<ReplyModel>,
    /// The untried codes that fit under that model, sorted.
    fitting: Vec<Code>,
    /// The next guesses, in reverse order.
    planned: Vec<Code>,
    /// Whether the planned guesses are worth playing only while the code that they surround fits.
    are_near_misses: bool,
}

impl<'a> SecretSearch<'a> {
    pub fn new(settings: &'a MakerSettings, style: PlayStyle, planned: Vec<Code>) -> Self {
        let partial = |trusted| ReplyModel { bug: ScoringBug::None, trusted };
        let whole = |bug| ReplyModel { bug, trusted: |numbers| numbers };
        let mut models = Vec::from_iter(ScoringBug::all(settings.format).map(whole));
        models.push(partial(|[first, _]| [first, 0]));
        models.push(partial(|[_, second]| [0, second]));
        models.push(partial(|[first, second]| [first + second, 0]));
        models.reverse();
        let (rows, tried, fitting) = (Vec::new(), HashSet::new(), settings.codes.clone());
        Self { settings, style, rows, tried, models, fitting, planned, are_near_misses: false }
    }

    /// `None` once every code has been tried.
    pub fn next(&mut self, random_codes: &mut Secrets) -> Option<Code> {
        loop {
            let guess = match (self.planned.pop(), self.models.last(), self.fitting.len()) {
                (Some(guess), ..) => guess,
                (None, None, _) => {
                    let mut ranked = self.ranking();
                    ranked.retain(|code| !self.tried.contains(code));
                    ranked.first()?;
                    if self.rows.len() < RANKED_ROWS {
                        ranked.truncate(self.tried.len().div_ceil(4));
                    }
                    self.planned = ranked.into_iter().rev().collect();
                    continue;
                }
                (None, Some(_), 0) => {
                    self.use_next_model();
                    continue;
                }
                (None, Some(_), 1) if self.style != PlayStyle::Quick => {
                    self.plan_around(self.fitting[0], random_codes);
                    continue;
                }
                (None, Some(&model), _) => self.choose(model, random_codes),
            };
            if let Ok(place) = self.fitting.binary_search(&guess) {
                self.fitting.remove(place);
            }
            if self.tried.insert(guess) {
                return Some(guess);
            }
        }
    }

    pub fn add_row(&mut self, row: ScoredGuess) {
        self.rows.push(row);
        if let Some(model) = self.models.last() {
            self.fitting.retain(|&code| model.agrees(self.settings, code, &row));
        }
        if self.are_near_misses && self.fitting.is_empty() {
            self.planned.clear();
        }
    }

    /// All codes, those that contradict the fewest counts first.
    pub fn ranking(&self) -> Vec<Code> {
        let misses = |&code: &Code| -> usize {
            let wrong = |row: &ScoredGuess| {
                let right = ScoringBug::None.numbers(self.settings.format, code, row.guess);
                usize::from(right[0] != row.numbers[0]) + usize::from(right[1] != row.numbers[1])
            };
            self.rows.iter().take(RANKED_ROWS).map(wrong).sum()
        };
        let mut codes = self.settings.codes.clone();
        codes.sort_by_cached_key(misses);
        codes
    }

    fn use_next_model(&mut self) {
        self.models.pop();
        if let Some(model) = self.models.last() {
            let fits = |&code: &Code| {
                self.rows.iter().all(|row| model.agrees(self.settings, code, row))
                    && !self.tried.contains(&code)
            };
            self.fitting = self.settings.codes.iter().copied().filter(fits).collect();
        }
    }

    fn plan_around(&mut self, secret: Code, random_codes: &mut Secrets) {
        match std::mem::replace(&mut self.style, PlayStyle::Quick) {
            PlayStyle::Within(turn) if !self.settings.rules.is_hard() => {
                let misses = near_misses(&self.settings.rules, secret, random_codes).into_iter();
                let room = turn.saturating_sub(self.tried.len() + 1);
                self.planned = misses.filter(|it| !self.tried.contains(it)).take(room).collect();
                self.are_near_misses = true;
            }
            PlayStyle::Thorough => self.planned = self.patterns(secret),
            PlayStyle::Within(_) | PlayStyle::Quick => {}
        }
    }

    /// One guess for each arrangement of the secret's symbols and foreign ones, except the secret.
    fn patterns(&self, secret: Code) -> Vec<Code> {
        let place_of = |symbol: &u8| {
            secret.symbols().iter().position(|own| own == symbol).map_or(0, |it| it + 1)
        };
        let pattern =
            |code: &Code| code.symbols().iter().fold(0, |digits, it| digits * 8 + place_of(it));
        let mut is_seen = vec![false; 1 << (3 * secret.symbols().len())];
        is_seen[pattern(&secret)] = true;
        let is_new = |code: &Code| !std::mem::replace(&mut is_seen[pattern(code)], true);
        self.settings.codes.iter().copied().filter(is_new).collect()
    }

    fn choose(&self, model: ReplyModel, random_codes: &mut Secrets) -> Code {
        let spread =
            |most: usize| self.fitting.iter().copied().step_by(self.fitting.len().div_ceil(most));
        let sample: Vec<Code> = spread(SAMPLE).collect();
        let cost = |&guess: &Code| {
            let mut sizes = HashMap::<PrintedCounts, usize>::new();
            for &code in sample.iter().filter(|&&code| code != guess) {
                *sizes.entry(model.expects(self.settings, code, guess)).or_default() += 1;
            }
            sizes.values().map(|size| size * size).sum::<usize>()
        };
        let rules = &self.settings.rules;
        let clue = |guess| Clue { guess, replies: rules.reply(self.fitting[0], guess).into() };
        let clues = Vec::from_iter(self.rows.iter().map(|row| clue(row.guess)));
        // A thorough game must not be won by chance.
        let is_allowed = |guess: &Code| {
            !self.tried.contains(guess)
                && (self.style != PlayStyle::Thorough || self.fitting.binary_search(guess).is_err())
                && rules.check_after(&clues, *guess).is_ok()
        };
        let splits = |guess: &Code| cost(guess) < sample.len().pow(2);
        let drawn = std::iter::repeat_with(|| random_codes.draw()).take(OPTIONS);
        let best = spread(OPTIONS).chain(drawn).filter(is_allowed).min_by_key(cost).filter(splits);
        let any = || self.settings.codes.iter().copied().filter(is_allowed).find(splits);
        best.or_else(any).unwrap_or(self.fitting[0])
    }
}

impl ReplyModel {
    fn expects(&self, settings: &MakerSettings, secret: Code, guess: Code) -> PrintedCounts {
        (self.trusted)(self.bug.numbers(settings.format, secret, guess))
    }

    fn agrees(&self, settings: &MakerSettings, secret: Code, row: &ScoredGuess) -> bool {
        self.expects(settings, secret, row.guess) == (self.trusted)(row.numbers)
    }
}
