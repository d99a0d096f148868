//! The coach, and the questions that it answers about a position.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::analysts::AnalystSource;
use super::counted_position::CountedPosition;
use super::phrases::Phrases;
use super::{
    CoachError, Costs, DeadEnd, GuessCost, Hint, HintOptions, Review, Terms, costs, dead_end, hint,
    review,
};
use crate::deduce::{Count, FittingCodes};
use crate::notation::Dialect;
use crate::rules::{Clue, Code, Variant};
use crate::solver::{Budget, Strategy, TooLarge, Value};

const CENSUS_BUDGET: Budget = Budget::millis(700);

/// Answers questions about the clues of a game.
///
/// It counts its work rather than timing it. Unless it has a [memory](Self::with_memory), it keeps
/// nothing from one question to the next, so the same clues always get the same answer.
#[derive(Clone, Debug)]
pub struct Coach {
    rules: Variant,
    dialect: Dialect,
    terms: Terms,
    analysts: AnalystSource,
}

/// The clues of a game so far, as a [`Coach`] sees them. Each method checks them against the rules.
///
/// A guess may be a word that the list lacks.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    coach: &'a Coach,
    clues: &'a [Clue],
    secret: Option<Code>,
}

impl Coach {
    /// A coach for these rules.
    pub fn for_variant(variant: &Variant) -> Self {
        let (terms, analysts) = Default::default();
        Self { rules: variant.clone(), dialect: Dialect::Plain, terms, analysts }
    }

    /// Sets the words in which its sentences give replies.
    #[must_use]
    pub fn with_dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// Sets the terms of the game. Without them, the best guess has the fewest guesses on average.
    #[must_use]
    pub fn with_terms(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }

    /// Keeps what it has proven from one question to the next, in up to 128 MiB that its clones
    /// share. That is far quicker over many games. Proven answers stay the same, but an estimate may
    /// be better than it would be without the earlier questions.
    #[must_use]
    pub fn with_memory(mut self) -> Self {
        self.analysts.kept.get_or_insert_default();
        self
    }

    /// Gives up a question soon after `cancel` is set, with [`CoachError::Cancelled`].
    #[must_use]
    pub fn with_cancel(mut self, cancel: Arc<AtomicBool>) -> Self {
        self.analysts.cancel = Some(cancel);
        self
    }

    /// The position after `clues`, oldest first. No work is done until you ask it something.
    pub fn position<'a>(&'a self, clues: &'a [Clue]) -> Position<'a> {
        Position { coach: self, clues, secret: None }
    }

    fn with_secrets(&self, words: &[Code]) -> Self {
        let analysts = AnalystSource { kept: None, ..self.analysts.clone() };
        Self { rules: self.rules.with_secrets(words), analysts, ..*self }
    }

    /// The best opening, and the guesses that best play needs.
    pub(crate) fn par(&self) -> Option<Value> {
        let start = self.position(&[]).counted().ok()?;
        Some(start.best(&start.analyst(), review::PAR_BUDGET))
    }
}

impl<'a> Position<'a> {
    /// Tells the secret of a game that is over, so that a review can show how it could have been
    /// found. No figure depends on it, and a secret that does not fit the clues is ignored.
    #[must_use]
    pub fn with_secret(self, secret: Option<Code>) -> Self {
        Self { secret, ..self }
    }

    /// How many codes fit the clues. That may be none.
    pub fn remaining(&self) -> Result<Count, CoachError> {
        Ok(self.fitting()?.count)
    }

    /// Every code that fits the clues, in symbol order. They may be none, and at most 2^20.
    pub fn candidates(&self) -> Result<Vec<Code>, CoachError> {
        costs::all_codes(&self.coach.rules, self.clues, &self.fitting()?)
    }

    /// What every allowed guess costs, proven if that takes only a moment. The rules may have up to
    /// 2^20 guesses. Costs are averages, so a guess limit and the adversary make no difference.
    pub fn costs(&self) -> Result<Costs, CoachError> {
        costs::costs(&self.on_average()?, false)
    }

    /// Like [`costs`](Self::costs), but works until they are proven, which may take hours. The rules
    /// must be within the limits of exact search.
    pub fn exact_costs(&self) -> Result<Costs, CoachError> {
        TooLarge::check_exact(self.coach.rules.guess_count())?;
        costs::costs(&self.on_average()?, true)
    }

    /// What one guess costs. That is far quicker than all [`costs`](Self::costs), and its estimates
    /// are better, since it plays games out.
    pub fn cost_of(&self, guess: Code) -> Result<GuessCost, CoachError> {
        let rules = &self.coach.rules;
        rules.check_after(self.clues, rules.guess(guess.symbols())?)?;
        self.unless_cancelled(review::guess_cost(&self.on_average()?, guess))
    }

    /// What to guess next, with the usual [`HintOptions`].
    pub fn hint(&self) -> Result<Hint, CoachError> {
        self.hint_with(&HintOptions::default())
    }

    /// What to guess next. Clues after a win count like any others, since their order does not
    /// change which codes fit.
    pub fn hint_with(&self, options: &HintOptions) -> Result<Hint, CoachError> {
        if options.strategy.is_some_and(Strategy::is_search) {
            TooLarge::check_exact(self.coach.rules.guess_count())?;
        }
        if let Some(coach) = self.coach_for_unlisted_secret() {
            return Position { coach: &coach, ..*self }.hint_with(options);
        }
        match self.counted() {
            Err(CoachError::DeadEnd(mut dead_end)) if !dead_end.unlisted.is_empty() => {
                let coach = self.coach.with_secrets(&dead_end.unlisted);
                let mut hint = coach.position(self.clues).hint_with(options)?;
                let advice = if dead_end.unlisted.len() == 1 { "Try it." } else { &hint.reason };
                hint.reason = format!("{dead_end} {advice}");
                dead_end.unlisted_hint = Some(hint);
                Err(CoachError::DeadEnd(dead_end))
            }
            counted => self.unless_cancelled(hint::hint(&counted?, options)),
        }
    }

