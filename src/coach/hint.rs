//! What is still possible, and what to guess.

use super::counted_position::CountedPosition;
use super::figure::Figure;
use super::hint_reason::{self, Criterion, Reason, Situation};
use crate::deduce::Count;
use crate::rules::{Clue, Code, Feedback, Reply, Variant};
use crate::solver::{Analyst, Budget, Strategy, Value, partition};
use crate::sort;

/// Short enough to feel instant.
const USUAL_BUDGET: Budget = Budget::millis(40);
/// A variant has no book and no kernels of its own, so it gets a larger budget.
const VARIANT_BUDGET: Budget = Budget::millis(100);
/// With the lists to load and a second guess to find, a hint on the built-in words ends within 150 ms.
const WORDS_BUDGET: Budget = Budget::millis(55);
/// For the best guess that could win, where that is another.
const POSSIBLE_BUDGET: Budget = Budget::millis(15);
/// For a strategy asked for by name, which is worth a wait.
const PATIENT_BUDGET: Budget = Budget::millis(8000);

/// What a [`Hint`] should hold. Start from the default and set what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HintOptions {
    /// `None` gives the best guess to be found in a moment. A strategy that is out of reach in a
    /// large position is replaced by that too, and [`Hint::strategy`] says so.
    pub strategy: Option<Strategy>,
    /// How many possible codes to list.
    pub list: usize,
    /// How many guesses to compare.
    pub top: usize,
    /// A saved strategy's guess, to be given in place of the coach's own.
    #[doc(hidden)]
    pub given: Option<Code>,
}

impl Default for HintOptions {
    fn default() -> Self {
        Self { strategy: None, list: 10, top: 0, given: None }
    }
}

/// Advice for the next guess. It serializes to the JSON of `mastermind hint`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// How many codes fit every row.
    pub remaining: Count,
    /// The first of them in symbol order. Under huge rules they fit, but may not be the first.
    pub candidates: Vec<Code>,
    /// For each peg, the symbols that are not ruled out there, counted from 0.
    pub places: Vec<Vec<u8>>,
    /// Whether a row is already a win.
    pub solved: bool,
    /// The guess to make.
    pub guess: Code,
    /// The best guess that could be the secret. It is `guess` if that could.
    pub best_possible: Code,
    /// The strategy that was asked for, if it could be followed.
    pub strategy: Option<Strategy>,
    /// Whether a finished exact search shows that no guess is better.
    pub proven: bool,
    /// Under a guess limit, the chance to win within it with best play after this guess. Where no
    /// search could settle that, it is the chance of the best strategy found, or an estimate.
    pub win_chance: Option<f64>,
    /// The guesses that a win takes on average, this one included, if the guess was chosen by that.
    pub expected: Option<f64>,
    /// The most guesses that a win takes, this one included, if a finished search made that least.
    pub worst: Option<u32>,
    /// Why this guess, in plain sentences.
    pub reason: String,
    /// The figures behind it, in words. Empty if at most one code is left.
    pub details: String,
    /// The best guesses side by side, `guess` first. Of guesses that split alike, one is shown.
    pub top: Vec<Choice>,
    pub(super) rules: Variant,
}

/// One guess in a comparison.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The guess, and how many guesses it takes to win from here on average.
    pub value: Value,
    /// Whether it could be the secret.
    pub possible: bool,
    /// The older form of [`replies`](Self::replies). It loses marks, so under a variant several
    /// parts may have the same feedback.
    pub parts: Vec<(Feedback, Count)>,
    /// How many codes give each reply.
    pub replies: Vec<(Reply, Count)>,
}

