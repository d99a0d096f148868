//! What a riddle's condition shows, found by trying every way to fill the pegs that it is about.

use super::facts::{Fact, Facts};
use super::outcome::Outcome;
use crate::rules::{Code, Condition, Variant};
use crate::solver::{Monitor, prices};

/// A condition with more cases than this gives no step.
const MOST_CASES: usize = 100_000;
/// A sentence lists at most this many cases.
const LISTED_CASES: usize = 8;

pub(super) struct ConditionCases {
    pub pegs: Vec<usize>,
    /// Each way to fill those pegs, and whether it meets the condition. The other pegs mean nothing.
    cases: Vec<(Code, bool)>,
    /// Whether it treats the code as a number, so that what it says of one digit is hard to see.
    is_about_the_number: bool,
}

impl ConditionCases {
    pub fn of(rules: &Variant, condition: &Condition, monitor: &Monitor) -> Self {
        let (pegs, symbols) = (condition.pegs(rules), rules.symbols().len());
        let count = symbols.checked_pow(pegs.len() as u32).filter(|&count| {
            count <= MOST_CASES && monitor.spend(prices::graded_codes(count, 10)).is_ok()
        });
        let case = |mut index: usize| {
            let mut code = Code::from_fn(rules.pegs(), |_| 0);
            for &peg in pegs.iter().rev() {
                (code, index) = (code.with(peg, (index % symbols) as u8), index / symbols);
            }
            (code, condition.holds(rules, code))
        };
        let cases = (0..count.unwrap_or(0)).map(case).collect();
        Self { pegs, cases, is_about_the_number: condition.is_about_the_number() }
    }

    /// Whatever all the cases that meet the condition have in common is true.
    pub fn condition(&self, facts: &Facts, monitor: &Monitor) -> Outcome {
        let work = prices::argued_codes(self.cases.len());
        if self.cases.is_empty() || monitor.spend(work).is_err() {
            return Outcome::Nothing;
        }
        let meeting = Vec::from_iter(self.allowed(facts, true));
        if meeting.is_empty() {
            return Outcome::Contradiction;
        }
        let common = self.common_facts(facts, &meeting);
        let says_the_same = || self.allowed(&facts.with(common.clone()), false).next().is_none();
        match !self.is_about_the_number || meeting.len() <= LISTED_CASES || says_the_same() {
            true => Outcome::Follows(common),
            false => Outcome::Nothing,
        }
    }

    /// Of the few cases that `first` leaves, this condition leaves few too. What they have in common
    /// is true.
    pub fn two_conditions(&self, first: &Self, facts: &Facts, monitor: &Monitor) -> Outcome {
        let work = prices::argued_codes(self.cases.len() + first.cases.len());
        match monitor.spend(work).ok().and_then(|()| self.meeting_both(first, facts)) {
            Some(cases) if cases.is_empty() => Outcome::Contradiction,
            Some(cases) => Outcome::Follows(self.common_facts(facts, &cases)),
            None => Outcome::Nothing,
        }
    }

    /// `None` unless `first` is about some of the same pegs and no others, and both lists are short.
    pub fn meeting_both(&self, first: &Self, facts: &Facts) -> Option<Vec<Code>> {
        let is_within =
            !self.cases.is_empty() && first.pegs.iter().all(|peg| self.pegs.contains(peg));
        let listed = is_within.then(|| first.listed(facts)).filter(|it| it.len() > 1)?;
        let agrees = |code: &Code| {
            listed.iter().any(|it| first.pegs.iter().all(|&peg| it.at(peg) == code.at(peg)))
        };
        let both = Vec::from_iter(self.allowed(facts, true).filter(agrees).take(LISTED_CASES + 1));
        (both.len() <= LISTED_CASES).then_some(both)
    }

    /// The cases that meet the condition, if a list of them helps: several pegs are open, and the
    /// cases are few.
    pub fn listed(&self, facts: &Facts) -> Vec<Code> {
        let open = self.pegs.iter().filter(|&&peg| facts.symbol_at(peg).is_none()).count();
        let meeting = Vec::from_iter(self.allowed(facts, true).take(LISTED_CASES + 1));
        if open > 1 && meeting.len() <= LISTED_CASES { meeting } else { Vec::new() }
    }

    fn allowed(&self, facts: &Facts, meets: bool) -> impl Iterator<Item = Code> {
        let is_allowed = move |code: &Code| {
            let is_open = |&peg: &usize| !facts.knows(Fact::NotAt(code.at(peg), peg));
            let has_its_copies = |symbol: u8| {
                (facts.least(symbol)..=facts.most(symbol)).contains(&code.copies_of(symbol))
            };
            self.pegs.iter().all(is_open)
                && (!self.is_whole(*code) || facts.symbols().all(has_its_copies))
        };
        self.cases.iter().filter(move |it| it.1 == meets).map(|it| it.0).filter(is_allowed)
    }

    fn is_whole(&self, case: Code) -> bool {
        self.pegs.len() == case.symbols().len()
    }

    /// Leaves out each fact that follows from those before it.
    fn common_facts(&self, known: &Facts, cases: &[Code]) -> Vec<Fact> {
        let mut statements =
            Vec::from_iter(self.pegs.iter().map(|&it| Fact::At(cases[0].at(it), it)));
        for symbol in known.symbols().filter(|_| self.is_whole(cases[0])) {
            statements.push(Fact::AtLeast(symbol, cases[0].copies_of(symbol)));
            statements.extend([
                Fact::AtLeast(symbol, 1),
                Fact::AtMost(symbol, 0),
                Fact::AtMost(symbol, 1),
            ]);
        }
        for &peg in &self.pegs {
            statements.extend(known.symbols().map(|symbol| Fact::NotAt(symbol, peg)));
        }
        let mut known = *known;
        statements.retain(|&fact| {
            let is_new = !known.knows(fact) && cases.iter().all(|&case| fact.is_true_of(case));
            known.extend(is_new.then_some(fact));
            is_new
        });
        statements
    }
}
