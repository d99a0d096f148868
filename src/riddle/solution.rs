//! Solving a riddle.

use super::explanation::Explanation;
use super::{Level, Riddle, Step, conditions};
use crate::coach::phrases::{Phrases, be, number};
use crate::coach::{Coach, CoachError, Count, HintOptions};
use crate::notation::{Fault, NotationError, capitalised};
use crate::rules::{Clue, Code, Variant};
use crate::solver::{Budget, Strategy};

pub(super) const EXPLANATION_BUDGET: Budget = Budget::millis(1500);
const LISTED_ANSWERS: usize = 100;
/// With more clues than this, none is checked for being unneeded, since each check is a count.
const MOST_CHECKED_CLUES: usize = 30;

/// The answers to a riddle, and the steps that lead there. It serializes with the keys that
/// `mastermind riddle solve` prints for them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// How many codes fit every clue. It is 0 only if a condition rules out all that the rows leave.
    pub remaining: Count,
    /// The first hundred of them.
    pub candidates: Vec<Code>,
    /// The answers without a repeated symbol, if only some are. Many riddles take that for granted.
    pub distinct_candidates: Option<Vec<Code>>,
    /// The arguments, in order. They may stop short of the answer.
    pub steps: Vec<Step>,
    /// The hardest deduction that the riddle needs, if deductions reach a single answer.
    pub level: Option<Level>,
    /// The indices of clues that no step uses, and that can all be left out without more codes fitting.
    pub unneeded: Vec<usize>,
    pub(super) rules: Variant,
}

/// Why a riddle has no [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RiddleError {
    /// No code fits the rows, as [`CoachError::DeadEnd`] tells, or they cannot be judged.
    #[error(transparent)]
    Rows(#[from] CoachError),
    /// The answer hangs on a sentence that was not understood, or the conditions are past a limit.
    #[error(transparent)]
    Text(#[from] NotationError),
}

impl RiddleError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Rows(error) => error.code(),
            Self::Text(error) => error.code(),
        }
    }
}

impl Riddle {
    /// Finds and explains the answers.
    ///
    /// If there is not exactly one, and the text had a sentence about the code that was not
    /// understood, the fault may be ours and not the riddle's. That is an error.
    pub fn solve(&self) -> Result<Solution, RiddleError> {
        let solved = self.solution();
        let outcome = match &solved {
            Ok(solution) if solution.remaining.value > 1 => {
                format!("are {} answers", number(solution.remaining.value as usize))
            }
            Ok(Solution { remaining: Count { value: 0, .. }, .. })
            | Err(RiddleError::Rows(CoachError::DeadEnd(_))) => "is no answer".to_owned(),
            _ => return solved,
        };
        self.unclear
            .clone()
            .map_or(solved, |error| Err(error.with_fault(Fault::UnclearCondition(outcome)).into()))
    }

