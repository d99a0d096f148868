//! A position whose codes are counted, and the value of a guess there: from a book, a search or a
//! sample.

use std::rc::Rc;

use super::Terms;
use super::analysts::AnalystSource;
use super::book::Book;
use super::book_size::LARGEST_UNLISTED_POSITION;
use crate::deduce::{Count, FittingCodes};
use crate::rules::{Clue, Code, Reply, Variant};
use crate::solver::{Among, Analyst, Budget, Remaining, Strategy, Value, partition};

const RAISED_BUDGET: Budget = Budget::millis(120);
/// In a larger set, exact search seldom gets the total of even one guess while a player waits.
const LARGEST_SEARCHED: usize = 500;

pub(super) struct CountedPosition<'a> {
    pub rules: &'a Variant,
    pub terms: Terms,
    pub analysts: &'a AnalystSource,
    pub rows: &'a [Clue],
    /// Holds at least one code. Positions of a game share it if their rows leave the same codes.
    pub fitting: Rc<FittingCodes>,
}

/// How a guess splits the codes that fit.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub parts: usize,
    pub largest: Count,
}

impl CountedPosition<'_> {
    pub fn codes(&self) -> Remaining<'_> {
        Remaining { codes: &self.fitting.codes, constraint: self.rules.constraint_after(self.rows) }
    }

    pub fn analyst(&self) -> Analyst {
        self.analysts.analyst(self.rules, self.terms)
    }

    fn book(&self) -> Option<Book> {
        Book::of(self.rules).filter(|_| !self.terms.possible_only)
    }

    pub fn is_possible(&self, guess: Code) -> bool {
        self.rules.secret(guess.symbols()).is_ok() && self.rows.iter().all(|row| row.fits(guess))
    }

    /// The guesses that the limit leaves. `None` against the adversary, where a limit changes no hint.
    pub fn left(&self) -> Option<u32> {
        let limit = self.terms.max_guesses.filter(|_| !self.terms.adversary)?;
        limit.checked_sub(self.rows.len() as u32).filter(|&left| left > 0)
    }

    /// The best guess on the game's terms.
    pub fn best(&self, analyst: &Analyst, budget: Budget) -> Value {
        if !self.rules.has_words() || self.terms.adversary || !self.fitting.is_listed() {
            return self.best_code(analyst, budget);
        }
        // Words have no symmetry, so one-step rules often miss the best. Exact search finds it early
        // on, long before it has a proof.
        let from_book = self
            .book_value()
            .filter(|&it| self.left().is_none_or(|left| self.ends_within(it, left)));
        let sure = from_book.map(|it| Value { win_chance: self.left().map(|_| 1.0), ..it });
        let search = || analyst.best_so_far(self.codes(), self.left(), Among::All, budget);
        let is_in_reach = self.codes().len() <= LARGEST_SEARCHED;
        match sure.or_else(|| is_in_reach.then(search)?) {
            Some(best) => best,
            None => self.best_code(analyst, if is_in_reach { budget.share(4) } else { budget }),
        }
    }

    /// The best guess that could win. Where no search settles that, it is the choice of `rule`.
    pub fn best_possible(&self, analyst: &Analyst, rule: Option<Strategy>, budget: Budget) -> Code {
        let (codes, budget) = (self.codes(), self.budget_for_proof(budget).min(RAISED_BUDGET));
        let is_in_reach = self.fitting.is_listed() && codes.len() <= LARGEST_SEARCHED;
        let search = || analyst.best_so_far(codes, self.left(), Among::PossibleCodes, budget);
        match (rule.is_none() && is_in_reach).then(search).flatten() {
            Some(best) => best.guess,
            None => analyst.possible_guess(codes, rule.unwrap_or(Strategy::Entropy), budget),
        }
    }

    fn best_code(&self, analyst: &Analyst, budget: Budget) -> Value {
        match self.left() {
            Some(left) => self.best_within(analyst, left, budget),
            None if !self.terms.adversary => self.best_on_average(analyst, budget),
            None if self.fitting.is_listed() => {
                analyst.safest(self.codes(), self.raised_budget(budget))
            }
            None => {
                let longest = analyst.longest_from_size(self.fitting.count.value);
                Value::new(analyst.sampled_guess(self.codes()), longest, false)
            }
        }
    }

    /// The best guess with `left` guesses to go. A distant limit gives the same guess as none.
    fn best_within(&self, analyst: &Analyst, left: u32, budget: Budget) -> Value {
        let size = self.fitting.count.value;
        let is_ample = analyst.is_ample(size, left);
        let usual = self.best_on_average(analyst, if is_ample { budget } else { budget.share(4) });
        let sure = Value { win_chance: Some(1.0), ..usual };
        match () {
            () if self.ends_within(usual, left) || is_ample && !usual.exact => sure,
            () if !self.fitting.is_listed() => analyst.estimate_within(usual, true, size, left),
            () if !is_ample => analyst.best_within(self.codes(), left, usual.guess, budget),
            () => (analyst.prove_within(self.codes(), left, self.raised_budget(budget)))
                .unwrap_or(Value { exact: false, ..sure }),
        }
    }

    /// Whether the strategy behind a value is known to need no more than `left` guesses.
    fn ends_within(&self, best: Value, left: u32) -> bool {
        let size = self.fitting.count.value;
        let tells_all_apart = || best.expected * size as f64 + 0.5 < 2.0 * size as f64;
        let allows_book = |book: Book| self.rows.len() as u32 + left >= book.longest;
        best.exact && (u64::from(left) >= size || left >= 2 && tells_all_apart())
            || self.book().is_some_and(allows_book) && self.book_value().is_some()
    }

    /// The best guess from the book, by search, or from a sample where the codes are too many.
    fn best_on_average(&self, analyst: &Analyst, budget: Budget) -> Value {
        if let Some(book_value) = self.book_value() {
            book_value
        } else if self.fitting.is_listed() {
            analyst.best(self.codes(), self.budget_for_proof(budget))
        } else {
            self.worth_on_average(analyst, analyst.sampled_guess(self.codes()), budget)
        }
    }

    pub fn book_value(&self) -> Option<Value> {
        let book = self.book()?;
        let entry = book.look_up(self.rows)?;
        let expected = entry.total as f64 / self.fitting.count.value as f64;
        Some(Value::new(entry.guess, expected, book.is_proven))
    }

    /// The worth of a guess with best play after it, under the limit if there is one.
    pub fn worth(&self, analyst: &Analyst, guess: Code, budget: Budget) -> Value {
        let (size, usual) =
            (self.fitting.count.value, || self.worth_on_average(analyst, guess, budget));
        match self.left() {
            None => usual(),
            Some(left) if u64::from(left) > size => Value { win_chance: Some(1.0), ..usual() },
            Some(left) if analyst.is_ample(size, left - 1) => {
                let usual = Value { win_chance: Some(1.0), ..usual() };
                let within =
                    || analyst.worth_within(self.codes(), guess, left, self.raised_budget(budget));
                let proven = usual.exact.then(within).filter(|it| it.exact);
                proven.unwrap_or(Value { exact: false, ..usual })
            }
            Some(left) if self.fitting.is_listed() => {
                analyst.worth_within(self.codes(), guess, left, budget)
            }
            Some(left) => analyst.estimate_within(usual(), self.is_possible(guess), size, left),
        }
    }

    fn worth_on_average(&self, analyst: &Analyst, guess: Code, budget: Budget) -> Value {
        if self.fitting.is_listed() {
            analyst.worth(self.codes(), guess, self.budget_for_proof(budget))
        } else {
            analyst.worth_from_sample(&self.codes(), self.fitting.count.value, guess)
        }
    }

    /// Like `worth`, but skips the search if `guess` is symmetric to the best guess.
    pub fn worth_given_best(
        &self,
        analyst: &Analyst,
        guess: Code,
        best: Value,
        budget: Budget,
    ) -> Value {
        if self.fitting.is_listed() && analyst.equivalence_to(self.codes(), best.guess)(guess) {
            Value { guess, ..best }
        } else {
            self.worth(analyst, guess, budget)
        }
    }

    /// Lifts the budget where the manual promises a proof. These searches are all short.
    pub fn budget_for_proof(&self, budget: Budget) -> Budget {
        let is_at_most_classic = self.rules.pegs() <= 4 && self.rules.symbols().len() <= 6;
        let is_past_the_book =
            self.codes().len() <= LARGEST_UNLISTED_POSITION && self.book().is_some();
        let is_plain =
            self.rules.is_plain() && self.rows.iter().all(|row| row.replies.only().is_some());
        if is_plain && (is_at_most_classic || is_past_the_book) {
            Budget::UNLIMITED
        } else {
            budget
        }
    }

    /// Whether every guess can be given its exact worth while a player waits.
    pub fn can_prove_every_guess(&self) -> bool {
        self.budget_for_proof(Budget::millis(0)) == Budget::UNLIMITED
            && self.left().is_none()
            && self.book().is_none_or(|book| book.is_proven)
    }

    /// The budget under a limit or against the adversary. It is never unlimited, since even a small
    /// position can be slow there.
    fn raised_budget(&self, budget: Budget) -> Budget {
        let is_beyond_proof = self.book().is_some_and(|book| !book.is_proven);
        if is_beyond_proof {
            budget
        } else {
            self.budget_for_proof(budget).min(budget.max(RAISED_BUDGET))
        }
    }

    pub fn split(&self, guess: Code) -> Split {
        let parts = self.parts(guess);
        let largest = parts.iter().map(|(_, size)| *size).max_by_key(|size| size.value);
        Split { parts: parts.len(), largest: largest.unwrap_or(Count::exactly(1)) }
    }

    /// How many codes give each reply to `guess`.
    pub fn parts(&self, guess: Code) -> Vec<(Reply, Count)> {
        let scale = self.fitting.count.value as f64 / self.codes().len() as f64;
        let size = |part: Vec<Code>| match self.fitting.is_listed() {
            true => Count::exactly(part.len() as u64),
            false if part[0] == guess => Count::exactly(1),
            false => Count::about(part.len() as f64 * scale),
        };
        partition(self.rules.scoring(), &self.codes(), guess)
            .into_iter()
            .map(|(reply, part)| (reply, size(part)))
            .collect()
    }
}
