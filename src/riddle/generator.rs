//! Making riddles with one answer, graded by the steps that they take.

use std::collections::BTreeSet;

use super::explanation::level_by_narrowing;
use super::solution::EXPLANATION_BUDGET;
use super::{Level, Riddle, Step};
use crate::coach::explanation::{steps, word_steps};
use crate::coach::phrases::Phrases;
use crate::deduce::{Deductions, FittingCodes, open_codes};
use crate::rules::{Clue, Code, Secrets, Variant};
use crate::solver::{Budget, Monitor, prices};

/// For one riddle. It counts work, not time, so a seed gives the same riddles on every machine.
const GENERATION_BUDGET: Budget = Budget::millis(3000);
/// Up to this many codes, clues are chosen by the codes that they rule out.
const LISTED_CODES: f64 = 20_000.0;
const MOST_CLUES: usize = 60;
/// Published locks of three digits seldom have more.
const USUAL_CLUES: usize = 6;
const STRICT_ATTEMPTS: usize = 100;
/// An answer is dropped after this many guesses in a row that rule nothing out.
const MOST_USELESS_GUESSES: usize = 300;

/// A riddle with exactly one answer. It serializes as a riddle in the JSON of `mastermind riddle make`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GeneratedRiddle {
    /// What a solver is given.
    pub riddle: Riddle,
    /// The level that was asked for.
    pub level: Level,
    /// The only code that fits.
    pub answer: Code,
    /// The arguments that lead to the answer.
    pub steps: Vec<Step>,
}

/// No new riddle of the level was found within the budget of work. Some rules have none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found no {other}{} riddle with exactly one answer under these rules; try another level or other rules", level.name(), other = if *has_made_some { "further " } else { "" })]
pub struct NoRiddle {
    level: Level,
    has_made_some: bool,
}

impl NoRiddle {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        "no-riddle"
    }
}

impl Level {
    /// The levels of this release, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    /// The name that `--level` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// Makes different riddles of one level. A seed gives the same riddles on every platform.
#[derive(Debug)]
pub struct RiddleGenerator {
    rules: Variant,
    level: Level,
    random: Secrets,
    made: BTreeSet<Vec<Code>>,
    answers: BTreeSet<Code>,
}

impl RiddleGenerator {
    /// A generator of riddles under these rules.
    pub fn for_variant(rules: &Variant, level: Level, seed: u64) -> Self {
        // The key differs from a game's, so that a riddle does not give away the secret of its seed.
        let random = Secrets::from_key(rules, [seed, 1 + level as u64, 0, u64::MAX]);
        Self {
            rules: rules.clone(),
            level,
            random,
            made: BTreeSet::new(),
            answers: BTreeSet::new(),
        }
    }

    /// The next riddle.
    pub fn generate(&mut self) -> Result<GeneratedRiddle, NoRiddle> {
        let monitor = GENERATION_BUDGET.monitor();
        for attempt in (0..).take_while(|_| monitor.spend(prices::RIDDLE).is_ok()) {
            let answer = self.draw();
            // The first attempts also avoid a repeated answer and a long list of clues.
            let is_strict = attempt < STRICT_ATTEMPTS;
            if is_strict && self.answers.contains(&answer) {
                continue;
            }
            let Some(clues) = self.clues_for(answer, &monitor) else { continue };
            let is_long = is_strict && self.is_usual_lock() && clues.len() > USUAL_CLUES;
            let guesses = BTreeSet::from_iter(clues.iter().map(|clue| clue.guess));
            let identity = Vec::from_iter(guesses.into_iter().chain([answer]));
            if !is_long
                && !self.made.contains(&identity)
                && let Some(steps) = self.steps_at_level(&clues, answer, &monitor)
            {
                self.made.insert(identity);
                self.answers.insert(answer);
                let riddle = Riddle::for_variant(&self.rules, &clues);
                return Ok(GeneratedRiddle { riddle, level: self.level, answer, steps });
            }
        }
        Err(NoRiddle { level: self.level, has_made_some: !self.made.is_empty() })
    }

