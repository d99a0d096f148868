//! The checks of a codemaker, and the verdict on each.

use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
    Win,
    FixedSecret,
    Random,
}

#[derive(Clone)]
pub struct MakerFault {
    pub detail: String,
    pub transcript: String,
    /// How many lines had been typed in the run when the fault showed.
    pub length: usize,
}

pub enum Verdict {
    Passed {
        remark: Option<String>,
    },
    Failed(MakerFault),
    /// With what stood in the way, unless that was a fault under another check.
    NotMade(Option<MakerFault>),
}

pub struct MakerReport {
    pub command: String,
    pub checks: Vec<(Check, Verdict)>,
}

#[derive(Default)]
pub struct Verdicts(BTreeMap<Check, Verdict>);

impl Check {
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
            Self::Win => "win",
            Self::FixedSecret => "fixed-secret",
            Self::Random => "random",
        }
    }
}

impl MakerFault {
    pub fn without_transcript(detail: String) -> Self {
        Self { detail, transcript: String::new(), length: 0 }
    }
}

impl Verdict {
    pub fn passed(&self) -> Option<bool> {
        match self {
            Self::Passed { .. } => Some(true),
            Self::Failed(_) => Some(false),
            Self::NotMade(_) => None,
        }
    }
}

impl MakerReport {
    pub fn passed(&self) -> bool {
        self.checks.iter().all(|(_, verdict)| verdict.passed() == Some(true))
    }

    /// How many checks passed, or `None` if none could be made.
    pub fn score(&self) -> Option<usize> {
        (self.ids(None).len() < self.checks.len()).then(|| self.ids(Some(true)).len())
    }

    /// The ids of the checks that passed, failed or (for `None`) were not made.
    pub fn ids(&self, passed: Option<bool>) -> Vec<&'static str> {
        let checks = self.checks.iter().filter(|(_, verdict)| verdict.passed() == passed);
        checks.map(|(check, _)| check.id()).collect()
    }
}

impl Verdicts {
    /// A fault, whether found earlier or later, overrules the pass.
    pub fn pass(&mut self, check: Check) {
        self.0.entry(check).or_insert(Verdict::Passed { remark: None });
    }

    pub fn remark(&mut self, check: Check, remark: &str) {
        if !self.has_failed(check) {
            self.0.insert(check, Verdict::Passed { remark: Some(remark.to_owned()) });
        }
    }

    /// Of several faults, the one that shows soonest is kept.
    pub fn fail(&mut self, check: Check, fault: MakerFault) {
        if self.fault(check).is_none_or(|kept| fault.length < kept.length) {
            self.0.insert(check, Verdict::Failed(fault));
        }
    }

    /// Leaves a check unmade, even if it has passed so far. The first obstacle is kept.
    pub fn leave_unmade(&mut self, check: Check, obstacle: MakerFault) {
        if self.0.get(&check).is_none_or(|verdict| verdict.passed() == Some(true)) {
            self.0.insert(check, Verdict::NotMade(Some(obstacle)));
        }
    }

    pub fn has_passed(&self, check: Check) -> bool {
        matches!(self.0.get(&check), Some(Verdict::Passed { .. }))
    }

    pub fn withdraw(&mut self, check: Check) {
        self.0.remove(&check);
    }

    pub fn record(&mut self, check: Check, fault: Option<MakerFault>) {
        match fault {
            Some(fault) => self.fail(check, fault),
            None => self.pass(check),
        }
    }

    pub fn has_failed(&self, check: Check) -> bool {
        matches!(self.0.get(&check), Some(Verdict::Failed(_)))
    }

    pub fn fault(&mut self, check: Check) -> Option<&mut MakerFault> {
        match self.0.get_mut(&check)? {
            Verdict::Failed(fault) => Some(fault),
            _ => None,
        }
    }

    pub fn into_report(mut self, command: &str, checks: &[Check]) -> MakerReport {
        let verdict =
            |check: &Check| (*check, self.0.remove(check).unwrap_or(Verdict::NotMade(None)));
        MakerReport { command: command.to_owned(), checks: checks.iter().map(verdict).collect() }
    }
}
