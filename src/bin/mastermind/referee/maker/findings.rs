//! The checks, and what has come of each.

use std::collections::BTreeMap;

use mastermind::Preset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    Prompt,
    Feedback,
    Plurals,
    LetterCase,
    IllegalCharacter,
    DistinctLetters,
    GuessCount,
    InvalidAnswer,
    Replay,
    GameOver,
    Random,
}

#[derive(Clone)]
pub struct Fault {
    pub detail: String,
    pub transcript: String,
    /// The lines that were typed in the run before it showed.
    pub length: usize,
}

#[derive(Clone)]
pub enum Verdict {
    Passed { remark: Option<&'static str> },
    Failed(Fault),
    NotMade,
}

pub struct Report {
    pub command: String,
    pub checks: Vec<(Check, Verdict)>,
}

#[derive(Default)]
pub(super) struct Findings(BTreeMap<Check, Verdict>);

impl Check {
    pub fn of(game: Preset) -> &'static [Self] {
        use Check::*;
        match game {
            Preset::Alphabetic => &[
                Prompt,
                Feedback,
                Plurals,
                IllegalCharacter,
                DistinctLetters,
                GuessCount,
                InvalidAnswer,
                Replay,
                GameOver,
                Random,
            ],
            _ => &[Prompt, Feedback, LetterCase, IllegalCharacter, GameOver, Random],
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Prompt => "prompt",
            Self::Feedback => "feedback",
            Self::Plurals => "plurals",
            Self::LetterCase => "letter-case",
            Self::IllegalCharacter => "illegal-character",
            Self::DistinctLetters => "distinct-letters",
            Self::GuessCount => "guess-count",
            Self::InvalidAnswer => "invalid-answer",
            Self::Replay => "replay",
            Self::GameOver => "game-over",
            Self::Random => "random",
        }
    }
}

impl Verdict {
    pub fn passed(&self) -> Option<bool> {
        match self {
            Self::Passed { .. } => Some(true),
            Self::Failed(_) => Some(false),
            Self::NotMade => None,
        }
    }
}

impl Report {
    pub fn passed(&self) -> bool {
        self.checks.iter().all(|(_, verdict)| verdict.passed() == Some(true))
    }

    /// The ids of the checks that came out so.
    pub fn ids(&self, passed: Option<bool>) -> Vec<&'static str> {
        self.checks
            .iter()
            .filter(|(_, it)| it.passed() == passed)
            .map(|(check, _)| check.id())
            .collect()
    }
}

impl Findings {
    /// So far; a fault overrules it.
    pub fn pass(&mut self, check: Check) {
        self.0.entry(check).or_insert(Verdict::Passed { remark: None });
    }

    pub fn remark(&mut self, check: Check, remark: &'static str) {
        if !self.has_failed(check) {
            self.0.insert(check, Verdict::Passed { remark: Some(remark) });
        }
    }

    /// Of several faults, the one that shows soonest is kept.
    pub fn fail(&mut self, check: Check, fault: Fault) {
        if self.fault(check).is_none_or(|kept| fault.length < kept.length) {
            self.0.insert(check, Verdict::Failed(fault));
        }
    }

    pub fn withdraw(&mut self, check: Check) {
        self.0.remove(&check);
    }

    pub fn settle(&mut self, check: Check, fault: Option<Fault>) {
        match fault {
            Some(fault) => self.fail(check, fault),
            None => self.pass(check),
        }
    }

    pub fn has_failed(&self, check: Check) -> bool {
        matches!(self.0.get(&check), Some(Verdict::Failed(_)))
    }

    pub fn fault(&mut self, check: Check) -> Option<&mut Fault> {
        match self.0.get_mut(&check)? {
            Verdict::Failed(fault) => Some(fault),
            _ => None,
        }
    }

    pub fn into_report(mut self, command: &str, checks: &[Check]) -> Report {
        let verdict = |check: &Check| (*check, self.0.remove(check).unwrap_or(Verdict::NotMade));
        Report { command: command.to_owned(), checks: checks.iter().map(verdict).collect() }
    }
}