    /// A game played elsewhere may end on a word that is none of the listed secrets. This coach also
    /// takes that word for a secret, and every other word that fitted when the listed ones ran out.
    fn coach_for_unlisted_secret(&self) -> Option<Coach> {
        let (rules, clues) = (&self.coach.rules, self.clues);
        let won = clues.iter().find(|clue| clue.is_win()).map(|clue| clue.guess);
        let word = won.or(self.secret).filter(|_| rules.has_words())?;
        let is_unlisted =
            rules.played(word.symbols()).is_ok() && rules.secret(word.symbols()).is_err();
        if !is_unlisted || !clues.iter().all(|clue| clue.fits(word)) {
            return None;
        }
        let rows_fitted = |secret| clues.iter().take_while(|clue| clue.fits(secret)).count();
        let rows = rules.secrets().map(rows_fitted).max().unwrap_or(0) + 1;
        let others = clues.get(..rows).map_or(Vec::new(), |rows| dead_end::unlisted(rules, rows));
        let coach = self.coach.with_secrets(&[&others[..], &[word]].concat());
        coach.rules.secret(word.symbols()).is_ok().then_some(coach)
    }

    /// The skill and luck of each guess. Every reply must be known whole, no clue may follow a win,
    /// and the rules may have up to 2^26 secrets.
    pub fn review(&self) -> Result<Review, CoachError> {
        if let Some(coach) = self.coach_for_unlisted_secret() {
            return Position { coach: &coach, ..*self }.review();
        }
        let &Self { coach: Coach { rules, dialect, terms, analysts }, clues, secret } = self;
        TooLarge::check(rules.secret_count(), TooLarge::LISTING_LIMIT, "a review")?;
        self.check_clues()?;
        if let Some(row) = clues.iter().position(|clue| clue.replies.only().is_none()) {
            return Err(CoachError::UnknownCount(row));
        }
        if let Some(win) = self.winning_row().filter(|win| win + 1 < clues.len()) {
            return Err(CoachError::RowAfterWin(win));
        }
        let fitting_by_row = FittingCodes::row_by_row(rules, clues, CENSUS_BUDGET)
            .map_err(|_| CoachError::Undecided)?;
        self.check_some_fit(&fitting_by_row[clues.len()])?;
        let positions = fitting_by_row.into_iter().enumerate().map(|(played, fitting)| {
            CountedPosition { rules, terms: *terms, analysts, rows: &clues[..played], fitting }
        });
        let next_guess = |rows: &[Clue]| Some(self.coach.position(rows).hint().ok()?.guess);
        self.unless_cancelled(review::review(
            &Phrases::of_game(rules, *dialect),
            &Vec::from_iter(positions),
            secret,
            &next_guess,
        ))
    }

    /// The row that ended the game. A win that the rules or the earlier rows contradict is a dead
    /// end instead, since its reply may be the mistake.
    fn winning_row(&self) -> Option<usize> {
        let win = self.clues.iter().position(Clue::is_win)?;
        let secret = self.coach.rules.secret(self.clues[win].guess.symbols()).ok()?;
        self.clues[..=win].iter().all(|clue| clue.fits(secret)).then_some(win)
    }

    fn counted(&self) -> Result<CountedPosition<'a>, CoachError> {
        let (Coach { rules, terms, analysts, .. }, fitting) = (self.coach, self.fitting()?);
        self.check_some_fit(&fitting)?;
        Ok(CountedPosition {
            rules,
            terms: *terms,
            analysts,
            rows: self.clues,
            fitting: Rc::new(fitting),
        })
    }

    fn on_average(&self) -> Result<CountedPosition<'a>, CoachError> {
        let terms = Terms { max_guesses: None, adversary: false, ..self.coach.terms };
        Ok(CountedPosition { terms, ..self.counted()? })
    }

    /// A search that is cancelled falls back on estimates, which must not pass for an answer.
    fn unless_cancelled<T>(&self, answer: T) -> Result<T, CoachError> {
        if self.coach.analysts.is_cancelled() { Err(CoachError::Cancelled) } else { Ok(answer) }
    }

    fn fitting(&self) -> Result<FittingCodes, CoachError> {
        self.check_clues()?;
        FittingCodes::find(&self.coach.rules, self.clues, CENSUS_BUDGET)
            .map_err(|_| CoachError::Undecided)
    }

    fn check_clues(&self) -> Result<(), CoachError> {
        let rules = &self.coach.rules;
        self.clues.iter().enumerate().try_for_each(|(index, clue)| {
            rules.played(clue.guess.symbols())?;
            let suits = clue.replies.only().map_or(rules.scoring().has_two_counts(), |reply| {
                (reply.scoring(), reply.pegs()) == (rules.scoring(), rules.pegs())
            });
            if suits { Ok(()) } else { Err(CoachError::OtherScoring(index)) }
        })
    }

    fn check_some_fit(&self, fitting: &FittingCodes) -> Result<(), CoachError> {
        if fitting.count.value > 0 {
            return Ok(());
        }
        let Coach { rules, dialect, .. } = self.coach;
        Err(CoachError::DeadEnd(Box::new(DeadEnd::explain(rules, *dialect, self.clues))))
    }
}