    /// The steps, if the riddle has the level both by the deductions that it needs and by the clues
    /// that must be looked at together.
    fn steps_at_level(&self, clues: &[Clue], answer: Code, monitor: &Monitor) -> Option<Vec<Step>> {
        let (rules, phrases) = (&self.rules, Phrases::of_riddle(&self.rules));
        let is_of_level = || level_by_narrowing(&phrases, clues, monitor) == self.level;
        if rules.has_words() {
            return is_of_level().then(|| word_steps(&phrases, clues));
        }
        // Most riddles fail this test, which is the quickest.
        let without_supposing =
            Deductions::of(rules, (clues, &[]), &[answer], Level::Medium, monitor).level();
        if without_supposing.unwrap_or(Level::Hard) != self.level || !is_of_level() {
            return None;
        }
        // With the budget of solving a riddle, the steps are those that solving it gives.
        monitor.lend(EXPLANATION_BUDGET, |monitor| {
            let found = Deductions::of(rules, (clues, &[]), &[answer], self.level, monitor);
            (found.level() == Some(self.level)).then(|| steps(&phrases, clues, &[], &found))
        })
    }

    fn is_usual_lock(&self) -> bool {
        self.rules.is_plain() && self.rules.pegs() == 3 && self.rules.symbols().len() <= 10
    }

    /// A random code. Like published riddles, it avoids repeats where there are enough symbols.
    fn draw(&mut self) -> Code {
        let has_enough = self.rules.symbols().len() >= 2 * self.rules.pegs();
        let tries = if has_enough && !self.rules.has_words() { 30 } else { 1 };
        let mut code = self.random.draw();
        for _ in 1..tries {
            if code.sorted().symbols().windows(2).any(|two| two[0] == two[1]) {
                code = self.random.draw();
            }
        }
        code
    }

    /// Clues that settle the answer at the level or below, none of them unneeded.
    fn clues_for(&mut self, answer: Code, monitor: &Monitor) -> Option<Vec<Clue>> {
        let (rules, level) = (self.rules.clone(), self.level);
        let together = if level == Level::Easy { 1 } else { 2 };
        let open = |clues: &[Clue]| open_codes(&rules, clues, together, monitor);
        let mut clues = Vec::new();
        // Where there are too many codes to list, the first clues are chosen by their steps alone.
        let is_small = rules.has_words() || rules.secret_count() as f64 <= LISTED_CODES;
        if !is_small {
            self.add_until(answer, &mut clues, LISTED_CODES, |clues| {
                open_codes(&rules, clues, 0, monitor)
            })?;
        }
        let mut fitting = match is_small {
            true => rules.secrets().collect(),
            false => {
                FittingCodes::find(&rules, &clues, GENERATION_BUDGET)
                    .ok()
                    .filter(FittingCodes::is_listed)?
                    .codes
            }
        };
        self.add_until(answer, &mut clues, 1.0, |clues| {
            let _ = monitor.spend(prices::graded_codes(fitting.len(), 1));
            fitting.retain(|&code| clues.last().is_none_or(|clue| clue.fits(code)));
            fitting.len() as f64
        })?;
        // Suppositions solve nearly any riddle with one answer, and the caller checks the rest.
        if level < Level::Hard {
            self.add_until(answer, &mut clues, 1.0, open)?;
        }
        for index in (0..clues.len()).rev() {
            let fewer = [&clues[..index], &clues[index + 1..]].concat();
            let is_unique = || {
                let work =
                    prices::graded_codes(rules.secret_count().min(LISTED_CODES as u64) as usize, 1);
                let found = monitor
                    .spend(work)
                    .and_then(|()| FittingCodes::find(&rules, &fewer, GENERATION_BUDGET.share(10)));
                found.is_ok_and(|it| it.count.value == 1 && it.count.exact)
            };
            let can_go = is_unique() && (level == Level::Hard || open(&fewer) == 1.0);
            if can_go {
                clues = fewer;
            }
        }
        Some(clues)
    }

    /// Adds random clues that lower `measure`, until it is at most `goal`.
    fn add_until(
        &mut self,
        answer: Code,
        clues: &mut Vec<Clue>,
        goal: f64,
        mut measure: impl FnMut(&[Clue]) -> f64,
    ) -> Option<()> {
        let (mut now, mut useless) = (measure(clues), 0);
        while now > goal {
            if useless == MOST_USELESS_GUESSES || clues.len() == MOST_CLUES {
                return None;
            }
            let guess = self.draw();
            clues.push(Clue { guess, replies: self.rules.reply(answer, guess).into() });
            match (guess != answer).then(|| measure(clues)).filter(|&lower| lower < now) {
                Some(lower) => (now, useless) = (lower, 0),
                None => {
                    clues.pop();
                    useless += 1;
                }
            }
        }
        Some(())
    }
}

impl GeneratedRiddle {
    /// The riddle under a numbered heading, at which `split` cuts a sheet.
    #[doc(hidden)]
    pub fn text(&self, number: usize) -> String {
        format!("Riddle {number} ({}): {}", self.level.name(), self.riddle)
    }
}
