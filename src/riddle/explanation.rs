//! The steps and the level of a riddle, with or without a word list.

use super::{Level, Step};
use crate::coach::explanation::{steps, word_steps};
use crate::coach::phrases::Phrases;
use crate::deduce::{Deductions, open_codes};
use crate::rules::{Clue, Code, Condition};
use crate::solver::Monitor;

/// `narrowing` takes no more rows than this.
const MOST_GRADED_CLUES: usize = 64;

pub(crate) struct Explanation {
    pub steps: Vec<Step>,
    /// `None` unless the steps reach a single answer.
    pub level: Option<Level>,
}

impl Explanation {
    /// Uses the deductions up to the level `most`. `answers` are codes that fit: all of them, or
    /// more than a few. There must be one.
    pub fn of(
        phrases: &Phrases,
        (clues, conditions): (&[Clue], &[Condition]),
        answers: &[Code],
        most: Level,
        monitor: &Monitor,
    ) -> Self {
        if phrases.rules.has_words() {
            let is_unique = answers.len() == 1 && conditions.is_empty();
            let level = is_unique.then(|| level_by_narrowing(phrases, clues, monitor));
            return Self { steps: word_steps(phrases, clues), level };
        }
        let found = Deductions::of(phrases.rules, (clues, conditions), answers, most, monitor);
        Self { steps: steps(phrases, clues, conditions, &found), level: found.level() }
    }
}

/// By how many clues must be looked at together to narrow every place down to one symbol.
pub(super) fn level_by_narrowing(phrases: &Phrases, clues: &[Clue], monitor: &Monitor) -> Level {
    let clues = &clues[..clues.len().min(MOST_GRADED_CLUES)];
    let is_settled = |together| open_codes(phrases.rules, clues, together, monitor) == 1.0;
    match () {
        () if is_settled(1) => Level::Easy,
        () if is_settled(2) => Level::Medium,
        () => Level::Hard,
    }
}
