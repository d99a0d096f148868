//! The coach's questions.

use mastermind::coach::{self, HintOptions, Position, Terms};
use mastermind::riddle::Deduction;
use mastermind::solver::Strategy;
use mastermind::{Clue, Code};
use pyo3::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::{Failure, Result, arguments, named};
use crate::interrupt;
use crate::rules::{Rows, Rules};

const LONGEST_LIST: usize = 1_000_000;

/// The arguments of every question. Each uses those that it needs.
#[derive(Deserialize)]
struct Question {
    rows: Rows,
    guesses_left: Option<u16>,
    #[serde(default)]
    adversary: bool,
    #[serde(default)]
    possible_only: bool,
    strategy: Option<String>,
    list: Option<usize>,
    top: Option<usize>,
    #[serde(default)]
    explain: bool,
    secret: Option<String>,
    guess: Option<String>,
    #[serde(default)]
    exact: bool,
}

/// The JSON of an answer, and what the reader of the rows has to say.
type Answer = (String, Vec<String>);

#[pyclass(frozen)]
pub struct Coach {
    rules: Py<Rules>,
    coach: coach::Coach,
}

#[pymethods]
impl Coach {
    #[new]
    fn new(rules: Py<Rules>) -> Self {
        let coach = coach::Coach::for_variant(&rules.get().variant);
        Self { coach: coach.with_dialect(rules.get().dialect()).with_memory(), rules }
    }

    fn hint(&self, py: Python, question: &str) -> Result<Answer> {
        let (question, mut options) = (arguments::<Question>(question)?, HintOptions::default());
        if question.guesses_left == Some(0) {
            return Err(Failure::new("usage", "guesses_left: a hint needs at least 1"));
        }
        let strategy = |name: &String| named("strategy", name, Strategy::ALL, Strategy::name);
        options.strategy = question.strategy.as_ref().map(strategy).transpose()?;
        options.list = question.list.unwrap_or(options.list);
        if options.list > LONGEST_LIST {
            return Err(Failure::new("too-large", "list: a hint lists at most 1,000,000 codes"));
        }
        options.top = question.top.unwrap_or(options.top);
        self.ask(py, &question, |position, clues| {
            let mut hint = json!(position.hint_with(&options)?);
            if question.explain {
                hint["steps"] = json!(Deduction::of(&self.rules.get().variant, clues));
            }
            Ok(hint)
        })
    }

    /// The JSON also has `written`, the rows in their standard form, from which a board is drawn.
    fn review(&self, py: Python, question: &str) -> Result<Answer> {
        let mut question: Question = arguments(question)?;
        let secret = self.add_replies(&mut question)?;
        self.ask(py, &question, |position, clues| {
            if let Some(row) =
                secret.and_then(|secret| clues.iter().position(|it| !it.fits(secret)))
            {
                let message = format!("row {} has another reply than that secret gives", row + 1);
                return Err(Failure::new("bad-feedback", message));
            }
            let mut review = json!(position.with_secret(secret).review()?);
            let written = clues.iter().map(|&it| self.rules.get().variant.format_clues(&[it]));
            review["written"] = written.collect();
            Ok(review)
        })
    }

    fn candidates(&self, py: Python, question: &str) -> Result<Answer> {
        self.ask(py, &arguments(question)?, |position, _| {
            let codes = position.candidates()?.into_iter().map(|it| self.format(it));
            Ok(json!({ "candidates": Value::from_iter(codes) }))
        })
    }

    fn remaining(&self, py: Python, question: &str) -> Result<Answer> {
        self.ask(py, &arguments(question)?, |position, _| {
            Ok(json!({ "remaining": position.remaining()?.value }))
        })
    }

    fn costs(&self, py: Python, question: &str) -> Result<Answer> {
        let question: Question = arguments(question)?;
        self.ask(py, &question, |position, _| {
            let costs = if question.exact { position.exact_costs()? } else { position.costs()? };
            let pairs = costs.guesses.iter().map(|&(guess, cost)| (self.format(guess), cost));
            Ok(json!({ "costs": Value::from_iter(pairs), "expected": costs.expected, "proven": costs.proven }))
        })
    }

    fn cost(&self, py: Python, question: &str) -> Result<Answer> {
        let question: Question = arguments(question)?;
        let guess = self.rules.get().parse_guess(question.guess.as_deref().unwrap_or_default())?;
        self.ask(py, &question, |position, _| {
            let cost = position.cost_of(guess)?;
            Ok(json!({ "cost": cost.cost, "best": self.format(cost.best), "proven": cost.proven }))
        })
    }
}

impl Coach {
    fn format(&self, code: Code) -> String {
        self.rules.get().variant.format(code)
    }

    /// Scores guesses that came without replies, as `mastermind review` does, and returns the secret.
    fn add_replies(&self, question: &mut Question) -> Result<Option<Code>> {
        let rules = &self.rules.get().variant;
        let (texts, mut none) = (&mut question.rows, Vec::new());
        let texts = if let Rows::Each(texts) = texts { texts } else { &mut none };
        let guesses: Option<Vec<Code>> =
            texts.iter().map(|it| rules.parse_played(it).ok()).collect();
        let last = texts.last().filter(|_| guesses.is_some());
        let Some(secret) = question.secret.as_ref().or(last) else { return Ok(None) };
        let secret = rules
            .parse_played_secret(secret)
            .map_err(|it| Failure::from(it).about("the secret"))?;
        for (text, guess) in texts.iter_mut().zip(guesses.unwrap_or_default()) {
            *text =
                rules.format_clues(&[Clue { guess, replies: rules.reply(secret, guess).into() }]);
        }
        Ok(Some(secret))
    }

    fn ask(
        &self,
        py: Python,
        question: &Question,
        answer: impl FnOnce(Position, &[Clue]) -> Result<Value> + Send,
    ) -> Result<Answer> {
        interrupt::run(py, None, |cancel| {
            let (rules, mut terms) = (self.rules.get(), Terms::default());
            let read = rules.read(&question.rows)?;
            terms.max_guesses =
                question.guesses_left.map(|it| read.clues.len() as u32 + u32::from(it));
            (terms.adversary, terms.possible_only) = (question.adversary, question.possible_only);
            let coach = self.coach.clone().with_terms(terms).with_cancel(cancel);
            let answer = answer(coach.position(&read.clues), &read.clues)?;
            Ok((json!([answer, read.report(&rules.variant)]).to_string(), read.notices))
        })
    }
}