pub(super) fn hint(position: &CountedPosition, options: &HintOptions) -> Hint {
    let (rules, rows, fitting) = (position.rules, position.rows, &position.fitting);
    let analyst = position.analyst();
    let first = |wanted| fitting.first(rules, rows, wanted, Budget::millis(200));
    let named = options.strategy.and_then(|strategy| match strategy {
        Strategy::Simple => Some((*first(1).ok()?.first()?, Criterion::OneStep(strategy))),
        _ if !fitting.is_listed() => None,
        Strategy::Optimal if let Some(left) = position.left() => {
            let usual = Some(position.best(&analyst, USUAL_BUDGET)).filter(|best| best.exact);
            let best =
                usual.or_else(|| analyst.prove_within(position.codes(), left, PATIENT_BUDGET))?;
            Some((best.guess, Criterion::Average(best)))
        }
        Strategy::Optimal => {
            let search = || {
                analyst.prove(position.codes(), PATIENT_BUDGET, &analyst.monitor(PATIENT_BUDGET))
            };
            position
                .book_value()
                .filter(|best| best.exact)
                .or_else(search)
                .map(|best| (best.guess, Criterion::Average(best)))
        }
        Strategy::Deep => Some((
            analyst.deep(position.codes(), PATIENT_BUDGET)?.guess,
            Criterion::OneStep(strategy),
        )),
        Strategy::OptimalWorst => {
            let safest = analyst.prove_safest(position.codes(), PATIENT_BUDGET)?;
            Some((safest.guess, Criterion::WorstCase(safest)))
        }
        _ => Some((
            analyst.one_step(position.codes(), strategy, &analyst.monitor(PATIENT_BUDGET))?,
            Criterion::OneStep(strategy),
        )),
    });
    let strategy = options.strategy.filter(|_| named.is_some());
    let (guess, criterion) =
        options.given.map(|guess| (guess, Criterion::SavedStrategy)).or(named).unwrap_or_else(
            || {
                let best = position.best(&analyst, budget_for(rules));
                match position.terms.adversary {
                    true => (best.guess, Criterion::WorstCase(best)),
                    false => (best.guess, Criterion::Average(best)),
                }
            },
        );
    let best_possible = match criterion {
        _ if position.is_possible(guess) => guess,
        Criterion::OneStep(rule) if !rule.is_search() => {
            position.best_possible(&analyst, Some(rule), POSSIBLE_BUDGET)
        }
        Criterion::WorstCase(_) => {
            position.best_possible(&analyst, Some(Strategy::Knuth), POSSIBLE_BUDGET)
        }
        _ => position.best_possible(&analyst, None, POSSIBLE_BUDGET),
    };

    let solved = rows.iter().any(Clue::is_win);
    let chance = position.left().and_then(|left| {
        let value = match criterion {
            Criterion::Average(value) => value,
            _ => position.worth(&analyst, guess, USUAL_BUDGET),
        };
        Some((left, Figure { value: value.win_chance?, exact: value.exact }))
    });
    // It comes last, so that what the analyst learns from it changes nothing else.
    let top = compare(position, &analyst, guess, &criterion, options.top);
    let reason = Reason {
        guess,
        best_possible,
        chance,
        situation: if solved { Situation::HasWon } else { situation(position, guess, criterion) },
        out_of_reach: options.strategy.filter(|_| strategy.is_none()),
    };
    Hint {
        remaining: fitting.count,
        candidates: first(options.list).unwrap_or_else(|others| others),
        places: fitting.places(rules, rows, Budget::millis(200)),
        solved,
        guess,
        best_possible,
        strategy,
        proven: matches!(criterion, Criterion::Average(value) | Criterion::WorstCase(value) if value.exact),
        win_chance: chance.map(|(_, chance)| chance.value),
        expected: if let Criterion::Average(value) = criterion {
            Some(value.expected)
        } else {
            None
        },
        worst: match criterion {
            Criterion::WorstCase(value) if value.exact => Some(value.expected as u32),
            _ => None,
        },
        reason: hint_reason::describe(rules, &reason),
        details: hint_reason::details(rules, &reason),
        top,
        rules: rules.clone(),
    }
}

fn budget_for(rules: &Variant) -> Budget {
    match (rules.is_plain(), rules.has_built_in_words()) {
        (true, _) => USUAL_BUDGET,
        (false, true) => WORDS_BUDGET,
        (false, false) => VARIANT_BUDGET,
    }
}

fn situation(position: &CountedPosition, guess: Code, criterion: Criterion) -> Situation {
    if position.fitting.count == Count::exactly(1) {
        return Situation::OnlyCode;
    }
    Situation::SeveralCodes {
        left: position.fitting.count,
        possible: position.is_possible(guess),
        split: position.split(guess),
        criterion,
    }
}

/// The best guesses, with their values. Under a one-step strategy the order is that strategy's.
/// Otherwise it is by expected guesses: among all guesses where the position can be solved, and
/// else among the most informative few.
fn compare(
    position: &CountedPosition,
    analyst: &Analyst,
    chosen: Code,
    criterion: &Criterion,
    wanted: usize,
) -> Vec<Choice> {
    if wanted == 0 {
        return Vec::new();
    }
    let (order, contenders) = match *criterion {
        Criterion::OneStep(Strategy::Deep) => (Strategy::Entropy, wanted),
        Criterion::OneStep(strategy) => (strategy, wanted),
        Criterion::WorstCase(_) => (Strategy::Knuth, wanted),
        Criterion::SavedStrategy => (Strategy::Entropy, wanted),
        Criterion::Average(_) if position.can_prove_every_guess() => {
            (Strategy::Entropy, usize::MAX)
        }
        Criterion::Average(_) => (Strategy::Entropy, wanted.saturating_add(8)),
    };
    let codes = position.codes();
    let ranking = analyst.ranking(
        codes,
        order,
        Budget::millis(if position.fitting.is_listed() { 500 } else { 0 }),
    );
    let mut splits = std::collections::HashSet::new();
    let is_like_chosen = analyst.equivalence_to(codes, chosen);
    let others = ranking.into_iter().filter(|&guess| !is_like_chosen(guess));
    let distinct = [chosen].into_iter().chain(others).filter(|&guess| {
        let mut parts: Vec<Vec<Code>> = partition(position.rules.scoring(), &codes, guess)
            .into_iter()
            .map(|(_, part)| part)
            .collect();
        sort::ascending(&mut parts);
        splits.insert((parts, position.is_possible(guess).then_some(guess)))
    });
    let budget =
        Budget::millis(1500).share(contenders.min(wanted.saturating_add(8))).min(USUAL_BUDGET);
    let mut choices: Vec<Choice> = (distinct.take(contenders))
        .map(|guess| {
            let value = match *criterion {
                Criterion::Average(best) if guess == best.guess => best,
                _ => position.worth(analyst, guess, budget),
            };
            let replies = position.parts(guess);
            let parts = replies.iter().map(|&(reply, size)| (reply.counts(), size)).collect();
            Choice { value, possible: position.is_possible(guess), parts, replies }
        })
        .collect();
    if let Criterion::Average(_) = criterion {
        let chance = |choice: &Choice| choice.value.win_chance.unwrap_or(1.0);
        sort::by(&mut choices[1..], |a, b| {
            chance(b).total_cmp(&chance(a)).then(a.value.expected.total_cmp(&b.value.expected))
        });
    }
    choices.truncate(wanted);
    choices
}