    fn solution(&self) -> Result<Solution, RiddleError> {
        let Self { variant: rules, clues, conditions, .. } = self;
        let (phrases, monitor) = (Phrases::of_riddle(rules), EXPLANATION_BUDGET.monitor());
        let (remaining, candidates) = answers(rules, clues)?;
        let explain = |answers: &[Code], most| {
            Explanation::of(&phrases, (clues, conditions), answers, most, &monitor)
        };
        if conditions.is_empty() {
            let Explanation { steps, level } = explain(&candidates, Level::Hard);
            let without_repeats = rules.barring_repeats().filter(|_| remaining.value > 1);
            let distinct = without_repeats.and_then(|rules| answers(&rules, clues).ok());
            return Ok(Solution {
                remaining,
                candidates,
                distinct_candidates: distinct
                    .filter(|it| it.0.value < remaining.value)
                    .map(|it| it.1),
                unneeded: unneeded(rules, clues, &steps, remaining),
                steps,
                level,
                rules: rules.clone(),
            });
        }
        let (codes, by_listing) = conditions::apply(&phrases, clues, conditions)?;
        let explained = (!codes.is_empty()).then(|| explain(&codes, Level::Hard));
        let (steps, level) = match (explained, by_listing) {
            (Some(Explanation { steps, level: level @ Some(_) }), _) => (steps, level),
            (Some(Explanation { steps, .. }), None) => (steps, None),
            (Some(_), Some(listing)) => {
                (conditions::followed_by(explain(&codes, Level::Medium).steps, listing), None)
            }
            (None, listing) => (Vec::from_iter(listing), None),
        };
        let distinct = codes.iter().copied().filter(|it| it.repeated_symbols().next().is_none());
        let distinct = Vec::from_iter(distinct.take(LISTED_ANSWERS));
        let is_unused =
            |row: &usize| level.is_some() && steps.iter().all(|it| !it.rows.contains(row));
        Ok(Solution {
            remaining: Count::exactly(codes.len() as u64),
            distinct_candidates: Some(distinct)
                .filter(|it| (1..codes.len().min(LISTED_ANSWERS)).contains(&it.len())),
            candidates: codes.into_iter().take(LISTED_ANSWERS).collect(),
            unneeded: (0..clues.len()).filter(is_unused).collect(),
            steps,
            level,
            rules: rules.clone(),
        })
    }
}

impl Solution {
    /// A few sentences that give the answers, and the clues that were not needed.
    pub fn conclusion(&self) -> Vec<String> {
        let Self { remaining, candidates, unneeded, .. } = self;
        let phrases = &Phrases::of_riddle(&self.rules);
        let all = phrases.codes(candidates, "and");
        let is_explained =
            self.steps.last().is_some_and(|it| it.places.iter().all(|open| open.len() == 1));
        let mut sentences = vec![match remaining.value {
            0 => {
                "No code fits all the clues and conditions, so one of them is mistaken.".to_owned()
            }
            1 if is_explained => format!("The answer is {all}."),
            1 if remaining.exact => {
                format!(
                    "No short argument gets further. Trying all that is left finds one answer: {all}."
                )
            }
            _ => format!(
                "The riddle has more than one answer. {} fit: {all}.",
                capitalised(&phrases.count(*remaining))
            ),
        }];
        sentences.extend(self.distinct_candidates.as_deref().map(|distinct| {
            let (noun, codes) = (phrases.noun, phrases.codes(distinct, "and"));
            match distinct {
                [_] => format!("If no {noun} repeats, the answer is {codes}."),
                _ => format!("If no {noun} repeats, only {codes} fit."),
            }
        }));
        sentences.extend((!unneeded.is_empty()).then(|| {
            capitalised(&format!("{} {} not needed.", phrases.rows(unneeded), be(unneeded.len())))
        }));
        sentences
    }
}

fn answers(rules: &Variant, clues: &[Clue]) -> Result<(Count, Vec<Code>), CoachError> {
    let options = HintOptions {
        strategy: Some(Strategy::Simple),
        list: LISTED_ANSWERS,
        ..Default::default()
    };
    let hint = Coach::for_variant(rules).position(clues).hint_with(&options)?;
    Ok((hint.remaining, hint.candidates))
}

/// Of the clues that no step uses, drops one at a time while the count stays the same.
fn unneeded(rules: &Variant, clues: &[Clue], steps: &[Step], remaining: Count) -> Vec<usize> {
    if clues.len() > MOST_CHECKED_CLUES || !remaining.exact {
        return Vec::new();
    }
    let (coach, mut unneeded) = (Coach::for_variant(rules), Vec::new());
    for row in (0..clues.len()).rev().filter(|row| steps.iter().all(|it| !it.rows.contains(row))) {
        let kept = (0..clues.len()).filter(|it| *it != row && !unneeded.contains(it));
        if coach.position(&Vec::from_iter(kept.map(|it| clues[it]))).remaining() == Ok(remaining) {
            unneeded.insert(0, row);
        }
    }
    unneeded
}
